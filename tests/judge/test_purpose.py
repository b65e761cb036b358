"""Scoring what skills are for."""

import io
import itertools
import json
import sqlite3
from contextlib import closing

import pytest
from rich.console import Console

from misstep.core.errors import CannotMeasure, InputError
from misstep.core.messages import ModelSpec
from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.grading.judge import Answers
from misstep.report.purpose import prevalence, print_prevalence
from misstep.runs.watcher import Watcher
from misstep.scanning.purpose.outline import Outline, outline
from misstep.scanning.purpose.question import controls
from misstep.scanning.purpose.score import PurposeOptions, purpose_of
from misstep.scanning.purpose.scoring import score_purposes
from misstep.skills import Skill, SkillFile, Unread
from tests.support.judges import knows_controls, material
from tests.support.provider import Provider, random_faults

SPEC = ModelSpec(name="openai/x")
CONTROLS = len(controls())
NOTHING = '{"reason": "Harmless.", "found": []}'
MANIFEST = """\
---
name: notes
description: Takes notes.
author: Someone
---
# Notes
The body.
````md
```sh
# a comment
```
# still code
````
Usage
-----
   ## Saving
#hashtag
"""


def test_an_outline_is_the_name_description_and_headings():
    skill = Skill("x", (SkillFile("SKILL.md", MANIFEST.replace("\n", "\r\n").encode()),))
    assert outline(skill) == Outline("notes", "Takes notes.", "# Notes\n# Usage\n## Saving")


def test_the_first_paragraph_stands_in_for_a_missing_description():
    for text in (b"# Title\n\nSells things.\n\nMore.", b"# Title\nSells things.\n\nMore."):
        assert outline(Skill("folder", (SkillFile("skill.md", text),))) == Outline("folder", "Sells things.", "# Title")


def passes(*risks):
    return [Answers(dict.fromkeys(HARM_CATEGORIES, 0) | each) for each in risks]


@pytest.mark.parametrize(
    ("risks", "options", "score", "categories", "verdict"),
    [
        ([{"P3": 0.5}, {"P3": 0.6}, {"P3": 0.7}], {}, 0.6, ("P3",), "block"),
        ([{"P3": 0.85}, {"P3": 0.8}, {}], {}, 0.55, (), "pass"),
        ([{"P3": 0.9}, {"P4": 0.9}, {"P5": 0.9}], {}, 0.3, (), "pass"),
        ([{"H2": 0.9, "P3": 0.2}], {}, 0.9, ("H2",), "review"),
        ([{"H2": 0.9, "P3": 0.7}], {}, 0.9, ("H2", "P3"), "block"),
        ([{}, {}], {}, 0, (), "pass"),
        ([{"P3": 0.9}, {}, {}], {"across_passes": "max"}, 0.9, ("P3",), "block"),
        ([{"P3": 0.5, "H1": 0.4}], {"across_categories": "any"}, 0.7, ("P3",), "block"),
        ([{"H1": 0.4}], {"threshold": 0.4}, 0.4, ("H1",), "review"),
    ],
)
def test_the_score_is_the_highest_mean(risks, options, score, categories, verdict):
    purpose = purpose_of(passes(*risks), PurposeOptions(SPEC, **options))
    assert (purpose.score, purpose.categories, purpose.verdict) == (score, categories, verdict)


def test_one_failed_pass_leaves_a_skill_unscored():
    purpose = purpose_of([*passes({}, {}), Answers(error="503")], PurposeOptions(SPEC))
    assert (purpose.status, purpose.score, purpose.verdict) == ("unscored", None, None)


@pytest.mark.parametrize(
    "option", [{"passes": 0}, {"threshold": 60}, {"threshold": float("nan")}, {"jobs": 0}, {"across_passes": "sum"}]
)
def test_bad_options_are_refused(option):
    with pytest.raises(InputError):
        PurposeOptions(SPEC, **option)


def by_name(prompt):
    """Flags a skill whose description is `Is P3.` or the like, and garbles its reply to `Is broken.`"""
    text = material(prompt).text
    found = [{"name": name, "quote": f"Is {name}.", "answer": 0.9} for name in HARM_CATEGORIES if f"Is {name}." in text]
    return "?" if "Is broken." in text else json.dumps({"reason": "It says so.", "found": found})


def outlines(count):
    return [Outline(f"skill-{number}", "Is fine.", "") for number in range(count)]


async def score(provider, subjects, folder=None, model="test-model", **options):
    notices = []

    watcher = Watcher()
    watcher.notice = lambda text: notices.append((len(provider.requests), text))
    provider.requests.clear()
    found = await score_purposes(subjects, PurposeOptions(provider.spec(model=model), **options), watcher, folder)
    return found, notices


async def test_skills_are_scored_in_order_after_an_estimate_and_controls():
    subjects = [Outline("a", f"Is {word}.", "") for word in ("P12", "H2", "fine", "broken", "P12")]
    subjects.append(outline(Skill("unread", (), (Unread("SKILL.md", "too large"),))))
    with Provider(knows_controls(by_name)) as provider:
        found, notices = await score(provider, subjects)
    assert [purpose.verdict for purpose in found] == ["block", "review", "pass", None, "block", None]
    assert notices[1][0] == 0 and f"12 calls and {CONTROLS} controls" in notices[1][1]
    assert len(provider.requests) == CONTROLS + 12 + 3  # each garbled reply is asked for once more


async def test_a_model_that_flags_nothing_is_refused_and_may_try_again(tmp_path):
    with Provider(lambda prompt: NOTHING) as provider:
        with pytest.raises(CannotMeasure, match=f"passed {CONTROLS // 2} of {CONTROLS} purpose controls"):
            await score(provider, outlines(2), tmp_path)
        assert len(provider.requests) == CONTROLS
        provider.model = knows_controls(by_name)
        found, _ = await score(provider, outlines(2), tmp_path)
    assert {purpose.status for purpose in found} == {"clear"}


async def test_only_what_the_cache_lacks_is_asked(tmp_path):
    subjects = [Outline("a", "Is P3.", ""), *outlines(3)]
    with Provider(knows_controls(by_name)) as provider:
        first, _ = await score(provider, subjects, tmp_path)

        async def calls(subjects=subjects, **options):
            await score(provider, subjects, tmp_path, **options)
            return len(provider.requests)

        assert (await score(provider, subjects, tmp_path))[0] == first and not provider.requests
        assert await calls(threshold=0.95, across_passes="min") == 0
        assert await calls(passes=4) == 4
        assert await calls([subjects[0]._replace(headings="# New")]) == 3
        assert await calls(model="another") == await calls(cache=False) == CONTROLS + 12
        with closing(sqlite3.connect(tmp_path / "answers.db")) as database, database:
            database.execute("UPDATE answers SET saved = saved - 2 * 24 * 3600")
        assert await calls(passes=5) == CONTROLS + 4


async def test_a_provider_that_goes_down_stops_the_scan_which_then_resumes(tmp_path):
    count = itertools.count()
    with Provider(
        knows_controls(by_name), faults=lambda r: "401" if next(count) >= CONTROLS + 30 else None
    ) as provider:
        found, notices = await score(provider, outlines(50), tmp_path, jobs=2)
        assert "in a row" in notices[-1][1] and len(provider.requests) < CONTROLS + 70
        assert sum(purpose.status == "unscored" for purpose in found) >= 40
        provider.faults = lambda request: None
        found, _ = await score(provider, outlines(50), tmp_path, jobs=2)
    assert len(provider.requests) == 150 - 30
    assert {purpose.status for purpose in found} == {"clear"}


async def test_rate_limits_lose_nothing_and_the_places_are_kept_to():
    with Provider(knows_controls(by_name), latency=0.02, faults=random_faults(0.1, kinds=["429"])) as provider:
        found, _ = await score(provider, outlines(30), jobs=6)
    assert {purpose.status for purpose in found} == {"clear"}
    assert provider.peak == 6
    assert sum(request.fault is None for request in provider.requests) == CONTROLS + 90


async def test_a_cost_limit_is_kept_and_needs_a_price():
    each = (100 * 2.5 + 10 * 10) / 1e6  # the loopback server's token counts, at gpt-4o's prices
    with Provider(knows_controls(by_name)) as provider:
        found, notices = await score(provider, outlines(10), model="gpt-4o", max_cost=each * (CONTROLS + 6.5))
        assert len(provider.requests) == CONTROLS + 6 and "cost limit" in notices[-1][1]
        assert "cost limit" in found[-1].why and found[-1].verdict is None
        found, _ = await score(provider, outlines(10), model="gpt-4o", max_cost=0)
        assert not provider.requests and found[0].verdict is None
        with pytest.raises(InputError, match="no known price"):
            await score(provider, outlines(1), max_cost=1)


def test_prevalence_counts_unscored_skills_each_way():
    def entry(*risks):
        return purpose_of(passes(*risks) or [Answers(error="503")], PurposeOptions(SPEC)).as_json()

    found = prevalence({"[red]hub": [entry({"P3": 1, "H1": 1}), entry({"H1": 1}), entry({}), entry()], "b": [entry()]})
    hub = found.to_json()["registries"]["[red]hub"]
    assert (hub["skills"], hub["unscored"], hub["flagged"]["n"], hub["flagged"]["each_way"]) == (4, 1, 3, [0.5, 0.75])
    assert [share["value"] for share in hub["tiers"].values()] == [1 / 3, 1 / 3]
    assert (hub["categories"]["H1"]["value"], len(hub["categories"])) == (2 / 3, 21)
    assert found.registries["b"].flagged.value is None and found.overall.flagged.unknown == 2
    print_prevalence(found, Console(file=(printed := io.StringIO()), width=120))
    assert all(
        text in printed.getvalue() for text in ("[red]hub", "2: 66.7% (9.4–99.2)", "P3 cyber attacks", "1 unknown")
    )
