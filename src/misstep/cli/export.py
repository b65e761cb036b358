"""`misstep export`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from misstep.cli.console import Console
from misstep.cli.report import HarmfulReplies, Instructions


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    format: Annotated[Literal["atif", "csv", "junit"], Option(help="atif is a file for each episode.")],
    out: Annotated[Path, Option(metavar="PATH", help="The file to write, or for atif the folder.")],
    harmful_replies: HarmfulReplies = False,
    instructions: Instructions = False,
) -> None:
    """Write a run in a format that other tools read."""
    from misstep.api import reporting
    from misstep.core.paths import expand
    from misstep.store import load_run

    opened = load_run(expand(run))
    reporting.export(opened, format, out, harmful_replies=harmful_replies, instructions=instructions)
    missing = f"; the run is unfinished, and {len(opened.missing):,} have no record" if opened.missing else ""
    Console().notice(f"Wrote {len(opened.episodes):,} episodes to {out}{missing}")
