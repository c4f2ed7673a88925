"""Signatures that are no person's, and names that have no spaces."""

import pytest
from support.history import changes_of

from portfolio_gen.identity.bots import is_agent, is_nobody
from portfolio_gen.identity.signatures import Signature, full_name


@pytest.mark.parametrize(
    ("name", "address", "agent", "nobody"),
    [
        ("Amp", "amp@ampcode.com", True, False),
        ("openhands", "openhands@all-hands.dev", True, False),
        ("Antigravity", "noreply@google.com", True, False),
        ("Junie Sample", "junie.sample@jetbrains.com", False, False),
        ("Amp", "amp@acme.example", False, False),
        ("root", "root@build.acme.example", False, True),
        ("(no author)", "(no author)@3f2a1c00-1111", False, True),
        ("unknown", "", False, True),
        ("unknown", "bo@acme.example", False, False),
        ("Bo Sample", "root@localhost", False, False),
    ],
)
def test_who_is_no_person(name, address, agent, nobody):
    signature = Signature(name, address)
    assert (is_agent(signature), is_nobody(signature)) == (agent, nobody)


def test_full_names_without_spaces():
    assert full_name("林小舟") == full_name("林 小舟") == "林小舟"
    assert all(map(full_name, ("王舟", "김바다", "佐藤さくら")))
    assert not any(map(full_name, ("佐藤", "小舟", "さくら", "管理员")))


def test_an_empty_svn_message_does_not_name_the_server(repo):
    repo.commit("git-svn-id: svn://svn.acme.example/trunk@1 3f2a1c00-1111")
    repo.commit("Skip git-svn-id: lines")
    assert list(changes_of(repo)) == ["(no title)", "Skip git-svn-id: lines"]
