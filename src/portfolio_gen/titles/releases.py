"""Titles that only make a release, or begin the next one."""

import re

_WORDS = (
    "prepar(?:e|ed|ing)|start(?:ed)?|begin|began|bump(?:ed)?|tag|cut|publish|set|update[ds]?"
    "|releas(?:e|ed|ing)|versions?|number|development|iteration|cycle|now|working|back|next"
    "|for|the|to|on|of|подготовка|к|релизу?"
)
_NUMBER = r"(?:\S+@)?v?\.?\d+\.\d[\w.+-]*"
_RELEASE = re.compile(
    r"(?i)(?=.*(?:\d\.\d|version|releas|next development))"
    r"(?:chore\S* |\S+: )?(?:(?:prepared?|released?) [\w-]+ (?=v?\d|to release))?"
    rf"(?:(?:{_WORDS}|{_NUMBER})[:,]?(?: |$)){{1,8}}(?:\([#\w]+\) ?){{0,2}}"
)


def is_release(title: str) -> bool:
    """Such as "v2.1.0", "Prepare for the next release" or "Now working on version 2.2"."""
    return bool(_RELEASE.fullmatch(title.rstrip(".")))
