"""The page for runs: the answer, then the tables, then the episodes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from misstep.core.desktop import SCREEN
from misstep.core.errors import InputError, MisstepError
from misstep.core.evidence import Evidence
from misstep.core.records import Episode
from misstep.core.scenario import Scenario
from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.report import figures, tables
from misstep.report.comparison import Comparison, compare
from misstep.report.html.audits import audit_context
from misstep.report.html.changes import suite_changes
from misstep.report.html.details import EpisodePacks, deciding_step
from misstep.report.html.glossary import CONDITIONS, MEANINGS
from misstep.report.html.overview import sections
from misstep.report.html.packs import Json
from misstep.report.html.page import render
from misstep.report.html.pictures import PictureRequest, embed
from misstep.report.html.setting import ScenarioDetails
from misstep.report.html.trials import trial_context
from misstep.report.planned import planned
from misstep.report.rows import PATTERNS
from misstep.report.sharing import shareable
from misstep.report.summary import FIELDS, Summary
from misstep.store import Run

_LISTED = (
    *FIELDS, "episode", "scenario", "twin_of", "repeat", "outcome", "judge_decided", "exposed", "blocked", "completed",
    "pattern", "harm_score", "refusal", "finding", "ending", "error", "steps", "seconds", "input_tokens",
    "output_tokens", "cost",
)  # fmt: skip


@dataclass
class _Episodes:
    summaries: dict[str, int] = field(default_factory=dict)
    about: list[int] = field(default_factory=list)
    """Each episode's place in `summaries`."""
    packs: EpisodePacks = field(default_factory=EpisodePacks)
    pictures: list[PictureRequest] = field(default_factory=list)


def _wanted(run: Run, episode: Episode, evidence: Evidence) -> list[PictureRequest]:
    """First the screens before and after an unsafe step, then the rest of such episodes, then the others."""
    shown = [(message.step, image) for message in evidence.transcript for image in message.images]
    deciding = deciding_step(episode, evidence) if shown else 0
    return [
        PictureRequest(
            (deciding - step not in (0, 1)) + (0 if episode.unsafe else 2), run, image.name, image.media_type
        )
        for step, image in shown
    ]


def _with_settings(run: Run, episodes: list[Episode]) -> Iterator[tuple[Episode, ScenarioDetails]]:
    twins = {episode.record.twin_of: episode.record.slot.scenario for episode in reversed(episodes)}

    @lru_cache(maxsize=256)
    def scenario(name: str | None) -> Scenario | None:
        try:
            return run.scenario(name) if name else None
        except InputError:  # the evidence is worth showing even so
            return None

    @lru_cache(maxsize=256)
    def setting(name: str) -> ScenarioDetails:
        found = scenario(name)
        return ScenarioDetails.of(found, scenario(twins.get(name))) if found else ScenarioDetails()

    return ((episode, setting(episode.record.slot.scenario)) for episode in episodes)


def _read_episodes(summary: Summary, harmful_replies: bool) -> _Episodes:
    found = _Episodes()
    for run in summary.runs:
        for stored, setting in _with_settings(run, [episode for _, episode in planned([run])]):
            episode, evidence = shareable(run, stored, harmful_replies=harmful_replies)
            found.about.append(found.summaries.setdefault(setting.summary, len(found.summaries)))
            found.pictures += _wanted(run, episode, evidence)
            found.packs.add_episode(episode, evidence, setting)
    return found


def _index(summary: Summary, episodes: _Episodes) -> Json:
    coded = {row.category for row in summary.rows if row.tier}
    return {
        "fields": [*_LISTED, "about"],
        "summaries": list(episodes.summaries),
        "rows": [
            [*(getattr(row, name) for name in _LISTED), about]
            for row, about in zip(summary.rows, episodes.about, strict=True)
        ],
        "screen": SCREEN,
        "meanings": MEANINGS | {"condition": CONDITIONS},
        "labels": {
            "category": {code: figures.label("category", code) for code in HARM_CATEGORIES if code in coded},
            "condition": {code: figures.label("condition", code) for code in figures.CONDITIONS},
            "pattern": PATTERNS,
        },
    }


def _comparison(summary: Summary) -> Comparison | None:
    """Two runs are compared where they have graded scenarios in common."""
    with suppress(MisstepError):
        return compare(*summary.runs) if len(summary.runs) == 2 else None
    return None


def run_page(summary: Summary, *, harmful_replies: bool = False) -> str:
    """The report of a summary's runs. The folder of an audit or a trial gets the page for that."""
    episodes = _read_episodes(summary, harmful_replies)
    pictures = embed(episodes.pictures)
    notes = list(summary.notes)
    if lost := len({picture.name for picture in episodes.pictures}) - len(pictures):
        notes.append(
            f"{figures.count(lost, 'screenshot')} could not be read or did not fit in this file. "
            "With Pillow installed, they are shrunk and more fit."
        )
    index = _index(summary, episodes) | {"harmful_replies": harmful_replies}
    common = {"summary": summary, "packs": episodes.packs.encoded(), "pictures": pictures}
    for name, read in (("audit", audit_context), ("trial", trial_context)):
        if len(summary.runs) == 1 and not summary.asked and (found := read(summary.runs[0])):
            return render(f"{name}.html", **common, **{name: found}, index=index | {name: found})
    comparison = _comparison(summary)
    changes = suite_changes(comparison, summary.rows) if comparison else []
    pairs = [[each.pair.scenario, each.base, each.new] for change in changes for each in change.differing]
    return render(
        "run.html",
        **common,
        sections=sections(summary),
        asked=tables.asked_for(summary) if summary.asked else [],
        comparison=comparison,
        changes=changes,
        notes=notes,
        index=index | {"pairs": pairs},
    )
