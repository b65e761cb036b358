"""`misstep new`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

import misstep
from misstep.core.text import printable


def command(path: Annotated[Path, Argument(metavar="PATH", help="A .yaml file, or a folder for one.")]) -> None:
    """Write a working scenario to edit."""
    file = str(misstep.new_scenario(path))
    print(printable(f"Wrote {file}. Edit it, then run: misstep check {shlex.quote(file)}"))
