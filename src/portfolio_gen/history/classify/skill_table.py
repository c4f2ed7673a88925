"""The skills that import knows. `skills` in site.yaml adds to them."""

from typing import NamedTuple


class Signs(NamedTuple):
    """Comma-separated, in lower case."""

    words: str = ""
    """Whole words or phrases, in a title or in the path of a source file."""
    titles: str = ""
    """The same, but too common in paths to count there."""
    files: str = ""
    """A file's name, `*.ending` or `folder/`."""


SKILLS = {
    "GPU Programming": Signs("gpu, cuda, rocm, opencl", files="*.cu, *.cuh, *.hip, *.cl"),
    "Continuous Integration": Signs(titles="ci, github actions", files=".github/workflows/"),
}
