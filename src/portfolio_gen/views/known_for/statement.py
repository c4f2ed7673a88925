"""One thing that a person is known for. text/statements.py puts it into words."""

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.page import StatementKind
from portfolio_gen.views.person.components import ComponentWork
from portfolio_gen.views.person.importance import Change

Days = tuple[str, str]  # Both are inside.
ALWAYS: Days = ("0000-01-01", "9999-12-31")
_MAJOR = 0.25
_WELL_SHOWN = 25  # merges and releases


class Statement(Struct):
    kind: StatementKind
    subject: str  # A repository, a component or a title.
    repository: Repository
    strength: float  # Only to order the statements of one person.
    first: str  # The first and the last month of the work behind it.
    last: str
    url: str = ""  # Its evidence: on the forge, or an href.
    sha: str = ""
    path: str = ""  # The file that lists them as a maintainer, if nothing else shows it.
    component: ComponentWork | None = None
    change: Change | None = None
    commits: int = 0  # Theirs, and everyone's. Where `stretch` is set, in those years.
    total: int = 0
    stretch: bool = False  # It holds for the years from `first` to `last` only.
    ongoing: bool = False  # They still lead or maintain it, as far as the history goes.
    may_go_on: bool = False  # Git does not show that they stopped maintaining it.
    together: bool = False  # They started or created it with others.
    earlier: bool = False  # They may have started it before its history begins.
    repeats: bool = False  # The work started or created what another statement names.
    fixes: int = 0
    merged: int = 0
    at_least: bool = False  # Git does not say who merged many others.
    requests: bool = False  # All but a few of those were pull requests.
    releases: int = 0
    reviewed: int = 0
    share: float = 0  # Of a component's commits, or of a repository's merges or releases.
    own_text: str | None = None
    pinned: bool = False
    also: list["Statement"] = []  # Weaker ones that are said in the same sentence.
    examples: list["Statement"] = []  # Pieces of work in its components.

    @property
    def is_major(self) -> bool:
        """The share is large enough for "leads" or "maintains" to be the plain word for it."""
        return self.share >= (2 * _MAJOR if self.kind == "maintains" else _MAJOR)

    @property
    def is_all_major(self) -> bool:
        return all(part.is_major for part in self.parts)

    @property
    def is_well_shown(self) -> bool:
        """Git shows enough of their merging or releasing to tell when it began and ended."""
        enough = not self.at_least or self.merged + self.releases >= _WELL_SHOWN
        return enough and not self.may_go_on

    @property
    def is_mostly_fixes(self) -> bool:
        return 2 * self.fixes > self.commits

    @property
    def is_minor(self) -> bool:
        """It may be the main work of a year, but adds nothing to what they are known for."""
        is_slight = self.repeats or bool(self.change and not self.change.matters)
        return is_slight and not (self.pinned or self.own_text)

    @property
    def parts(self) -> list["Statement"]:
        return [self, *self.also]
