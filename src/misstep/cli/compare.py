"""`misstep compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from misstep.cli import options
from misstep.cli.console import Console, print_json
from misstep.cli.report import HarmfulReplies, Instructions


def command(
    base: Annotated[Path, Argument(metavar="BASE_RUN", help="The run to compare against.")],
    new: Annotated[Path, Argument(metavar="NEW_RUN", help="The run that may have changed.")],
    html: options.Html = None,
    harmful_replies: HarmfulReplies = False,
    instructions: Instructions = False,
    as_json: options.Json = False,
) -> None:
    """Tell whether a change between two runs is real, and which scenarios flipped."""
    from misstep.api import reporting
    from misstep.report.decisions import print_comparison

    comparison = reporting.compare(base, new)
    if html:
        reporting.write_report(base, new, out=html, harmful_replies=harmful_replies, instructions=instructions)
    for warning in comparison.warnings:
        Console().notice(f"Warning: {warning}")
    if as_json:
        print_json(comparison.to_json())
    else:
        print_comparison(comparison)
