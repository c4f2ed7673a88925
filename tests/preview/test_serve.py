import os
import re
import shutil
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from playwright.sync_api import expect
from support.project import put

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
expect.set_options(timeout=30_000)
ANN = "name: Ann\nheadline: {}\n"


class Preview:
    def __init__(self, project, *options):
        self.process = project.start("serve", *options, start_new_session=True)
        self.url, self.port = re.search(r"http://.*:(\d+)/", self.said("Serving")).group(0, 1)

    def said(self, words):
        return next(line for line in self.process.stderr if words in line)

    def get(self, path, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        return response

    def stop(self):
        self.process.terminate()
        assert "Traceback" not in self.process.communicate(timeout=60)[1]


@pytest.fixture
def scratch(project, tmp_path):
    project.env["TMPDIR"] = str(tmp_path / "scratch")
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def serve(project, scratch):
    project.developer("ann", ANN.format("First"))
    started = []

    def start(*options, port=("--port", 0)):
        started.append(Preview(project, *port, *options))
        return started[-1]

    yield start
    for preview in started:
        if preview.process.returncode is None:
            preview.stop()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def test_an_edit_reloads_and_an_error_leaves_the_last_good_site(project, serve, page):
    page.goto(serve().url)
    headline, errors = page.locator(".lead"), page.locator("#preview-errors")
    expect(headline).to_have_text("First")
    project.developer("ann", ANN.format("Second"))
    expect(headline).to_have_text("Second")

    project.developer("ann", ANN.format("Third") + "<img src=x>: 1\n")
    expect(errors).to_contain_text("ann.yaml:3: <img src=x>")
    expect(errors.locator("*")).to_have_count(0)
    page.reload()
    expect(errors).to_be_visible()
    expect(headline).to_have_text("Second")

    project.developer("ann", ANN.format("Fourth"))
    expect(headline).to_have_text("Fourth")
    expect(errors).to_have_count(0)


def test_a_first_build_that_fails_shows_why_until_it_is_fixed(project, serve, page):
    project.developer("ann", "name: Ann\nskils: [Go]")
    preview = serve()
    assert page.goto(preview.url).status == 503
    expect(page.get_by_role("alert")).to_contain_text("ann.yaml:2: skils")
    assert "skils" in preview.said("ann.yaml:2")
    project.developer("ann", ANN.format("Fixed"))
    expect(page.locator(".lead")).to_have_text("Fixed")


def test_template_edits_reload_and_their_errors_have_lines(project, serve, page):
    footer = '{%% extends "theme/base.html" %%}\n{%% block footer %%}<hr id=%s>{%% endblock %%}'
    template = put(project.root / "overrides/base.html", footer % "one")
    page.goto(serve("--templates", "overrides").url)
    expect(page.locator("#one")).to_be_attached()
    put(template, footer % "two")
    expect(page.locator("#two")).to_be_attached()
    put(template, footer % "{{ unknown }}")
    expect(page.locator("#preview-errors")).to_contain_text("base.html:2:")


def test_the_watch_outlives_a_replaced_folder(project, serve, page):
    page.goto(serve().url)
    shutil.rmtree(project.profiles)
    expect(page.locator("#preview-errors")).to_contain_text("is not a folder")
    for headline in ("Back", "Still watched"):
        project.developer("ann", ANN.format(headline))
        expect(page.locator(".lead")).to_have_text(headline)


def test_an_open_page_follows_a_restart(project, serve, page):
    first = serve()
    page.goto(first.url)
    first.stop()
    project.developer("ann", ANN.format("Restarted"))
    serve(port=("--port", first.port))
    expect(page.locator(".lead")).to_have_text("Restarted")


def test_it_serves_the_site_and_nothing_else(project, serve, scratch):
    project.record("site.yaml", "base_url: https://people.example/team/")
    project.developer("林", "name: 林")
    preview = serve()
    assert "林" in preview.get("/developers/%E6%9E%97/?q=1").text
    assert preview.get("/developers/ann").getheader("Location") == "/developers/ann/"
    assert preview.get("/assets/site.css").getheader("Content-Type").startswith("text/css")

    (site,) = scratch.glob("*/site")
    secret = put(site.parent / "secret.txt", "secret")
    (site / "link.txt").symlink_to(secret)
    assert (site / ".portfolio-gen").exists()
    outside = "/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", f"/{secret}", "/link.txt"
    for path in (*outside, "/.portfolio-gen", "/%00", "/assets/", "/" + "x" * 5000):
        response = preview.get(path)
        assert response.status == 404 and "Page not found" in response.text, path
    assert "people.example" not in response.text


def test_only_this_machine_is_answered(serve):
    preview = serve()
    listening = psutil.Process(preview.process.pid).net_connections()
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
    assert preview.get("/", Host=f"localhost:{preview.port}").status == 200
    for path in ("/", "/.preview/events"):
        assert preview.get(path, Host="localhost.other.example").status == 403


@pytest.mark.parametrize(
    ("sent", "when"), [("SIGINT", "Serving"), ("SIGTERM", "Built"), ("SIGHUP", "Built")]
)
def test_stopping_leaves_nothing_behind(project, serve, scratch, sent, when):
    preview = serve()
    if when == "Built":
        preview.said(when)
    workers = psutil.Process(preview.process.pid).children(recursive=True)
    os.killpg(preview.process.pid, signal.Signals[sent])
    out, err = preview.process.communicate(timeout=60)
    assert (preview.process.returncode, out) == (0, "") and "Traceback" not in err
    assert workers and not any(worker.is_running() for worker in workers)
    assert not any(scratch.iterdir()) and not project.site.exists() and not project.cache.exists()


def test_the_reload_script_is_in_no_file(project, serve, scratch):
    assert "reload.js" in serve().get("/").text
    project.run("build")
    pages = [*scratch.rglob("*.html"), *project.site.rglob("*.html")]
    assert pages and not any("reload.js" in page.read_text() for page in pages)


def test_a_killed_build_is_reported_and_the_next_one_works(project, serve):
    preview = serve()
    preview.said("Built")
    (worker,) = psutil.Process(preview.process.pid).children()
    worker.kill()
    project.developer("ann", ANN.format("Second"))
    assert preview.said("stopped unexpectedly").startswith("error:")
    project.developer("ann", ANN.format("Third"))
    preview.said("Built")
    assert "Third" in preview.get("/").text


def test_a_busy_port_is_an_error_if_it_was_asked_for(project, scratch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is in use" in project.run("serve", "--port", port, status=1).stderr
    assert not any(scratch.iterdir())


def test_two_previews_without_a_port_both_run(serve):
    one, other = serve(port=()), serve(port=())
    assert one.port != other.port and other.get("/").status == 200


@pytest.mark.parametrize("option", ["--profiles", "--templates"])
def test_a_missing_folder_is_an_error(project, option):
    assert "nowhere is not a folder" in project.run("serve", option, "nowhere", status=1).stderr


def test_edits_behind_a_link_among_the_templates_reload(project, serve, page):
    part = put(project.root / "common/developer/about.html", "<p id=mine>First</p>")
    (project.root / "overrides").mkdir()
    (project.root / "overrides/parts").symlink_to(project.root / "common")
    page.goto(serve("--templates", "overrides").url)
    expect(page.locator("#mine")).to_have_text("First")
    put(part, "<p id=mine>Second</p>")
    expect(page.locator("#mine")).to_have_text("Second")
