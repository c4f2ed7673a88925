from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.history.folders import Folders, opened_folders
from portfolio_gen.history.forges import update_synced
from portfolio_gen.history.removing import folders_named, remove_repository
from portfolio_gen.model.errors import UserError
from portfolio_gen.records.files.folder import require


def run(options: Namespace) -> None:
    require(profiles := Path(options.profiles))
    try:
        with opened_folders(profiles) as folders:
            _remove(options.repository, folders)
    finally:
        update_synced(profiles)  # Even if it is gone already: an earlier run may have been killed.


def _remove(name: str, folders: Folders) -> None:
    folder, *others = folders_named(name, folders)
    if others:
        names = " and ".join(folders.records[each].name for each in (folder, *others))
        raise UserError(f"this matches {names}; give one of those names")
    record = folders.records.get(folder)  # There is none if the folder is damaged.
    remove_repository(folder, folders, messages.warn)
    messages.say(f"Removed {folder}. Version control may still hold it.")
    if record and record.options.source:
        messages.warn(
            "take it out of `sources` in site.yaml, or add it to its owner's `exclude`, "
            "or the next import brings it back"
        )
