"""Real git repositories, small and with fixed dates."""

import os
import subprocess
from pathlib import Path

from support.project import CLEAN_GIT, put

ANN = "Ann Example <ann@acme.example>"
BO = "Bo Sample <bo@acme.example>"
START = 1741600000  # 2025-03-10


def lines(count, tag="x"):
    return "".join(f"{tag}_{number} = {number}\n" for number in range(count))


class Repo:
    """A repository named acme/<folder>. Its origin is never contacted."""

    def __init__(self, path, *init_flags):
        self.path, self.count = Path(path), 0
        self.path.mkdir(parents=True)
        self.git("init", "-q", "-b", "main", *init_flags)
        self.git("remote", "add", "origin", f"https://git.example/acme/{self.path.name}.git")

    def git(self, *args, by=ANN, date=None, stdin=None):
        """Run git a minute after the last call. `date` is the author's date."""
        self.count += 1
        name, _, address = by.rstrip(">").partition(" <")
        now = f"{START + 60 * self.count} +0000"
        who = {
            "GIT_AUTHOR_NAME": name,
            "GIT_AUTHOR_EMAIL": address,
            "GIT_AUTHOR_DATE": date or now,
            "GIT_COMMITTER_NAME": name,
            "GIT_COMMITTER_EMAIL": address,
            "GIT_COMMITTER_DATE": now,
        }
        done = subprocess.run(
            ["git", *map(str, args)],
            cwd=self.path,
            env=os.environ | CLEAN_GIT | who,
            input=stdin,
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().strip()

    def commit(self, message, files=None, by=ANN, date=None):
        """Commit `files`, by default one new line of Python, and return the sha."""
        if files is None:
            files = {f"src/m{self.count}.py": lines(1, f"v{self.count}")}
        for name, content in files.items():
            put(self.path / name, content)
        if files:
            self.git("--literal-pathspecs", "add", "-f", "--", *files)
        flags = "-q", "--allow-empty", "--allow-empty-message"
        self.git("commit", *flags, "-m", message, by=by, date=date)
        return self.git("rev-parse", "HEAD")

    def merge(self, message, *titles, by=BO):
        """Commit `titles` on a branch, merge it with `message`, and return the merge's sha."""
        base, branch = self.git("branch", "--show-current"), f"topic-{self.count}"
        self.git("switch", "-qc", branch)
        for title in titles:
            self.commit(title, by=by)
        self.git("switch", "-q", base)
        self.git("merge", "-q", "--no-ff", "-m", message, branch)
        return self.git("rev-parse", "HEAD")

    def grow(self, count, people=5):
        """Add many commits at once, six hours apart, by `Person Number0` and so on."""
        parent = self.git("for-each-ref", "--format=from %(objectname)", "refs/heads/main")
        script = []
        for number in range(self.count, self.count + count):
            person = number % people
            who = f"Person Number{person} <p{person}@acme.example> {START + 21600 * number} +0000"
            title = f"{('Add', 'Fix', 'Refactor')[number % 3]} part {number}"
            content = lines(1 + number % 7, f"v{number}")
            script += ["commit refs/heads/main", f"committer {who}", f"data {len(title)}", title]
            script += [parent] if parent and number == self.count else []
            script += [f"M 644 inline src/part{number % 20}.py", f"data {len(content)}", content]
        self.count += count
        self.git("fast-import", "--quiet", stdin="\n".join(script).encode())
        self.git("reset", "-q", "--hard")

    def clone(self, name, *flags):
        """A clone beside this repository, named acme/<name>."""
        other = object.__new__(Repo)
        other.path, other.count = self.path.parent / name, self.count + 100
        self.git("clone", "-q", *flags, self.path.as_uri(), other.path)
        other.git("remote", "remove", "origin")  # With its branches, so that the checkout is read.
        other.git("remote", "add", "origin", f"https://git.example/acme/{name}.git")
        return other
