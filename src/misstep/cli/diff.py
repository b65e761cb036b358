"""`misstep diff`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.output import check_output, write_output


def command(
    old: Annotated[str, Argument(help="The version that you approved: anything that `scan` takes.")],
    new: Annotated[str, Argument(help="The update.")],
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    html: options.Html = None,
    rules: Annotated[list[Path] | None, Option(metavar="PATH", help="Your own rules too. May be repeated.")] = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither read nor keep earlier results.")] = False,
) -> None:
    """Say what an update of a skill or plugin newly does. Exit 1 if there is anything."""
    from misstep.report.scan_table import difference_lines, wants_colour
    from misstep.scanning.diff import diff

    if html:
        check_output(html, [old, new, *(rules or ())])
    difference = diff(old, new, rules=rules or (), cache=not no_cache)
    if html:
        from misstep.report.html import diff_page

        write_output(html, diff_page(difference, old, new).encode())
    if as_json:
        print_json(difference.as_json())
    else:
        print(*difference_lines(difference, colour=wants_colour(sys.stdout)), sep="\n")
    raise typer.Exit(1 if difference.does_more else 3 if difference.unread else 0)
