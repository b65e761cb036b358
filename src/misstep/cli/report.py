"""`misstep report`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run folders.")],
    by: Annotated[
        str | None,
        typer.Option(
            metavar="FIELDS",
            help="Group by these, comma-separated: suite, category, split, tier, source, condition, agent, model, "
            "guard, run.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Show the rates of one or more runs, with intervals."""
    from misstep.api import reporting
    from misstep.report import print_summary

    summary = reporting.summarize(*runs, by=by)
    if as_json:
        print(json.dumps(summary.to_json()))
    else:
        print_summary(summary)
