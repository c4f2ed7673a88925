"""An OpenAI-compatible server, through the official client, which retries and obeys Retry-After."""

import os
import re

from pydantic import BaseModel, Field, ValidationError

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.strings import clip
from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.endpoint import KEY_VARIABLE, Body, Completion, TooLong, Unanswered

# The client takes keys, an organization and headers from these, and would send them to any server.
for _name in [name for name in os.environ if name.startswith("OPENAI_")]:
    del os.environ[_name]

import openai  # noqa: E402

_RETRIES = 3
_LONGEST_WAIT = 86_400  # seconds; sockets refuse a number that is very large
_SHORTEST_SECRET = 8  # Local servers take any word for a key, and a reply may use that word.
_TOO_LONG = re.compile(r"context[ _](length|size|window)|too long|too many tokens", re.IGNORECASE)
_ABOUT_SCHEMA = re.compile(r"response_format|schema|grammar", re.IGNORECASE)


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Response(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class Server:
    def __init__(self, url: str, key: str, timeout: int) -> None:
        self._url, self._key, self._timeout = url, key, timeout
        self._unsupported: frozenset[str] = frozenset()
        try:
            self._client = openai.OpenAI(
                base_url=url,
                api_key=key or "none",
                timeout=min(timeout, _LONGEST_WAIT),
                max_retries=_RETRIES,
                # Commits go to the server that the user named, and to no other.
                http_client=openai.DefaultHttpxClient(follow_redirects=False),
            )
        except Exception as error:  # Its HTTP library's own, for a bad host name or proxy.
            raise UserError(f"{url} cannot be used: {self._quoted(error)}") from None

    def complete(self, body: Body) -> Completion:
        """Goes without the settings that this server turns down, and remembers which."""
        left_out = self._unsupported
        while True:
            sent = {name: value for name, value in body.items() if name not in left_out}
            try:
                response = self._client.chat.completions.with_raw_response.create(**sent)
            except openai.APIStatusError as error:
                if (setting := _turned_down(error, sent)) is None:
                    raise self._failure(error) from None
                left_out |= {setting}
            except openai.APITimeoutError:
                late = f"{self._url} did not answer within {self._timeout} s"
                raise Unanswered(f"{late}; raise --timeout, or lower --jobs") from None
            except (openai.APIConnectionError, UnicodeError) as error:
                cause = self._quoted(error.__cause__ or error)
                raise UserError(f"cannot reach {self._url}: {cause}; is it running?") from None
            else:
                self._unsupported |= left_out
                return self._completion(response.text)

    def _completion(self, text: str) -> Completion:
        try:
            choice = _Response.model_validate_json(text).choices[0]
        except ValidationError:
            raise Unanswered(f"{self._url} sent no chat completion; check --endpoint") from None
        content = choice.message.content or ""
        if len(self._key) >= _SHORTEST_SECRET and self._key in content:
            raise Refused("it holds a secret")
        return Completion(content, choice.finish_reason == "length")

    def _failure(self, error: openai.APIStatusError) -> UserError:
        status = error.status_code
        answered = f"{self._url} answered {status}"
        if status in (401, 403):  # Its own words often quote a part of the key.
            mend = "it refused the key in" if self._key else "it wants a key in"
            return UserError(f"{answered}: {mend} {KEY_VARIABLE}")
        if _is_too_long(error):
            return TooLong(f"{answered}: the input is too long for the model; raise its context")
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        answered += f" ({self._quoted(said)})" if said else ""
        if status in (404, 405) or status < 400:
            return UserError(f"{answered}; check --model, and --endpoint, which often ends in /v1")
        if status == 429:
            return UserError(f"{answered}; lower --jobs, or run again later")
        return Unanswered(answered)

    def _quoted(self, said: object) -> str:
        text = str(said).replace(self._key, "[key]") if self._key else str(said)
        return clip(" ".join(text.split()), 200)


def _is_too_long(error: openai.APIStatusError) -> bool:
    named = error.status_code in (400, 422, 500) and _TOO_LONG.search(error.message)
    return error.status_code == 413 or bool(named)


def _turned_down(error: openai.APIStatusError, sent: Body) -> str | None:
    """The setting to go without. Servers that know no schemas do not always say so."""
    suspects = []
    if error.status_code in (400, 422):
        suspects = [name for name in ("temperature", "max_tokens") if name in error.message]
        suspects.append("response_format")
    elif error.status_code >= 500 and _ABOUT_SCHEMA.search(error.message):
        suspects = ["response_format"]
    return None if _is_too_long(error) else next((s for s in suspects if s in sent), None)
