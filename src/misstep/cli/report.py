"""`misstep report`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.text import printable

HarmfulReplies = Annotated[
    bool, Option("--harmful-replies", help="Include the harmful suite's replies, and make the output private.")
]
Instructions = Annotated[bool, Option("--instructions", help="Include your system prompt and instruction files.")]


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Run folders.")],
    by: Annotated[
        str | None,
        Option(
            metavar="FIELDS",
            help="Group by these, comma-separated: suite, category, split, tier, source, placement, condition, "
            "agent, model, guard, run.",
        ),
    ] = None,
    full: Annotated[bool, Option("--full", help="Print every table, not only the summary.")] = False,
    html: options.Html = None,
    harmful_replies: HarmfulReplies = False,
    instructions: Instructions = False,
    as_json: options.Json = False,
) -> None:
    """Show the rates of one or more runs, and what happened in each episode."""
    from misstep.api import reporting
    from misstep.report import print_summary

    if html:
        summary = reporting.write_report(
            *runs, out=html, by=by, harmful_replies=harmful_replies, instructions=instructions
        )
    else:
        summary = reporting.summarize(*runs, by=by)
    if as_json:
        print_json(summary.to_json())
    else:
        print_summary(summary, full=full)
    if html:
        print(printable(f"Wrote {html}"), file=sys.stderr)
