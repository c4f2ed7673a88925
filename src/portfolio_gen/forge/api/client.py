"""The one HTTP client: tokens, redirects, retries, rate limits and time-outs."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple, TypeVar

import httpx
import msgspec

from portfolio_gen import __version__
from portfolio_gen.forge.api.errors import (
    ForgeError,
    HostError,
    NotFound,
    RateLimited,
    TryAgain,
    Unreachable,
)
from portfolio_gen.forge.api.tokens import Token

Result = TypeVar("Result")

TIMEOUT = 30.0  # seconds of silence
PAUSES = (0.5, 1, 2, 8)  # seconds before each new try
_LONGEST_WAIT = 120  # seconds; a longer rate limit ends the run
_LARGEST_REPLY = 32 << 20
_MOST_REDIRECTS = 5


class Reply(NamedTuple):
    headers: httpx.Headers
    content: bytes


class Client:
    """Its token goes to one origin only."""

    def __init__(self, url: str, token: Token | None, say: Callable[[str], None]) -> None:
        self.url, self.token, self._say = httpx.URL(url), token, say
        self.host = self.url.netloc.decode()
        self._clock_ahead = time.time() - time.monotonic()
        self._stopped: HostError | None = None
        headers = {"User-Agent": f"portfolio-gen/{__version__}"}
        self._http = httpx.Client(headers=headers, timeout=TIMEOUT)

    @property
    def now(self) -> datetime:
        """By the forge's clock, and never later than it."""
        return datetime.fromtimestamp(int(time.monotonic() + self._clock_ahead), UTC)

    def close(self) -> None:
        self._http.close()

    def get(self, path: str, shape: type[Result], **query: Any) -> tuple[Result, httpx.Headers]:
        def attempt() -> tuple[Result, httpx.Headers]:
            reply = self.send(httpx.URL(f"{self.url}{path}", params=query))
            return self.decode(reply.content, shape), reply.headers

        return self.retry(attempt)

    def retry(self, attempt: Callable[[], Result]) -> Result:
        if self._stopped:
            raise self._stopped
        try:
            for pause in PAUSES:
                try:
                    return attempt()
                except TryAgain:
                    time.sleep(pause)
                except RateLimited as limit:
                    if limit.seconds > _LONGEST_WAIT:
                        raise
                    self._say(f"Waiting {limit.seconds:.0f} s, as {self.host} asks")
                    time.sleep(limit.seconds)
            return attempt()
        except HostError as error:
            self._stopped = error
            raise

    def send(self, url: httpx.URL, body: object = None, *, also: Collection[str] = ()) -> Reply:
        """One try. With a body, it is a POST. Hosts in `also` are allowed, but get no token."""
        method = "GET" if body is None else "POST"
        for _ in range(_MOST_REDIRECTS):
            own = (url.scheme, url.netloc) == (self.url.scheme, self.url.netloc)
            headers = {"Authorization": self.token.header} if self.token and own else {}
            if not (own or url.netloc.decode() in also):
                raise ForgeError(
                    f"{self.host} redirects to {url.scheme}://{url.netloc.decode()}, which is "
                    "not followed; if the repository has moved, import it from its new address"
                )
            try:
                with self._http.stream(method, url, json=body, headers=headers) as response:
                    reply = Reply(response.headers, self._content(response))
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                raise Unreachable(f"{self.host} cannot be reached: {error}") from None
            except httpx.TimeoutException:
                raise TryAgain(f"{self.host} did not answer in time; try again later") from None
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                raise TryAgain(
                    f"the connection to {self.host} failed: {self.quoted(str(error))}"
                ) from None
            if response.next_request is None:
                self._check(response.status_code, reply)
                return reply
            url = response.next_request.url
        raise ForgeError(f"{self.host} redirects without end")

    def decode(self, content: bytes | msgspec.Raw, shape: type[Result]) -> Result:
        try:
            return msgspec.json.decode(content, type=shape)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise self.incomplete(str(error)) from None

    def incomplete(self, detail: str) -> TryAgain:
        return TryAgain(f"{self.host} sent an incomplete reply ({self.quoted(detail)}); try again")

    def partial_list(self) -> ForgeError:
        return ForgeError(f"{self.host} sent only a part of a list; run this again")

    def quoted(self, text: str) -> str:
        """A forge's own words, which could repeat the request."""
        secret = self.token.header.partition(" ")[2] if self.token else ""
        return " ".join((text.replace(secret, "[secret]") if secret else text).split())[:200]

    def rate_limited(self, headers: httpx.Headers) -> RateLimited:
        seconds = 60.0  # What GitHub asks for where it names no time.
        with suppress(KeyError, ValueError, OverflowError):
            if wait := headers.get("retry-after"):
                date = None if wait.isdecimal() else parsedate_to_datetime(wait)
                seconds = date.timestamp() - self.now.timestamp() if date else int(wait)
            elif headers["x-ratelimit-remaining"] == "0":
                seconds = int(headers["x-ratelimit-reset"]) - self.now.timestamp() + 1
        return RateLimited(self.host, self.now, min(max(seconds, 0), 24 * 3600))

    def _content(self, response: httpx.Response) -> bytes:
        content, deadline = bytearray(), time.monotonic() + 4 * TIMEOUT
        for chunk in response.iter_bytes():
            content += chunk
            if len(content) > _LARGEST_REPLY or time.monotonic() > deadline:
                raise TryAgain(f"a reply from {self.host} does not end; try again later")
        return bytes(content)

    def _check(self, status: int, reply: Reply) -> None:
        with suppress(KeyError, ValueError):
            sent = parsedate_to_datetime(reply.headers["date"]).replace(tzinfo=UTC)
            self._clock_ahead = sent.timestamp() - time.monotonic()
        if status == 200:
            return
        limited = "retry-after" in reply.headers or b"rate limit" in reply.content.lower()
        if status == 429 or (status in (403, 503) and limited):
            raise self.rate_limited(reply.headers)
        if status >= 500 or status == 408:
            raise TryAgain(f"{self.host} keeps failing with HTTP {status}; try again later")
        if status in (404, 410):
            raise NotFound(self.host)
        if status == 401 and self.token:
            raise HostError(f"{self.host} refuses the token from {self.token.source}; renew it")
        if status in (401, 403):
            raise self.forbidden()
        raise ForgeError(f"{self.host} answered with HTTP {status}")

    def forbidden(self) -> ForgeError:
        if not self.token:
            return ForgeError(f"{self.host} asks for a token; add one to your git credentials")
        return ForgeError(
            f"the token from {self.token.source} may not read this; "
            "let it read the repository's contents, issues and pull requests"
        )
