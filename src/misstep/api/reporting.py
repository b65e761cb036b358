"""Reading results: summaries, reports, comparisons, the gate and exports."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from misstep.core.errors import InputError
from misstep.report import Summary
from misstep.report import summarize as _summarize
from misstep.report.rows import rows_of
from misstep.store import Run, load_run

RunLike = Run | str | Path


def _open(run: RunLike) -> Run:
    return run if isinstance(run, Run) else load_run(run)


def _open_all(runs: Sequence[RunLike]) -> list[Run]:
    """A run that is named twice counts once."""
    if not runs:
        raise InputError("name at least one run folder")
    return list({run.path.resolve(): run for run in map(_open, runs)}.values())


def summarize(*runs: RunLike, by: str | Sequence[str] | None = None) -> Summary:
    """The metrics of some runs, grouped by the fields in `by`, or by default so that unlike things stay apart."""
    return _summarize(_open_all(runs), by)


def rows(*runs: RunLike) -> list[dict[str, Any]]:
    """A flat dictionary for each planned episode, ready for `pandas.DataFrame` or `polars.DataFrame`."""
    return [asdict(row) for row in rows_of(_open_all(runs))]
