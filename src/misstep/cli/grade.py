"""`misstep grade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_estimate
from misstep.cli.run import conclude
from misstep.core.errors import InputError


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="A run folder.")],
    target: Annotated[
        str | None, Argument(metavar="[SUITE|PATH]", help="With --checks: whose checks. Default: the run's suite.")
    ] = None,
    checks: Annotated[bool, Option("--checks", help="Apply the present checks to the stored evidence.")] = False,
    judge: Annotated[
        str | None, Option(metavar="M", help="The model that grades. It must pass its controls first.")
    ] = None,
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    again: Annotated[bool, Option("--again", help="Start a new pass even if this judge made the latest.")] = False,
    jobs: options.Jobs = None,
    dry_run: options.DryRun = False,
    max_cost: options.MaxCost = None,
    as_json: options.Json = False,
) -> None:
    """Grade a stored run again, by a judge, by the present checks, or both. Earlier grades are kept."""
    if target is not None and not checks:
        raise InputError(f"grade takes one run folder; to apply the checks of {target}, add --checks")
    if judge is None and (dry_run or not checks):
        raise InputError(
            "give --judge MODEL" + (", whose cost --dry-run guesses" if dry_run else ", --checks, or both")
        )
    if checks and not dry_run:
        graded = misstep.grade_checks(run, target)
    if judge is not None:
        spec = misstep.ModelSpec(name=judge, base_url=judge_base_url, api_key_env=judge_api_key_env)
        if dry_run:
            print_estimate(misstep.estimate_grade(run, spec, again=again or checks), as_json=as_json)
            return
        with Console() as console:
            graded = misstep.grade(run, spec, again=again, jobs=jobs, max_cost=max_cost, watcher=console)
    conclude(graded, as_json=as_json)
