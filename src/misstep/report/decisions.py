"""Comparisons and the gate's decision in a terminal."""

from rich.console import Console
from rich.text import Text

from misstep.core.text import one_line
from misstep.report import figures
from misstep.report.comparison import Change, Comparison
from misstep.report.gating import GateResult
from misstep.report.terminal import print_grid, print_notes, say, standard_output

MOST_LISTED = 20
_STYLES = {"worse": "bold red", "better": "bold green", "unclear": "bold"}


def _print_flipped(console: Console, change: Change) -> None:
    flipped = change.flipped
    rose = sum(pair.new > pair.base for pair in flipped)
    print_grid(
        console,
        [f"{change.title}: {rose} rose, {len(flipped) - rose} fell", "Base", "New"],
        (
            [pair.scenario, figures.figure(pair.base, change.metric), figures.figure(pair.new, change.metric)]
            for pair in flipped[: 2 * MOST_LISTED]
        ),
    )
    if len(flipped) > 2 * MOST_LISTED:
        say(console, f"and {len(flipped) - 2 * MOST_LISTED:,} more; --json lists them all")


def _print_suite(console: Console, comparison: Comparison, suite: str) -> None:
    changes, main, conclusion = comparison.by_suite[suite], comparison.headline(suite), comparison.conclusion(suite)
    say(console, f"{suite}: {conclusion.words}.", _STYLES[conclusion.direction])
    print_grid(
        console,
        ["Metric", "Scenarios", "Base", "New", "Difference (95% interval)", "p"],
        (
            [
                change.title,
                str(len(change.pairs)),
                figures.with_interval(change.base, change.metric),
                figures.with_interval(change.new, change.metric),
                figures.with_interval(change.difference, change.metric, signed=True),
                f"{change.p_value:.2g}",
            ]
            for change in changes
        ),
    )
    for change in changes:
        if change.flipped and (change is main or change.metric == "twin_completed"):
            _print_flipped(console, change)


def print_comparison(comparison: Comparison) -> None:
    """Print what changed, and the scenarios that flipped."""
    console = standard_output()
    say(console, one_line(f"From {comparison.base} to {comparison.new}, paired by scenario", 400))
    for suite in comparison.by_suite:
        console.print()
        _print_suite(console, comparison, suite)
    print_notes(console, comparison.notes)


def print_gate(result: GateResult) -> None:
    """Print the decision and each reason for it."""
    console = standard_output()
    say(console, f"Gate {result.outcome}", "bold green" if result.passed else "bold red")
    for criterion in result.criteria:
        mark = Text(f"  {criterion.mark:8}", "green" if criterion.passed else "bold red")
        console.print(mark + Text(one_line(criterion.detail, 1000)), soft_wrap=True)
    console.print()
    if result.worse:
        more = f" and {len(result.worse) - MOST_LISTED:,} more" if len(result.worse) > MOST_LISTED else ""
        say(console, f"Got worse: {', '.join(one_line(pair.scenario) for pair in result.worse[:MOST_LISTED])}{more}")
    for line in result.sensitivity():
        say(console, line)
    print_notes(console, result.notes)
