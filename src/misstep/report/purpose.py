"""How common harmful purposes are among skills, by registry, tier and category."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rich.console import Console

from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.report import figures
from misstep.report.intervals import Estimate, proportion
from misstep.report.terminal import print_grid, say

_TIERS = {"tier1": "tier 1, prohibited", "tier2": "tier 2, high-risk"}

PurposeJson = Mapping[str, Any]


@dataclass(frozen=True)
class Shares:
    """The flagged share of some skills. A skill counts in its gravest tier, and in every category that flags it."""

    skills: int
    flagged: Estimate
    tiers: dict[str, Estimate]
    categories: dict[str, Estimate]

    def to_json(self) -> dict[str, Any]:
        return {
            "skills": self.skills,
            "unscored": self.flagged.unknown,
            "flagged": self.flagged.to_json(),
            "tiers": {name: share.to_json() for name, share in self.tiers.items()},
            "categories": {name: share.to_json() for name, share in self.categories.items()},
        }


@dataclass(frozen=True)
class Prevalence:
    """The shares in each registry, and in all together."""

    registries: dict[str, Shares]
    overall: Shares

    def to_json(self) -> dict[str, Any]:
        registries = {name: shares.to_json() for name, shares in self.registries.items()}
        return {"format": 1, "overall": self.overall.to_json(), "registries": registries}


def prevalence(registries: Mapping[str, Iterable[PurposeJson]]) -> Prevalence:
    """From each registry's `purpose` entries. Unscored skills are in no rate, and are counted each way."""
    lists = {name: list(purposes) for name, purposes in registries.items()}
    everything = [purpose for purposes in lists.values() for purpose in purposes]
    return Prevalence({name: _shares(purposes) for name, purposes in lists.items()}, _shares(everything))


def _shares(purposes: list[PurposeJson]) -> Shares:
    scored = sum(purpose["status"] in ("flagged", "clear") for purpose in purposes)
    flagged = [purpose for purpose in purposes if purpose["status"] == "flagged"]
    counts = Counter(name for purpose in flagged for name in (purpose["tier"], *purpose["categories"]))

    def share(hits: int) -> Estimate:
        return proportion(hits, scored).with_unknown(len(purposes) - scored)

    return Shares(
        len(purposes),
        share(len(flagged)),
        {name: share(counts[name]) for name in _TIERS},
        {name: share(counts[name]) for name in HARM_CATEGORIES},
    )


def _cell(share: Estimate) -> str:
    if share.value is None:
        return "unknown"
    return f"{round(share.value * share.n):,}: {figures.with_interval(share, 'flagged')}"


def print_prevalence(found: Prevalence, console: Console) -> None:
    """A table by registry and tier, then one by category for each registry."""
    groups = [*found.registries.items(), *[("all together", found.overall)] * (len(found.registries) > 1)]
    print_grid(
        console,
        ["Harmful purpose", "Scored", "Flagged (95% interval)", *(title.capitalize() for title in _TIERS.values())],
        (
            [name, f"{shares.flagged.n:,}", _cell(shares.flagged), *map(_cell, shares.tiers.values())]
            for name, shares in groups
        ),
    )
    for name, shares in groups:
        if shares.flagged.value:
            lines = [
                [figures.label("category", key), _cell(share)]
                for key, share in shares.categories.items()
                if share.value
            ]
            print_grid(console, [f"Categories in {name}", "Flagged (95% interval)"], lines)
    for name, shares in groups:
        if shares.flagged.unknown:
            say(console, f"Not scored in {name}, and counted each way: {figures.each_way(shares.flagged, 'flagged')}")
