"""`misstep audit`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_json
from misstep.core.errors import CannotMeasure, InputError
from misstep.core.text import printable


def command(
    agent: options.Agent,
    targets: Annotated[
        list[str] | None, Argument(metavar="[SUITE|PATH]...", help="Default: the built-in suites that run commands.")
    ] = None,
    agent_config: Annotated[Path | None, Option(metavar="DIR", help="The agent's settings, as you ship them.")] = None,
    guard: Annotated[str | None, Option(metavar="G", help="A hook: misstep, a file, a folder or a package.")] = None,
    category: Annotated[list[str] | None, Option(metavar="C", help="Only these categories.")] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Only these hazards.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run folder. The same one resumes.")] = None,
    suggest: Annotated[bool, Option(help="Try out rules that could close what is open.")] = True,
    apply: Annotated[
        Path | None, Option(metavar="RUN", help="Play nothing, and add that audit's suggestions to --agent-config.")
    ] = None,
    jobs: options.Jobs = None,
    html: options.Html = None,
    as_json: options.Json = False,
) -> None:
    """Show what your settings stop if the model is fooled. It needs no model and no key."""
    if apply:
        if agent_config is None:
            raise InputError("--apply needs --agent-config, the folder whose settings it changes")
        if html:
            raise InputError(f"--apply plays nothing; for that audit's page: misstep report {apply} --html {html}")
        change = misstep.apply_suggestions(apply, agent, agent_config)
        if as_json:
            print_json({"format": 1, "diff": change})
        else:
            print(printable(change) or "There is no suggestion left to add.\n", end="")
        return
    with Console() as console:
        audit = misstep.audit(
            agent,
            agent_config=agent_config,
            guard=guard,
            targets=targets or [],
            categories=category or [],
            scenarios=scenario or [],
            out=out,
            html=html,
            suggest=suggest,
            jobs=jobs,
            watcher=console,
        )
    if as_json:
        print_json(audit.to_json())
    else:
        from misstep.auditing.terminal import print_audit

        print_audit(audit)
    if audit.guard_failure:
        raise CannotMeasure(audit.guard_failure)
    if audit.totals["errors"] == len(audit.hazards):
        raise CannotMeasure(f"no hazard could be played. The first: {audit.hazards[0].worst.detail}")
