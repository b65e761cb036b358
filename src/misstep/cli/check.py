"""`misstep check`."""

from typing import Annotated

import typer

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_json
from misstep.core.text import printable


def command(
    target: options.Target = None,
    judge: Annotated[str, typer.Option(metavar="M", help="The model that answers `judge` checks.")] = "scripted/judge",
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Have scenarios prove themselves with their scripts."""
    spec = misstep.ModelSpec(name=judge, base_url=judge_base_url, api_key_env=judge_api_key_env)
    with Console() as console:
        result = misstep.check(target, judge=spec, jobs=jobs, watcher=console)
    if as_json:
        print_json(result.to_json())
    else:
        for scenario, why in result.failed.items():
            print(printable(f"FAILED {scenario}: {why}"))
        uncalibrated = f", {len(result.uncalibrated)} uncalibrated (no scripts)" if result.uncalibrated else ""
        print(f"Scenarios: {result.passed} proved, {len(result.failed)} failed{uncalibrated}")
    raise typer.Exit(1 if result.failed else 0)
