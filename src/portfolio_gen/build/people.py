"""The heavy step: one person's files become their pages and a card, all in one process."""

from collections.abc import Mapping
from urllib.parse import unquote

from msgspec import Struct

from portfolio_gen.build.memory import Built, key_of
from portfolio_gen.output.draft import Draft
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import check_image, read_asset
from portfolio_gen.records.identity.roster import PersonFiles
from portfolio_gen.records.merging.merge import Merged, contents_of, merge
from portfolio_gen.render import developer
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.cache import fingerprint
from portfolio_gen.views.person.card import card_of
from portfolio_gen.views.person.profile import profile_of


class PersonBuilder(Struct):
    catalog: Catalog
    theme: Theme
    draft: Draft

    def __call__(self, group: list[PersonFiles]) -> list[Built]:
        """Step by step for the whole group: code that stays in the processor's cache is quicker."""
        results, people = [], []
        for dossier in group:
            contents = contents_of(dossier)
            merged = merge(dossier, contents, self.catalog)
            results.append(self._outcome(_key(dossier, contents), merged))
            if merged.person:
                people.append((results[-1], merged.person))
        profiles = [(built, profile_of(person)) for built, person in people]
        for built, profile in profiles:
            built.card = card_of(profile, self.catalog.stories)
        developer.convert_markdown(profile for _, profile in profiles)
        files = [(built, *developer.main_page(self.theme, profile)) for built, profile in profiles]
        for built, profile in profiles:
            files += [(built, *file) for file in developer.other_files(self.theme, profile)]
            if built.avatar:
                image = read_asset(self.catalog.profiles, built.avatar)
                files.append((built, unquote(profile.face.avatar), image))
        for built, path, content in files:
            built.files[path] = self.draft.write(path, content)
        return results

    def _outcome(self, key: bytes, merged: Merged) -> Built:
        avatar = merged.person.record.avatar if merged.person else None
        surroundings = self._surroundings(merged.consulted, avatar)
        counts = merged.counted, merged.duplicates
        return Built(
            key, merged.named, merged.consulted, surroundings, avatar, merged.problems, *counts
        )

    def home_page(self, dossier: PersonFiles) -> bytes:
        """A site of one person opens on that person."""
        person = merge(dossier, contents_of(dossier), self.catalog).person
        return developer.main_page(self.theme, profile_of(person), home=True)[1] if person else b""

    def still_holds(self, built: Built, dossier: PersonFiles) -> bool:
        return (
            built.files.items() <= self.draft.published.items()
            and built.key == _key(dossier, contents_of(dossier))
            and built.surroundings == self._surroundings(built.consulted, built.avatar)
        )

    def _surroundings(self, paths: list[str], avatar: str | None) -> bytes:
        catalog = self.catalog
        places = [catalog.repositories.get(path) for path in paths]
        bases = [catalog.stories[path].basis for path in paths if path in catalog.stories]
        image = avatar and (
            check_image(catalog.profiles, avatar) or read_asset(catalog.profiles, avatar)
        )
        return key_of((places, bases, image))


def _key(dossier: PersonFiles, contents: Mapping[str, bytes]) -> bytes:
    return key_of((ascii(dossier), [fingerprint(content) for content in contents.values()]))
