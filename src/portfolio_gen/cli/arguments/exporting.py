"""The arguments of `export`."""

from portfolio_gen.cli.arguments.common import AddCommand, add_period, commands_of


def add(command: AddCommand) -> None:
    export = commands_of(
        command("export", "print the work in another form", "commits --format csv", "resume ann")
    )
    commits = export(
        "commits",
        "one row per developer and counted commit",
        "--format csv",
        module="export_commits",
    )
    commits.add_argument("--format", choices=("json", "csv"), default="json", help="default: json")
    resume = export(
        "resume", "a developer as JSON Resume", "ann > resume.json", module="export_resume"
    )
    review = export(
        "review",
        "a Markdown account of one period",
        "ann --since 2026-01 --until 2026-06",
        module="export_review",
    )
    for personal in (resume, review):
        personal.add_argument("id", metavar="ID", help="the developer's id")

    add_period(review)
