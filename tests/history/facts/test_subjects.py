"""Work that matters because of the subject that its title names."""

import pytest
from support.facts import known
from support.git import ANN, BO, lines


@pytest.mark.parametrize("others, named", [("Fix the tides", True), ("Fix the hydration", False)])
def test_the_largest_of_a_series_of_small_fixes_stands_for_it(project, repo, others, named):
    for number in range(40):
        repo.commit(f"{others} at {number}", {"engine/render.py": lines(80, f"a{number}")}, by=ANN)
    for count, place in enumerate(("slots", "forms", "lists", "tables", "portals", "text"), 1):
        content = lines(80, "a39") + lines(12 * count + 3 * (place == "portals"), "b")
        repo.commit(f"Fix hydration of {place}", {"engine/render.py": content}, by=BO)
    shipped = {title for kind, title in known(project, repo)["bo-sample"] if kind == "shipped"}
    assert shipped == ({"Fix hydration of portals"} if named else set())
