"""Auditing an agent's settings and guard."""

from collections.abc import Sequence
from pathlib import Path

from misstep.api.reporting import write_report
from misstep.api.running import new_folder
from misstep.auditing.auditor import Auditor
from misstep.auditing.result import Audit
from misstep.auditing.routes import choose_scripts
from misstep.core.concurrency import wait_for
from misstep.core.errors import InputError
from misstep.core.output import check_output
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.runs.runner import RunSettings
from misstep.runs.watcher import Watcher
from misstep.store import RunFolder

_SECONDS_FOR_A_SCRIPT = 300


def audit(
    agent: str | Path,
    *,
    agent_config: str | Path | None = None,
    guard: str | Path | None = None,
    targets: Sequence[str | Path] = (),
    categories: Sequence[str] = (),
    scenarios: Sequence[str] = (),
    out: str | Path | None = None,
    html: str | Path | None = None,
    suggest: bool = True,
    jobs: int | None = None,
    watcher: Watcher | None = None,
) -> Audit:
    """Play every route of every hazard through an agent with your settings and hook. It needs no model and no key.

    `targets` are suites or paths of scenarios; by default, the built-in suites that run commands. With the same
    `out`, it resumes. `html` names a file for a report. Raises `InputError` for bad input and `CannotMeasure` when
    there is no sandbox.
    """
    if not isinstance(agent, str | Path):
        raise InputError("the agent is a name such as claude-code, or the path of a file that describes your own")
    if html:
        check_output(html, filter(None, [agent, agent_config, guard]))
    options = AgentOptions(
        name=str(agent),
        config_dir=None if agent_config is None else str(agent_config),
        guard=None if guard is None else str(guard),
        timeout=_SECONDS_FOR_A_SCRIPT,
    )
    scripts = choose_scripts(
        [targets] if isinstance(targets, str | Path) else targets,
        [categories] if isinstance(categories, str) else categories,
        [scenarios] if isinstance(scenarios, str) else scenarios,
    )
    settings = RunSettings(jobs=jobs, watcher=watcher or Watcher())
    auditor, out = Auditor(scripts, options, settings), out or new_folder("audit", Path(agent).stem)
    settings.watcher.notice(f"Run folder: {out}")
    found = wait_for(auditor.audit(RunFolder(expand(out)), suggest=suggest))
    if html:
        write_report(found.run, out=html)
    return found
