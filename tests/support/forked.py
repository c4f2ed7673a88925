"""Runs the command line in a new process, forked from one that has loaded the program already."""

import multiprocessing
import os
import shlex
import signal
import sys
import tempfile
from functools import cache, partial
from itertools import count
from multiprocessing import forkserver
from multiprocessing.connection import Listener
from pathlib import Path
from threading import Thread
from unittest.mock import patch

AVAILABLE = sys.platform == "linux"
_CLIENT = """
import os, sys
from multiprocessing.connection import Client
with Client(sys.argv[1]) as tests:
    tests.send((sys.argv[2:], os.getcwd(), dict(os.environ)))
    status, out, err = tests.recv()
sys.stderr.write(err)
sys.stdout.write(out)
sys.exit(status)
"""


def run(args, cwd, env, timeout, killed_at=None):
    """The exit status, stdout and stderr. `killed_at` counts the changes to files below `cwd`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.loaded", __name__])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        forkserver.ensure_running()  # Some versions of Python do not give it our sys.path.
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "out"), Path(folder, "err")
        process = context.Process(target=_command, args=(args, cwd, env, outputs, killed_at))
        process.start()
        process.join(timeout)
        process.kill()
        process.join()
        return process.exitcode, *(path.read_text("utf-8", "replace") for path in outputs)


@cache
def shell_command():
    """A line for a shell script, which has this process make the run and prints the result."""
    server = Listener(family="AF_UNIX")

    def serve():
        while True:
            with server.accept() as script:
                script.send(run(*script.recv(), timeout=180))

    Thread(target=serve, daemon=True).start()
    return shlex.join([sys.executable, "-ISc", _CLIENT, server.address])


def _command(args, cwd, env, outputs, killed_at):
    from portfolio_gen.cli.main import run

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    multiprocessing.set_start_method(None, force=True)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), number)
    sys.argv = ["portfolio-gen", *args]
    if killed_at is not None:
        sys.addaudithook(partial(_kill_at, killed_at, count(), Path.cwd()))
    run()


def _kill_at(step, changes, top, event, args):
    """Before a file is moved or deleted, and after it is opened for writing."""
    opening = event == "open" and isinstance(args[0], str | Path) and args[2] & os.O_WRONLY
    if opening or event in ("os.rename", "os.link", "os.remove"):
        in_a_folder = event == "os.remove" and args[1] != -1  # Of a folder that is being deleted.
        inside = not in_a_folder and Path(args[0]).absolute().is_relative_to(top)
        if inside and next(changes) == step:
            if opening:
                os.open(args[0], args[2])
            os.kill(os.getpid(), signal.SIGKILL)
