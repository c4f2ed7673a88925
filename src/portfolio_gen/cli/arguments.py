"""The command line. This module imports nothing heavy, which keeps --help instant."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable

from portfolio_gen import __version__

_EXAMPLES = """\
examples:
  portfolio-gen init                  start in an empty folder
  portfolio-gen import ~/code/engine  read a repository's history
  portfolio-gen serve                 look at the site while you edit
  portfolio-gen build                 write it to site/
"""


def parser() -> ArgumentParser:
    """Each command names, as `module`, the module in this package whose `run` does it."""
    root = ArgumentParser(
        prog="portfolio-gen",
        description="Static developer portfolios in which every number traces to commits.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    root.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _common(root)
    root.set_defaults(profiles="profiles", quiet=False)
    command = _commands(root)

    init = command(
        "init", "write starter records and a CI workflow here", "", "--ci gitlab", "--shards 8"
    )
    init.add_argument(
        "--ci",
        choices=("github", "gitlab", "none"),
        default="github",
        help="whose workflow to write (default: github)",
    )
    init.add_argument(
        "--install-from",
        metavar="SOURCE",
        help="where the workflow installs portfolio-gen from (default: where this copy came from)",
    )
    init.add_argument(
        "--shards",
        type=_whole(1, 200),  # GitLab runs no more copies of a job.
        default=1,
        metavar="N",
        help="spread the workflow's import over N runners (default: 1)",
    )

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
        type=_shard,
        metavar="I/N",
        help="import only the I-th of N shares of the repositories",
    )
    imp.add_argument(
        "--merges",
        action="store_true",
        help="list the people joined by name, and likely ones that were not",
    )

    check = command("check", "validate the records", "--strict")
    build = command(
        "build",
        "validate the records and write the site",
        "",
        "--output public --base-url https://acme.example/team/",
    )
    build.add_argument(
        "--output", default="site", metavar="DIR", help="where to write (default: site)"
    )
    build.add_argument(
        "--base-url", metavar="URL", help="where the site is published; replaces base_url"
    )
    serve = command("serve", "preview the site with live reload", "--port 8080 --open")
    serve.add_argument(
        "--port", type=_whole(0, 65535), help="the port on 127.0.0.1 (default: 8000, or a free one)"
    )
    serve.add_argument("--open", action="store_true", help="open the site in a browser")
    for strict in (check, build):
        strict.add_argument("--strict", action="store_true", help="fail on warnings too")
    for themed in (build, serve):
        themed.add_argument(
            "--templates", metavar="DIR", help="templates that replace or extend the theme's"
        )

    export = _commands(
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

    narrate = command(
        "narrate",
        "have a language model write summaries, held to the commits",
        "--endpoint http://localhost:11434/v1 --model qwen3 --dry-run",
    )
    narrate.add_argument(
        "--endpoint",
        required=True,
        metavar="URL",
        help="an OpenAI-compatible server; its key comes from PORTFOLIO_GEN_API_KEY",
    )
    narrate.add_argument("--model", required=True, metavar="NAME", help="the model to ask")
    narrate.add_argument(
        "--developer",
        action="append",
        default=[],
        metavar="ID",
        help="only this person; repeatable",
    )
    narrate.add_argument(
        "--scores", action="store_true", help="also rate each commit's diff by the rubric"
    )
    narrate.add_argument(
        "--repo",
        action="append",
        default=[],
        metavar="PATH",
        help="a clone to read diffs from, beside the sources; repeatable",
    )
    narrate.add_argument(
        "--jobs", type=_positive, default=4, metavar="N", help="requests at once (default: 4)"
    )
    narrate.add_argument(
        "--timeout",
        type=_positive,
        default=120,
        metavar="SECONDS",
        help="for one request (default: 120)",
    )
    narrate.add_argument(
        "--retry-dropped", action="store_true", help="ask again where earlier replies were dropped"
    )
    narrate.add_argument(
        "--dry-run", action="store_true", help="print what would be sent, and send nothing"
    )
    for period in (review, narrate):
        period.add_argument(
            "--since", type=_month, metavar="MONTH", help="the first month, like 2026-01"
        )
        period.add_argument("--until", type=_month, metavar="MONTH", help="the last month")

    schema = command("schema", "print the JSON Schema of a record", "", "site > site.schema.json")
    schema.add_argument(
        "record",
        nargs="?",
        choices=("developer", "repository", "site"),
        default="developer",
        help="default: developer",
    )
    completion = command(
        "completion", "print a shell completion script", "bash >> ~/.bash_completion"
    )
    completion.add_argument("shell", choices=("bash", "zsh", "tcsh"))
    return root


def _commands(parent: ArgumentParser) -> Callable[..., ArgumentParser]:
    group = parent.add_subparsers(
        title="commands", metavar="COMMAND", required=True, prog=parent.prog
    )

    def add(name: str, job: str, *examples: str, module: str = "") -> ArgumentParser:
        lines = (f"  {parent.prog} {name} {example}".rstrip() for example in examples)
        command = group.add_parser(
            name,
            help=job,
            description=f"{job[0].upper()}{job[1:]}.",
            epilog="\n".join(("examples:", *lines)),
            formatter_class=RawDescriptionHelpFormatter,
        )
        command.set_defaults(module=module or name)
        _common(command)
        return command

    return add


def _common(command: ArgumentParser) -> None:
    # SUPPRESS lets these stand before or after the command's name.
    command.add_argument(
        "--profiles", default=SUPPRESS, metavar="DIR", help="the records (default: profiles)"
    )
    command.add_argument(
        "-q", "--quiet", action="store_true", default=SUPPRESS, help="print problems only"
    )


def _month(text: str) -> str:
    from portfolio_gen.model.spellings import month

    try:
        return month(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise ArgumentTypeError(f"{text!r} is not a shard; write it like 1/4, counting from 1")
    return int(index), int(count)
