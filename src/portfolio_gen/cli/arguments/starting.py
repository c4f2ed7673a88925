"""The arguments of `init`."""

from portfolio_gen.cli.arguments.common import AddCommand, whole


def add(command: AddCommand) -> None:
    init = command(
        "init",
        "write your first records and a publishing job in this folder",
        "",
        "--ci gitlab",
        "--shards 8",
        "--resume resume.json",
    )
    init.add_argument(
        "--ci",
        choices=("github", "gitlab", "none"),
        default="github",
        help="the service that will publish the site (default: github)",
    )
    init.add_argument("--resume", metavar="FILE", help="start your record from a JSON Resume")
    init.add_argument(
        "--install-from",
        metavar="SOURCE",
        help="where the workflow installs portfolio-gen from (default: where this copy came from)",
    )
    init.add_argument(
        "--shards",
        type=whole(1, 200),  # GitLab runs no more copies of a job.
        default=1,
        metavar="N",
        help="spread the workflow's import over N runners (default: 1)",
    )
