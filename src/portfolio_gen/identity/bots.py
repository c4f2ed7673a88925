"""Bots, which are left out, and AI agents, whose part is declared."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from portfolio_gen.identity.signatures import Signature, github_account, is_personal

# Whole addresses: a vendor's staff, and people called Claude, are people.
_AGENT_ADDRESSES = set(
    """
    noreply@anthropic.com claude@anthropic.com 242468646+claude@users.noreply.github.com
    copilot@github.com cursoragent@cursor.com agent@cursor.com ai@cursor.sh noreply@openai.com
    codex@openai.com aider@aider.chat noreply@aider.chat grok@x.ai amp@ampcode.com
    openhands@all-hands.dev antigravity@google.com noreply@antigravity.google
    gemini-cli-agent@google.com noreply@opencode.ai junie@jetbrains.com agent@warp.dev
    oz-agent@warp.dev roomote@roocode.com agent@replit.com qwen-coder@alibabacloud.com
    crush@charm.land vibe@mistral.ai noreply@continue.dev noreply@cline.bot noreply@codeium.com
    traecli@bytedance.com clio-agent@sisyphuslabs.ai""".split()
)
# Some agents have no address of their own, and models make one up. These names are nobody's.
_AGENT_NAME = re.compile(
    r"(google )?antigravity( \(.*\)| ai| agent| cli)?|openhands( agent)?|github copilot"
    r"|claude (code|(opus|sonnet|haiku)\b.*)|gemini (cli\b.*|code assist|\d.*)|amazon q developer"
    r"|(cursor|replit|kiro|codex) (agent|cli)|openai codex|chatgpt"
)
_SHARED_ADDRESSES = {("gemini", "noreply@google.com"), ("copilot", "noreply@github.com")}
_MODEL_ADDRESS = re.compile(r"claude-(opus|sonnet|haiku)([-.]\d+)*@anthropic\.com")
_AGENT_LOGINS = set(
    """
    copilot copilot[bot] copilot-swe-agent[bot] claude[bot] anthropic-claude[bot]
    devin-ai-integration[bot] google-labs-jules[bot] gemini-code-assist[bot] gemini-code-assist
    chatgpt-codex-connector[bot] openai-codex[bot] cursoragent cursor[bot] amazon-q-developer[bot]
    cline[bot] continue[bot] openhands-agent junie-agent kiro-agent""".split()
)
_AIDER = " (aider)"
_DECLARATION = re.compile(
    r"^[^\w\n]*(?:generated with \[?claude code|made-with: *cursor|amp-thread-id:"
    r"|(?:assisted|generated)-by:(?P<helper>.*))",
    re.IGNORECASE | re.MULTILINE,
)
_MODEL = re.compile(
    r"\b(chatgpt|gpt|copilot|codex|cursor|gemini|llama|qwen|deepseek|grok|aider|openai|anthropic"
    r"|windsurf|llm|opus|sonnet|haiku|codestral|devstral|glm|claude code"
    r"|antigravity|openhands|opencode)(?![a-z])"
    r"|^\W*(claude|devin|jules|kimi|mistral|ai)\b(?![ -]+[^\W\d])",  # These are names too.
    re.IGNORECASE,
)

_NO_NAMES = {
    *("root", "unknown", "no author", "unknown author", "unknown user", "nobody", "anonymous"),
    *("none", "ubuntu", "ec2 default user", "ec2-user", "vagrant", "administrator", "www-data"),
}
_ACCOUNT = re.compile(
    r"(your|my)?[_-]?(user|admin|dev|developer|test|tester|student|guest|owner|default|git(hub)?"
    r"|macbook\w*|lenovo|windows|name)[_-]?(name|user)?[_-]?\d*"
)

_BOT_NAME = re.compile(
    r".*\[bot\].*|(.*[-_])?(ro)?bot([-_]\w+)?|.*(merge|release|build|update|depend[ae]|pytorch)bot"
    r"|(github|gitlab)[ -](actions?|ci|runner)( .*)?|actions-user|(travis|circle|azure)[ -]?ci"
    r"|renovate|dependabot(-\w+)?|greenkeeper(io)?|pre-commit-ci|semantic-release|bors|homu|mergify"
    r"|(hosted )?weblate|transifex|crowdin|imgbot(app)?|jenkins( ci)?|tensorflower gardener"
    r"|copybara.*|azure pipelines|cvs2(svn|git)"
)
_BOT_ADDRESS = re.compile(
    r"(actions?|github-actions)@(users\.noreply\.)?github\.com|(.*[-_+])?(ro)?bot@.*|.*\[bot\]@.*"
    r"|support@dependabot\.com|(\d+\+)?actions-user@.*"
)
_BOT_ENDING = re.compile(r"[a-z]{3}Bot$|[A-Z].* bot$")
_REPEATS = 5  # commits for each title
_CHORES = re.compile(
    r"\b(ci|release|build|deploy|merge|renovate|git\w*|sync|docs?|auto\w*|update)\b"
)


def is_agent(signature: Signature) -> bool:
    address = signature.address.lower()
    if address in _AGENT_ADDRESSES or _MODEL_ADDRESS.fullmatch(address):
        return True
    name = signature.name.lower()
    if _AGENT_NAME.fullmatch(name) or (name, address) in _SHARED_ADDRESSES:
        return True
    return github_account(address)[1] in _AGENT_LOGINS


def is_nobody(signature: Signature) -> bool:
    """What a machine or a converter wrote where it knew no author."""
    if signature.name.lower().strip("()[] ") not in _NO_NAMES:
        return False
    # A real address under such a name is someone who had not yet told git their name.
    mailbox = signature.address.lower().partition("@")[0].strip("()")
    return mailbox in _NO_NAMES or not is_personal(signature.address)


def is_placeholder(name: str) -> bool:
    """A computer or a tutorial gave it, so strangers have it in common."""
    return name.lower() in _NO_NAMES or bool(_ACCOUNT.fullmatch(name.lower()))


def is_app(address: str) -> bool:
    """A GitHub app that is no coding agent. Its commits never count, so their diffs go unread."""
    login = github_account(address.lower())[1] or ""
    return login.endswith("[bot]") and login not in _AGENT_LOGINS


def without_aider(name: str) -> str:
    """aider marks its commits by adding to the author's name."""
    return name.removesuffix(_AIDER)


def declares_ai(message: str) -> bool:
    for found in _DECLARATION.finditer(message):
        helper, _, address = (found["helper"] or "").partition("<")
        if found["helper"] is None or (
            is_agent(Signature.of("", address)) if "@" in address else _MODEL.search(helper)
        ):
            return True
    return False


def looks_like_bot(signature: Signature) -> bool:
    name, address = signature.name.lower(), signature.address.lower()
    if _BOT_NAME.fullmatch(name) or _BOT_ADDRESS.fullmatch(address):
        return True
    if _BOT_ENDING.search(signature.name):
        return True
    if not name.endswith((" bot", " robot")):
        return False
    # Bot is a surname too: Jan Bot <jan.bot@...> is a person, and Acme Bot <ci@...> is not.
    mailbox, first = address.partition("@")[0], name.split()[0]
    personal = (first in mailbox or "bot" in mailbox) and f"{first}bot" not in mailbox
    return bool(_CHORES.search(name)) or not personal


def bots_by_titles(commits: Iterable[tuple[Signature, str]]) -> set[Signature]:
    """A name like tidebot may be a person's, as Talbot is, unless its commits repeat themselves.

    The same goes for a name that is the domain of its address.
    """
    titles: dict[Signature, list[str]] = defaultdict(list)
    for author, title in commits:
        name = author.name.lower()
        if name.endswith("bot") or author.address.lower().endswith(f"@{name}"):
            titles[author].append(re.sub(r"\d+", "", title))
    return {author for author, own in titles.items() if len(own) >= _REPEATS * len(set(own))}


def is_listed(signature: Signature, patterns: Sequence[str]) -> bool:
    """Whether the name or the address is one of the user's, where * stands for any text."""
    texts = signature.name.lower(), signature.address.lower()
    globs = [re.sub(r"[\[?]", r"[\g<0>]", pattern.lower()) for pattern in patterns]
    return any(fnmatchcase(text, glob) for glob in globs for text in texts)
