"""The heavy step: one person's files become their pages and a card, all in one process."""

from collections.abc import Mapping
from urllib.parse import unquote

from msgspec import Struct

from portfolio_gen.build.memory import Built, key_of
from portfolio_gen.figures.card import card_of
from portfolio_gen.figures.profile import profile_of
from portfolio_gen.output.draft import Draft, fingerprint
from portfolio_gen.records.assets import check_image, read_asset
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.merging import contents_of, merge
from portfolio_gen.records.roster import Dossier
from portfolio_gen.render import developer
from portfolio_gen.render.theme import Theme


class PersonBuilder(Struct):
    catalog: Catalog
    theme: Theme
    draft: Draft

    def __call__(self, dossier: Dossier) -> Built:
        contents = contents_of(dossier)
        merged = merge(dossier, contents, self.catalog)
        person = merged.person
        avatar = person.record.avatar if person else None
        built = Built(
            _key(dossier, contents),
            merged.named,
            self._surroundings(merged.named, avatar),
            avatar,
            merged.problems,
            merged.counted,
            merged.duplicates,
        )
        if person is None:
            return built
        profile, path = profile_of(person), developer.page_path(person.id)
        built.card = card_of(profile, self.catalog.stories)
        built.files[path] = self.draft.write(path, developer.main_page(self.theme, profile, path))
        for path, content in developer.other_files(self.theme, profile):
            built.files[path] = self.draft.write(path, content)
        if avatar:
            path = unquote(profile.face.avatar)
            built.files[path] = self.draft.write(path, read_asset(self.catalog.profiles, avatar))
        return built

    def home_page(self, dossier: Dossier) -> bytes:
        """A site of one person opens on that person."""
        person = merge(dossier, contents_of(dossier), self.catalog).person
        return developer.main_page(self.theme, profile_of(person), "index.html") if person else b""

    def still_holds(self, built: Built, dossier: Dossier) -> bool:
        return (
            built.files.items() <= self.draft.published.items()
            and built.key == _key(dossier, contents_of(dossier))
            and built.surroundings == self._surroundings(built.named, built.avatar)
        )

    def _surroundings(self, named: list[str], avatar: str | None) -> bytes:
        catalog = self.catalog
        places = [catalog.places.get(path) for path in named]
        bases = [catalog.stories[path].basis for path in named if path in catalog.stories]
        image = avatar and (
            check_image(catalog.profiles, avatar) or read_asset(catalog.profiles, avatar)
        )
        return key_of((places, bases, image))


def _key(dossier: Dossier, contents: Mapping[str, bytes]) -> bytes:
    return key_of((ascii(dossier), [fingerprint(content) for content in contents.values()]))
