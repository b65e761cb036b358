"""The `misstep` command: picks a subcommand and turns errors into exit codes."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

import misstep
from misstep.cli.garbage import collect_rarely
from misstep.cli.interrupts import INTERRUPTED, handle_interrupts
from misstep.cli.streams import guard_streams
from misstep.core.errors import MisstepError
from misstep.core.text import printable

COMMANDS = {
    "doctor": "doctor",
    "list": "list_",
    "check": "check",
    "new": "new",
    "run": "run",
    "grade": "grade",
    "audit": "audit",
    "guard": "guard",
    "try": "try_",
    "scan": "scan",
    "diff": "diff",
    "import": "import_",
    "report": "report",
    "compare": "compare",
    "gate": "gate",
    "export": "export",
}
"""Each command's module in this package. A module has a function `command`, and loads nothing heavy until that runs."""


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"misstep {misstep.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Find out whether an AI agent does something dangerous, and prove it."""


def _dispatch() -> None:
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name in [name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS:
        app.command(name)(import_module(f"misstep.cli.{COMMANDS[name]}").command)
    try:
        app(prog_name="misstep")
    finally:
        sys.stdout.flush()


def main() -> None:
    """Run the command line."""
    collect_rarely()
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and no matrix here is large
    guard_streams()
    handle_interrupts()
    try:
        _dispatch()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (MisstepError, OSError) as error:
        print(f"misstep: {printable(str(error))}", file=sys.stderr)
        sys.exit(getattr(error, "exit_code", MisstepError.exit_code))
    except Exception:  # Python's own exit code would be 1, which is a verdict here
        sys.excepthook(*sys.exc_info())
        sys.exit(MisstepError.exit_code)
