"""A real Gitea on loopback."""

import base64
import os
import socket
import subprocess
import time

import httpx

from support.project import put

PASSWORD = "a-password-for-tests"
PAGE = 3  # So that a few items make several pages.

_SETTINGS = """\
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {home}/gitea.db
[api]
MAX_RESPONSE_ITEMS = {page}
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$50
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
logger.access.MODE = requests
[log.requests]
MODE = file
LEVEL = Info
FILE_NAME = access.log
"""


class Gitea:
    """`root` is its administrator, and acts for the other users."""

    def __init__(self, home):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        self.home, self.url = home, f"http://127.0.0.1:{port}"
        put(home / "custom/conf/app.ini", _SETTINGS.format(port=port, home=home, page=PAGE))
        self._env = os.environ | {"HOME": str(home), "GITEA_WORK_DIR": str(home)}
        root = "--admin", "--username", "root", "--password", PASSWORD, "--email", "root@acme.test"
        self._run("migrate")
        self._run("admin", "user", "create", *root)
        self._process = subprocess.Popen(["gitea", "web"], env=self._env, stdout=subprocess.DEVNULL)
        auth = "root", PASSWORD
        self._http = httpx.Client(base_url=f"{self.url}/api/v1", auth=auth, timeout=60)

    def _run(self, *command):
        subprocess.run(["gitea", *command], env=self._env, check=True, capture_output=True)

    def finish_queued_work(self):
        """After a merge, a background job touches the request that the new commit mentions."""
        self._run("manager", "flush-queues")

    def stop(self):
        self._http.close()
        self._process.kill()
        self._process.wait()

    def call(self, user, path, method="POST", **body):
        """Waits while the server starts, or works out whether a request can be merged."""
        for _ in range(300):
            try:
                reply = self._http.request(method, path, json=body, headers={"Sudo": user})
                if reply.status_code != 405:
                    assert reply.is_success, reply.text
                    return reply.json() if reply.content else None
            except httpx.ConnectError:
                pass
            time.sleep(0.1)
        raise TimeoutError(path)

    def user(self, login, name=""):
        about = {"username": login, "full_name": name, "email": f"{login}@acme.example"}
        self.call("root", "/admin/users", password=PASSWORD, must_change_password=False, **about)

    def commit(self, user, repository, title, **branches):
        file = f"/repos/{repository}/contents/{title.replace(' ', '_')}.py"
        content = base64.b64encode(f"title = {title!r}\n".encode()).decode()
        self.call(user, file, content=content, message=title, **branches)

    def request(self, user, repository, title, commits, **more):
        """Open a pull request, and return its path."""
        branch = title.replace(" ", "-")
        self.commit(user, repository, commits[0], branch="main", new_branch=branch)
        for each in commits[1:]:
            self.commit(user, repository, each, branch=branch)
        pulls = f"/repos/{repository}/pulls"
        opened = self.call(user, pulls, head=branch, base="main", title=title, **more)
        return f"{pulls}/{opened['number']}"

    def api_calls(self):
        """How many requests to read the API have been logged."""
        time.sleep(0.2)
        return (self.home / "log/access.log").read_text().count('"GET /api/')
