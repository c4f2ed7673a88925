"""Gathers all the facts of one repository, for its own record and for each person's."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec import Struct

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.counting import Counted, Credit, is_in_period
from portfolio_gen.history.facts import maintainers
from portfolio_gen.history.facts.components import components_of
from portfolio_gen.history.facts.contents import drop_copies, without_generated
from portfolio_gen.history.facts.files import follow
from portfolio_gen.history.facts.listed import listed_maintainers
from portfolio_gen.history.facts.mirrors import without_mirrors
from portfolio_gen.history.facts.ownership import Ownership
from portfolio_gen.history.facts.release_graph import ReleaseGraph
from portfolio_gen.history.facts.releases import Releases
from portfolio_gen.history.facts.remakes import remakes
from portfolio_gen.history.facts.requests import pull_requests
from portfolio_gen.history.facts.topics import later_mentions, series
from portfolio_gen.history.facts.undone import undone
from portfolio_gen.history.facts.writing import File
from portfolio_gen.history.git.blobs import blobs_by_path
from portfolio_gen.history.git.process import Git
from portfolio_gen.history.git.refs import Ref
from portfolio_gen.history.selection import Selection
from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.pairs import possible_people
from portfolio_gen.model.contribution import Fact, Merge, PullRequest, Release, ReleasePart
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.repository import Component, Version, Year
from portfolio_gen.model.settings import Settings

_MOST_FACTS = 100  # for one person
_SET_UP = 3  # commits


class Survey(Struct):
    requests: dict[Author, list[PullRequest]]
    merges: dict[Author, list[Merge]] = {}
    releases: dict[Author, list[Release]] = {}
    facts: dict[str, list[Fact]] = {}  # By id.
    components: list[Component] = []
    years: list[Year] = []
    versions: list[Version] = []
    shipped: dict[Author, list[ReleasePart]] = {}
    roles: dict[Author, list[str]] = {}


def survey_of_private(counted: Counted, selection: Selection) -> Survey:
    """Pull requests decide what is one feature or fix. Nothing else is looked for."""
    return Survey(pull_requests(counted, selection.kept))


def survey_of(
    name: str,
    git: Git,
    history: History,
    tags: Sequence[Ref],
    counted: Counted,
    selection: Selection,
    settings: Settings,
) -> Survey:
    """Everyone's work is weighed, but facts are looked for only where stored people took part."""
    person_of = selection.person_of
    survey = Survey(pull_requests(counted, selection.kept))
    same = possible_people(person_of)
    _add_maintenance(survey, history, tags, counted, same, settings)
    changes = {sha: credit.change for sha, (_, credit) in counted.authored.items()}
    authors = {sha: person_of[author] for sha, (author, _) in counted.authored.items()}
    everything = [changes.get(change.sha, change) for change in history.graph.ordered]
    today = blobs_by_path(git, history.graph.ordered[-1].sha)
    files = follow(everything, authors, today)
    if history.outline:
        for file in files:
            file.lines = history.outline.lines.get(file.path, 0)
    files = without_generated(without_mirrors(files, changes), today, git)
    drop_copies(files, {id: author.name for author, id in person_of.items()}, git)
    _add_lasting_work(files, counted, authors)
    for sha in undone(list(changes.values())):
        counted.authored[sha][1].deleted = True
    for sha, count in later_mentions(list(changes.values())).items():
        if changes[sha].tests is not None:  # It changed code.
            counted.authored[sha][1].mentions = count

    if tags:
        graph = ReleaseGraph(history, tags, name.rpartition("/")[2])
        releases = Releases(graph, counted, today, settings)
        survey.versions, survey.shipped = releases.versions, releases.parts
    for signature, roles in history.roles.items():
        if author := counted.authors.get(signature):
            survey.roles.setdefault(author, []).extend(roles)

    path = repository_path(name)
    stated = next(
        (own for key, own in settings.components.items() if repository_path(key) == path), {}
    )
    ownership = Ownership(changes, authors, {person_of[author]: id for author, id in same.items()})
    starts = (list(ownership.started(sha, history.other_roots)) for sha in _firsts(history.graph))
    found = next(filter(None, starts), [])
    listed = listed_maintainers(git, today, counted.credits)
    found += [(person_of[author], Fact(kind="listed", path=at)) for author, at in listed.items()]
    parts = components_of(files, list(changes.values()), name.rpartition("/")[2], stated)
    survey.components = sorted(map(ownership.component, parts), key=lambda each: each.name)
    stored = {person_of[author] for author in selection.kept}
    theirs = {sha for sha, id in authors.items() if id in stored}
    parts = [part for part in parts if not theirs.isdisjoint((*part.commits, *part.broad_commits))]
    first_files = [first for part in parts if (first := part.first_file) and first.creator]
    remade = remakes(first_files, files, git)
    coauthored = {sha for sha, (_, credit) in counted.authored.items() if credit.together}
    for part in parts:
        found += () if part.first_file in remade else ownership.created(part, coauthored)
        found += ownership.leads(part)
    for id, fact in sorted(found, key=lambda pair: _weight(pair[1]), reverse=True):
        if len(own := survey.facts.setdefault(id, [])) < _MOST_FACTS:
            own.append(fact)
    _add_series(counted, authors, survey.facts)
    return survey


def _add_series(
    counted: Counted, authors: Mapping[str, str], facts: Mapping[str, list[Fact]]
) -> None:
    authored: dict[str, list[Credit]] = defaultdict(list)
    for sha, (_, credit) in counted.authored.items():
        authored[authors[sha]].append(credit)
    named = {id: " ".join(f.component or "" for f in own).lower() for id, own in facts.items()}
    for credit, length in series(authored, named):
        credit.series = max(credit.series, length)


def _firsts(graph: Graph) -> list[str]:
    """The first commit with files, and the first with code if little came before it.

    A tool that converts a history often begins with empty commits, and a forge with a README.
    """
    with_files = (change for change in reversed(list(graph.main_line())) if change.paths())
    line = list(islice(with_files, _SET_UP))
    with_code = [change.sha for change in line if change.tests is not None][:1]
    return list(dict.fromkeys([line[0].sha if line else graph.root, *with_code]))


def _weight(fact: Fact) -> tuple[bool, float]:
    return not fact.component, fact.commits * (4 if fact.kind == "created" else 1)


def _add_maintenance(
    survey: Survey,
    history: History,
    tags: Sequence[Ref],
    counted: Counted,
    same: Mapping[Author, str],
    settings: Settings,
) -> None:
    merges, releases = Counter[int](), Counter[int]()
    merged = maintainers.merges(history, counted, same)
    for merger, merge in sorted(merged, key=lambda pair: pair[1].date):
        if is_in_period(merge.date, settings):
            survey.merges.setdefault(merger, []).append(merge)
            merges[int(merge.date[:4])] += 1
    made = maintainers.releases(tags, counted, survey.merges, history.graph.root)
    for maker, release in sorted(made, key=lambda pair: pair[1].date):
        if is_in_period(release.date, settings):
            releases[int(release.date[:4])] += 1
            # Someone who did nothing else here made the tag in another project.
            if maker and (
                counted.credits[maker] or maker in survey.merges or release.sha in counted.authored
            ):
                survey.releases.setdefault(maker, []).append(release)
    days = (day for day in maintainers.squashes(counted) if is_in_period(day, settings))
    squashes = Counter(int(day[:4]) for day in days)
    survey.years = [
        Year(year=y, merges=merges[y], releases=releases[y], squashes=squashes[y])
        for y in sorted(merges + releases + squashes)
    ]


def _add_lasting_work(files: Sequence[File], counted: Counted, authors: Mapping[str, str]) -> None:
    by_commit: dict[str, list[File]] = defaultdict(list)
    for file in files:
        by_commit[file.first.sha].append(file)
    for sha, (_, credit) in counted.authored.items():
        credit.moved = credit.change.anothers
        if new := by_commit.get(sha):
            change = credit.change
            lasting = [file for file in new if file.alive and file.creator]
            credit.lasting = sum(file.first_lines for file in lasting)
            credit.built_on = len({authors[s] for f in lasting for s in f.commits} - {authors[sha]})
            credit.moved |= sum(f.first_lines for f in new if not f.creator) > change.added / 2
            code = (path for path in change.files if purpose(path) == "code")
            added = sum(change.files[path] - change.removed_by_file.get(path, 0) for path in code)
            credit.deleted = sum(f.first_lines for f in new if f.is_short_lived) > added / 2
