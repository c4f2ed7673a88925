"""Where a CI runner gets this program. Never its bare name: on an index that may be anyone's."""

import json
import re
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from portfolio_gen.forge.remotes import is_url, parse_remote, without_credentials
from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.model.errors import UserError

_ARCHIVE = re.compile(r"\.(whl|zip|tgz|tar(\.\w+)?)(#|$)")
_FORMS = "write git+https://HOST/PATH@COMMIT, an archive's URL, or a ./path in this repository"


def stated_source(text: str) -> str:
    """--install-from, as pip takes it. Messages never repeat it: it may hold a token."""
    if not is_url(text):
        inside = Path(text).resolve().is_relative_to(Path.cwd().resolve())
        if not (re.match(r"\.(/|$)", text) and inside and Path(text).exists()):
            raise UserError(f"--install-from: a runner cannot install this; {_FORMS}")
        return text
    if not re.match(r"(git\+)?https?://|git\+ssh://", text):
        raise UserError(f"--install-from: a runner cannot fetch this; {_FORMS}")
    # An address ends in @COMMIT as often as it starts with user:token@.
    if re.search(r"^(git\+)?https?://[^/]*@|://[^/@]*:[^/]*@|\?", text):
        raise UserError("--install-from: the workflow would publish this user name, token or query")
    return text if text.startswith("git+") or _ARCHIVE.search(text) else f"git+{text}"


def own_source() -> str | None:
    """Where this copy came from, as its installer recorded it, if a runner can go there too."""
    records = (found.read_text("direct_url.json") for found in distributions(name="portfolio-gen"))
    record = json.loads(next(filter(None, records), "{}"))
    url, commit = record.get("url", ""), record.get("vcs_info", {}).get("commit_id")
    if url.startswith("file:"):
        source = _origin_of(Path(url2pathname(urlsplit(url).path)), commit or "HEAD")
    elif commit:
        source = _git_source(url, commit)
    else:
        source = without_credentials(url) if url.startswith(("https://", "http://")) else None
    below = record.get("subdirectory")
    return f"{source}#subdirectory={below}" if source and below else source


def _origin_of(checkout: Path, commit: str) -> str | None:
    def ask(*question: str) -> str:
        return Git.of_user().text("-C", checkout, *question).strip()

    try:
        if ask("rev-parse", "--show-prefix"):
            return None  # A copy that lies inside some other project's checkout.
        origin = ask("config", "--get", "remote.origin.url")
        pushed = ask("for-each-ref", "--format=%(objectname)", "refs/remotes/origin").split()
        # The runner cannot fetch commits that were never pushed.
        return _git_source(origin, ask("merge-base", commit, *pushed) if pushed else "")
    except (GitError, FileNotFoundError):
        return None


def _git_source(remote: str, commit: str) -> str | None:
    """Over the web, since a runner has nobody's SSH key."""
    if not (page := parse_remote(remote).url):
        return None
    address = (
        without_credentials(remote) if remote.startswith(("https:", "http:")) else f"{page}.git"
    )
    return f"git+{address}@{commit}" if commit else f"git+{address}"
