import pytest

from portfolio_gen.history.commits.messages import publishable
from portfolio_gen.privacy.secrets import without_secrets

FAKE = "Fake0" * 8


@pytest.mark.parametrize(
    "secret",
    [
        *(start + FAKE for start in ("ghp_", "github_pat_", "glpat-", "AIza", "xoxb-1", "sk-")),
        *(start + FAKE for start in ("sk-ant-api03-", "sk_live_", "npm_", "hf_", "pypi-AgE")),
        "AKIA" + "FAKE" * 4,
        f"eyJ{FAKE}.eyJ{FAKE}.{FAKE}",
        f"-----BEGIN RSA PRIVATE KEY----- {FAKE} -----END RSA PRIVATE KEY-----",
    ],
)
def test_known_formats(secret):
    assert without_secrets(f"Use {secret} for the mirror") == "Use [secret] for the mirror"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Point at postgres://admin:{}@db/orders", "open@sesame"),
        ("Point at redis://:{}@cache:6379", "sesame"),
        ("Clone https://{}@git.example/a.git", FAKE),
        ("Call https://a.example/v1?page=2&access_token={}&x=1", "abc"),
        ("Set DB_PASSWORD={} in the job", "sesame"),
        ("Set apiKey = {} in the job", '"open sesame"'),
        ("The password: {}", "hunter22"),
        ("Send Bearer {}", FAKE),
    ],
)
def test_telling_places(text, secret):
    assert without_secrets(text.format(secret)) == text.format("[secret]")


@pytest.mark.parametrize(
    "title",
    [
        "Revert 0123456789abcdef0123456789abcdef01234567 in v1.2.3",
        "token: handle expiry",
        "Allow password=None and token=$TOKEN",
        "Use sk-learn-compatible-estimators-everywhere",
        "Serve http://localhost:3000/@vite/client from ssh://git@git.example/a",
        "Set bypass=always and max_token=5",
    ],
)
def test_ordinary_titles_stay(title):
    assert without_secrets(title) == title


def test_a_secret_is_blanked_before_the_title_is_clipped():
    assert publishable("x" * 180 + f",ghp_{FAKE}").endswith(",[secret]")


@pytest.mark.parametrize(
    "text",
    [
        "Run mysql --password %s nightly",
        "Pass --api-token '%s'",
        "Set AWS_SECRET_ACCESS_KEY %s",
        "The password is '%s'",
        "Try curl -s -u admin:%s localhost",
    ],
)
def test_a_secret_after_a_space(text):
    assert without_secrets(text % "opensesame2opensesame") == text % "[secret]"


@pytest.mark.parametrize(
    "text", ["password := %s", "'password' => %s,", "PASSWORD   = %s", "password: str = %s"]
)
def test_a_secret_in_any_languages_assignment(text):
    assert without_secrets(text % '"Tr0ub4dor99x"') == text % "[secret]"


def test_the_word_after_an_option_stays():
    for title in ("Add --password option", "Read GITHUB_TOKEN environment", "Use --token file2"):
        assert without_secrets(title) == title
