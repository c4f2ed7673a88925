"""The arguments of the commands that change imported records."""

from portfolio_gen.cli.arguments.common import AddCommand, shard


def add(command: AddCommand) -> None:
    imp = command(
        "import",
        "read git history into the records",
        "",
        ". --author ann@acme.example",
        "https://github.com/pallets/flask",
        "../secret --private",
        module="import_",
    )
    imp.add_argument(
        "repos", nargs="*", metavar="REPO", help="a path or URL (default: the sources in site.yaml)"
    )
    imp.add_argument(
        "--name", metavar="OWNER/NAME", help="the repository's name (default: the path of origin)"
    )
    imp.add_argument(
        "--author",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="keep only this person; repeatable",
    )
    imp.add_argument(
        "--private", action="store_true", help="store monthly figures only, under an opaque name"
    )
    imp.add_argument(
        "--shard",
        type=shard,
        metavar="I/N",
        help="import only the I-th of N shares of the repositories",
    )
    imp.add_argument(
        "--merges",
        action="store_true",
        help="list the people joined by name, and likely ones that were not",
    )
