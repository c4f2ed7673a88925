"""Whatever bytes a history holds, they are read, and what is written reads back equal."""

from hypothesis import given
from hypothesis import strategies as st

from portfolio_gen.forge.remotes import parse_remote
from portfolio_gen.history.classify.skills import Skills
from portfolio_gen.history.commits.change import change_of
from portfolio_gen.history.counting import Credit
from portfolio_gen.history.git.log import FileChange, LogEntry
from portfolio_gen.history.person_files import Draft, record_of
from portfolio_gen.identity.signatures import display_name
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.repository import RepositoryRecord
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.reading import parse_record
from portfolio_gen.records.files.writing import dump, dump_lines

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


@given(entries, st.booleans())
def test_any_commit_becomes_a_record_that_reads_back(entry, private):
    change = change_of(entry, entry.files)
    change.date = change.date or "2025-01-01"
    about = PersonRecord(name=display_name(change.author), contributions=[{"repository": "a/b"}])
    credits = [Credit(change, "author", change.author.address, change.request)]
    record = record_of(
        Draft(about, private, credits, dict.fromkeys(change.files, "C"), True), SKILLS
    )
    content = dump_lines(record)
    # With and without the header, which is the quick and the ordinary way of reading it.
    for text in (content, content.partition(b"\n")[2]):
        found, problems = parse_record(text, "file", PersonRecord)
        assert (found.model_dump(), problems) == (record.model_dump(), [])
    assert b"a@b.example" not in content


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
