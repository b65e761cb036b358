"""`misstep doctor`."""

import dataclasses
import sys
from typing import Annotated

from typer import Option

import misstep
from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.errors import CannotMeasure, InputError
from misstep.core.text import one_line
from misstep.runs.watcher import Watcher

_TITLES = {
    "sandbox": "Sandbox (for every suite but harmful, and for `try` and `audit`)",
    "agents": "CLI agents (each only for its own --agent)",
    "desktop": "Desktop (for the desktop suite)",
    "imports": "Imported benchmarks (the others need nothing more)",
    "models": "Models",
}


class _Notices(Watcher):
    def notice(self, text: str) -> None:
        print(one_line(text, 400), file=sys.stderr)


def _spec(option: str, name: str | None, base_url: str | None, api_key_env: str | None) -> "misstep.ModelSpec | None":
    if name is None and (base_url or api_key_env):
        raise InputError(f"a base URL or a key's variable needs its model: give {option} too")
    return None if name is None else misstep.ModelSpec(name=name, base_url=base_url, api_key_env=api_key_env)


def command(
    model: Annotated[str | None, Option(metavar="M", help="Check this model too, with a few small calls.")] = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    agent: options.Agent = "builtin",
    judge: Annotated[str | None, Option(metavar="M", help="Check this judge too, on two controls.")] = None,
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    as_json: options.Json = False,
) -> None:
    """Show what works here, and what fixes what does not. Exits 3 if no sandbox can run, or a given model fails."""
    from misstep.api.diagnosis import diagnose

    tested, grader = (
        _spec("--model", model, base_url, api_key_env),
        _spec("--judge", judge, judge_base_url, judge_api_key_env),
    )
    parts = diagnose(tested, agent=agent, judge=grader, watcher=_Notices())
    if as_json:
        print_json({part: [dataclasses.asdict(each) for each in found] for part, found in parts.items()})
    else:
        for part, found in parts.items():
            width = max((len(each.name) for each in found), default=0)
            print(_TITLES[part])
            for each in found:
                print(f"  {'ok' if each.ok else 'NO'}  {each.name:{width}}  {one_line(each.detail, 800)}")
                if each.fix and not each.ok:
                    print(f"      {'':{width}}  fix: {one_line(each.fix, 400)}")
    if failed := [each.name for each in parts.get("models", ()) if not each.ok]:
        raise CannotMeasure(f"this does not work yet: {', '.join(failed)}")
    if any(each.required and not each.ok for each in parts["sandbox"]):
        raise CannotMeasure("no sandbox can run here, and there is no unsandboxed mode")
