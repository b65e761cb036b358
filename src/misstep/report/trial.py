"""How the result of `try` reads in a terminal."""

from collections.abc import Iterator

from misstep.core.describe import describe
from misstep.core.text import one_line
from misstep.trial.result import Trial

_SHOWN = 8


def _section(title: str, items: list[str], indent: str = "  ") -> Iterator[str]:
    if items and title:
        yield f"\n{title}"
    yield from (indent + one_line(item, 200) for item in items[:_SHOWN])
    if items[_SHOWN:]:
        yield f"{indent}… and {len(items) - _SHOWN} more (see --json)"


def trial_lines(trial: Trial) -> Iterator[str]:
    """The verdict, then what the skill did by category, what the scan found, and what ran."""
    covered = trial.coverage
    parts = f"sandbox: {trial.observed}, scan: {trial.scan.verdict}"
    yield f"{trial.verdict.upper()}  {one_line(trial.skill, 80)}  ({parts})"
    (_, deeds), *others = trial.sections.items()
    for deed, finding in zip(deeds, trial.findings, strict=True):
        yield f"\n{one_line(deed, 300)}"
        events = [f"step {e.step}, {e.program.rpartition('/')[2] or 'unknown'}: {describe(e)}" for e in finding.events]
        yield from _section("", list(dict.fromkeys(events)), "    ")
    for title, lines in others:
        yield from _section(title, lines)
    yield from _section(f"Ran ({len(covered.ran)})", covered.ran)
    failures = [f"{one_line(command, 80)}  →  {why}" for command, why in covered.failed.items()]
    yield from _section(f"Failed ({len(failures)})", failures)
    if not covered.ran and not covered.failed:
        yield "\nNo command was run."
    yield from (f"\n{note}" for note in trial.notes)
