from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.history.folders import opened_folders
from portfolio_gen.history.forges import update_synced
from portfolio_gen.history.removing import folders_named, rule_for
from portfolio_gen.model.errors import UserError
from portfolio_gen.records.files.folder import require
from portfolio_gen.records.hiding import remove_model_text_about


def run(options: Namespace) -> None:
    require(profiles := Path(options.profiles))
    with opened_folders(profiles) as folders:
        folder, *others = folders_named(options.repository, folders)
        if others:
            names = " and ".join(folders.records[each].name for each in (folder, *others))
            raise UserError(f"this matches {names}; give one of those names")
        record = folders.records.get(folder)  # There is none if the folder is damaged.
        folders.remove(folder)
        if record:
            remove_model_text_about(profiles, record)
        messages.say(f"Removed {folder}. Version control may still hold it.")
        if record and record.options.source:
            messages.warn(
                "take it out of `sources` in site.yaml, or add it to its owner's `exclude`, "
                "or the next import brings it back"
            )
        if record and (rule := rule_for(record, folders)):
            messages.warn(f"{rule} now matches no repository; delete it, or the build will fail")
    update_synced(profiles)
