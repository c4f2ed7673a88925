"""Serves one folder to this machine only, with the reload script added to each page."""

import errno
import mimetypes
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote

from msgspec import json

from portfolio_gen.model.errors import UserError
from portfolio_gen.preview.status import LatestStatus

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8000
_SCRIPT, _EVENTS = "/.preview/reload.js", "/.preview/events"  # No site has such names.
_NO_SITE = b'<!doctype html><html lang="en"><title>Not built yet</title><body></body></html>'
_HEARTBEAT = 15  # seconds; writing is how a closed tab is noticed


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There it would take a port that is in use.
    request_queue_size = 64

    def __init__(self, port: int, site: Path, latest: LatestStatus) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.site, self.latest = site.resolve(), latest
        self.url = f"http://{_LOOPBACK}:{self.server_address[1]}/"


def listen(port: int | None, site: Path, latest: LatestStatus) -> Server:
    try:
        return Server(_USUAL_PORT if port is None else port, site, latest)
    except OSError as error:
        if port is None:
            return Server(0, site, latest)
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise UserError(f"port {port} {cause}; choose another, or leave out --port") from None


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for builds and their problems."""

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site's name can be made to resolve to this machine, and would then read drafts.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (_LOOPBACK, "localhost"):
            self._send(HTTPStatus.FORBIDDEN, "text/plain", f"Use {self.server.url}\n".encode())
        elif path == _EVENTS:
            self._send_events()
        elif path == _SCRIPT:
            script = Path(__file__).with_name("reload.js").read_bytes()
            self._send(HTTPStatus.OK, "text/javascript", script)
        else:
            self._send_from_site(unquote(path))

    do_HEAD = do_GET

    def _send_from_site(self, path: str) -> None:
        # Taken before the file is read, so a page is never older than the version it carries.
        version = self.server.latest.after().version
        name = f"{path}index.html" if path.endswith("/") else path
        if not version:
            self._send_page(HTTPStatus.SERVICE_UNAVAILABLE, _NO_SITE, version)
        elif (content := self._read(name)) is None:
            if self._read(f"{name}/index.html") is None:
                self._send_page(HTTPStatus.NOT_FOUND, self._read("404.html") or b"", version)
            else:
                self._begin(HTTPStatus.FOUND, {"Location": quote(f"/{path.lstrip('/')}/")})
        elif name.endswith(".html"):
            self._send_page(HTTPStatus.OK, content, version)
        else:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            self._send(HTTPStatus.OK, kind, content)

    def _read(self, name: str) -> bytes | None:
        with suppress(OSError, ValueError):
            file = (self.server.site / name.lstrip("/")).resolve()
            if not any(part.startswith(".") for part in file.relative_to(self.server.site).parts):
                return file.read_bytes()
        return None

    def _send_page(self, status: HTTPStatus, page: bytes, version: str) -> None:
        script = f'<script src="{_SCRIPT}" data-version="{version}"></script>\n'
        self._send(status, "text/html", page + script.encode())

    def _send_events(self) -> None:
        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        status = None
        while self.command == "GET":
            status = self.server.latest.after(status, _HEARTBEAT)
            self.wfile.write(b"retry: 500\ndata: %b\n\n" % json.encode(status))

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        kind += "; charset=utf-8" if kind.startswith("text/") else ""
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(content))})
        if self.command == "GET":
            self.wfile.write(content)

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (headers | {"Cache-Control": "no-store"}).items():
            self.send_header(name, value)
        self.end_headers()
