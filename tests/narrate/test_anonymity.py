import pytest

from portfolio_gen.narrate.anonymity import Anonymizer
from portfolio_gen.privacy.policy import Policy

ALIASES = {
    "ann": {"ann", "Ann Araújo", "quokka42"},
    "max-page": {"max-page", "Max Page"},
    "static": {"static"},
    "casey": {"casey", "Casey Wren"},
    "misaki": {"misaki", "林 美咲"},
}
ANONYMIZER = Anonymizer(
    ALIASES, hidden=["casey"], owners=["dotfan"], ordinary={"static", "wren"}, policy=Policy()
)


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Add ANN ARAUJO to the list", "Add [name] to the list"),
        ("Credit Page, Max", "Credit [name]"),
        ("Merge quokka42/patch into dotfan/site", "Merge [name]/patch into [name]/site"),
        ("Apply Max's idea, from @stranger", "Apply [name]'s idea, from [name]"),
        ("Drop wren's old key", "Drop [name]'s old key"),
        ("Mail x.y@else.example", "Mail [address]"),
        ("See https://github.com/stranger/x", "See [link]"),
        ("林美咲さんの修正", "[name]さんの修正"),
        ("Page through max results in the annex", "Page through max results in the annex"),
        ("Serve static files", "Serve static files"),
        ("Merge pull request from stranger/x", "Merge pull request from [name]/x"),
        ("Fix an off-by-one error", "Fix an off-by-one error"),
        ("Update the copyright year", "Update the copyright year"),
    ],
)
def test_titles(title, shown):
    assert ANONYMIZER.title(title, "ann") == shown


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("+home = '/home/araujo'", "+home = '/home/[name]'"),
        ("+def forMaxPage(casey_wren):", "+def for[name]([name]):"),
        ("+# Copyright (c) 2020 Some Stranger", "+# Copyright [name]"),
        ("+ * @author Some Stranger", "+ * @author [name]"),
        ("+# TODO(stranger): retry", "+# TODO([name]): retry"),
        ("+@property\n+def page(max): ...", "+@property\n+def page(max): ..."),
    ],
)
def test_diffs(line, shown):
    assert ANONYMIZER.text(line, "ann") == shown


def test_an_ordinary_word_goes_where_it_is_the_authors_name():
    assert ANONYMIZER.title("Serve static files", "static") == "Serve [name] files"
