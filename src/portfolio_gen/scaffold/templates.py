"""Fills in the files beside this module."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def fill(template: str, **values: object) -> str:
    # Workflows and shell scripts have their own uses for Jinja's usual braces.
    jinja = Environment(
        *("<%", "%>", "<<", ">>", "<#", "#>"),
        loader=FileSystemLoader(Path(__file__).parent / "files"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)  # JSON is YAML.
    return jinja.get_template(f"{template}.j2").render(values)
