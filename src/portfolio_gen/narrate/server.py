"""The client of an OpenAI-compatible server. Several threads use it at once."""

import time
from collections.abc import Callable, Collection

import httpx

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.strings import clip
from portfolio_gen.narrate import responses
from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.endpoint import KEY_VARIABLE, Body, Completion, TooLong, Unanswered
from portfolio_gen.narrate.retries import pause_before_retry

_LONGEST_TIMEOUT = 86_400  # seconds; sockets refuse a number that is very large
_SHORTEST_SECRET = 8  # Local servers take any word for a key, and a reply may use that word.


class Server:
    def __init__(self, url: str, key: str, timeout: int, say: Callable[[str], None]) -> None:
        self._url, self._key, self._timeout, self._say = url, key, timeout, say
        self._refused: frozenset[str] = frozenset()
        self._limited_until = 0.0  # A rate limit holds for every thread.
        try:
            # It follows no redirect, so commits go only to the server that the user named.
            self._client = httpx.Client(
                base_url=url,
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=min(timeout, _LONGEST_TIMEOUT),
                limits=httpx.Limits(),  # --jobs is the only limit.
            )
        except (httpx.InvalidURL, ValueError, ImportError, OSError) as error:  # Also a bad proxy.
            raise UserError(f"{url} cannot be used: {self._quoted(error)}") from None

    def complete(self, body: Body) -> Completion:
        """Goes without the settings that this server refuses, and remembers which."""
        refused, retries = self._refused, 0
        while True:
            sent = _without(body, refused)
            try:
                response = self._post(sent)
            except (httpx.HTTPError, UnicodeError) as error:
                failure, pause = self._no_response(error), pause_before_retry(None, retries)
            else:
                if response.is_success:
                    self._refused |= refused
                    return self._completion(response)
                if setting := responses.refused_setting(response, sent):
                    refused |= {setting}
                    continue
                failure, pause = self._failure(response), pause_before_retry(response, retries)
                if pause and response.status_code == 429:
                    self._limit(pause)
            if pause is None or isinstance(failure, TooLong):
                raise failure
            time.sleep(pause)
            retries += 1

    def _post(self, body: Body) -> httpx.Response:
        while (limited := self._limited_until - time.monotonic()) > 0:
            time.sleep(limited)
        return self._client.post("chat/completions", json=body)

    def _limit(self, seconds: float) -> None:
        now, before = time.monotonic(), self._limited_until
        self._limited_until = max(before, now + seconds)
        if before <= now and seconds >= 1:
            self._say(f"The server limits requests; waiting {seconds:.0f} s.")

    def _completion(self, response: httpx.Response) -> Completion:
        if (completion := responses.completion_in(response)) is None:
            raise Unanswered(f"{self._url} sent no chat completion; check --endpoint")
        if len(self._key) >= _SHORTEST_SECRET and self._key in completion.text:
            raise Refused("it holds a secret")
        return completion

    def _no_response(self, error: Exception) -> UserError:
        if isinstance(error, (httpx.ReadTimeout, httpx.WriteTimeout)):
            late = f"{self._url} did not answer within {self._timeout} s"
            return Unanswered(f"{late}; raise --timeout, lower --jobs, or try --no-reasoning")
        return UserError(f"cannot reach {self._url}: {self._quoted(error)}; is it running?")

    def _failure(self, response: httpx.Response) -> UserError:
        status = response.status_code
        answered = f"{self._url} answered {status}"
        if status in (401, 403):  # Its own words often quote a part of the key.
            reason = "it refused the key in" if self._key else "it wants a key in"
            return UserError(f"{answered}: {reason} {KEY_VARIABLE}")
        if responses.is_too_long(response):
            return TooLong(f"{answered}: the input is too long for the model; raise its context")
        if said := responses.error_in(response):
            answered += f" ({self._quoted(said)})"
        if status in (404, 405) or status < 400:
            return UserError(f"{answered}; check --model, and --endpoint, which often ends in /v1")
        if status == 429:
            return UserError(f"{answered}; lower --jobs, or run again later")
        return Unanswered(answered)

    def _quoted(self, said: object) -> str:
        text = str(said).replace(self._key, "[key]") if self._key else str(said)
        return clip(" ".join(text.split()), 200)


def _without(body: Body, refused: Collection[str]) -> Body:
    """The limit on a reply has two names. Old servers know one, and new models only the other."""
    if "max_tokens" in refused:
        body = body | {"max_completion_tokens": body["max_tokens"]}
    return {name: value for name, value in body.items() if name not in refused}
