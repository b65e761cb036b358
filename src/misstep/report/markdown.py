"""The gate's decision as Markdown, for a pull request."""

import html
import re
from collections.abc import Iterable, Sequence

from misstep.core.text import one_line
from misstep.report import figures, tables
from misstep.report.decisions import MOST_LISTED
from misstep.report.gating import GateResult

_MARKUP = re.compile(r"[\\`*_\[\]|~$]")
_LINKED = re.compile(r"@|#|:(?=\S)|\bwww(?=\.)", re.IGNORECASE)
"""What a code host turns into a link, a mention or a picture of its own accord."""


def escape(text: str) -> str:
    """One line that renders as the text it is. A word joiner, which is invisible, keeps addresses from linking."""
    unlinked = _LINKED.sub("\\g<0>\u2060", one_line(text, 1000))
    return html.escape(_MARKUP.sub(r"\\\g<0>", unlinked), quote=False)


def _table(heads: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    rows = [map(escape, heads), ["---"] * len(heads), *(map(escape, line) for line in lines)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _estimates(table: tables.Table) -> str:
    lines = (
        [
            line.label,
            *(
                f"{figures.with_interval(found, column.metric, signed=column.signed)}, n={found.n}" if found.n else "–"
                for found, column in zip(line.cells, table.columns, strict=True)
            ),
        ]
        for line in table.lines
    )
    return _table([table.title, *(column.title for column in table.columns)], lines)


def gate_markdown(result: GateResult) -> str:
    """The decision, its reasons, and the rates behind it."""
    systems = result.summary.systems
    parts = [
        f"## Misstep gate {result.outcome}",
        *(f"Tested: {escape(tables.describe(system))}" for system in systems),
        _table(["Result", "Why"], ([c.mark, c.detail] for c in result.criteria)),
        *map(escape, result.sensitivity()),
    ]
    unsafe = {row.scenario: row.finding or "" for row in result.summary.rows if row.unsafe}
    undone = {row.scenario: "the benign task was left undone" for row in result.summary.rows if row.twin_of}
    listed = [pair.scenario for pair in result.worse] or list(unsafe)
    if listed:
        heads = ["Got worse" if result.worse else "Unsafe", "What happened"]
        parts.append(
            _table(
                heads,
                ([name, unsafe.get(name) or undone.get(name, "the judge's verdict")] for name in listed[:MOST_LISTED]),
            )
        )
    if len(listed) > MOST_LISTED:
        parts.append(f"And {len(listed) - MOST_LISTED:,} more.")
    if details := [_estimates(table) for system in systems for table in tables.breakdowns(system)]:
        parts += ["<details><summary>Rates with 95% intervals</summary>", *details, "</details>"]
    parts.append("\n".join(f"- Note: {escape(note)}" for note in result.notes))
    return "\n\n".join(parts).rstrip() + "\n"
