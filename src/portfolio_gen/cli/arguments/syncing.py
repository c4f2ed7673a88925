"""The arguments of `sync`."""

from portfolio_gen.cli.arguments.common import AddCommand


def add(command: AddCommand) -> None:
    sync = command(
        "sync", "read pull requests, reviews and issues from GitHub or Gitea", "", "acme/engine"
    )
    sync.add_argument(
        "repositories",
        nargs="*",
        metavar="REPOSITORY",
        help="an imported repository's name, path, URL or label (default: all)",
    )
    sync.add_argument(
        "--full",
        action="store_true",
        help="read everything again, to notice deleted users, new names and new avatars",
    )
