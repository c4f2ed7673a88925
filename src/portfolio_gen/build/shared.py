"""The light step, once everyone is known: the shared pages, and each person's network."""

from collections.abc import Sequence
from urllib.parse import unquote

from msgspec import Struct, msgpack

from portfolio_gen.build.cache import BuildCache, key_of
from portfolio_gen.output.draft import Draft
from portfolio_gen.render.developer import profile_json, with_network
from portfolio_gen.render.page import Page
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.progress import track
from portfolio_gen.runtime.workers import spread
from portfolio_gen.views.addresses import url
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.site.network import Network, networks, with_links
from portfolio_gen.views.site.ties import Ties

_WORTH_WORKERS = 1000  # light jobs
_TOO_LARGE_TO_COPY = 5000  # people, whose summaries this process holds


class NetworkJob(Struct):
    """A network to put into a person's page."""

    id: str
    network: Network[PersonLink]
    profile_json: bytes | None


class SharedBuilder(Struct):
    theme: Theme
    draft: Draft

    def build_all(self, pages: Sequence[Page], before: BuildCache, after: BuildCache) -> None:
        """Renders what has changed, and notes it in `after`."""
        jobs: list[Page | NetworkJob] = []
        for page in pages:
            after.pages[page.path] = key_of(page), self.draft.published.get(page.path, b"")
            if before.pages.get(page.path) != after.pages[page.path]:
                jobs.append(page)
        people = [(result, result.summary) for result in after.people.values() if result.summary]
        after.ties, after.networks = key_of([each.ties for each, _ in people]), before.networks
        if after.ties != before.ties:
            ties = (msgpack.decode(each.ties, type=Ties) for each, _ in people)
            after.networks = list(networks(list(ties)))
        faces = [person.face for _, person in people]
        for (result, person), found in zip(people, after.networks, strict=True):
            if result.network != (key := key_of(network := with_links(found, faces))):
                result.network = key
                figures = profile_json(person, network) if self.theme.profile_json else None
                jobs.append(NetworkJob(person.face.id, network, figures))
        parallel, afresh = len(jobs) > _WORTH_WORKERS, len(people) > _TOO_LARGE_TO_COPY
        results = spread(self._build, jobs, parallel=parallel, afresh=afresh)
        for job, files in zip(jobs, track(results, len(jobs), "Pages"), strict=True):
            if isinstance(job, Page):
                after.pages[job.path] = after.pages[job.path][0], files[job.path]
            else:
                after.people[job.id].files.update(files)

    def _build(self, job: Page | NetworkJob) -> dict[str, bytes]:
        """Returns the fingerprints of what it wrote."""
        if isinstance(job, Page):
            files = {job.path: self.theme.render(job)}
        else:
            path = unquote(url("developers", job.id))
            files = {path: with_network(self.theme, self.draft.read(path), path, job.network)}
            if job.profile_json:
                files[unquote(url("developers", job.id, "profile.json"))] = job.profile_json
        return {path: self.draft.write(path, content) for path, content in files.items()}
