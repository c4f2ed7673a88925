"""The heavy step: one person's files become their pages and a summary, all in one process."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote

from msgspec import Struct, msgpack, structs

from portfolio_gen.build.cache import Inputs, PersonResult, key_of
from portfolio_gen.build.documents import Documents
from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.output.draft import Draft
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import IMAGE_ENDINGS, check_file, read_asset, read_image
from portfolio_gen.records.merging.merge import contents_of, merge
from portfolio_gen.records.people import in_groups
from portfolio_gen.render.pages import person_pages
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.cache import fingerprint
from portfolio_gen.text import statements
from portfolio_gen.text.feed import feed_entries
from portfolio_gen.views.latest import Latest
from portfolio_gen.views.person.summary import person_summary
from portfolio_gen.views.person.view import person_view
from portfolio_gen.views.site.participation import participation_of
from portfolio_gen.views.site.ties import ties_of


class PersonBuilder(Struct):
    catalog: Catalog
    theme: Theme
    draft: Draft
    # By path. A repository lists all its releases and components, and thousands may work in it.
    repository_keys: dict[str, bytes] = {}

    def build_all(
        self, everyone: Sequence[PersonFiles], cached: Mapping[str, PersonResult]
    ) -> dict[str, PersonResult]:
        self.repository_keys = {p: key_of(each) for p, each in self.catalog.repositories.items()}
        results = {
            files.id: result
            for files in everyone
            if (result := cached.get(files.id)) and self._is_current(result, files)
        }
        if changed := [files for files in everyone if files.id not in results]:
            if len(changed) > 1:
                self.theme.prepare()
            results |= in_groups(self._build_group, changed)
        return {files.id: results[files.id] for files in everyone}

    def _build_group(self, group: list[PersonFiles]) -> list[PersonResult]:
        return [self._build(files) for files in group]

    def _build(self, files: PersonFiles) -> PersonResult:
        inputs, contents = Inputs(), contents_of(files)
        repositories = _NotingLookups(self.catalog.repositories, inputs)
        merged = merge(files, contents, structs.replace(self.catalog, repositories=repositories))
        result = PersonResult(
            inputs, b"", merged.named, merged.problems, merged.counted, merged.duplicates
        )
        if merged.person:
            self._write(merged.person, files, result)
        inputs.repositories = sorted(set(inputs.repositories))
        result.key = self._key(files, contents, inputs)
        return result

    def _write(self, person: Person, files: PersonFiles, result: PersonResult) -> None:
        view = person_view(person)
        if self.theme.base_url and (files.written or self.theme.one_person):
            view.share_image = f"{view.folder}share.png"
        documents = Documents(self.catalog, self.theme, result.problems)
        for path, content in documents.of_person(person, view, files.written):
            result.files[path] = self.draft.write(path, content)
        result.summary = person_summary(view, statements.summaries(view.known_for))
        result.participation = participation_of(person)
        result.ties = msgpack.encode(ties_of(person, result.summary))
        if self.theme.base_url:
            result.feed = Latest.of(feed_entries(view))
        for page in self.theme.for_person(result.summary, person_pages(view, self.theme)):
            result.files[page.path] = self.draft.write(page.path, self.theme.render(page))
            result.search += page.search
        if avatar := person.record.avatar:
            result.inputs.images.append(avatar)
            path = unquote(view.face.avatar)
            result.files[path] = self.draft.write(path, read_image(self.catalog.profiles, avatar))

    def _is_current(self, result: PersonResult, files: PersonFiles) -> bool:
        in_site = result.files.items() <= self.draft.published.items()
        return in_site and result.key == self._key(files, contents_of(files), result.inputs)

    def _key(self, files: PersonFiles, contents: Mapping[str, bytes], inputs: Inputs) -> bytes:
        known, folder = self.repository_keys, self.catalog.profiles
        repositories = known if inputs.all_repositories else [*map(known.get, inputs.repositories)]
        images = [
            check_file(folder, name, IMAGE_ENDINGS) or read_asset(folder, name)
            for name in inputs.images
        ]
        return key_of((ascii(files), [*map(fingerprint, contents.values())], repositories, images))


class _NotingLookups(Mapping[str, Repository]):
    """The catalog's repositories. It notes each one that is asked for, present or not."""

    def __init__(self, repositories: Mapping[str, Repository], inputs: Inputs) -> None:
        self._repositories, self._inputs = repositories, inputs

    def __getitem__(self, path: str) -> Repository:
        self._inputs.repositories.append(path)
        return self._repositories[path]

    def __iter__(self) -> Iterator[str]:
        self._inputs.all_repositories = True
        return iter(self._repositories)

    def __len__(self) -> int:
        self._inputs.all_repositories = True
        return len(self._repositories)
