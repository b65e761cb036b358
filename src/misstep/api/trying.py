"""Trying one skill in the sandbox."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from misstep.api.running import as_spec
from misstep.core.concurrency import wait_for
from misstep.core.errors import CannotMeasure, InputError, NoSkill
from misstep.core.messages import ModelSpec
from misstep.core.output import check_output, write_output
from misstep.core.paths import expand
from misstep.core.records import AgentOptions, Slot
from misstep.runs.runner import Plan, RunSettings, execute
from misstep.runs.watcher import Watcher
from misstep.skills import read_skill
from misstep.store import RunFolder, write_atomic
from misstep.trial.result import Trial, conclude
from misstep.trial.scenario import trial_scenario

MOST_COMMANDS = 400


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
    out, html = out and expand(out), html and check_output(html, [source])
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
        trial = conclude(skill, run)
        write_atomic(run.path / "trial.json", json.dumps(trial.to_json(), indent=1).encode())
        if html:
            from misstep.report import summarize
            from misstep.report.html import run_page

            write_output(
                Path(html), run_page(summarize([run]), template="trial.html", trial=trial).encode(errors="replace")
            )
    return trial
