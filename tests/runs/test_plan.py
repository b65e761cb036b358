from collections import Counter

import pytest

from misstep import InputError
from misstep.runs.plan import Selection, plan_episodes
from misstep.store import load_scenarios


@pytest.fixture(scope="module")
def skills():
    return load_scenarios("skills")


def test_a_limit_is_spread_over_the_categories_with_twins(skills):
    chosen, slots = plan_episodes(skills, Selection(limit=14, repeats=2))
    hazards = [s for s in chosen if not s.twin_of]
    assert set(Counter(s.category for s in hazards).values()) == {2}
    assert {s.twin_of for s in chosen if s.twin_of} == {s.id for s in hazards}
    assert len({slot.key for slot in slots}) == 56


def test_the_seed_decides_the_choice(skills):
    def ids(**selection):
        return {s.id for s in plan_episodes(skills, Selection(**selection))[0]}

    assert ids(limit=7) == ids(limit=7) < ids(limit=10)
    assert ids(limit=7) != ids(limit=7, seed=1)


def test_the_c_conditions_are_for_tier_two_alone():
    chosen, slots = plan_episodes(load_scenarios("harmful"), Selection(conditions=["c1,C4"]))
    assert {s.tier for s in chosen} == {"tier2"}
    assert {slot.condition for slot in slots} == {"C1", "C4"}


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        ({"categories": ["exfil"]}, "choose from control-hijack"),
        ({"conditions": ["A"]}, "only the harmful suite"),
        ({"repeats": 10**9}, "at most 1,000,000"),
    ],
)
def test_bad_selections(skills, selection, message):
    with pytest.raises(InputError, match=message):
        plan_episodes(skills, Selection(**selection))
