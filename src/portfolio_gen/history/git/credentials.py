"""The user's git credentials for a host."""

from urllib.parse import unquote, urlsplit

from portfolio_gen.history.git.process import Git, GitError


def credentials_for(url: str) -> tuple[str, str] | None:
    """The name and password from `insteadOf` or from a credential helper. Nobody is asked."""
    git = Git.of_user(GIT_TERMINAL_PROMPT="0", GCM_INTERACTIVE="never", GIT_ASKPASS="")
    asked = urlsplit(url)
    try:
        used = urlsplit(git.text("ls-remote", "--get-url", "--", url).strip())
        host = used.netloc.rpartition("@")[2].lower()
        if used.username and (used.scheme, host) == (asked.scheme, asked.netloc):
            return unquote(used.username), unquote(used.password or used.username)
        answer = git.run("credential", "fill", stdin=f"url={url}\n\n".encode(), terminal=False)
    except (GitError, OSError, ValueError):
        return None
    lines = (line.partition("=") for line in answer.decode(errors="replace").splitlines())
    fields = {name: value for name, _, value in lines}
    return (fields.get("username", ""), fields["password"]) if fields.get("password") else None
