"""What a repository says about itself at HEAD: .gitattributes, .mailmap and the like."""

import re
from collections.abc import Collection

from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.process import Git
from portfolio_gen.identity.signatures import Signature

_WANTED = re.compile(
    rb"(?<![^\0])100\d+ blob (\w+)\t"
    rb"((?:[^\0]*/)?\.gitattributes|\.mailmap|\.git-blame-ignore-revs"
    rb"|\.all-contributorsrc|[^\0]*\.xcodeproj/project\.pbxproj)\0"
)
_OF_INTEREST = re.compile(rb"linguist-|-generated|binary|-diff|filter=")
_FOR_IOS = re.compile(rb"SDKROOT = iphoneos|SUPPORTED_PLATFORMS = \"?iphoneos")
_LARGEST_PROJECT = 20 << 20
_LARGEST_LIST = 4 << 20


class Conventions:
    def __init__(self, git: Git, head: str) -> None:
        self._git = git
        found = list(_WANTED.finditer(git.run("ls-tree", "-r", "-z", head)))
        self._blobs = {entry[2]: entry[1].decode() for entry in found}
        self.attribute_files = b"".join(e[0] for e in found if e[2].endswith(b".gitattributes"))
        self._indexed = False
        blobs = [blob for path, blob in self._blobs.items() if path.endswith(b".gitattributes")]
        stated = git.run("cat-file", "--batch", stdin="\n".join(blobs).encode()) if blobs else b""
        if not _OF_INTEREST.search(stated):
            self.attribute_files = b""  # Most only set line ends, and asking git takes time.

    def attributes(self, paths: Collection[str]) -> dict[str, dict[str, str]]:
        """For the paths that have any: each attribute's value, "set" or "unset"."""
        if not (self.attribute_files and paths):
            return {}
        if not self._indexed:
            # With no work tree, check-attr finds the files only in an index.
            self._git.run("update-index", "-z", "--index-info", stdin=self.attribute_files)
            self._indexed = True
        # A crafted tree can hold paths that check-attr refuses as outside the repository.
        asked = "".join(f"{path}\0" for path in paths if "/../" not in f"/{path}/")
        command = "-c", "core.ignoreCase=false", "check-attr", "--cached", "--all", "--stdin", "-z"
        fields = self._git.text(*command, stdin=asked).split("\0")
        found: dict[str, dict[str, str]] = {}
        for path, name, value in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
            found.setdefault(path, {})[name] = value
        return found

    def mailmap(self, signatures: Collection[Signature]) -> dict[Signature, Signature]:
        """The proper name and address for each signature."""
        if not (blob := self._blobs.get(b".mailmap")):
            return {signature: signature for signature in signatures}
        asked = "".join(f"{each.name} <{each.address}>\n" for each in signatures)
        lines = self._git.text(
            "-c", f"mailmap.blob={blob}", "check-mailmap", "--stdin", stdin=asked
        )
        answers = (line.rpartition("<") for line in lines.split("\n"))
        return {
            signature: Signature.of(name, address)
            for signature, (name, _, address) in zip(signatures, answers, strict=False)
        }

    def ios_folders(self) -> tuple[str, ...]:
        """Those with an Xcode project for iOS. Swift alone could be for a Mac or a server."""
        projects = {path: blob for path, blob in self._blobs.items() if path.endswith(b".pbxproj")}
        texts = openings(self._git, sorted(set(projects.values())), _LARGEST_PROJECT)
        for_ios = {blob for blob, text in texts if _FOR_IOS.search(text)}
        return tuple(
            re.sub(r"[^/]*/[^/]*$", "", path.decode(errors="replace"))
            for path, blob in projects.items()
            if blob in for_ios
        )

    def contributors(self) -> bytes:
        """The content of .all-contributorsrc."""
        blobs = list(filter(None, [self._blobs.get(b".all-contributorsrc")]))
        return b"".join(text for _, text in openings(self._git, blobs, _LARGEST_LIST))

    def blame_ignored(self) -> set[str]:
        """The commits that blame is told to look past, such as a formatter's."""
        if not (blob := self._blobs.get(b".git-blame-ignore-revs")):
            return set()
        listed = self._git.text("cat-file", "blob", blob).lower()
        return set(re.findall(r"^[\ufeff \t]*([0-9a-f]{40,64})\b", listed, re.MULTILINE))
