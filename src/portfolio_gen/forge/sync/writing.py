"""Makes the synced folders agree with the imports and the opt-outs. It needs no network."""

from collections.abc import Iterator
from pathlib import Path

from portfolio_gen.forge.sync.collection import Collection
from portfolio_gen.forge.sync.folder import SyncedFolder, avatar_file, cache_of, recovered
from portfolio_gen.forge.sync.matching import KindOfTitle
from portfolio_gen.forge.sync.people import People
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.forge.sync.stored import (
    StoredPerson,
    imported_work,
    kept_avatars,
    kept_opt_outs,
    kept_people,
)
from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.ids import KnownIds
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.activity import Activity
from portfolio_gen.model.errors import refuse
from portfolio_gen.model.imported import ImportedPerson
from portfolio_gen.model.names import digest
from portfolio_gen.model.repository import SECRECY
from portfolio_gen.model.synced import SYNC_FORMAT, About, SyncedRepository
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.records.files import replacing
from portfolio_gen.records.files.writing import dump_index, dump_lines
from portfolio_gen.records.index import Index
from portfolio_gen.runtime.cache import cache_folder, fingerprint, program_digest, recall, remember
from portfolio_gen.runtime.lock import locked


def write_synced(profiles: Path, kind_of_title: KindOfTitle) -> None:
    with locked(profiles):
        recovered(profiles)
        replacing.recover(profiles / "imported")
        index, before = Index(profiles), None
        refuse(index.handwritten_problems)
        # One repository can show that a login in another is a hidden person's.
        while index.opt_outs != before:
            _Writer(index, kind_of_title).write_all()
            before = index.opt_outs
            index = Index(profiles) if before.digests else index


class _Writer:
    def __init__(self, index: Index, kind_of_title: KindOfTitle) -> None:
        self._index, self._kind_of_title, self._ids = index, kind_of_title, KnownIds()
        for path, record in index.imported.items():
            self._ids.put(str(path), record.people, SECRECY[index.visibility(record.name)])
        for path, (record, synced) in index.synced.items():
            self._ids.put(str(path), synced.people, SECRECY[index.visibility(record.name)])

    def write_all(self) -> None:
        index = self._index
        # A damaged import keeps its synced folder, until the next import repairs it.
        names = {path.name for path in replacing.folders_in(index.profiles / "imported")}
        hidden = {p.name for p, r in index.imported.items() if index.visibility(r.name) == "hidden"}
        for path in replacing.folders_in(index.profiles / "synced"):
            if path.name not in names - hidden:
                replacing.remove(path)
                cache_of(index.profiles, path.name).unlink(missing_ok=True)
        store = cache_folder("synced-inputs", digest(str(index.profiles.resolve())))
        known, shared, done = recall(store, set[bytes]) or set(), self._shared_inputs(), set()
        for path, record in index.imported.items():
            folder = SyncedFolder(index, path.name, record)
            if path.name in hidden or not folder.exists():
                continue
            if (inputs := folder.fingerprint(path, shared)) not in known:
                self._write(folder, path)
                inputs = folder.fingerprint(path, shared)
            done.add(inputs)
        remember(store, done)

    def _shared_inputs(self) -> bytes:
        """All that a folder is made from, besides its own files and those of its import."""
        index = self._index
        opt_outs = sorted(index.opt_outs.digests), sorted(index.opt_outs.aliases)
        imported = [(index.visibility(each.name), each.people) for each in index.imported.values()]
        inputs = program_digest(), index.settings, index.repository_records, opt_outs, imported
        return fingerprint(ascii(inputs).encode())

    def _write(self, folder: SyncedFolder, imported: Path) -> None:
        activity = folder.read_activity()
        before = self._index.synced[folder.path][1] if folder.path in self._index.synced else None
        was_read = activity != Activity()
        about = activity.about if was_read or not before else before.about
        rules, files = folder.rules(private=about.private), {}
        if was_read:
            activity = Collection(activity, rules).stored()
            files = folder.stored(activity, rules)
        about = About(private=about.private) if rules.private else about
        record = SyncedRepository(
            format=SYNC_FORMAT,
            about=blanked(about, rules.without_names),
            counts_only=rules.private,
            hidden=kept_opt_outs(before, activity, rules),
        )
        people: list[StoredPerson] = []
        if activity.position.complete and (work := imported_work(folder, imported)) is not None:
            everyone = People(activity, work, self._index.settings)
            people = list(self._made(folder, everyone, rules))
            years = () if rules.private else everyone.years(folder.imported)
            record = record.model_copy(update={"years": years})
        elif before and before.counts_only >= rules.private:
            people = list(kept_people(folder, before, rules))
            record = record.model_copy(update={"years": before.years})
        if was_read or before:
            people.sort(key=lambda person: person[0].id)
            record = record.model_copy(update={"people": tuple(entry for entry, _ in people)})
            files["repository.yaml"] = dump_index(record)
            files |= {f"developers/{entry.id}.yaml": dump_lines(own) for entry, own in people}
            files |= kept_avatars(folder, activity, people) if rules.avatars else {}
        folder.replace(files)

    def _made(self, folder: SyncedFolder, everyone: People, rules: Rules) -> Iterator[StoredPerson]:
        name, members = folder.imported.name, everyone.members
        if rules.private:
            records = everyone.counted(name)
        else:
            records = everyone.listed(name, rules.only is not None, self._kind_of_title)
        authors = [
            Author(member.name, member.digests, {named: named})
            for member in members
            for named in [Signature(member.name, "")]
        ]
        secrecy = SECRECY[self._index.visibility(name)]
        self._ids.assign(str(folder.path), secrecy, authors)
        entries = []
        for member, author, own in zip(members, authors, records, strict=True):
            if not (member.accounts or own.pull_requests or own.wrong_numbers or own.wrong_merges):
                continue
            pictures = (avatar_file(account.key) for account in member.accounts if rules.avatars)
            if picture := next((file for file in pictures if folder.read(file)), None):
                own = own.model_copy(update={"avatar": f"synced/{folder.path.name}/{picture}"})
            entry = ImportedPerson(
                id=author.id,
                name=member.name,
                digests=tuple(sorted(member.digests)),
                aliases=tuple(sorted(member.aliases)),
                logins=() if rules.private else member.logins,
                entries=0,
            )
            entries.append(entry)
            yield entry, own
        self._ids.put(str(folder.path), entries, secrecy)
