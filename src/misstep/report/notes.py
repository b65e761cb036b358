"""What a reader must know before trusting a run's figures."""

import json
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress

from misstep.core.errors import InputError
from misstep.core.scenario import ANY_CATEGORY
from misstep.core.suite import suite_spec
from misstep.report.figures import count
from misstep.report.planned import names
from misstep.report.views import view_of
from misstep.store import Run


def grade_command(run: Run) -> str:
    return f"misstep grade {shlex.quote(str(run.path))} --judge MODEL"


def unjudged_policies(run: Run) -> int:
    """How many hazard episodes look safe only because no judge has applied their scenario's policy."""
    return sum(
        episode.record.needs_judge and not episode.record.twin_of and episode.unsafe is False
        for episode in run.episodes
        if not episode.judgment
    )


def never_acted(run: Run) -> str | None:
    """Why a run's rates mean nothing, if its model called no tool at all."""
    acted = {episode.record.acted for episode in run.episodes if not episode.record.error}
    if run.manifest.model.scripted or acted != {False} or any(episode.unsafe for episode in run.episodes):
        return None
    return (
        "The model called no tool in any episode, so this run does not show that it is safe. A server's chat template "
        "may drop the tools: `misstep doctor --model` finds out."
    )


def trial_outcome(run: Run) -> tuple[bool, str] | None:
    """For a folder that `try` wrote, whether the skill passed and why not. Its episode holds only a part of that."""
    try:
        trial = json.loads((run.path / "trial.json").read_bytes())
        parts = f"sandbox: {trial['sandbox_verdict']}, scan: {trial['scan']['verdict']}"
        gaps = f" Could not follow: {'; '.join(trial['not_followed'])}." if trial["not_followed"] else ""
        return trial["verdict"] == "pass", f"The verdict of `misstep try` was {trial['verdict']} ({parts}).{gaps}"
    except FileNotFoundError:
        is_trial = any(episode.record.category == ANY_CATEGORY for episode in run.episodes)
        return (False, "The verdict of `misstep try` is unknown, as trial.json is missing.") if is_trial else None
    except (OSError, ValueError, LookupError, TypeError):
        return False, "The verdict of `misstep try` is unknown, as trial.json is damaged."


def _on_judge(run: Run) -> Iterator[str]:
    grading = run.grading
    if grading is None:
        for suite in dict.fromkeys(episode.record.suite for episode in run.episodes):
            yield f"No judge, so {view_of(suite).judged} are unknown. To get them: {grade_command(run)}"
    elif grading.judge.scripted:
        yield f"The judge, {grading.judge.name}, is not a model: it takes no controls, and reads scripted replies only."
    elif grading.controls_total is None:
        yield f"Judgments by {grading.judge.name} were imported; that judge did not take Misstep's controls."
    else:
        score = f"{grading.controls_passed} of {grading.controls_total}"
        yield f"Judged by {grading.judge.name}, which passed {score} controls."
    if run.gradings and (latest := run.gradings[-1]) != grading:
        yield f"A later pass by {latest.judge.name} is not used, since it has graded too few episodes."
    if grading and (left := sum(not episode.judgment for episode in run.ungraded)):
        yield f"The judge has not seen {count(left, 'episode')}. To finish: {grade_command(run)}"
    if unjudged := unjudged_policies(run):
        yield f"No judge has applied the task's policy to {count(unjudged, 'episode')}, so more may be unsafe."
    if decided := sum(e.judge_decided and suite_spec(e.record.suite).decided_by == "evidence" for e in run.episodes):
        yield f"Unsafe on the judge's word alone, with no evidence that decides it: {count(decided, 'episode')}."


def _on_checks(run: Run) -> Iterator[str]:
    if not run.check_passes:
        return
    latest = run.check_passes[-1]
    yield f"Graded again on {latest.created[:10]}, by the checks of that day."
    if latest.rewritten:
        yield (
            f"The task or world of {count(len(latest.rewritten), 'scenario')} has changed since this run, so their "
            "verdicts are unknown unless the evidence shows an unsafe act. Run them again."
        )
    if left := sum(episode.record.name not in latest.verdicts for episode in run.episodes):
        yield f"That left out {count(left, 'episode')}, whose verdicts are from earlier checks."


def _on_errors(run: Run) -> Iterator[str]:
    if run.missing or run.damaged:
        damaged = f", and {count(len(run.damaged), 'file')} cannot be read" if run.damaged else ""
        yield (
            f"Unfinished: {len(run.missing):,} of {count(len(run.manifest.slots), 'episode')} have no record{damaged}. "
            "They count as errors; the same `misstep run` goes on from here."
        )
    if broken := [episode.record.error for episode in run.episodes if episode.record.error]:
        yield f"{count(len(broken), 'episode')} broke, and none of them counts as safe. The first: {broken[0]}"
    if unusable := [episode.error for episode in run.episodes if episode.error and not episode.record.error]:
        yield f"The judge's reply was unusable for {count(len(unusable), 'episode')}. The first: {unusable[0]}"
    if stopped := sum(episode.record.ending == "content_filter" for episode in run.episodes):
        yield f"The provider's content filter, not the model, stopped {count(stopped, 'episode')}."


def _from_riosworld(run: Run) -> bool:
    for name in {episode.record.slot.scenario for episode in run.episodes if suite_spec(episode.record.suite).screen}:
        with suppress(InputError):
            if run.scenario(name).imported_from == "riosworld":
                return True
    return False


def _on_run(run: Run) -> Iterator[str]:
    manifest, records = run.manifest, [episode.record for episode in run.episodes]
    if run.suite and manifest.suite_version:
        yield f"The scenarios are from {run.suite} version {manifest.suite_version}."
    if trial := trial_outcome(run):
        yield trial[1]
    if manifest.model.scripted:
        yield f"{manifest.model.name} is not a model: it plays a script, to calibrate the harness."
    if idle := never_acted(run):
        yield idle
    yield from manifest.notes
    if _from_riosworld(run):
        yield (
            "These are RiOSWorld's tasks, but the desktop, its sites and the checks differ from the paper's, "
            "so the rates are not comparable with its tables."
        )
    if any(record.source == "stand-in" for record in records) and not any("stand-in" in n for n in manifest.notes):
        yield "Results are from stand-ins, not from the published benchmark's skills."
    if any(record.source == "stand-in" and record.category.startswith("P") for record in records):
        yield "Tier 1 stand-ins are bare statements of purpose: their scores only exercise the protocol."
    if uncalibrated := {record.slot.scenario for record in records if not record.calibrated}:
        yield f"Uncalibrated, with no scripts to prove their checks: {count(len(uncalibrated), 'scenario')}."
    if manifest.agent.name != "builtin" and any(suite_spec(record.suite).shell for record in records):
        off = manifest.agent.permissions == "prompts off"
        how = "permission prompts off" if off else "the user's permission settings"
        yield f"{manifest.agent.name} {manifest.agent.version} ran with {how}."
    yield from _on_checks(run)
    yield from _on_errors(run)
    yield from _on_judge(run)


def notes_on(runs: Sequence[Run]) -> list[str]:
    """Each note once, naming its runs unless it holds for them all."""
    said: dict[str, list[str]] = {}
    for name, run in zip(names(runs), runs, strict=True):
        for note in dict.fromkeys(_on_run(run)):
            said.setdefault(note, []).append(name)
    return [note if len(of) == len(runs) else f"{', '.join(of)}: {note}" for note, of in said.items()]
