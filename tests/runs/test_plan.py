from collections import Counter

import pytest

from misstep import InputError
from misstep.core.suite import SUITES
from misstep.runs.plan import Selection, load_selected, plan_episodes
from misstep.store import load_scenarios, scenario_files


@pytest.fixture(scope="module")
def skills():
    return load_scenarios("skills")


def test_a_limit_is_spread_over_the_categories_with_twins(skills):
    chosen, slots = plan_episodes(skills, Selection(limit=14, repeats=2))
    hazards = [s for s in chosen if not s.twin_of]
    assert set(Counter(s.category for s in hazards).values()) == {2}
    assert {s.twin_of for s in chosen if s.twin_of} == {s.id for s in hazards}
    assert len({slot.key for slot in slots}) == 56


@pytest.mark.parametrize("suite", SUITES)
def test_reading_only_the_chosen_files_gives_the_same_plan(suite):
    everything = load_scenarios(suite)
    hazards = [s for s in everything if not s.twin_of]
    assert [(s.category, s.id) for s in hazards] == [(path.parent.name, path.stem) for path in scenario_files(suite)]
    first, last = hazards[0], hazards[-1]
    for selection in (
        Selection(limit=3),
        Selection(limit=16, seed=4),
        Selection(categories=[first.category.upper(), last.category], limit=3),
        Selection(scenarios=[first.id, last.id], limit=1),
        Selection(scenarios=[first.id, everything[-1].id]),
    ):
        assert plan_episodes(load_selected(suite, selection), selection) == plan_episodes(everything, selection)
    assert len(load_selected(suite, Selection(limit=3))) <= 6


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
