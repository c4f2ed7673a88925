"""What git prints is read back, with who committed and what became of each file."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from support.git import BO, lines
from support.history import history_of

from portfolio_gen.history.git.log import FileChange, LogEntry, parse_log
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.errors import UserError

SHA = "a" * 40
texts = st.lists(
    st.sampled_from(["\n", "\t", ":", "\n:100644 ", SHA])
    | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=4)
).map("".join)
paths, counts = texts.filter(bool), st.integers(0, 10**6)
both = paths, counts, counts, st.just("2")
files = st.lists(
    st.builds(FileChange, *both, st.just("M"), st.just(""), st.just("1"))
    | st.builds(FileChange, *both, st.just("R"), paths, st.just("1")),
    max_size=4,
)
entries = st.builds(LogEntry, st.just(SHA), st.just([]), *[texts] * 5, files, texts, texts)


def printed(entry):
    """As `git log -z --raw --numstat` prints it."""
    header = entry.sha, "", entry.name, entry.address, entry.authored, entry.committed
    header += entry.committer_name, entry.committer_address, entry.message
    raw = stats = ""
    for file in entry.files:
        status, old, gap = ("R090", f"{file.old_path}\0", "\0") if file.old_path else ("M", "", "")
        raw += f":100644 100644 1 2 {status}\0{old}{file.path}\0"
        stats += f"{file.added}\t{file.removed}\t{gap}{old}{file.path}\0"
    return "\0".join((*header, "\n" * bool(raw) + raw + stats)).encode()


@given(st.lists(entries, max_size=3))
def test_the_log_is_parsed_back(log):
    assert parse_log(b"".join(map(printed, log))) == log


@given(entries, st.integers(0, 200), st.integers(0, 50), st.binary(max_size=8))
def test_a_mangled_log_is_read_or_refused(entry, at, lost, noise):
    output = printed(entry)
    with suppress(UserError):
        assert all(len(e.sha) == 40 for e in parse_log(output[:at] + noise + output[at + lost :]))


def test_a_change_knows_its_committer_and_its_files(repo):
    repo.commit("Start", {"a.py": lines(9), "b.py": lines(3, "b"), "c.py": lines(4, "c")})
    repo.git("mv", "a.py", "moved.py")
    repo.git("rm", "b.py")
    repo.commit("Rearrange", {"c.py": lines(2, "c"), "new.py": lines(1, "n")}, date="@1500000000")
    repo.git("commit", "--amend", "--no-edit", by=BO)
    change = history_of(repo).graph.ordered[-1]
    assert (change.author.name, change.date) == ("Ann Example", "2017-07-14")
    assert change.committer == Signature("Bo Sample", "bo@acme.example")
    assert change.committed == "2025-03-10"
    assert (change.created, change.deleted) == (("new.py",), ("b.py",))
    assert change.moved == change.without_lines().moved == {"moved.py": "a.py"}
    assert change.removed_by_file == {"b.py": 3, "c.py": 2}
