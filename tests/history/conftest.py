import pytest
import yaml
from support.git import Repo


def requests(person):
    """What each pull request adds to its commits."""
    listed = person["contributions"][0].get("pull_requests", ())
    return {each["key"]: {"work_title": each["title"]} for each in listed if "title" in each}


class Imported:
    """One imported folder, as any YAML reader sees it."""

    def __init__(self, folder):
        self.repository = yaml.safe_load((folder / "repository.yaml").read_bytes())
        self.tally = self.repository["tally"]
        files = sorted(folder.glob("developers/*.yaml"))
        self.people = {file.stem: yaml.safe_load(file.read_bytes()) for file in files}
        self.entries = [
            {"by": id, "role": "author", **requests(person).get(commit.get("work"), {}), **commit}
            for id, person in self.people.items()
            for month in person["contributions"][0].get("months", ())
            for commit in month.get("commits", ())
        ]
        self.commits = {e["title"]: e for e in self.entries if e["role"] == "author"}

    def field(self, name):
        """By title, for the authored commits that have it."""
        return {title: commit[name] for title, commit in self.commits.items() if name in commit}

    def groups(self):
        """The titles of each person's commits."""
        titles = {}
        for title, id in self.field("by").items():
            titles.setdefault(id, set()).add(title)
        return {frozenset(group) for group in titles.values()}


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "engine")


@pytest.fixture
def stored(project):
    return lambda folder="acme+engine": Imported(project.profiles / "imported" / folder)


@pytest.fixture
def imported(project, repo, stored):
    """Imports the repository, and reads what that wrote."""

    def run(*options):
        said = project.run("import", repo.path, *options)
        found = stored()
        found.said = said
        return found

    return run
