"""The light step, once every card is known: the shared pages, and each person's network."""

from msgspec import Struct

from portfolio_gen.output.draft import Draft
from portfolio_gen.render import developer
from portfolio_gen.render.pages import Page
from portfolio_gen.render.theme import Theme
from portfolio_gen.views.site.network import Network


class Connection(Struct):
    """A network to put into a person's page."""

    id: str
    network: Network
    profile_json: bytes | None


class Finisher(Struct):
    theme: Theme
    draft: Draft

    def __call__(self, job: Page | Connection) -> dict[str, bytes]:
        """Returns the fingerprints of what it wrote."""
        if isinstance(job, Page):
            files = {job.path: self.theme.render(job.template, job.path, job.context)}
        else:
            path = developer.page_path(job.id)
            page = self.draft.read(path)
            files = {path: developer.with_network(self.theme, page, path, job.network)}
            if job.profile_json:
                files[f"developers/{job.id}/profile.json"] = job.profile_json
        return {path: self.draft.write(path, content) for path, content in files.items()}
