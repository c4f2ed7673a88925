import re
import shlex
from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.scaffold.from_resume import record_from
from portfolio_gen.scaffold.install_source import own_source, stated_source
from portfolio_gen.scaffold.starter import git_setting, starter_files
from portfolio_gen.scaffold.workflow import FILES, workflow
from portfolio_gen.scaffold.writing import create

_IGNORES_SITE = re.compile(rb"(?m)^/?site(/\**)?\s*$")


def run(options: Namespace) -> None:
    changes_the_job = options.install_from or options.shards > 1
    if changes_the_job and options.ci not in FILES:
        raise messages.WrongUsage("--shards and --install-from need a job; choose one with --ci")
    profiles = Path(options.profiles)
    fields, not_carried = record_from(Path(options.resume)) if options.resume else ({}, [])
    files, job, source = starter_files(profiles, fields), FILES.get(options.ci), None
    if job:
        source = stated_source(options.install_from) if options.install_from else own_source()
        files[job] = workflow(options.ci, profiles, source, options.shards)

    # The record comes last: once it exists, --resume refuses to run again.
    for path, content in sorted(
        files.items(), key=lambda each: each[0].parent.name == "developers"
    ):
        if create(path, content):
            messages.say(f"Wrote {path}")
            if path == job:
                _explain_source(path, source)
        elif path == job and changes_the_job:
            messages.warn(f"{path} exists and is unchanged; delete it, and run this again")
        elif path.name == ".gitignore" and not _IGNORES_SITE.search(path.read_bytes()):
            messages.warn(f"{path} exists and is unchanged; add /site/ to keep the site out of git")
        else:
            messages.say(f"Kept {path}, which exists")

    if not_carried:
        messages.warn("\n  ".join((f"not carried over from {options.resume}:", *not_carried)))

    author = shlex.quote(git_setting("user.email") or "YOUR_ADDRESS")
    where = "" if profiles == Path("profiles") else f" --profiles {shlex.quote(str(profiles))}"
    messages.say(
        "\nNext, with a repository's path or URL (without --author, everyone gets a page):\n"
        f"  portfolio-gen import REPO --author {author}{where}\n"
        f"  portfolio-gen serve --open{where}"
    )


def _explain_source(job: Path, source: str | None) -> None:
    if source:
        messages.say(f"  It installs portfolio-gen from {source}")
    else:
        messages.warn(
            "this copy of portfolio-gen came from no address that a CI runner can reach, so the "
            f"job will fail until you set INSTALL_FROM in {job}, or delete that file and run "
            "`portfolio-gen init --install-from git+https://HOST/PATH@COMMIT`"
        )
