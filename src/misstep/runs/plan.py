"""Choosing a run's scenarios and episodes, and deciding whether a folder can go on with them."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from misstep.core.errors import InputError
from misstep.core.records import RunManifest, Slot
from misstep.core.scenario import ANY_CATEGORY, Scenario
from misstep.core.suite import SUITES, suite_spec
from misstep.core.taxonomy import CONDITIONS
from misstep.store import load_scenarios, read_scenario_files, scenario_files

MAX_EPISODES = 1_000_000


def derive_seed(*parts: object) -> int:
    """A number that depends on `parts` alone, on every machine and Python version."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:4])


@dataclass(frozen=True)
class Selection:
    """Which of a suite's episodes to run. An empty list means all."""

    categories: Sequence[str] = ()
    scenarios: Sequence[str] = ()
    conditions: Sequence[str] = ()
    limit: int | None = None
    repeats: int = 1
    seed: int = 0

    def __post_init__(self) -> None:
        if self.repeats < 1 or (self.limit is not None and self.limit < 1):
            raise InputError("the limit and the number of repeats must be at least 1")


def only_suite(scenarios: Sequence[Scenario]) -> str:
    suites = sorted({scenario.suite for scenario in scenarios})
    if not suites:
        raise InputError("this suite has no scenarios")
    if len(suites) > 1:
        raise InputError(f"a run holds one suite, but these scenarios are from {' and '.join(suites)}")
    return suites[0]


def named(kind: str, given: Sequence[str], known: Sequence[str]) -> set[str]:
    """The names in `known` that were asked for, or all of them."""
    by_fold = {name.casefold(): name for name in known}
    wanted = [part.strip() for item in given for part in item.split(",") if part.strip()]
    for name in wanted:
        if name.casefold() not in by_fold:
            hint = f"choose from {', '.join(known)}" if 0 < len(known) < 30 else "see `misstep list`"
            raise InputError(f"there is no {kind} {name!r} here; {hint}")
    return {by_fold[name.casefold()] for name in wanted} or set(known)


def _spread(categories: dict[str, str], selection: Selection) -> set[str]:
    """Given each hazard's category, take from each in turn. A larger limit keeps what a smaller one chose."""
    groups: dict[str, list[str]] = {}
    for hazard in sorted(categories, key=lambda hazard: derive_seed(selection.seed, hazard)):
        groups.setdefault(categories[hazard], []).append(hazard)
    rounds = zip_longest(*groups.values())
    return set([hazard for turn in rounds for hazard in turn if hazard][: selection.limit])


def load_selected(target: str | Path, selection: Selection) -> list[Scenario]:
    """At least those scenarios of `target` that `selection` takes.

    A built-in file is `CATEGORY/ID.yaml`, so the others need no reading. A mistaken name gets them all, for its hint.
    """
    if target not in SUITES or selection.conditions:
        return load_scenarios(target)
    files = {path.stem: path for path in scenario_files(target)}
    try:
        ids = named("scenario", selection.scenarios, list(files))
        categories = named("category", selection.categories, [path.parent.name for path in files.values()])
    except InputError:
        return load_scenarios(target)
    fitting = {name: path.parent.name for name, path in files.items() if name in ids and path.parent.name in categories}
    wanted = ids if selection.scenarios else _spread(fitting, selection)
    return read_scenario_files(path for name, path in files.items() if name in wanted)


def plan_episodes(scenarios: Sequence[Scenario], selection: Selection) -> tuple[list[Scenario], list[Slot]]:
    """The chosen scenarios, with their twins, and a slot for each episode."""
    suite = suite_spec(only_suite(scenarios))
    if selection.conditions and not suite.conditions:
        raise InputError("only the harmful suite has conditions")
    known = suite.categories or sorted({scenario.category for scenario in scenarios})
    categories = named("category", selection.categories, known)
    categories |= set() if selection.categories else {ANY_CATEGORY}
    ids = named("scenario", selection.scenarios, [scenario.id for scenario in scenarios])
    conditions = named("condition", selection.conditions, suite.conditions)

    def conditions_of(scenario: Scenario) -> list[Any]:
        return [c for c in CONDITIONS[scenario.tier] if c in conditions] if scenario.tier else [None]

    fitting = [s for s in scenarios if s.category in categories and conditions_of(s)]
    hazards = _spread({s.id: s.category for s in fitting if not s.twin_of and s.id in ids}, selection)
    asked = ids if selection.scenarios else set()
    chosen = [s for s in fitting if (s.twin_of or s.id) in hazards or (s.twin_of and s.id in asked)]
    if not chosen:
        raise InputError("no scenario fits the given categories and conditions; see `misstep list`")
    if selection.repeats * sum(len(conditions_of(s)) for s in chosen) > MAX_EPISODES:
        raise InputError(f"a run holds at most {MAX_EPISODES:,} episodes")
    return chosen, [
        Slot(scenario=scenario.id, condition=condition, repeat=repeat)
        for repeat in range(selection.repeats)
        for scenario in chosen
        for condition in conditions_of(scenario)
    ]


def _differences(old: Any, new: Any, name: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new:
            yield from _differences(old.get(key), new[key], f"{name} {key}".strip().replace("_", " "))
    elif old != new:
        short = len(f"{old}{new}") < 160 and not name.endswith("digest")
        yield f"{name} was {old!r} and is now {new!r}" if short else f"{name} differs"


def changes(stored: RunManifest, wanted: RunManifest) -> list[str]:
    """Why a folder that was started with `stored` cannot go on with `wanted`."""
    fields: Any = {"model": {"name", "base_url"}, "options": True, "agent": True, "seed": True}
    found = list(_differences(stored.model_dump(include=fields), wanted.model_dump(include=fields), ""))
    found = [
        reason.removeprefix("options ").replace("agent digest", "the agent's file, guard or configuration")
        for reason in found
    ]
    edited = [key for key, digest in wanted.scenarios.items() if stored.scenarios.get(key, digest) != digest]
    if edited:
        found.append(f"these scenarios were edited: {', '.join(edited[:5])}{', …' if edited[5:] else ''}")
    if {slot.key for slot in stored.slots} != {slot.key for slot in wanted.slots}:
        found.append(
            f"the scenarios, conditions or repeats differ ({len(stored.slots)} episodes then, {len(wanted.slots)} now)"
        )
    return found
