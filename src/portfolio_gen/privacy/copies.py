"""A rule names one repository, and a second clone may have been imported under another name."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import repository_path


def published_copies(
    imported: Collection[ImportedRepository], rules: Mapping[str, str]
) -> Iterator[Problem]:
    """`rules` are the files that keep repositories private, by path."""
    public: dict[str, set[str]] = defaultdict(set)  # Names, by their first commits.
    for record in imported if rules else ():
        stated = record.options.public or repository_path(record.name) in rules
        for root in record.roots if record.visibility == "public" and not stated else ():
            public[root].add(record.name)
    for record in imported:
        if file := rules.get(repository_path(record.name)):
            for name in sorted({name for root in record.roots for name in public[root]}):
                message = (
                    f"{name} would publish some of the same commits; run `portfolio-gen remove "
                    f"{name}`, or import it with --public (`private: false` in site.yaml)"
                )
                yield Problem(file, ("visibility",), message)
