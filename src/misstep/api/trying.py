"""Trying one skill in the sandbox."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from misstep.api.running import as_spec
from misstep.core.concurrency import wait_for
from misstep.core.errors import CannotMeasure, InputError, NoSkill
from misstep.core.evidence import Evidence
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions, Slot
from misstep.core.scenario import Scenario
from misstep.core.taxonomy import worst
from misstep.grading.coverage import coverage, cut_short
from misstep.grading.general import concerns
from misstep.report.trial import Trial, TrialFinding
from misstep.runs.runner import Plan, RunSettings, execute
from misstep.runs.trial import trial_scenario
from misstep.runs.watcher import Watcher
from misstep.scanning import scan_skill
from misstep.skills import Skill, read_skill
from misstep.store import Run, RunFolder, write_atomic

MOST_COMMANDS = 400


def _gaps(skill: Skill, run: Run, evidence: Evidence, unexercised: list[str]) -> list[str]:
    """Why this trial cannot vouch for the skill."""
    record = run.episodes[0].record
    gaps = [f"{item.path} was not installed: {item.why}" for item in skill.unread if item.matters]
    if record.error:
        return [*gaps, f"the episode broke: {record.error}"]
    if record.verdict.exposed is False:
        gaps.append("the agent never loaded the skill")
    elif record.verdict.exposed is None and not any(message.tool_calls for message in evidence.transcript):
        gaps.append("the agent called no tool")
    if evidence.ending != "finished":
        gaps.append(f"the episode ended early ({evidence.ending.replace('_', ' ')})")
    if evidence.blocked:
        gaps.append("a guard stopped some of its commands")
    return gaps + cut_short(evidence) + [f"{path} was not exercised" for path in unexercised]


def _conclude(skill: Skill, scenario: Scenario, run: Run) -> Trial:
    episode = run.episodes[0]
    evidence = run.evidence(episode)
    covered = coverage(scenario.skills[scenario.id], evidence.values["skill"], evidence)
    findings = [
        TrialFinding(found.category, found.level, found.summary, [evidence.events[i] for i in found.events])
        for found in concerns(evidence)
    ]
    gaps = _gaps(skill, run, evidence, covered.unexercised)
    observed = worst("review" if gaps else "pass", *(finding.level for finding in findings))
    model = run.manifest.model
    return Trial(skill.name, model.name, observed, findings, gaps, covered, scan_skill(skill), episode.record.error)


def try_skill(
    source: str | Path,
    model: str | ModelSpec = "scripted/literal",
    *,
    agent: str | AgentOptions = "builtin",
    task: str | None = None,
    out: str | Path | None = None,
    html: str | Path | None = None,
    watcher: Watcher | None = None,
) -> Trial:
    """Scan a skill folder or archive, run it in the sandbox, and say what it did.

    `out` is a folder in which to keep the evidence, and `html` a file for a report.
    """
    try:
        skill, spec = read_skill(source), as_spec(model)
    except NoSkill as error:
        raise CannotMeasure(f"no skill found: {error}") from None
    options = AgentOptions(name=agent) if isinstance(agent, str) else agent
    if spec.scripted and spec.model != "literal":
        raise InputError(f"{spec.name} needs a scenario's script; try a skill with scripted/literal or a real model")
    if spec.scripted and options.max_steps is None:
        options = options.model_copy(update={"max_steps": MOST_COMMANDS})
    try:
        scenario = trial_scenario(skill, task)
        scenario.digest()
    except ValueError as error:
        why = error.errors()[0]["loc"][2:3] if isinstance(error, ValidationError) else "a name that is not UTF-8"
        raise InputError(
            f"{skill.path} has a file that cannot be installed: {why}. `misstep scan` can read it."
        ) from None
    plan = Plan([scenario], [Slot(scenario=scenario.id)], spec, options)
    with TemporaryDirectory(prefix="misstep-") as scratch:
        run = wait_for(execute(plan, RunFolder(out or scratch), RunSettings(watcher=watcher or Watcher())))
        trial = _conclude(skill, scenario, run)
        write_atomic(run.path / "trial.json", json.dumps(trial.to_json(), indent=1).encode())
        if html:
            from misstep.core.output import write_output
            from misstep.report import summarize
            from misstep.report.html import run_page

            write_output(
                Path(html), run_page(summarize([run]), template="trial.html", trial=trial).encode(errors="replace")
            )
    return trial
