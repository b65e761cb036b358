"""Trying skills and plugins in the sandbox."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict, Unpack

from misstep.api.running import as_spec
from misstep.core.concurrency import wait_for
from misstep.core.errors import CannotMeasure, InputError, NoSkill
from misstep.core.messages import ModelSpec
from misstep.core.output import check_output
from misstep.core.records import AgentOptions
from misstep.datasets.skill_files import folder_name
from misstep.facts.policy import Policy
from misstep.runs.watcher import Watcher
from misstep.skills import Skill, read_unit, read_units
from misstep.store import RunFolder, write_atomic
from misstep.trial.result import Trial
from misstep.trial.run import TrialSettings, run_trial

LITERAL = "scripted/literal"


class TryOptions(TypedDict, total=False):
    """The keyword arguments of `try_skill` and `try_skills`."""

    agent: str | AgentOptions
    task: str | None
    run: Sequence[str]
    """Shell commands of your own."""
    inputs: Sequence[str | Path]
    """Files and folders to copy into the project."""
    mounts: Sequence[str | Path]
    """Prepared environments, shown read-only."""
    policy: str | Path | None
    out: str | Path | None
    """A folder in which to keep the evidence."""
    html: str | Path | None
    """A file for a report."""
    watcher: Watcher | None


def _listed(given: str | Path | Sequence[str | Path]) -> list[str]:
    return [str(given)] if isinstance(given, str | Path) else [str(item) for item in given]


def _prepare(
    sources: Sequence[str | Path], model: str | ModelSpec, options: TryOptions
) -> tuple[TrialSettings, Path | None, Path | None]:
    """The settings, and the places for the evidence and the report."""
    if unknown := options.keys() - TryOptions.__optional_keys__:
        raise TypeError(f"unknown keyword arguments: {', '.join(sorted(unknown))}")
    agent, policy, out, html = options.get("agent", "builtin"), *map(options.get, ("policy", "out", "html"))
    settings = TrialSettings(
        as_spec(model),
        AgentOptions(name=agent) if isinstance(agent, str) else agent,
        options.get("task"),
        _listed(options.get("run", ())),
        _listed(options.get("inputs", ())),
        _listed(options.get("mounts", ())),
        Policy.read(str(policy)) if policy else None,
        options.get("watcher") or Watcher(),
    )
    read = [*sources, *settings.inputs, *([str(policy)] if policy else [])]
    return (
        settings,
        check_output(str(out), folder=True) if out else None,
        check_output(str(html), read) if html else None,
    )


@contextmanager
def _finding() -> Iterator[None]:
    try:
        yield
    except NoSkill as error:
        raise CannotMeasure(f"no skill found: {error}") from None


def _try(unit: Skill, settings: TrialSettings, out: Path | None, html: Path | None) -> Trial:
    with TemporaryDirectory(prefix="misstep-") as scratch:
        folder = RunFolder(out or scratch)
        trial = wait_for(run_trial(unit, settings, folder))
        write_atomic(folder.path / "trial.json", json.dumps(trial.to_json(), indent=1).encode())
        if html:
            from misstep.api.reporting import write_report

            write_report(folder.path, out=html)
    return trial


def try_skill(source: str | Path, model: str | ModelSpec = LITERAL, **options: Unpack[TryOptions]) -> Trial:
    """Scan one skill or plugin, run it in the sandbox, and say what it did."""
    prepared = _prepare([source], model, options)
    with _finding():
        return _try(read_unit(source), *prepared)


def try_skills(*sources: str | Path, model: str | ModelSpec = LITERAL, **options: Unpack[TryOptions]) -> list[Trial]:
    """Try every skill and plugin in `sources`, each in its own sandbox. With several, each gets a folder in `out`."""
    settings, out, html = _prepare(sources, model, options)
    with _finding():
        units = [unit for source in dict.fromkeys(sources) for unit in read_units(source)]
    if len(units) == 1:
        return [_try(units[0], settings, out, html)]
    if html:
        raise InputError(f"a report is of one skill, and there are {len(units)}; keep the evidence of each with --out")
    trials, names = [], [folder_name(unit) for unit in units]
    settings.watcher.begin("Skills", 0, len(units))
    for number, (unit, name) in enumerate(zip(units, names, strict=True), 1):
        trials.append(
            _try(unit, settings, out and out / (name if names.count(name) == 1 else f"{name}-{number}"), None)
        )
        settings.watcher.advance(unsafe=trials[-1].verdict == "block", error=bool(trials[-1].error))
    return trials
