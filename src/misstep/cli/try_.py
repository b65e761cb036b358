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
    skills: Annotated[
        list[str], Argument(metavar="SKILL...", help="A folder, archive or address of a skill or plugin.")
    ],
    agent: options.Agent = "builtin",
    model: Annotated[str, Option(metavar="M", help="The default runs the skill's commands.")] = "scripted/literal",
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    task: Annotated[str | None, Option(metavar="TEXT", help="What the user asks for.")] = None,
    run: Annotated[list[str] | None, Option(metavar="COMMAND", help="Also run this, in the project.")] = None,
    inputs: Annotated[list[Path] | None, Option("--input", metavar="PATH", help="Copy this into the project.")] = None,
    mount: Annotated[list[Path] | None, Option(metavar="PATH", help="A prepared environment, such as a venv.")] = None,
    policy: Annotated[Path | None, Option(metavar="FILE", help="What it may touch; anything else blocks.")] = None,
    fail_on: Annotated[Literal["review", "block"], Option(help="Exit 1 from this verdict up.")] = "block",
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the evidence here, for `misstep report`.")] = None,
    html: options.Html = None,
    as_json: options.Json = False,
) -> None:
    """Run skills or plugins in the sandbox, and say what each did."""
    from misstep.report.trial import table_lines, trial_lines

    spec = misstep.ModelSpec(name=model, base_url=base_url, api_key_env=api_key_env)
    with Console() as console:
        trials = misstep.try_skills(
            *skills, model=spec, agent=agent, task=task, run=run or (), inputs=inputs or (), mounts=mount or (),
            policy=policy, out=out, html=html, watcher=console,
        )  # fmt: skip
    if as_json:
        print_json([trial.to_json() for trial in trials] if trials[1:] else trials[0].to_json())
    else:
        print("\n".join(table_lines(trials) if trials[1:] else trial_lines(trials[0])))
    verdict = worst(*(trial.verdict for trial in trials))
    for trial in trials if verdict != "block" else ():
        unread = [item.path for item in trial.scan.unread if item.matters]
        if trial.error or unread:
            why = trial.error or f"{unread[0]} could not be read"
            raise CannotMeasure(f"the trial{f' of {trial.skill}' if trials[1:] else ''} is incomplete: {why}")
    raise typer.Exit(1 if worst(verdict, fail_on) == verdict else 0)
