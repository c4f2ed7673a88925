"""What holds for GitHub's own hosts. Nothing here makes a request."""

import pytest

from portfolio_gen.forge.api.hosts import Hosts
from portfolio_gen.forge.api.reader import User
from portfolio_gen.forge.sync.accounts import Accounts
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.identity.digests import address_digest

ENTERPRISE = "https://github.acme.example"


@pytest.mark.parametrize(
    ("home", "variables", "api", "source"),
    [
        ("https://github.com", {}, "https://api.github.com", "GH_TOKEN"),
        ("http://www.GitHub.com", {"GH_TOKEN": ""}, "https://api.github.com", "GITHUB_TOKEN"),
        ("https://github.com", {"GITHUB_SERVER_URL": ENTERPRISE}, "https://api.github.com", None),
        (
            "https://acme.ghe.com",
            {"GH_HOST": "acme.ghe.com"},
            "https://api.acme.ghe.com",
            "GH_TOKEN",
        ),
        (ENTERPRISE, {}, f"{ENTERPRISE}/api/v3", None),
        (ENTERPRISE, {"GH_HOST": "github.acme.example"}, f"{ENTERPRISE}/api/v3", "GH_TOKEN"),
        ("https://codeberg.org", {"GH_HOST": "codeberg.org"}, "https://codeberg.org/api/v1", None),
        ("https://gitea.example/git", {}, "https://gitea.example/git/api/v1", None),
    ],
)
def test_each_host_has_its_api_and_only_its_own_token(monkeypatch, home, variables, api, source):
    unset = {"GH_HOST": "", "GITHUB_SERVER_URL": ""}
    for name, value in (unset | {"GH_TOKEN": "a", "GITHUB_TOKEN": "b"} | variables).items():
        monkeypatch.setenv(name, value)
    with Hosts(lambda url: None, print) as hosts:
        reader, name = hosts.repository(f"{home}/acme/engine.git", None)
    token = reader.client.token
    assert (str(reader.client.url), name, token and token.source) == (api, "acme/engine", source)


def test_a_login_on_github_has_its_noreply_address_until_it_is_renamed():
    accounts, noreply = Accounts((), Rules()), address_digest("7+bosun@users.noreply.github.com")
    accounts.add("github.com", User(7, "Bosun"))
    assert noreply in next(accounts.stored()).digests
    accounts.add("github.com", User(7, "captain"))
    (account,) = accounts.stored()
    assert account.login == "captain" and noreply not in account.digests
