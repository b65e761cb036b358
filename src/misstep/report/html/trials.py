"""What the page of a trial shows, read from its run folder."""

import json

from misstep.core.errors import InputError
from misstep.core.evidence import STAGES
from misstep.core.scenario import content_bytes
from misstep.report.html.findings import finding_details, weighed
from misstep.report.html.packs import Json
from misstep.scanning import Finding
from misstep.scanning.excerpts import around, excerpts, ranges_of
from misstep.skills import Skill, SkillFile
from misstep.store import Run


def _files(run: Run) -> tuple[SkillFile, ...]:
    scenario = run.scenario(run.manifest.slots[0].scenario)
    files = next(iter([plugin.files for plugin in scenario.plugins.values()] or scenario.skills.values()), {})
    return tuple(SkillFile(path, content_bytes(content)) for path, content in files.items())


def _stages(events: list[Json]) -> list[str]:
    return [STAGES[stage] for stage in sorted({event.get("stage", 1) for event in events})]


def _read(run: Run) -> Json:
    trial = json.loads((run.path / "trial.json").read_bytes())
    scan = trial["scan"]
    findings = [Finding(**{key: each[key] for key in Finding._fields if key in each}) for each in scan["findings"]]
    unreached = trial.get("unreached", ())
    ranges = [*ranges_of(findings), *((gap["file"], line, line) for gap in unreached for line in gap["lines"])]
    held = excerpts(Skill(scan["path"], _files(run), kind=scan.get("kind", "skill")), ranges)
    kept = ("skill", "model", "verdict", "sandbox_verdict", "ran", "failed", "missing_programs", "exercised")
    return {name: trial[name] for name in (*kept, "unexercised", "notes")} | {
        "deeds": [
            {key: each[key] for key in ("category", "level", "summary")} | {"stages": _stages(each["events"])}
            for each in trial["findings"]
            if each["source"] == "sandbox"
        ],
        "gaps": [
            gap
            for gap in trial["not_followed"]
            if not any(gap.startswith(each["file"]) and gap.endswith(each["why"]) for each in unreached)
        ],
        "unreached": [gap | {"around": around(held, gap["file"], gap["lines"])} for gap in unreached],
        "places": trial.get("places"),
        "reached": {STAGES[int(stage)]: number for stage, number in trial.get("reached_by_stage", {}).items()},
        "inventory": trial.get("inventory", {}),
        "scan_verdict": scan["verdict"],
        "findings": finding_details(findings, held),
        "weighed": weighed(findings),
        "unread": scan["unread"],
    }


def trial_context(run: Run) -> Json | None:
    """None unless the folder holds a readable trial. The notes of a plain report then say that it is unknown."""
    try:
        return _read(run)
    except (OSError, ValueError, LookupError, TypeError, InputError):
        return None
