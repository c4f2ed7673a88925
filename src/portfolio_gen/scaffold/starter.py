"""The first records, with the schemas that their headers point to."""

from pathlib import Path

from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.names import slug
from portfolio_gen.model.schema import RECORDS, json_schema
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.folder import settings_file
from portfolio_gen.scaffold.templates import fill


def starter_files(profiles: Path) -> dict[Path, str]:
    name, address = git_setting("user.name") or "Your Name", git_setting("user.email")
    record = profiles / "developers" / f"{slug(name)}.yaml"
    files = {settings_file(profiles) or profiles / "site.yaml": fill("site.yaml")}
    if not any(record.parent.glob("*.y*ml")):
        files[record] = fill(
            "developer.yaml", name=name, digest=address and address_digest(address)
        )
    files |= {profiles / ".schema" / f"{kind}.json": json_schema(kind) for kind in RECORDS}
    return files | {Path(".gitignore"): "/site/\n"}


def git_setting(key: str) -> str:
    """Empty where it is not set, or there is no git."""
    try:
        return " ".join(printable(Git.of_user().text("config", "--get", key)).split())
    except (GitError, FileNotFoundError):
        return ""
