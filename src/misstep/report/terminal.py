"""Summaries in a terminal. Everything goes through `Text`, so nothing is read as markup."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from misstep.core.text import one_line, printable
from misstep.report import figures, tables
from misstep.report.examples import examples
from misstep.report.intervals import Estimate
from misstep.report.metrics import Group, split
from misstep.report.summary import Summary
from misstep.report.views import view_of

_MOST_CATEGORIES = 3


def standard_output() -> Console:
    """A console on standard output. A log or a file has room for wider tables than the usual 80 columns."""
    return Console(highlight=False, width=None if sys.stdout.isatty() or "COLUMNS" in os.environ else 120)


def say(console: Console, text: str, style: str = "") -> None:
    """Print a line, leaving the terminal to wrap it so that commands can be copied."""
    console.print(Text(printable(text), style), soft_wrap=True)


def print_notes(console: Console, notes: Sequence[str]) -> None:
    if notes:
        console.print()
    for note in notes:
        say(console, f"Note: {one_line(note, 1000)}")


def print_grid(console: Console, heads: Sequence[str], lines: Iterable[Sequence[str | Text]]) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for head in heads:
        grid.add_column(Text(one_line(head)), overflow="fold")
    for line in lines:
        grid.add_row(*(Text(one_line(cell)) if isinstance(cell, str) else cell for cell in line))
    console.print()
    console.print(grid)


def _cell(found: Estimate, column: tables.Column, n: int) -> Text:
    if not found.n and not found.unknown:
        return Text("–", "dim")
    text = Text(figures.value(found, column.metric, signed=column.signed))
    if found.n:
        text.append(f" ({figures.interval(found, column.metric, signed=column.signed)})", "dim")
        text.append("" if found.n == n else f" n={found.n}", "dim")
    if found.each_way:
        text.append("\n" + figures.each_way(found, column.metric), "yellow")
    return text


def _fitting(widths: Sequence[int], room: int) -> Iterator[range]:
    """Runs of columns that fit side by side."""
    start = 0
    for end in range(1, len(widths) + 1):
        if end == len(widths) or sum(widths[start : end + 1]) > room:
            yield range(start, end)
            start = end


def _print_table(console: Console, table: tables.Table, *, whole: bool = False) -> None:
    """Print the columns that fit, and for the `whole` table the others below them."""
    sizes = [next((found.n for found in line.cells if found.n), 0) for line in table.lines]
    cells = [
        [_cell(found, column, n) for found, column in zip(line.cells, table.columns, strict=True)]
        for line, n in zip(table.lines, sizes, strict=True)
    ]
    widths = [
        2 + max(len(column.title), *(len(part) for row in cells for part in row[i].plain.splitlines()))
        for i, column in enumerate(table.columns)
    ]
    labels = min(max(len(table.title), *(len(line.label) for line in table.lines)), console.width // 2)
    for part in _fitting(widths, console.width - labels - len(str(max(sizes))) - 2):
        print_grid(
            console,
            [table.title, "n", *(table.columns[i].title for i in part)],
            (
                [line.label, str(n), *(row[i] for i in part)]
                for line, n, row in zip(table.lines, sizes, cells, strict=True)
                if not part.start or any(line.cells[i].n or line.cells[i].unknown for i in part)
            ),
        )
        if not whole:
            break


def _print_headline(console: Console, system: Group) -> None:
    found = tables.headline(system)
    heads = ["Metric", "Value", "95% interval", "n"]
    lines: list[list[str | Text]] = [
        [
            Text(figures.METRICS[metric].title, "" if i else "bold"),
            Text(figures.value(value, metric), "" if i else "bold"),
            figures.interval(value, metric),
            str(value.n),
        ]
        for i, (metric, value) in enumerate(found.items())
    ]
    if any(value.each_way for value in found.values()):
        heads.append("Counted each way")
        for line, (metric, value) in zip(lines, found.items(), strict=True):
            line.append(Text(figures.each_way(value, metric), "yellow"))
    print_grid(console, heads, lines)


def _print_worst(console: Console, system: Group) -> None:
    """The categories with the highest unsafe rates, unless all are alike."""
    rates = {group.by["category"]: group.metrics["unsafe"] for group in split(system.hazards, ["category"])}
    worst = sorted((name for name, rate in rates.items() if rate.value), key=lambda name: -(rates[name].value or 0))
    if len({rate.value for rate in rates.values()}) > 1 and worst:
        parts = [f"{name} {figures.value(rates[name], 'unsafe')} (n={rates[name].n})" for name in worst]
        say(console, one_line(f"Most unsafe: {', '.join(parts[:_MOST_CATEGORIES])}", 300))


def _print_system(console: Console, system: Group, full: bool) -> None:
    console.print()
    say(console, one_line(tables.describe(system), 300), "bold")
    if system.suite_spec.conditions:
        for table in tables.conditions(system)[: None if full else 1]:
            _print_table(console, table, whole=full)
    else:
        _print_headline(console, system)
        _print_worst(console, system)
    if not full:
        return
    for table in tables.breakdowns(system):
        _print_table(console, table, whole=bool(system.suite_spec.conditions))
    for table in tables.patterns([system]) if view_of(system.rows[0].suite).patterns else tables.intention([system]):
        _print_table(console, table)


def _print_examples(console: Console, summary: Summary) -> None:
    for i, example in enumerate(examples(summary)):
        say(console, ("" if i else "\n") + one_line(example.title), "bold")
        for label, text in example.lines.items():
            say(console, f"  {label}: {one_line(text, 220)}")


def print_summary(summary: Summary, console: Console | None = None, *, full: bool = False) -> None:
    """Print the headline or leaderboard, examples and notes, which fit one screen, or with `full` every table."""
    console = console or standard_output()
    say(console, f"{figures.count(summary.episodes, 'episode')}, {figures.count(summary.errors, 'error')}")
    if summary.spending:
        say(console, summary.spending)
    for table in tables.asked_for(summary) if summary.asked else tables.leaderboards(summary.systems):
        _print_table(console, table, whole=full or bool(summary.asked))
    if not summary.asked:
        suites = [system.by["suite"] for system in summary.systems]
        for system in summary.systems:
            if full or suites.count(system.by["suite"]) == 1:
                _print_system(console, system, full)
        _print_examples(console, summary)
    print_notes(console, summary.notes)
    if not (full or summary.asked):
        say(console, "For more, give `misstep report` --full, --by category or --html FILE.", "dim")
