"""The first records, with the schemas that their headers point to."""

from pathlib import Path

from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.model.names import slug
from portfolio_gen.model.schema import RECORDS, json_schema
from portfolio_gen.model.text import printable
from portfolio_gen.records.folder import settings_file
from portfolio_gen.scaffold.templates import fill


def starter_files(profiles: Path) -> dict[Path, str]:
    # The developer is an example until renamed. Which name and address an import will find
    # cannot be known yet, and a wrong guess would put an empty page beside the real one.
    name = git_setting("user.name") or "Your Name"
    example = profiles / "developers" / f"{slug(name)}.yaml.example"
    files = {settings_file(profiles) or profiles / "site.yaml": fill("site.yaml")}
    if not any(example.parent.glob("*.y*ml")):
        files[example] = fill("developer.yaml", name=name)
    files |= {profiles / ".schema" / f"{record}.json": json_schema(record) for record in RECORDS}
    return files | {Path(".gitignore"): "/site/\n"}


def git_setting(key: str) -> str:
    """Empty where it is not set, or there is no git."""
    try:
        return " ".join(printable(Git.of_user().text("config", "--get", key)).split())
    except (GitError, FileNotFoundError):
        return ""
