from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.cli.named import templates_of
from portfolio_gen.model.errors import Problem, UserError
from portfolio_gen.records.people import read_person, written_record
from portfolio_gen.render.cv import make_cv, version_of
from portfolio_gen.render.typesetter import Typesetter
from portfolio_gen.runtime.files import write_whole
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> None:
    profiles, warnings = Path(options.profiles), list[Problem]()
    overrides = templates_of(options)
    catalog, person = read_person(profiles, options.id, warnings)
    messages.problems(warnings)
    output = Path(options.output or f"{person.id}.pdf")
    _refuse_other_file(output)

    version = version_of(person.record, options.audience)
    if options.paper:
        version = version.model_copy(update={"paper": options.paper})
    cv = make_cv(
        Typesetter(profiles, overrides),
        person,
        catalog.settings,
        version,
        base_url=catalog.settings.base_url,
        written=written_record(profiles, person.id),
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    if output.exists() and not output.is_file():  # Such as /dev/stdout.
        output.write_bytes(cv.pdf)
    else:
        write_whole(output.resolve(), cv.pdf)
    for warning in cv.warnings:
        messages.warn(warning)
    messages.say(f"Wrote {output}: {plural(cv.pages, 'page')}")


def _refuse_other_file(output: Path) -> None:
    """A mistyped --output must not replace a record."""
    if output.is_file() and output.suffix.lower() != ".pdf" and output.stat().st_size:
        raise UserError(f"{output} exists and is not a PDF; choose another --output")
