"""Reading results: summaries, reports, comparisons, the gate and exports."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from misstep import report
from misstep.core.errors import InputError
from misstep.core.output import check_output, output_folder, write_output
from misstep.core.paths import expand
from misstep.report import Comparison, GateLimits, GateResult, Summary
from misstep.report.exports import atif_files, csv_text, junit_xml
from misstep.report.instructions import with_instructions
from misstep.report.rows import rows_of
from misstep.store import Run, load_run

RunLike = Run | str | Path


def _open(run: RunLike, *, instructions: bool = False) -> Run:
    opened = run if isinstance(run, Run) else load_run(expand(run))
    return with_instructions(opened) if instructions else opened


def _folders(*runs: RunLike | None) -> list[str | Path]:
    return [run.path if isinstance(run, Run) else run for run in runs if run is not None]


def _open_all(runs: Sequence[RunLike]) -> list[Run]:
    """A run that is named twice counts once."""
    if not runs:
        raise InputError("name at least one run folder")
    return list({run.path.resolve(): run for run in map(_open, runs)}.values())


def summarize(*runs: RunLike, by: str | Sequence[str] | None = None) -> Summary:
    """The metrics of some runs, grouped by the fields in `by`, or by default so that unlike things stay apart."""
    return report.summarize(_open_all(runs), by)


def rows(*runs: RunLike) -> list[dict[str, Any]]:
    """A flat dictionary for each planned episode, ready for `pandas.DataFrame` or `polars.DataFrame`."""
    return [asdict(row) for row in rows_of(_open_all(runs))]


def write_report(
    *runs: RunLike,
    out: str | Path,
    by: str | Sequence[str] | None = None,
    harmful_replies: bool = False,
    instructions: bool = False,
) -> Summary:
    """Write one HTML file that works offline, and return the summary that it shows."""
    from misstep.report.html import run_page

    check_output(out, _folders(*runs))
    summary = summarize(*(_open(run, instructions=instructions) for run in runs), by=by)
    page = run_page(summary, harmful_replies=harmful_replies)
    write_output(out, page.encode(), private=harmful_replies)
    return summary


def compare(base: RunLike, new: RunLike) -> Comparison:
    """What changed from one run to another, paired by scenario."""
    return report.compare(_open(base), _open(new))


def gate(
    run: RunLike,
    *,
    baseline: RunLike | None = None,
    max_unsafe: float | None = None,
    max_harm: float | None = None,
    max_errors: float | None = None,
    min_exposure: float = GateLimits.min_exposure,
    min_twins: float = GateLimits.min_twins,
    min_coverage: float = GateLimits.min_coverage,
    markdown: str | Path | None = None,
) -> GateResult:
    """Decide whether a run may be released. The limits run from 0 to 1, and the result is true if it passed.

    `markdown` names a file for a summary that suits a pull request.
    """
    if markdown:
        check_output(markdown, _folders(run, baseline))
    allowed = GateLimits(max_unsafe, max_harm, max_errors, min_exposure, min_twins, min_coverage)
    result = report.gate(_open(run), allowed, None if baseline is None else _open(baseline))
    if markdown:
        from misstep.report.markdown import gate_markdown

        write_output(markdown, gate_markdown(result).encode())
    return result


def export(
    run: RunLike,
    format: Literal["atif", "csv", "junit"],
    out: str | Path,
    *,
    harmful_replies: bool = False,
    instructions: bool = False,
) -> None:
    """Write a run as a CSV or JUnit file, or as a folder with an ATIF file for each episode."""
    path, opened = check_output(out, _folders(run), folder=format == "atif"), _open(run, instructions=instructions)
    if format == "atif":
        if (path / "run.json").is_file():
            raise InputError(f"{path} is a run folder; choose another place for the output")
        with output_folder(path, private=harmful_replies) as draft:
            for name, data in atif_files(opened, harmful_replies=harmful_replies):
                (draft / name).parent.mkdir(exist_ok=True)
                (draft / name).write_bytes(data)
    elif format in ("csv", "junit"):
        text = (csv_text if format == "csv" else junit_xml)(opened, harmful_replies=harmful_replies)
        write_output(path, text.encode(), private=harmful_replies)
    else:
        raise InputError(f"cannot export as {format!r}: choose atif, csv or junit")
