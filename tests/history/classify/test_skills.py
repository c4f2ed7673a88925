import pytest

from portfolio_gen.history.classify.skill_table import SKILLS
from portfolio_gen.history.classify.skills import Signs, Skills
from portfolio_gen.history.classify.words import listed, words
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import label_slug
from portfolio_gen.model.settings import SkillRule
from portfolio_gen.model.skills import EVERYDAY

PLAIN = ("Tidy", ["src/a.py"])


def skills_of(*commits, **extra):
    return Skills(extra).for_person([Signs(*each, ios=False) for each in commits])


@pytest.mark.parametrize(
    "title, path, skill",
    [
        ("Add a tile kernel", "src/tile.hip", "GPU Programming"),
        ("Tune the GEMM", "src/a.cpp", "Linear Algebra"),
        ("Tidy", "src/ScreenReaderHint.ts", "Accessibility"),
        ("Tidy", "app/AndroidManifest.xml", "Android"),
        ("Backfill orders", "dags/orders.py", "Data Engineering"),
        ("Lower the learning rate", "a.py", "Deep Learning"),
        ("Tidy", "infra/main.tf", "Infrastructure as Code"),
        ("Mend two deadlocks", "a.c", "Concurrency"),
        ("Tidy", "src/cart.component.ts", "Angular"),
        ("Tidy", ".github/workflows/a.yml", "Continuous Integration"),
        ("Cover the parser", "tests/test_a.py", "Testing"),
    ],
)
def test_repeated_work_is_a_skill_of_its_own_commits(title, path, skill):
    assert skills_of(*[(title, [path])] * 3, PLAIN) == [(skill,)] * 3 + [()]


@pytest.mark.parametrize(
    "title, paths",
    [
        ("Ship the chip", ["src/component.ts"]),
        ("Tidy", ["vendor/cuda/a.cu"]),
        ("Tidy", ["src/a.py", "tests/test_a.py"]),
        ("Sweep", ["a.cu", "b.c", "c.c", "d.c", "e.c"]),
    ],
)
def test_lookalikes_are_no_skill(title, paths):
    assert skills_of(*[(title, paths)] * 5) == [()] * 5


def test_one_stray_word_is_no_skill():
    assert skills_of(("Mention Kubernetes and k8s", ["a.py"]), PLAIN) == [(), ()]


def test_a_long_history_needs_more_evidence():
    twice = [("Call Kafka", ["a.py"])] * 2
    assert skills_of(*twice)[0] == ("Messaging",)
    assert skills_of(*twice, *[PLAIN] * 200)[0] == ()
    assert skills_of(*twice * 6, *[PLAIN] * 2000)[0] == ("Messaging",)


def test_a_typo_in_the_docs_is_not_technical_writing():
    assert skills_of(("Fix a typo", ["docs/a.md"])) == [()]


def test_a_commit_keeps_its_four_strongest_skills():
    commit = "Redis, Kafka, OAuth, Android and Terraform", ["main.tf"]
    assert skills_of(commit, commit)[0] == (
        *("Android", "Authentication", "Caching", "Infrastructure as Code"),
    )


def test_settings_add_skills():
    rule = SkillRule(paths=["tides/", "!*.csv"], words=["Spring-Tide"])
    commits = ("Tidy", ["src/tides/a.py"]), ("A spring tide", []), ("Tidy", ["tides/a.csv"])
    assert skills_of(*commits, Tides=rule) == [("Tides",), ("Tides",), ()]


def test_settings_extend_and_respell_a_known_skill():
    extra = {"GPU programming": SkillRule(words=["tile"])}
    assert skills_of(("A tile", []), ("CUDA", []), **extra) == [("GPU programming",)] * 2


def test_a_bad_pattern_names_its_setting():
    with pytest.raises(UserError, match=r"skills\.Tides\.paths"):
        skills_of(Tides=SkillRule(paths=["tides\\"]))


def test_every_entry_can_match():
    assert len(set(map(label_slug, SKILLS))) == len(SKILLS)
    assert SKILLS.keys() >= EVERYDAY
    for signs in SKILLS.values():
        assert signs.files == signs.files.lower()
        for phrase in listed(signs.words) + listed(signs.titles):
            assert phrase == " ".join(words(phrase))
