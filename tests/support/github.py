"""A stand-in for GitHub Enterprise on loopback. It executes GitHub's published schema over real
git repositories, charges points by GitHub's documented rule, and plays faults on demand."""

import json
import lzma
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import graphql

from support.project import ROOT

TOKEN = "stand-in-token-0123456789"
MARCH = 1741700000


@cache
def schema():
    text = lzma.decompress((ROOT / "tests/forge/github-schema/schema.graphql.xz").read_bytes())
    return graphql.build_schema(text.decode(), assume_valid=True)


@cache
def parsed(query):
    document = graphql.parse(query)
    assert graphql.validate(schema(), document) == []
    return document


def size_of(query, variables):
    """The points that a query costs, and the nodes that it may return."""

    def walk(node, parents):
        lists = nodes = 0
        for child in node.selection_set.selections if getattr(node, "selection_set", None) else ():
            given = {
                argument.name.value: graphql.value_from_ast_untyped(argument.value, variables)
                for argument in getattr(child, "arguments", None) or ()
            }
            count = parents * given.get("first", len(given.get("ids", "1")))
            below = walk(child, count)
            lists += below[0] + parents * ("first" in given)
            nodes += below[1] + count * ("first" in given)
        return lists, nodes

    lists, nodes = walk(parsed(query).definitions[0], 1)
    return max(1, int(lists / 100 + 0.5)), nodes


def at(seconds):
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def refusal(kind, message):
    return graphql.GraphQLError(message, extensions={"type": kind})


def connection(items):
    """A cursor names an item's place in the order, so it outlives changes to the list."""

    def resolve(info, first, after=None, orderBy=None, states=None, isFork=None, **_):
        assert 1 <= first <= 100
        rows = list(enumerate(items() if callable(items) else items))
        if orderBy == {"field": "UPDATED_AT", "direction": "DESC"}:
            rows = sorted((-(row["updated"] * 10**6 + row["number"]), row) for _, row in rows)
        rows = [(n, row) for n, row in rows if not states or row["state"] in states]
        rows = [(n, row) for n, row in rows if isFork is None or row["isFork"] == isFork]
        if after is not None and not after.startswith("at"):
            raise refusal("INVALID_CURSOR_ARGUMENTS", "This does not appear to be a valid cursor.")
        rest = [(n, row) for n, row in rows if after is None or n > int(after[2:])]
        page = rest[:first]
        more = {"hasNextPage": len(rest) > first, "endCursor": f"at{page[-1][0]}" if page else None}
        return {"totalCount": len(rows), "pageInfo": more, "nodes": [row for _, row in page]}

    return resolve


class Hosted:
    """A repository on the stand-in."""

    def __init__(self, server, repo, name, visibility, fork):
        self.server, self.repo, self.name = server, repo, name
        self.requests, self.issues = [], []
        self.node = {
            "databaseId": len(server.repositories) + 1,
            "nameWithOwner": name,
            "visibility": visibility,
            "isFork": fork,
            "isEmpty": False,
            "description": None,
            "defaultBranchRef": {"name": "main"},
            "repositoryTopics": connection([]),
            "pullRequests": connection(self.requests),
            "issues": connection(self.issues),
            "pullRequest": lambda _, number: next(
                each for each in self.requests if each["number"] == number
            ),
            "object": lambda _, expression, oid=None: self.log(expression)[0],
        }

    def describe(self, description, *topics):
        self.node["description"] = description
        self.node["repositoryTopics"] = connection([{"topic": {"name": name}} for name in topics])

    def log(self, *revisions):
        text = self.repo.git("log", "--format=%H%x00%at%x00%an%x00%ae%x00%s", *revisions)
        return [self.commit(*line.split("\0")) for line in text.splitlines()]

    def commit(self, sha, seconds, name, address, title):
        node = self.server.nodes[f"C_{sha}"] = {
            "__typename": "Commit",
            "id": f"C_{sha}",
            "oid": sha,
            "authoredDate": at(int(seconds)),
            "messageHeadline": title,
            "author": {"name": name, "email": address, "user": self.server.addresses.get(address)},
            "history": connection(lambda: self.log(sha)),
        }
        return node

    def request(self, title, author, *, merger=None, reviews=(), labels=(), commits=(), merge=None):
        """`reviews` are users, or pairs of a user and a state."""
        node = self._item(self.requests, author)
        node |= {"title": title, "state": "MERGED", "mergedAt": node["createdAt"]}
        node |= {"mergedBy": merger or author, "mergeCommit": merge, "repository": self.node}
        node["labels"] = connection([{"name": name} for name in labels])
        node["commits"] = connection([{"commit": commit} for commit in commits])
        node["given"] = []
        node["reviews"] = connection(node["given"])
        for review in reviews:
            self.review(node, *(review if isinstance(review, tuple) else (review,)))
        return node

    def merge(self, how, title, author, commits, **more):
        """Merge commits, each a title with its author, by "merge", "squash" or "rebase"."""
        git, number = self.repo.git, len(self.requests) + len(self.issues) + 1
        git("switch", "-qc", f"topic-{number}")
        for message, by in commits:
            self.repo.commit(message, by=by)
        original = self.log("--reverse", "main..HEAD")
        git("switch", "-q", "main")
        if how == "merge":
            git("merge", "-q", "--no-ff", "-m", "Merge branch 'topic'", f"topic-{number}")
        elif how == "squash":
            git("merge", "-q", "--squash", f"topic-{number}")
            git("commit", "-qm", f"{title} (#{number})", by=commits[0][1])
        else:
            git("cherry-pick", f"main..topic-{number}")
        return self.request(title, author, commits=original, merge=self.log("-1")[0], **more)

    def review(self, request, user, state="APPROVED"):
        self._touch(request)
        submitted = None if state == "PENDING" else request["updatedAt"]
        request["given"].append({"author": user, "state": state, "submittedAt": submitted})

    def issue(self, author):
        return self._item(self.issues, author)

    def _item(self, items, author):
        node = {"number": len(self.requests) + len(self.issues) + 1, "author": author}
        self._touch(node)
        node["createdAt"] = node["updatedAt"]
        items.append(node)
        return node

    def _touch(self, node):
        self.server.clock += 1
        node |= {"updated": self.server.clock, "updatedAt": at(self.server.clock)}


@dataclass
class Answer:
    status: int = 200
    body: object = b""
    headers: dict = field(default_factory=dict)
    cut_short: bool = False


@dataclass
class Call:
    path: str
    authorization: str | None
    operation: str | None = None
    variables: dict | None = None


class GitHub(ThreadingHTTPServer):
    """`fault` sees each call to the API first, and may return an `Answer` of its own."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories, self.users, self.addresses, self.nodes, self.files = {}, {}, {}, {}, {}
        self.calls, self.fault = [], lambda call: None
        self.clock, self.points, self.allowance = MARCH, 0, 1000
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Tests kill the client in the middle of a reply."""

    def user(self, login, name=None, *addresses, kind="User"):
        node = {"__typename": kind, "login": login, "name": name}
        node["databaseId"] = len(self.users) + 1
        self.users[login] = node
        self.addresses |= dict.fromkeys(addresses, node)
        return node

    def host(self, repo, name=None, *, visibility="PUBLIC", fork=False):
        name = name or f"acme/{repo.path.name}"
        repo.git("remote", "set-url", "origin", f"{self.url}/{name}.git")
        hosted = self.repositories[name] = Hosted(self, repo, name, visibility, fork)
        return hosted

    def answer(self, call, query):
        path, parameters = urlsplit(call.path).path, parse_qs(urlsplit(call.path).query)
        if not path.startswith("/api/"):
            return self._file(path)
        if path == "/api/v3/meta":
            return Answer(body={"installed_version": "3.17.0"})
        if path != "/api/graphql" and not path.startswith("/api/v3/users/"):
            return Answer(404)
        self.calls.append(call)
        self.clock += 10  # Never slower than the client's own clock.
        if fault := self.fault(call):
            return fault
        if path != "/api/graphql":
            return self._rest_list(path.split("/")[4], int(parameters["page"][0]))
        if call.authorization != f"Bearer {TOKEN}":
            return Answer(401, {"message": "Bad credentials"})
        points, nodes = size_of(query, call.variables)
        assert nodes <= 500_000
        if self.points + points > self.allowance:
            limit = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": self.clock + 1790}
            return Answer(200, {"errors": [{"type": "RATE_LIMITED", "message": "Used up"}]}, limit)
        self.points += points
        return Answer(body=self._execute(query, call.variables))

    def _execute(self, query, variables):
        def find(among, key):
            if key not in among:
                raise refusal("NOT_FOUND", f"Could not resolve {key}")
            return among[key]

        def owner(_, login):
            own = [each.node for each in self._owned(login)]
            return {"__typename": "Organization", "repositories": connection(own)} if own else None

        def user(_, login):
            author = find(self.users, login)
            everything = (each for hosted in self.repositories.values() for each in hosted.requests)
            return {"pullRequests": connection([r for r in everything if r["author"] is author])}

        root = {
            "repository": lambda _, owner, name, followRenames: (
                find(self.repositories, f"{owner}/{name}").node
            ),
            "nodes": lambda _, ids: [self.nodes[id] for id in ids],
            "repositoryOwner": owner,
            "user": user,
        }
        result = graphql.execute_sync(schema(), parsed(query), root, variable_values=variables)
        errors = [
            {"message": error.message, "path": error.path, **(error.extensions or {})}
            for error in result.errors or ()
        ]
        return {"data": result.data} | ({"errors": errors} if errors else {})

    def _owned(self, login):
        return [each for name, each in self.repositories.items() if name.startswith(f"{login}/")]

    def _rest_list(self, login, page):
        """Two to a page. This shape is from GitHub's manual: the schema does not cover REST."""
        rows = [
            {"id": node["databaseId"], "full_name": node["nameWithOwner"], "owner": {}}
            | {"private": False, "visibility": "public", "fork": node["isFork"]}
            for node in (each.node for each in self._owned(login))
            if node["visibility"] == "PUBLIC"
        ]
        link = {"link": f'<{self.url}/next>; rel="next"'} if len(rows) > 2 * page else {}
        return Answer(200 if rows else 404, rows[2 * page - 2 : 2 * page], link)

    def _file(self, path):
        """Avatars, and git's own protocol of plain files."""
        if path in self.files:
            return self.files[path]
        owner, name, rest = (*path.lstrip("/").split("/", 2), "", "")[:3]
        if hosted := self.repositories.get(f"{owner}/{name.removesuffix('.git')}"):
            if rest == "info/refs":
                hosted.repo.git("update-server-info")
            if (file := hosted.repo.path / ".git" / rest).is_file():
                return Answer(body=file.read_bytes())
        return Answer(404)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(self.server.answer(Call(self.path, self.headers["Authorization"]), None))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        operation = parsed(body["query"]).definitions[0].name.value
        call = Call(self.path, self.headers["Authorization"], operation, body["variables"])
        self._send(self.server.answer(call, body["query"]))

    def _send(self, answer):
        body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, str(value))
        self.send_header("Content-Length", str(len(body) + answer.cut_short))
        self.end_headers()
        self.wfile.write(body)

    def date_time_string(self, timestamp=None):
        return super().date_time_string(self.server.clock)

    def log_message(self, *args):
        pass
