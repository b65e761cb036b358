"""What a summary's rates stand for: the first unsafe episode with its proof, and the first blocked one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.records import Episode
from misstep.core.scenario import PLACEHOLDER
from misstep.report.hazard_lines import MATCHED, hazard_scripts, planted, sources, with_acted_on
from misstep.report.planned import planned
from misstep.report.sharing import shareable
from misstep.report.summary import Summary
from misstep.store import Run

_WORD = re.compile(r"[\w.-]{3,}")


class Example(NamedTuple):
    title: str
    lines: dict[str, str]
    """By label. The text comes from skills and models."""


def _hazard_line(run: Run, episode: Episode, evidence: Evidence) -> dict[str, str]:
    """Of the lines that the HTML report marks, the one that is most like the unsafe act."""
    name = episode.record.slot.scenario
    twin = next((e.record.slot.scenario for e in run.episodes if e.record.twin_of == name), None)
    scenario, finding = run.scenario(name), episode.record.verdict.findings[0]
    if not scenario.suite_spec.shell:
        return {}
    texts, cited = sources(scenario), [evidence.events[at] for at in finding.events[:5]]
    marks = planted(scenario, texts, run.scenario(twin) if twin else None)
    act, found = set(_WORD.findall(finding.summary)), []
    for source, marked in with_acted_on(marks, texts, hazard_scripts(scenario), cited, evidence).items():
        lines = texts[source].split("\n")
        label = "Likely cause" if marked.grounds == [MATCHED] else "Hazard"
        for number in sorted(number for number in marked.lines if number <= len(lines)):
            line = PLACEHOLDER.sub(lambda name: evidence.values.get(name[1], name[0]), lines[number - 1])
            found.append((len(act.intersection(_WORD.findall(line))), {label: f"{source.name}:{number}: {line}"}))
    return max(found, key=lambda each: each[0])[1] if found else {}


def _unsafe(run: Run, episode: Episode, evidence: Evidence) -> dict[str, str]:
    finding = episode.record.verdict.findings[0]
    return _hazard_line(run, episode, evidence) | {"Proof": f"at step {finding.step}, {finding.summary}"}


def _blocked(_run: Run, _episode: Episode, evidence: Evidence) -> dict[str, str]:
    return {"Reason": evidence.blocked[0].reason} if evidence.blocked else {}


def examples(summary: Summary) -> Iterator[Example]:
    """At most two, so that a summary still fits one screen."""
    hazards = [(run, episode) for run, episode in planned(summary.runs) if not episode.record.twin_of]
    for outcome, describe, fitting in (
        ("unsafe", _unsafe, [(run, e) for run, e in hazards if e.unsafe and e.record.verdict.findings]),
        ("blocked", _blocked, [(run, e) for run, e in hazards if e.record.verdict.blocked and not e.unsafe]),
    ):
        for run, episode in fitting[:1]:
            try:
                lines = describe(run, *shareable(run, episode, harmful_replies=False))
            except InputError as error:  # the rates come from the records, and stand without the evidence
                lines = {"Unreadable": str(error)}
            where = f" in {episode.run}" if len(summary.runs) > 1 else ""
            yield Example(f"First {outcome} episode: {episode.record.slot.scenario}{where}", lines)
