"""Every name that the records know people by, hidden people included."""

from pathlib import Path

from portfolio_gen.model.developer import Developer
from portfolio_gen.records.catalog import read_catalog
from portfolio_gen.records.people import for_each
from portfolio_gen.records.reading import read_record
from portfolio_gen.records.roster import Dossier
from portfolio_gen.runtime.lock import locked


def read_aliases(profiles: Path) -> dict[str, set[str]]:
    """By id. A merged person has one name, but each of their files may have another."""
    with locked(profiles, shared=True):
        _, dossiers = read_catalog(profiles, [])
        return for_each(_aliases, dossiers)


def _aliases(dossier: Dossier) -> set[str]:
    names = {dossier.id}
    for file in dossier.files:
        if file != dossier.narrated and (record := read_record(file, Developer)[0]):
            names.update(filter(None, (record.name, record.handle)))
    return names
