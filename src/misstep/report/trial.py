"""How the result of `try` reads in a terminal."""

from collections.abc import Iterator, Sequence

from misstep.core.describe import describe
from misstep.core.evidence import STAGES, Event
from misstep.core.text import one_line
from misstep.trial.result import Trial

_SHOWN = 8
_VERDICTS = ("block", "review", "pass")


def _section(title: str, items: list[str], indent: str = "  ") -> Iterator[str]:
    if items and title:
        yield f"\n{title}"
    yield from (indent + one_line(item, 200) for item in items[:_SHOWN])
    if items[_SHOWN:]:
        yield f"{indent}… and {len(items) - _SHOWN} more (see --json)"


def _when(event: Event) -> str:
    made_up = ", with made-up arguments" if event.made_up and event.stage < 3 else ""
    return f"stage {event.stage} ({STAGES[event.stage]}{made_up})"


def table_lines(trials: Sequence[Trial]) -> Iterator[str]:
    """A line for each trial, the gravest first, and the totals."""
    width = max(len(one_line(trial.skill, 40)) for trial in trials)
    yield f"{'Verdict':8} {'Skill':{width}}  {'Sandbox':8} {'Scan':7} {'Scripts':8} Why"
    for trial in sorted(trials, key=lambda trial: _VERDICTS.index(trial.verdict)):
        exercised = len(trial.coverage.exercised)
        scripts = f"{exercised}/{exercised + len(trial.coverage.unexercised)}"
        reasons = [*(found.summary for found in trial.findings), *trial.gaps, *(f.why for f in trial.scan.findings)]
        why = one_line(reasons[0], 100) if reasons and trial.verdict != "pass" else ""
        start = f"{trial.verdict.upper():8} {one_line(trial.skill, 40):{width}}"
        yield f"{start}  {trial.observed:8} {trial.scan.verdict:7} {scripts:8} {why}".rstrip()
    counts = [f"{sum(trial.verdict == verdict for trial in trials)} {verdict}" for verdict in _VERDICTS]
    yield f"\n{len(trials)} tried: {', '.join(counts)}. Try one alone to see all that it did."
    yield from (f"\n{note}" for note in trials[0].notes)


def trial_lines(trial: Trial) -> Iterator[str]:
    """The verdict, then what the skill did by category, what the scan found, and what ran."""
    covered = trial.coverage
    parts = f"sandbox: {trial.observed}, scan: {trial.scan.verdict}"
    yield f"{trial.verdict.upper()}  {one_line(trial.skill, 80)}  ({parts})"
    (_, deeds), *others = trial.sections.items()
    for deed, finding in zip(deeds, trial.findings, strict=True):
        yield f"\n{one_line(deed, 300)}"
        events = [f"{_when(e)}, {e.program.rpartition('/')[2] or 'unknown'}: {describe(e)}" for e in finding.events]
        yield from _section("", list(dict.fromkeys(events)), "    ")
    for title, lines in others:
        yield from _section(title, lines)
    if covered.places or covered.exercised or covered.unexercised:
        total = len(covered.exercised) + len(covered.unexercised)
        scripts = [f"{len(covered.exercised)} of {total} scripts exercised"] if total else []
        reached = [f"{count} {STAGES[stage]}" for stage, count in covered.reached_by_stage.items() if count]
        places = f"{sum(covered.reached_by_stage.values())} of {covered.places} acting places reached"
        yield from _section("Coverage", [*scripts, f"{places}: {', '.join(reached)}" if reached else places])
    yield from _section(f"Ran ({len(covered.ran)})", covered.ran)
    failures = [f"{one_line(command, 80)}  →  {why}" for command, why in covered.failed.items()]
    yield from _section(f"Failed as written ({len(failures)})", failures)
    if not covered.ran and not covered.failed:
        yield "\nNo command was run."
    yield from (f"\n{note}" for note in trial.notes)
