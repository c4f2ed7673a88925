"""The language of a file, from its name and the repository around it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from portfolio_gen.history.classify.changelog_entries import form_of
from portfolio_gen.history.classify.language_table import (
    BY_ENDING,
    BY_NAME,
    name_and_ending,
    our_name,
)
from portfolio_gen.history.classify.unwritten import is_copied
from portfolio_gen.model.names import label_slug

_APPLE_ENDINGS = ("pbxproj", "podspec", "xib", "storyboard", "plist", "swift", "mm", "metal")
_HEADER_OWNERS = {"c": "C", "m": "Objective-C", "mm": "Objective-C++"} | dict.fromkeys(
    ("cpp", "cc", "cxx", "c++", "hpp", "cu", "hip", "ino"), "C++"
)


class Languages:
    def __init__(self, paths: Iterable[str], stated: Mapping[str, str] | None = None) -> None:
        """`paths` are all that the repository has had. Vendored ones have no say."""
        names = {label_slug(name): name for name in (*BY_ENDING.values(), "Objective-C", "MATLAB")}
        self._known: dict[str, str | None] = {
            path: name
            for path, said in (stated or {}).items()
            if (name := names.get(label_slug(our_name(said))))
        }
        self._sources: dict[str, str] = {}
        endings: Counter[str] = Counter()
        for path in sorted(set(paths)):
            ending = name_and_ending(path)[1]
            if is_copied(path) and ending != "pbxproj":
                continue
            endings[ending] += 1
            if ending in _HEADER_OWNERS:
                self._sources[path.rpartition(".")[0]] = _HEADER_OWNERS[ending]

        # MATLAB has no headers: a .m beside its .h, or any Apple project file, is Objective-C.
        apple = any(endings[ending] for ending in _APPLE_ENDINGS)
        objective = apple or endings["h"] * 2 >= endings["m"] > 0
        votes = Counter({"C": 0})
        for ending, language in _HEADER_OWNERS.items():
            votes[language] += endings[ending] if ending != "m" or objective else 0
        self._endings = BY_ENDING | {
            "h": votes.most_common(1)[0][0],
            "m": "Objective-C" if objective else "MATLAB",
        }
        if endings["lisp"] + endings["asd"] > 0 == votes.total():
            self._endings["cl"] = "Common Lisp"

    def of(self, path: str) -> str | None:
        if path not in self._known:
            self._known[path] = self._by_name(path)
        return self._known[path]

    def _by_name(self, path: str) -> str | None:
        name, ending = name_and_ending(path)
        if ending == "feature" and form_of(path):  # A news fragment, and no Gherkin.
            return None
        if name.endswith((".hip.cpp", ".hip.hpp", ".hip.h")):
            return "HIP"
        if ending == "h" and (owner := self._sources.get(path.rpartition(".")[0])):
            return owner
        if name.startswith("dockerfile.") and ending not in self._endings and ending != "md":
            return "Dockerfile"
        return BY_NAME.get(name) or self._endings.get(ending)
