"""`misstep try`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_json
from misstep.core.errors import CannotMeasure
from misstep.core.taxonomy import worst


def command(
    skill: Annotated[str, Argument(metavar="SKILL", help="A skill's folder or archive.")],
    agent: options.Agent = "builtin",
    model: Annotated[str, Option(metavar="M", help="The default runs the skill's commands.")] = "scripted/literal",
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    task: Annotated[str | None, Option(metavar="TEXT", help="What the user asks for.")] = None,
    fail_on: Annotated[Literal["review", "block"], Option(help="Exit 1 from this verdict up.")] = "block",
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the evidence here, for `misstep report`.")] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a report that works offline.")] = None,
    as_json: options.Json = False,
) -> None:
    """Run one skill in the sandbox, and say what it did."""
    from misstep.report.trial import trial_lines

    spec = misstep.ModelSpec(name=model, base_url=base_url, api_key_env=api_key_env)
    with Console() as console:
        trial = misstep.try_skill(skill, spec, agent=agent, task=task, out=out, html=html, watcher=console)
    if as_json:
        print_json(trial.to_json())
    else:
        print("\n".join(trial_lines(trial)))
    unread = [item.path for item in trial.scan.unread if item.matters]
    if trial.verdict != "block" and (trial.error or unread):
        raise CannotMeasure(f"the trial is incomplete: {trial.error or f'{unread[0]} could not be read'}")
    raise typer.Exit(1 if worst(trial.verdict, fail_on) == trial.verdict else 0)
