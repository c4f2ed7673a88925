"""The CI job that imports, builds and deploys."""

from pathlib import Path

from portfolio_gen.model.errors import UserError
from portfolio_gen.scaffold.templates import fill

FILES = {"github": Path(".github/workflows/portfolio.yml"), "gitlab": Path(".gitlab-ci.yml")}


def workflow(host: str, profiles: Path, source: str | None, shards: int) -> str:
    """Without a source, the job stops and says how to give it one."""
    here, folder = Path.cwd().resolve(), profiles.resolve()
    if here not in folder.parents:
        raise UserError(
            f"a workflow here cannot reach {profiles}; choose a folder below this one, or --ci none"
        )
    values = {"profiles": f"./{folder.relative_to(here).as_posix()}", "source": source or ""}
    for value in values.values():
        # Both hosts expand what follows a $, however it is quoted.
        if "$" in value or not value.isprintable():
            raise UserError(f"a workflow cannot hold {value!r}: it has a $ or a control character")
    return fill(f"{host}.yml", shards=shards, **values)
