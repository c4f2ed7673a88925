"""Runs the command line in a new process, forked from one that has loaded the program already."""

import multiprocessing
import os
import sys
import tempfile
from multiprocessing import forkserver
from pathlib import Path
from unittest.mock import patch

AVAILABLE = sys.platform == "linux"


def run(args, cwd, env, timeout):
    """The exit status, stdout and stderr."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.loaded", __name__])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        forkserver.ensure_running()  # Some versions of Python do not give it our sys.path.
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "out"), Path(folder, "err")
        process = context.Process(target=_command, args=(args, cwd, env, outputs))
        process.start()
        process.join(timeout)
        process.kill()
        process.join()
        return process.exitcode, *(path.read_text("utf-8", "replace") for path in outputs)


def _command(args, cwd, env, outputs):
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
    run()
