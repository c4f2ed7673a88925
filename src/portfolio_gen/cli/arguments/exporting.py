"""The arguments of `export`."""

from portfolio_gen.cli.arguments.common import AddCommand, add_period, commands_of, positive


def add(command: AddCommand) -> None:
    export = commands_of(
        command("export", "give the work in another form", "commits --format csv", "resume ann")
    )
    commits = export(
        "commits",
        "one row per developer and counted commit",
        "--format csv",
        "--team Tides --since 2026-01",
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
        "--team Tides --since 2026-01 --until 2026-06",
        module="export_review",
    )
    cv = export(
        "cv",
        "a developer's CV as a PDF",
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
        help="one of the record's cv_versions",
    )
    cv.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="replaces the version's paper"
    )
    cv.add_argument(
        "--templates", metavar="DIR", help="its typst/ folder replaces the theme's files"
    )
    for personal in (resume, cv):
        personal.add_argument("id", metavar="ID", help="the developer's id")

    whose = review.add_mutually_exclusive_group(required=True)
    whose.add_argument("id", nargs="?", metavar="ID", help="the developer's id")
    whose.add_argument("--team", metavar="NAME", help="a team of site.yaml, instead of one person")
    commits.add_argument("--team", metavar="NAME", help="only work done while in this team")
    add_period(review)
    add_period(commits)

    thanks = export(
        "thanks",
        "Markdown thanks for a release",
        "acme/engine",
        "acme/engine --release v1.4.2",
        module="export_thanks",
    )
    thanks.add_argument("repository", metavar="REPOSITORY", help="an imported repository's name")
    thanks.add_argument("--release", metavar="TAG", help="default: the latest")
    wall = export(
        "wall",
        "contributors as one SVG for a README",
        "acme/engine > contributors.svg",
        module="export_wall",
    )
    wall.add_argument("repository", nargs="?", metavar="REPOSITORY", help="default: all of them")
    wall.add_argument(
        "--most", type=positive, metavar="N", help="show the N most recently active (default: 120)"
    )
