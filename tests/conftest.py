import os
import shutil
import signal
import subprocess
import time

import pytest
import support.loaded  # noqa: F401
from hypothesis import settings
from support.project import Project, put

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and the commands that the tests interrupt would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture(scope="session")
def browser():
    """Chromium from PATH, or from the CHROMIUM variable."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """Firefox from PATH, driven through its own protocol, which needs no driver program."""
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    from marionette_driver.marionette import Marionette

    profile = tmp_path_factory.mktemp("firefox")
    put(profile / "user.js", 'user_pref("marionette.port", 0);')  # It then takes a free port.
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + 90
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            driver = Marionette(port=int(port.read_text()))
            driver.start_session()
            driver.timeout.implicit = 10
            yield driver
            driver.delete_session()
        finally:
            process.terminate()
