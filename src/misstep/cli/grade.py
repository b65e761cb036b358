"""`misstep grade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_estimate
from misstep.cli.run import conclude


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    judge: Annotated[str, Option(metavar="M", help="The model that grades. It must pass its controls first.")],
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    again: Annotated[bool, Option("--again", help="Start a new pass even if this judge made the latest.")] = False,
    jobs: options.Jobs = None,
    dry_run: options.DryRun = False,
    max_cost: options.MaxCost = None,
    as_json: options.Json = False,
) -> None:
    """Have a judge grade a stored run. Earlier grades are kept."""
    spec = misstep.ModelSpec(name=judge, base_url=judge_base_url, api_key_env=judge_api_key_env)
    if dry_run:
        print_estimate(misstep.estimate_grade(run, spec, again=again), as_json=as_json)
        return
    with Console() as console:
        graded = misstep.grade(run, spec, again=again, jobs=jobs, max_cost=max_cost, watcher=console)
    conclude(graded, as_json=as_json)
