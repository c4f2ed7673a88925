"""What a server's response means. Servers that call themselves compatible differ in details."""

import re
from contextlib import suppress

import httpx
from pydantic import BaseModel, Field, ValidationError

from portfolio_gen.narrate.endpoint import NO_REASONING, Body, Completion

_TOO_LONG = re.compile(r"context[ _](length|size|window)|too long|too many tokens", re.IGNORECASE)
_ABOUT_SCHEMA = re.compile(r"response_format|schema|grammar", re.IGNORECASE)
_OPTIONAL = ("temperature", "max_tokens", "max_completion_tokens", *NO_REASONING)


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


class _Message(BaseModel):
    content: str | list[_Part | str] | None = None

    @property
    def text(self) -> str:
        """A list also holds the model's reasoning, in parts of other types."""
        parts = self.content if isinstance(self.content, list) else [self.content or ""]
        return "".join(
            part if isinstance(part, str) else part.text or ""
            for part in parts
            if isinstance(part, str) or part.type in ("text", "output_text")
        )


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Response(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


def completion_in(response: httpx.Response) -> Completion | None:
    try:
        choice = _Response.model_validate_json(response.text).choices[0]
    except ValidationError:
        return None
    return Completion(choice.message.text, choice.finish_reason == "length")


def error_in(response: httpx.Response) -> object:
    """The server's own words, from `{"error": {"message": ...}}` or any part of that."""
    said: object = response.text
    with suppress(ValueError, RecursionError):
        said = response.json()
    for key in ("error", "message"):
        said = said.get(key, said) if isinstance(said, dict) else said
    return said


def is_too_long(response: httpx.Response) -> bool:
    named = response.status_code in (400, 422, 500) and _TOO_LONG.search(response.text)
    return response.status_code == 413 or bool(named)


def refused_setting(response: httpx.Response, sent: Body) -> str | None:
    """Servers that know no schemas do not always say so."""
    suspects = []
    if response.status_code in (400, 422):
        suspects = [name for name in _OPTIONAL if name in response.text]
        suspects += ["response_format"] if _ABOUT_SCHEMA.search(response.text) else []
        suspects += [*NO_REASONING, "response_format"]
    elif response.is_server_error and _ABOUT_SCHEMA.search(response.text):
        suspects = ["response_format"]
    return None if is_too_long(response) else next((s for s in suspects if s in sent), None)
