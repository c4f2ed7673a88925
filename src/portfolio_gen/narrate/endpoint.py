"""Where requests go, what they hold, and how a server can fail."""

import os
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from portfolio_gen.forge.remotes import without_credentials
from portfolio_gen.model.errors import UserError
from portfolio_gen.narrate.questions import Question

KEY_VARIABLE = "PORTFOLIO_GEN_API_KEY"
REPLY_TOKENS = 2_000  # Replies are short, but some models think aloud first.

Body = dict[str, Any]
# llama.cpp and vLLM read the first, and OpenAI and Ollama the second.
NO_REASONING: Body = {
    "chat_template_kwargs": {"enable_thinking": False},
    "reasoning_effort": "none",
}


class Unanswered(UserError):
    """This request failed. Others may not."""


class TooLong(Unanswered):
    """The request does not fit the model's context."""


class Completion(NamedTuple):
    text: str
    cut_off: bool


class Completer(Protocol):
    def complete(self, body: Body) -> Completion: ...


def checked_url(endpoint: str) -> str:
    """What passes holds no credential, so any message may name it."""
    try:
        parts = urlsplit(endpoint)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not endpoint.isprintable() or " " in endpoint:
        raise UserError("--endpoint is not a web address; write it like http://localhost:11434/v1")
    if "@" in endpoint or parts.query or parts.fragment:
        shown = without_credentials(endpoint).partition("?")[0].partition("#")[0]
        raise UserError(f"give --endpoint as {shown}, and any key in {KEY_VARIABLE}")
    return endpoint.rstrip("/").removesuffix("/chat/completions")


def read_key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{KEY_VARIABLE} holds a character that no key has; set it again")
    return key


def body_of(model: str, question: Question, reasoning: bool, correction: str = "") -> Body:
    schema = {"name": "reply", "strict": True, "schema": question.schema}
    return {
        "model": model,
        "messages": [
            {"role": "system", "content": question.instructions + correction},
            {"role": "user", "content": question.material},
        ],
        "temperature": 0,
        "max_tokens": REPLY_TOKENS,
        "response_format": {"type": "json_schema", "json_schema": schema},
        **({} if reasoning else NO_REASONING),
    }
