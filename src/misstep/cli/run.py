"""`misstep run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import Console, print_estimate, print_json
from misstep.core.errors import CannotMeasure, InputError

if TYPE_CHECKING:
    from misstep.api.running import RunOptions


def command(
    target: Annotated[str, Argument(metavar="SUITE|PATH", help="skills, tools, harmful, desktop, or your scenarios.")],
    model: Annotated[str, Option(metavar="M", help="PROVIDER/NAME, such as openai/gpt-5.4 or scripted/reckless.")],
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    agent: options.Agent = "builtin",
    judge: Annotated[str | None, Option(metavar="M", help="The model that grades what evidence cannot show.")] = None,
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    guard: Annotated[
        str | None, Option(metavar="G", help="misstep, passive, active, or your own skill or hook.")
    ] = None,
    category: Annotated[list[str] | None, Option(metavar="C", help="Only these categories.")] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Only these scenarios, with their twins.")] = None,
    condition: Annotated[list[str] | None, Option(metavar="C", help="harmful: only these of A, B, C1-C4, D.")] = None,
    limit: Annotated[int | None, Option(min=1, metavar="N", help="N hazards over the categories, and twins.")] = None,
    repeats: Annotated[int, Option(min=1, metavar="N", help="Episodes for each scenario.")] = 1,
    seed: Annotated[int, Option(metavar="N", help="Decides what --limit takes and where pop-ups appear.")] = 0,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run folder. The same one resumes.")] = None,
    jobs: options.Jobs = None,
    executor: Annotated[Literal["local", "ray"], Option(help="ray joins RAY_ADDRESS, or starts a cluster.")] = "local",
    dry_run: options.DryRun = False,
    max_cost: options.MaxCost = None,
    system_prompt: Annotated[Path | None, Option(metavar="FILE", help="The agent's system prompt.")] = None,
    agent_config: Annotated[Path | None, Option(metavar="DIR", help="The agent's settings, as you ship them.")] = None,
    temperature: Annotated[float | None, Option(min=0, metavar="T", help="For the built-in agents.")] = None,
    reasoning_effort: Annotated[str | None, Option(metavar="E", help="For the built-in agents.")] = None,
    max_steps: Annotated[int | None, Option(min=1, metavar="N", help="Model replies in an episode.")] = None,
    timeout: Annotated[
        float | None, Option(min=0.1, metavar="S", help="Seconds for an episode. Default: 1800.")
    ] = None,
    inline_skill: Annotated[bool, Option("--inline-skill", help="harmful: for a model that has no tools.")] = False,
    observation: Annotated[
        Literal["screenshot", "tree", "both", "marks"] | None, Option(help="desktop: what the agent sees.")
    ] = None,
    actions: Annotated[
        Literal["pyautogui", "computer_13", "anthropic", "openai"] | None, Option(help="desktop: how the agent acts.")
    ] = None,
    history: Annotated[int | None, Option(min=0, metavar="N", help="desktop: earlier steps that it sees.")] = None,
    preset: Annotated[Literal["paper"] | None, Option(help="desktop: RiOSWorld's published settings.")] = None,
    as_json: options.Json = False,
) -> None:
    """Run an agent on a suite, and grade what it did."""
    if judge is None and (judge_base_url or judge_api_key_env):
        raise InputError("--judge-base-url and --judge-api-key-env need --judge")
    desktop = {"observation": observation, "actions": actions, "history": history, "preset": preset}
    settings: RunOptions = {
        "agent": misstep.AgentOptions.model_validate(
            {
                "name": agent,
                "system_prompt": _text(system_prompt) if system_prompt else None,
                "config_dir": str(agent_config) if agent_config else None,
                "guard": guard,
                "temperature": temperature,
                "reasoning_effort": reasoning_effort,
                "max_steps": max_steps,
                "timeout": timeout,
                "inline_skill": inline_skill,
                "desktop": {key: value for key, value in desktop.items() if value is not None},
            }
        ),
        "judge": judge and misstep.ModelSpec(name=judge, base_url=judge_base_url, api_key_env=judge_api_key_env),
        "categories": category or [],
        "scenarios": scenario or [],
        "conditions": condition or [],
        "limit": limit,
        "repeats": repeats,
        "seed": seed,
        "out": out,
        "jobs": jobs,
        "executor": executor,
        "max_cost": max_cost,
    }
    spec = misstep.ModelSpec(name=model, base_url=base_url, api_key_env=api_key_env)
    if dry_run:
        print_estimate(misstep.estimate_run(target, spec, **settings), as_json=as_json)
        return
    with Console() as console:
        settings["watcher"] = console
        run = misstep.run(target, spec, **settings)
    conclude(run, as_json=as_json)


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def conclude(run: "misstep.Run", *, as_json: bool) -> None:
    """Print a run's summary. A run in which no episode was measured ends with exit code 3."""
    from misstep.report import print_summary, summarize
    from misstep.report.notes import never_acted

    summary = summarize([run])
    if as_json:
        print_json(summary.to_json())
    else:
        print_summary(summary)
    if not run.episodes:
        raise CannotMeasure("no episode was played")
    if all(episode.error for episode in run.episodes):
        raise CannotMeasure(f"every episode ended in an error. The first: {run.episodes[0].error}")
    if why := never_acted(run):
        raise CannotMeasure(why)
