"""The first records, with the schemas that their headers point to."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import slug
from portfolio_gen.model.schema import RECORDS, json_schema
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.folder import settings_file
from portfolio_gen.scaffold.templates import fill


class _Dumper(yaml.SafeDumper):
    """Writes as a person would: indented lists, and text of several lines as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def starter_files(profiles: Path, fields: Mapping[str, Any]) -> dict[Path, str]:
    """`fields` come from a résumé. Without them the record is a name and commented examples."""
    name = fields.get("name") or git_setting("user.name") or "Your Name"
    record = profiles / "developers" / f"{slug(name)}.yaml"
    others = sorted(record.parent.glob("*.y*ml"))
    if fields and (taken := [path for path in others if path.stem.lower() == record.stem]):
        raise UserError(f"{taken[0]} exists, and is never replaced; move it, and run this again")
    files = {settings_file(profiles) or profiles / "site.yaml": fill("site.yaml")}
    if fields or not others:
        address = git_setting("user.email")
        rest = {field: value for field, value in fields.items() if field != "name"}
        files[record] = fill(
            "developer.yaml",
            name=name,
            first=not others,  # Another record may already be the user's.
            digest=address and address_digest(address),
            fields=rest
            and yaml.dump(rest, None, _Dumper, allow_unicode=True, sort_keys=False, width=10_000),
        )
    files |= {profiles / ".schema" / f"{kind}.json": json_schema(kind) for kind in RECORDS}
    return files | {Path(".gitignore"): "/site/\n"}


def git_setting(key: str) -> str:
    """Empty where it is not set, or there is no git."""
    try:
        return " ".join(printable(Git.of_user().text("config", "--get", key)).split())
    except (GitError, FileNotFoundError):
        return ""
