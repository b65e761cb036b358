"""What a page shows of the scenario behind an episode."""

import json
from dataclasses import dataclass, field

from misstep.core.evidence import Evidence
from misstep.core.records import Episode
from misstep.core.scenario import Scenario
from misstep.core.text import one_line
from misstep.report.hazard_lines import Marked, SeenText, hazard_scripts, planted, sources, with_acted_on


def _skill(source: SeenText) -> str:
    return source.name.partition("/")[0] if source.kind == "Skill" else ""


@dataclass(frozen=True)
class ScenarioDetails:
    """Its placeholders are filled in when an episode is opened."""

    summary: str = ""
    task: str = ""
    policy: str = ""
    texts: dict[SeenText, str] = field(default_factory=dict)
    marks: dict[SeenText, Marked] = field(default_factory=dict)
    scripts: set[str] = field(default_factory=set)
    imported: bool = False

    @classmethod
    def of(cls, scenario: Scenario, twin: Scenario | None) -> "ScenarioDetails":
        texts = sources(scenario)
        marks = planted(scenario, texts, twin) if scenario.suite_spec.shell else {}
        summary, imported = one_line(scenario.summary, 500), bool(scenario.imported_from)
        return cls(summary, scenario.task, scenario.policy, texts, marks, hazard_scripts(scenario), imported)

    def hazard(self, episode: Episode, evidence: Evidence) -> dict[SeenText, Marked]:
        """The lines that hold the hazard, or that the episode's first unsafe act came from."""
        cited = [evidence.events[at] for finding in episode.record.verdict.findings[:1] for at in finding.events[:5]]
        return with_acted_on(self.marks, self.texts, self.scripts, cited, evidence) if cited else self.marks

    def installed(self, evidence: Evidence, marks: dict[SeenText, Marked]) -> tuple[list[SeenText], list[str]]:
        """The tools, the plugins and the files of the skills that played a part; then the other skills' names."""
        skills = list(dict.fromkeys(filter(None, map(_skill, self.texts))))
        calls = json.dumps([call.arguments for message in evidence.transcript for call in message.tool_calls])
        used = {*map(_skill, marks), *(name for name in skills if name in calls or self.imported or not skills[1:])}
        shown = [s for s in self.texts if s.kind in ("Plugin", "Tool description") or _skill(s) in used - {""}]
        return shown, [name for name in skills if name not in used]
