"""A running preview, from its temporary folder to the end of its processes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from portfolio_gen.preview.builder import Builder, BuildOptions, Report
from portfolio_gen.preview.server import listen
from portfolio_gen.preview.status import LatestStatus
from portfolio_gen.runtime import progress


@contextmanager
def preview(
    profiles: Path, templates: Path | None, port: int | None
) -> Iterator[tuple[str, Callable[[], Report]]]:
    """The site's address, and the function that builds it and tells the browsers."""
    with ExitStack() as stack:
        folder = TemporaryDirectory(prefix="portfolio-gen-", ignore_cleanup_errors=True)
        scratch, latest = Path(stack.enter_context(folder)), LatestStatus()
        server = stack.enter_context(listen(port, scratch / "site", latest))
        # With the published base URL, the 404 page would take its styles and links from there.
        options = BuildOptions(profiles, templates, server.site, server.url, progress.quiet)
        builder = stack.enter_context(closing(Builder(options, scratch / "cache")))
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        stack.callback(server.shutdown)

        def rebuild() -> Report:
            report = builder.build()
            latest.update(report)
            return report

        yield server.url, rebuild
