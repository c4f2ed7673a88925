"""Write history/classify/linguist.yaml from a checkout of GitHub Linguist.

    python tools/linguist.py path/to/linguist

Only the facts are taken. Where they do not suit us, language_table.py and path_table.py say so.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from textwrap import indent

import yaml

TABLE = Path(__file__).parents[1] / "src/portfolio_gen/history/classify/linguist.yaml"
# A rule of generated.rb that looks at nothing but the path.
PATH_RULE = re.compile(r"def \w+\?\n\s+!!name\.match\(/(\S+)/(i?)\)\n\s+end")


def tables(checkout: Path) -> dict[str, object]:
    folder = checkout / "lib/linguist"
    languages, heuristics, generic, vendored = (
        yaml.safe_load((folder / f"{name}.yml").read_bytes())
        for name in ("languages", "heuristics", "generic", "vendor")
    )
    # Linguist reads such a file to tell its language, so its ending alone says nothing.
    unclear = {end for rule in heuristics["disambiguations"] for end in rule["extensions"]}
    unclear |= set(generic["extensions"])
    owners: dict[str, set[str]] = defaultdict(set)
    for name, language in languages.items():
        for ending in language.get("extensions", ()):
            if ending.count(".") == 1 and ending not in unclear:
                owners[ending[1:].lower()].add(name)
    by_type: dict[str, dict[str, str]] = defaultdict(dict)
    for name, language in languages.items():
        if endings := [ending for ending, names in owners.items() if names == {name}]:
            by_type[language["type"]][name] = " ".join(endings)
    rules = PATH_RULE.findall((folder / "generated.rb").read_text("utf-8"))
    generated = [f"(?i:{rule})" if any_case else rule for rule, any_case in rules]
    return {
        **by_type,
        "groups": {name: each["group"] for name, each in languages.items() if "group" in each},
        "copied": [rule.replace("\\/", "/") for rule in (*vendored, *generated)],
    }


def main() -> None:
    checkout = Path(sys.argv[1])
    version = (checkout / "lib/linguist/VERSION").read_text("utf-8").strip()
    licence = (checkout / "LICENSE").read_text("utf-8")
    header = (
        f"Written by tools/linguist.py from GitHub Linguist {version}. Do not edit.\n\n{licence}"
    )
    commented = indent(header, "# ").replace("\n\n", "\n#\n")
    TABLE.write_text(f"{commented}\n{yaml.safe_dump(tables(checkout), width=96)}", "utf-8")


if __name__ == "__main__":
    main()
