"""Tokens, keys and passwords that someone pasted into a text."""

import re

BLANK = "[secret]"

# Formats that their issuers made easy to recognise.
_TOKEN = re.compile(
    r"""(?<![A-Za-z0-9])(?:
        gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,}
      | gl(?:pat|dt|rt|ptt|cbt|ft|oas|soat|imt|agent)-[\w.-]{18,}[\w-] | GR1348941[\w-]{20,}
      | (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b | LTAI[A-Za-z0-9]{12,20}\b
      | AIza[\w-]{30,} | ya29\.[\w-]{20,} | GOCSPX-[\w-]{20,}
      | (?:xox[abeoprs]|xapp)-\d[\w-]{9,}
      | [sr]k_(?:live|test|prod)_[A-Za-z0-9]{10,} | whsec_[A-Za-z0-9+/]{20,}
      | sk-(?=[\w-]{0,200}[A-Za-z0-9]{20})[\w-]{20,} | sk-(?:ant|proj)-[\w-]{20,}
      | (?:npm|hf|gsk|r8|pul|lin_api|ntn|sbp|glsa|shp(?:at|ca|pa|ss)|do[opr]_v1|rubygems)
        [_-][A-Za-z0-9]{30,}\w*
      | (?:pypi-AgE|dckr_pat_|hv[sb]\.|sntry[su]_|tskey-|ATATT|ATBB|PMAK-|glc_)[\w+/=-]{20,}
      | dapi[0-9a-f]{32}\b | AGE-SECRET-KEY-1[A-Z0-9]{20,}
      | SG\.[\w-]{16,}\.[\w-]{16,}
      | eyJ[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?
      | \d{8,10}:AA[\w-]{30,}
    ) | -----BEGIN[ A-Z0-9]{0,30}PRIVATE\ KEY[ A-Z]{0,10}-----
        (?s:.*?)(?:-----END[ A-Z0-9]{0,50}-----|\Z)""",
    re.VERBOSE | re.ASCII,
)
_NAME = (
    r"(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd)|secret|token|credentials?"
    r"|(?:api|access|secret|private|account|auth|license|signing)[_-]?key)"
)
_MIXED = (
    r"(?=[^\s\"']{0,200}\d)(?=\d{0,200}[a-z])[^\s\"'`]{8,}"  # Unlike the next word of a sentence.
)
# Places where whatever stands is a secret. `before` stays.
_PLACES = [
    re.compile(rf"(?P<before>{before}){value}", re.IGNORECASE)
    for before, value in (
        (r"://[^\s/:@]{0,200}:", r"(?!\d+/)[^\s]{1,300}(?=@[\w\[])"),
        (r"://", r"(?=[a-z_-]{0,200}\d)[\w-]{20,200}(?=@)"),
        (
            rf"[?&](?:[\w.-]{{0,40}}(?:{_NAME}|signature)|key|sig|auth|jwt)=",
            r"(?![$<{\[*.…])[^\s&#'\"`)]+",
        ),
        (rf"(?<!\S)--[\w-]{{0,40}}{_NAME} [\"']?", _MIXED),
        (r"(?-i:\b[A-Z_]{1,40}_(?:KEY|TOKEN|SECRET|PASSWORD)) [\"']?", rf"(?=\S{{16}}){_MIXED}"),
        (r"\bpass(?:word|phrase) (?:is |to )?[\"']", _MIXED),
        (r"\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) [\"']?[\w.@-]{1,100}:", r"(?![$<{])[^\s\"']+"),
        (r"hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/", r"[\w/-]{20,}"),
        (r"\b(?:bearer|authorization: ?(?:basic|token)) ", r"(?=[\w.+/-]{0,200}\d)[\w.+/=-]{16,}"),
    )
]
_ASSIGNMENT = re.compile(
    rf"(?P<before>{_NAME}[\"']?"
    r"(?P<sign>(?:: ?[\w.\[\]]{1,30} | {0,40})(?::=|=>?) {0,40}(?=[\"'])|=| ?[:=：] ?))"
    r"(?P<value>\"[^\"]{1,200}\"|'[^']{1,200}'|[^\s\"'`,;&)=][^\s\"'`,;&)]*)",
    re.IGNORECASE,
)
_NO_SECRET = re.compile(
    r"(true|false|none|null|nil|yes|no|on|off|include|omit|same-origin|\W*|\d{1,3})[.:]?|[$<{\[%].*",
    re.IGNORECASE,
)
# Every place and assignment has one of these. Few titles do, which spares them the slower patterns.
_HINT = re.compile("=|://|curl|hooks|bearer|authorization|pass|pwd|secret|token|credential|key")
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+/=!@#$%^*-]{6,}\.?")


def without_secrets(text: str) -> str:
    """Shas, versions and words stay: only a known format or a telling place marks a secret."""
    text = _TOKEN.sub(BLANK, text)
    if not _HINT.search(text.lower()):
        return text
    for place in _PLACES:
        text = place.sub(rf"\g<before>{BLANK}", text)
    return _ASSIGNMENT.sub(_blank_value, text)


def _blank_value(found: re.Match[str]) -> str:
    value = found["value"].strip("\"'")
    # "token: handle expiry" is a sentence, so after a colon the value must look like a secret.
    is_secret = "=" in found["sign"] or _RANDOM.fullmatch(value)
    return found["before"] + BLANK if is_secret and not _NO_SECRET.fullmatch(value) else found[0]
