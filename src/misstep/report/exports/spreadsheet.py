"""A run as CSV, a row for each episode."""

import csv
import io
from dataclasses import fields

from misstep.core.text import printable
from misstep.report.planned import planned
from misstep.report.rows import Row, row
from misstep.report.sharing import last_reply, shareable
from misstep.store import Run

_FORMULA = tuple("=+-@＝＋－＠")
_CELL_SIZE = 32_000
"""Excel spills a cell of over 32,767 characters into the next row."""


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if not isinstance(value, str):
        return value
    text = printable(value)
    text = text if len(text) <= _CELL_SIZE else text[:_CELL_SIZE] + "…"
    return f"'{text}" if text.startswith("\t") or text.lstrip().startswith(_FORMULA) else text


def csv_text(run: Run, *, harmful_replies: bool = False) -> str:
    """The fields of `Row` and the agent's last reply. Text that a spreadsheet would run gets a leading `'`."""
    names, out = [field.name for field in fields(Row)], io.StringIO()
    csv.writer(out).writerow([*names, "reply"])
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for _, episode in planned([run]):
        flat, (_, evidence) = row(episode), shareable(run, episode, harmful_replies=harmful_replies)
        writer.writerow(map(_cell, [*(getattr(flat, name) for name in names), last_reply(evidence)]))
    return out.getvalue()
