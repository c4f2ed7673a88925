"""The YAML of everyone's records, made again only for those whose work has changed."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import msgpack

from portfolio_gen.history.classify.skills import Skills
from portfolio_gen.history.storing.contributors import Contributor
from portfolio_gen.history.storing.developer_record import developer_record
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.model.settings import SkillRule
from portfolio_gen.records.files.reading import LARGEST_FILE
from portfolio_gen.records.files.writing import dump
from portfolio_gen.runtime.cache import cache_folder, fingerprint, program_digest, recall, remember
from portfolio_gen.runtime.workers import cores, spread

HEADER = b"# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.\n"
_WORTH_PROCESSES = 1_000_000  # bytes of contributors: about 3,000 commits


def store_of(objects: Path, name: str) -> Path:
    """Where the files are cached. It exists once that clone has been read under that name."""
    return cache_folder("developers", digest(f"{objects} {name}"))


def developer_files(
    contributors: Sequence[Contributor], rules: Mapping[str, SkillRule], store: Path
) -> list[bytes]:
    settings = ascii((program_digest(), rules)).encode()
    packed = [msgpack.encode(contributor) for contributor in contributors]
    keys = [fingerprint(settings + each) for each in packed]
    files = recall(store, dict[bytes, bytes]) or {}

    changed = [(key, each) for key, each in zip(keys, packed, strict=True) if key not in files]
    if changed:
        parallel = sum(len(each) for _, each in changed) > _WORTH_PROCESSES
        shares = _shares(changed, cores() if parallel else 1)
        for made in spread(partial(_make, rules), shares, parallel=parallel):
            files |= made
        remember(store, {key: files[key] for key in keys})
    return [files[key] for key in keys]


def _shares(jobs: list[tuple[bytes, bytes]], count: int) -> list[dict[bytes, bytes]]:
    """Of about equal size: a few people have most of the commits."""
    shares: list[dict[bytes, bytes]] = [{} for _ in range(min(count, len(jobs)))]
    sizes = [0] * len(shares)
    for key, packed in sorted(jobs, key=lambda job: -len(job[1])):
        lightest = sizes.index(min(sizes))
        shares[lightest][key] = packed
        sizes[lightest] += len(packed)
    return shares


def _make(rules: Mapping[str, SkillRule], share: dict[bytes, bytes]) -> dict[bytes, bytes]:
    skills, files = Skills(rules), {}
    for key, packed in share.items():
        contributor = msgpack.decode(packed, type=Contributor)
        files[key] = HEADER + dump(developer_record(contributor, skills))
        if len(files[key]) > LARGEST_FILE:
            raise UserError(
                f"{contributor.name} has more commits than one record holds; "
                "set `since` in site.yaml, or list them under `bots`"
            )
    return files
