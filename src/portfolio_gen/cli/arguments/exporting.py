"""The arguments of `export`."""

from portfolio_gen.cli.arguments.common import AddCommand, add_period, commands_of, positive


def add(command: AddCommand) -> None:
    export = commands_of(
        command(
            "export",
            "write a CV, a review, release thanks or a table",
            "cv ann",
            "review ann --since 2026-01",
            "commits --format csv",
        )
    )
    commits = export(
        "commits",
        "print the commits as JSON or CSV",
        "--format csv",
        "--team Tides --since 2026-01",
        module="export_commits",
    )
    commits.add_argument("--format", choices=("json", "csv"), default="json", help="default: json")
    resume = export(
        "resume", "print a developer's JSON Resume", "ann > resume.json", module="export_resume"
    )
    review = export(
        "review",
        "print a report on a period of work, as Markdown",
        "ann --since 2026-01 --until 2026-06",
        "--team Tides --since 2026-01 --until 2026-06",
        module="export_review",
    )
    cv = export(
        "cv",
        "write a developer's CV as a PDF",
        "ann --output cv.pdf",
        "ann --for research --paper letter",
        module="export_cv",
    )
    cv.add_argument("--output", metavar="FILE", help="where to write (default: ID.pdf)")
    cv.add_argument(
        "--for",
        dest="audience",
        default="default",
        metavar="VERSION",
        help="a name under cv_versions in the developer's record",
    )
    cv.add_argument(
        "--paper",
        type=str.lower,
        choices=("a4", "letter"),
        help="the paper size (default: that of the version, or a4)",
    )
    cv.add_argument(
        "--templates", metavar="DIR", help="your own templates, with the CV's in DIR/typst/"
    )
    for personal in (resume, cv):
        personal.add_argument("id", metavar="ID", help="the developer's id, as in developers/ID/")

    whose = review.add_mutually_exclusive_group(required=True)
    whose.add_argument(
        "id", nargs="?", metavar="ID", help="the developer's id, as in developers/ID/"
    )
    whose.add_argument(
        "--team", metavar="NAME", help="a team from site.yaml, instead of one person"
    )
    commits.add_argument(
        "--team", metavar="NAME", help="only the work that people did in this team"
    )
    add_period(review)
    add_period(commits)

    thanks = export(
        "thanks",
        "print thanks to a release's contributors, as Markdown",
        "acme/engine",
        "acme/engine --release v1.4.2",
        module="export_thanks",
    )
    thanks.add_argument("repository", metavar="REPOSITORY", help="an imported repository's name")
    thanks.add_argument(
        "--release", metavar="TAG", help="the version tag (default: the latest release)"
    )
    wall = export(
        "wall",
        "print an SVG picture of the contributors, for a README",
        "acme/engine > contributors.svg",
        module="export_wall",
    )
    wall.add_argument(
        "repository", nargs="?", metavar="REPOSITORY", help="a repository's name (default: all)"
    )
    wall.add_argument(
        "--most",
        type=positive,
        metavar="N",
        help="show the N most recently active people (default: 120)",
    )
