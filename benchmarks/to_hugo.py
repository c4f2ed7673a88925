"""Write imported records as a Hugo site that lists the same commits.

to_hugo.py PROFILES FOLDER
"""

import json
import shutil
import sys
from pathlib import Path

import yaml

LONG = 2000  # commits. Hugo refuses very long YAML front matter, so these people get JSON.


def new_site(folder):
    """Returns the folder for people's pages."""
    shutil.copytree(Path(__file__).parent / "hugo", folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    (pages := folder / "content/developers").mkdir(parents=True)
    return pages


def main(profiles, folder):
    pages, people = new_site(folder), {}
    for path in sorted(profiles.glob("imported/*/developers/*.yaml")):
        record = json.loads(path.read_text("utf-8").partition("\n")[2])
        person = people.setdefault(path.stem, record | {"contributions": [], "summary": ""})
        for work in record["contributions"]:
            months = work.get("months", [])
            person["contributions"].append({"repository": work["repository"], "months": months})
    total = 0
    for number, person in enumerate(people.values()):
        work = person["contributions"]
        commits = [c for each in work for month in each["months"] for c in month["commits"]]
        total += len(commits)
        for commit in commits:
            commit.update({"kind": "other", "added": 0, "removed": 0} | commit)
        person["repositories"] = [each["repository"] for each in work]
        if len(commits) > LONG:
            text = json.dumps(person)
        else:
            style = {"default_flow_style": None, "width": 10**6, "allow_unicode": True}
            text = f"---\n{yaml.dump(person, Dumper=yaml.CSafeDumper, sort_keys=False, **style)}---"
        (pages / f"p{number}.md").write_text(text + "\n", encoding="utf-8")
    print(f"{len(people):,} people, {total:,} commits", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
