"""A small OpenAI-compatible server on loopback, and a project to narrate."""

import json
import re
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

ANN = """\
name: Ann Example
handle: quokka
contributions:
  - repository: acme/engine
    months:
      - month: 2025-03
        commits:
          - {sha: aaaaaa1, date: 2025-03-03, title: Add a lazy parser, kind: feature, added: 90}
          - {sha: aaaaaa2, date: 2025-03-04, title: Fix a parser crash, kind: fix, added: 20}
          - {sha: aaaaaa3, date: 2025-03-05, title: Document the cache, kind: docs, added: 5}
      - month: 2025-04
        commits:
          - {sha: aaaaaa4, date: 2025-04-01, title: Add a scheduler, kind: feature, added: 50}
"""
BO = """\
name: Bo Sample
contributions:
  - repository: acme/engine
    months:
      - month: 2025-03
        commits:
          - {sha: bbbbbb1, date: 2025-03-09, title: Add an exporter, kind: feature, added: 70}
"""


def sound_reply(body):
    """What a well-behaved model says, always the same for the same commits."""
    data = body["messages"][1]["content"]
    if data.startswith("Title:"):
        name = re.search(r"^\+def (\w+)", data, re.MULTILINE)[1]
        return {
            "correctness": {"reason": f"It defines {name} plainly.", "grade": 4},
            "maintainability": {"reason": f"The {name} function is small.", "grade": 5},
            "architecture": None,
            "performance": None,
        }
    commits = [json.loads(line) for line in data.splitlines()]
    topic = commits[0]["title"].split()[-1]
    return {
        "statements": [{"commits": ["c1"], "text": f"Shipped the {topic}."}],
        "pieces": [{"commits": [c["id"] for c in commits[:2]], "text": f"Sturdier {topic}"}],
        "skills": [{"commits": ["c1"], "text": f"Custom {topic} design"}],
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.headers.append(str(self.headers))
        status, content, headers = self.server.behave(body) or self.server.says(sound_reply(body))
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        with suppress(OSError):  # Some tests kill the client.
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *args):
        pass


class ModelServer(ThreadingHTTPServer):
    """`behave(body)` gives a response, or None for a sound one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.bodies, self.headers = [], []
        self.behave = lambda body: None
        self.holding, self.released = Event(), Event()

    @staticmethod
    def says(reply, finish="stop"):
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
        return 200, {"choices": [{"message": message, "finish_reason": finish}]}, {}

    @staticmethod
    def fails(status, message="no", **headers):
        """It asks for the shortest of waits, unless told otherwise."""
        return status, {"error": {"message": message}}, {"Retry-After": "0.001", **headers}

    def first(self, *responses):
        waiting = list(responses)
        self.behave = lambda body: waiting.pop(0) if waiting else None

    def hold(self):
        self.holding.set()
        self.released.wait(60)

    @property
    def data(self):
        return "\n".join(body["messages"][1]["content"] for body in self.bodies)


@pytest.fixture
def server():
    with ModelServer() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def command(server, project):
    project.env.pop("PORTFOLIO_GEN_API_KEY", None)
    project.env["no_proxy"] = "127.0.0.1"
    return "narrate", "--endpoint", server.url, "--model", "tiny"


@pytest.fixture
def team(project):
    """Six texts are due: three months, two developers and one repository."""
    project.developer("ann", ANN)
    project.developer("bo", BO)
    project.record("repositories/acme/engine.yaml", "url: https://github.com/acme/engine")
    return project


@pytest.fixture
def edit(project):
    def replace(id, old, new):
        text = (project.profiles / f"developers/{id}.yaml").read_text()
        assert old in text
        project.developer(id, text.replace(old, new))

    return replace
