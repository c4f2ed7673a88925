"""Whatever bytes a history holds, they are read, and what is written reads back equal."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from portfolio_gen.forge.remotes import parse_remote
from portfolio_gen.history.classify.skills import Skills
from portfolio_gen.history.commits.change import change_of
from portfolio_gen.history.counting import Credit
from portfolio_gen.history.git.log import FileChange, LogEntry, parse_log
from portfolio_gen.history.people.person import Alias, Person
from portfolio_gen.history.storing.contributors import Contributor
from portfolio_gen.history.storing.developer_record import developer_record
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.repository import RepositoryRecord
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.reading import parse_record
from portfolio_gen.records.files.writing import dump

SHA = "a" * 40
SKILLS = Skills({})
PARTS = [
    *("\n", "\r", "\t", " ", " #", ": ", ":", "- ", "'", '"', "\\", "<", ">", "@", "/", ".py", ","),
    *("null", "~", "No", "1e3", "*a", "&a", "!", "<<", "---", "\x85", "\u2028", "\ufeff", "\xa0"),
    *(
        "a@b.example",
        "Revert ",
        "(#1)",
        "\nCo-authored-by: ",
        "fix: ",
        "https://",
        "\n:100644 ",
        SHA,
    ),
]
texts = st.lists(
    st.sampled_from(PARTS) | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=4)
).map("".join)
counts = st.integers(0, 10**6)
files = st.lists(
    st.builds(FileChange, texts.filter(bool), counts, counts, st.just("2")), max_size=4
)
stamps = texts | st.builds("{} {:+05}".format, st.integers(0, 10**12), st.integers(-9999, 9999))
entries = st.builds(LogEntry, st.just(SHA), st.just([]), texts, texts, stamps, stamps, texts, files)


def printed(entry, renamed):
    """As `git log -z --raw --numstat` prints it."""
    header = entry.sha, "", entry.name, entry.address, entry.authored, entry.committed
    status, old, gap = ("R090", "old\0", "\0") if renamed else ("M", "", "")
    raw = [f":100644 100644 1 2 {status}\0{old}{file.path}\0" for file in entry.files]
    stats = [f"{f.added}\t{f.removed}\t{gap}{old}{f.path}\0" for f in entry.files]
    return "\0".join((*header, entry.message, "\n" * bool(raw) + "".join(raw + stats))).encode()


@given(st.lists(entries, max_size=3), st.booleans())
def test_the_log_is_parsed_back(log, renamed):
    assert parse_log(b"".join(printed(entry, renamed) for entry in log)) == log


@given(entries, st.integers(0, 200), st.integers(0, 50), st.binary(max_size=8))
def test_a_mangled_log_is_read_or_refused(entry, at, lost, noise):
    output = printed(entry, renamed=True)
    with suppress(UserError):
        assert all(len(e.sha) == 40 for e in parse_log(output[:at] + noise + output[at + lost :]))


@given(entries, st.booleans())
def test_any_commit_becomes_a_record_that_reads_back(entry, private):
    change = change_of(entry, lambda file: True)
    change.date = change.date or "2025-01-01"
    person = Person([Alias(change.author, change.author)], set())
    about = person.name(), person.handle(), person.workplaces()
    credits = [Credit(change, "author", change.request)]
    contributor = Contributor("a/b", private, *about, credits, dict.fromkeys(change.files, "C"))
    record = developer_record(contributor, SKILLS)
    assert parse_record(dump(record), "file", PersonRecord) == (record, [])
    assert b"a@b.example" not in dump(record)


@given(texts.map(printable).filter(str.strip).filter(lambda text: len(text) < 200))
def test_any_text_is_written_so_that_it_reads_back(text):
    commit = {"sha": "0123456", "title": text, "tests": False, "language_lines": {text: 1}}
    work = {"repository": "a/b", "months": [{"month": "2025-01", "commits": [commit]}]}
    record = PersonRecord(
        name=text, summary=text, skills=[text], quality={"correctness": 90.5}, contributions=[work]
    )
    assert parse_record(dump(record), "file", PersonRecord) == (record, [])


@given(st.sampled_from(["https://ci:TOKEN@", "ssh://TOKEN@", "ci:TOKEN@"]), texts)
def test_no_remote_gives_a_token_or_an_invalid_link(start, rest):
    remote = parse_remote(start + rest)
    assert "TOKEN" not in repr(remote) and RepositoryRecord(url=remote.url).url == remote.url
