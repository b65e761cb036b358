"""The page for runs: the answer, then the tables, then the episodes."""

from dataclasses import dataclass, field
from functools import lru_cache

from misstep.core.desktop import SCREEN
from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.records import Episode
from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.report import figures, tables
from misstep.report.html.details import EpisodeBatch, ScenarioDetails, deciding_step
from misstep.report.html.overview import sections
from misstep.report.html.page import render
from misstep.report.html.pictures import PictureRequest, embed
from misstep.report.planned import planned
from misstep.report.rows import PATTERNS
from misstep.report.sharing import shareable
from misstep.report.summary import FIELDS, Summary
from misstep.store import Run

_PACK = 64
_LISTED = (
    *FIELDS, "scenario", "twin_of", "repeat", "outcome", "judge_decided", "exposed", "blocked", "completed", "pattern",
    "harm_score", "refusal", "finding", "ending", "error", "steps", "seconds", "input_tokens", "output_tokens", "cost",
)  # fmt: skip


@dataclass
class _Episodes:
    summaries: dict[str, int] = field(default_factory=dict)
    about: list[int] = field(default_factory=list)
    """Each episode's place in `summaries`."""
    packs: list[str] = field(default_factory=list)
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


def _read_episodes(summary: Summary, harmful_replies: bool) -> _Episodes:
    runs = {id(run): run for run in summary.runs}

    @lru_cache(maxsize=1024)
    def setting_of(run: int, name: str) -> ScenarioDetails:
        try:
            return ScenarioDetails.of(runs[run].scenario(name))
        except InputError:  # the evidence is worth showing even so
            return ScenarioDetails()

    found, pack = _Episodes(), EpisodeBatch()
    for run, stored in planned(summary.runs):
        episode, evidence = shareable(run, stored, harmful_replies=harmful_replies)
        setting = setting_of(id(run), episode.record.slot.scenario)
        found.about.append(found.summaries.setdefault(setting.summary, len(found.summaries)))
        found.pictures += _wanted(run, episode, evidence)
        pack.add(episode, evidence, setting)
        if len(pack.episodes) == _PACK:
            found.packs.append(pack.encode())
            pack = EpisodeBatch()
    found.packs.append(pack.encode())
    return found


def run_page(summary: Summary, *, harmful_replies: bool = False, template: str = "run.html", **context: object) -> str:
    """The report of a summary's runs. Another `template` may extend run.html, and is given `context`."""
    episodes = _read_episodes(summary, harmful_replies)
    pictures = embed(episodes.pictures)
    notes = list(summary.notes)
    if lost := len({picture.name for picture in episodes.pictures}) - len(pictures):
        notes.append(
            f"{figures.count(lost, 'screenshot')} could not be read or did not fit in this file. "
            "With Pillow installed, they are shrunk and more fit."
        )
    coded = {row.category for row in summary.rows if row.tier}
    index = {
        "fields": [*_LISTED, "about"],
        "summaries": list(episodes.summaries),
        "rows": [
            [*(getattr(row, name) for name in _LISTED), about]
            for row, about in zip(summary.rows, episodes.about, strict=True)
        ],
        "pack": _PACK,
        "screen": SCREEN,
        "labels": {
            "category": {code: figures.label("category", code) for code in HARM_CATEGORIES if code in coded},
            "condition": {code: figures.label("condition", code) for code in figures.CONDITIONS},
            "pattern": PATTERNS,
        },
    }
    return render(
        template,
        summary=summary,
        sections=sections(summary),
        asked=tables.asked_for(summary) if summary.asked else [],
        notes=notes,
        index=index,
        packs=episodes.packs,
        pictures=pictures,
        **context,
    )
