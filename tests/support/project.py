import json
import os
import subprocess
import sys
from pathlib import Path

from support import forked

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "portfolio_gen"]
CLEAN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_READ_AT_START = ("PYTHON", "LC_", "LANG", "TZ")


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def all_text(folder):
    """Every file's name and content below a folder."""
    return "\n".join(f"{k}\n{v.decode(errors='replace')}" for k, v in snapshot(folder).items())


class Project:
    """A user's folder, with profiles/ and site/ in it and a cache of its own."""

    def __init__(self, root):
        self.root = Path(root)
        self.profiles, self.site = self.root / "profiles", self.root / "site"
        self.cache = Path(f"{self.root}.cache")
        self.profiles.mkdir(parents=True)
        self.env = os.environ | CLEAN_GIT | {"XDG_CACHE_HOME": str(self.cache)}
        self.env.pop("GITHUB_ACTIONS", None)

    def start(self, *args, command=COMMAND, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            [*command, *map(str, args)],
            cwd=self.root,
            env=self.env,
            encoding="utf-8",
            errors="replace",
            **pipes | options,
        )

    def run(self, *args, status=0, timeout=180, **options):
        changed = {name for name, _ in self.env.items() ^ os.environ.items()}
        read_at_start = any(name.startswith(_READ_AT_START) for name in changed)
        if forked.AVAILABLE and not (options or read_at_start):
            code, out, err = forked.run([*map(str, args)], self.root, self.env, timeout)
        else:
            with self.start(*args, **options) as process:
                try:
                    out, err = process.communicate(timeout=timeout)
                finally:
                    process.kill()
            code = process.returncode
        assert "Traceback" not in err, err
        assert code == status, err
        return subprocess.CompletedProcess(args, status, out, err)

    def record(self, path, content):
        return put(self.profiles / path, content)

    def developer(self, name, content):
        return self.record(f"developers/{name}.yaml", content)

    def text(self, path):
        return (self.site / path).read_text(encoding="utf-8")

    def page(self, name):
        return self.text(f"developers/{name}/index.html")

    def profile(self, name):
        return json.loads(self.text(f"developers/{name}/profile.json"))

    def people(self):
        """Build, and return everyone's profile.json."""
        self.run("build")
        paths = sorted(self.site.glob("developers/*/profile.json"))
        return [json.loads(path.read_bytes()) for path in paths]

    def rows(self, role="author"):
        rows = json.loads(self.run("export", "commits").stdout)
        return [row for row in rows if row["role"] == role]
