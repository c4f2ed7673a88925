from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.history.folders import opened_folders
from portfolio_gen.history.forges import update_synced
from portfolio_gen.history.removing import remove_hidden_people
from portfolio_gen.identity.people import file_of
from portfolio_gen.model.names import slug
from portfolio_gen.records.files.folder import require
from portfolio_gen.records.hiding import likely_other_pages, write_opt_out
from portfolio_gen.records.model_text import remove_model_text
from portfolio_gen.records.people import unknown_id
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> None:
    require(profiles := Path(options.profiles))
    with opened_folders(profiles) as folders:
        index = folders.index
        everyone = {files.id: files for files in index.owners.files()}
        if not (files := everyone.get(options.id) or everyone.get(slug(options.id))):
            hidden = {claim.id for claim in index.rules.claims if claim.hidden}
            raise unknown_id(options.id, [id for id in everyone if id not in hidden])
        own = {file for file, _ in files.imported}
        entries = [e for e in index.entries() if file_of(e) in own]
        entries.sort(key=lambda entry: entry[1])
        others = likely_other_pages(entries, index)
        file = write_opt_out(profiles, files, entries)
        remove_model_text(profiles, files)
    with opened_folders(profiles) as folders:
        commits = remove_hidden_people(folders)
    update_synced(profiles)
    messages.say(f"Wrote {file}, and removed {plural(commits, 'imported commit')}.")
    messages.say("The next build takes the page down. Version control may still hold the records.")
    for id, name in others:
        messages.warn(f"{id} ({name}) may be the same person, and stays; if so, hide {id} too")
