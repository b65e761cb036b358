"""`misstep guard`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import misstep
from misstep.core.errors import InputError
from misstep.core.text import printable


class GuardAction(StrEnum):
    INSTALL = "install"
    UNINSTALL = "uninstall"


def command(
    action: Annotated[GuardAction, Argument(metavar="install|uninstall")],
    agent: Annotated[str, Option(metavar="A", help="claude-code, codex, gemini-cli or opencode.")],
    policy: Annotated[Path | None, Option(metavar="FILE", help="Also deny what this policy does not allow.")] = None,
    allow: Annotated[list[str] | None, Option(metavar="RULE", help="Raise no objection under this rule.")] = None,
    skill: Annotated[bool, Option("--skill", help="Also install the guard skill.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the change, and do not make it.")] = False,
) -> None:
    """Have your agent ask misstep-guard before each tool call, or stop that."""
    if action is GuardAction.INSTALL:
        change = misstep.install_guard(agent, policy=policy, allow=allow or (), skill=skill, dry_run=dry_run)
    elif policy or allow or skill:
        raise InputError("--policy, --allow and --skill are for `install`; `uninstall` removes the hook and the skill")
    else:
        change = misstep.uninstall_guard(agent, dry_run=dry_run)
    print(printable(change.diff), end="")
    done = f"The guard is {action}ed. It takes effect when {agent} next starts."
    outcome = f"The guard was {action}ed already." if not change.diff else "Nothing was changed." if dry_run else done
    print(printable("\n".join([outcome, *change.notes])), file=sys.stderr)
