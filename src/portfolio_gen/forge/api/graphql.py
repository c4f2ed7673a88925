"""Queries to GitHub, whose errors come with HTTP 200 and with half of the data."""

from collections.abc import Callable
from typing import Any

import httpx
from msgspec import Raw, Struct

from portfolio_gen.forge.api.client import Client, Result
from portfolio_gen.forge.api.errors import ForgeError, HostError, NotFound, TryAgain
from portfolio_gen.forge.api.github_replies import Connection, Node


class _Error(Struct):
    type: str = ""
    message: str = ""
    path: list[str | int] = []
    extensions: dict[str, Any] = {}


class _Data(Struct):
    result: Raw


class _Reply(Struct):
    data: _Data | None = None
    errors: list[_Error] = []


class GraphQL:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._url = httpx.URL(f"{str(client.url).removesuffix('/v3')}/graphql")
        self._sizes: dict[str, int] = {}  # By query, after a page was too large.

    def ask(self, query: str, shape: type[Result], size: int = 100, **variables: Any) -> Result:
        client = self._client
        if not client.token:
            where = "" if client.host == "api.github.com" else f" and GH_HOST={client.host}"
            raise HostError(f"GitHub answers this only with a token; set GH_TOKEN{where}")

        def attempt() -> Result:
            asked = min(size, self._sizes.get(query, size))
            body = {"query": query, "variables": variables | {"size": asked}}
            try:
                reply = client.send(self._url, body)
                result = client.decode(self._result(reply.content, reply.headers), shape)
            except TryAgain:
                self._sizes[query] = max(1, asked // 2)
                raise
            if query in self._sizes:  # Small pages use up the rate limit, so they grow again.
                self._sizes[query] += 1 + asked // 4
            return result

        return client.retry(attempt)

    def _result(self, content: bytes, headers: httpx.Headers) -> Raw:
        client = self._client
        reply = client.decode(content, _Reply)
        for error in reply.errors:
            if error.type.startswith("RATE_LIMIT"):
                raise client.rate_limited(headers)
            if error.type == "NOT_FOUND" and len(error.path) < 2:
                raise NotFound(client.host)
            if error.type == "INVALID_CURSOR_ARGUMENTS":
                raise NotFound(client.host)
            if error.type in ("FORBIDDEN", "INSUFFICIENT_SCOPES"):
                raise client.forbidden()
            if error.extensions.get("code") in ("undefinedField", "argumentNotAccepted"):
                raise ForgeError(
                    f"{client.host} does not know a query: {client.quoted(error.message)}"
                )
        # A part that failed is null, and a null author would read as a deleted user.
        if reply.errors or not reply.data:
            raise client.incomplete(reply.errors[0].message if reply.errors else "no data")
        if bytes(reply.data.result) == b"null":
            raise NotFound(client.host)
        return reply.data.result


def all_nodes(first: Connection[Node], more: Callable[[str], Connection[Node]]) -> list[Node]:
    nodes, page = list(first.nodes), first
    while page.cursor:
        page = more(page.cursor)
        nodes += page.nodes
    return nodes
