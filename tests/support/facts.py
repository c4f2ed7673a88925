"""Histories for the tests of what people are known for, and what the site says of them."""

from support.git import lines

CY = "Cy Third <cy@acme.example>"


def grow(repo, file, by, count, date=None):
    for _ in range(count):
        old = (repo.path / file).read_text() if (repo.path / file).exists() else ""
        content = old + lines(30, f"v{repo.count}")
        repo.commit(f"Extend part {repo.count}", {file: content}, by=by, date=date)


def known(project, repo):
    """By id: (kind, subject) pairs."""
    project.run("import", repo.path)
    return {
        person["id"]: {
            (entry["kind"], subject)
            for entry in person["known_for"]
            for subject in (entry["subject"], *entry["also"])
        }
        for person in project.people()
    }


def kinds(statements):
    return {kind for kind, _ in statements}


def texts(project, who):
    return [entry["text"] for entry in project.profile(who)["known_for"]]


def commit_as(repo, committer, title, author, date=None):
    repo.commit(title, by=author, date=date)
    repo.git("commit", "--amend", "--no-edit", by=committer)
