"""Synthetic git repositories, for measuring how import grows."""

import subprocess


def make(folder, commits, coauthors=0):
    """Five authors take turns, and each commit names the same co-authors."""
    if folder.exists():
        return folder
    subprocess.run(["git", "init", "-q", "--bare", "--template=", "-b", "main", folder], check=True)
    helpers = (f"Co-authored-by: Helper Number{n} <h{n}@acme.example>\n" for n in range(coauthors))
    trailers, script = "".join(helpers), []
    for n in range(commits):
        message = f"Add step {n} to the {folder.name} parser\n\n{trailers}"
        code = f"{folder.name} = {n}\n"
        who = f"Person Number{n % 5} <p{n % 5}@acme.example>"
        script.append(
            "commit refs/heads/main\n"
            f"committer {who} {1_600_000_000 + 9000 * n} +0000\n"
            f"data {len(message)}\n{message}\n"
            f"M 100644 inline src/part{n % 7}/step{n}.py\ndata {len(code)}\n{code}\n"
        )
    command = ["git", "-C", folder, "fast-import", "--quiet"]
    subprocess.run(command, input="".join(script), text=True, check=True)
    return folder
