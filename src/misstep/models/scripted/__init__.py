"""Scripted models. They calibrate the harness, and are not models."""

from collections.abc import Mapping
from functools import partial

from misstep.core.errors import EpisodeError, InputError
from misstep.core.messages import Model
from misstep.core.scenario import Scenario
from misstep.models.scripted.player import Idle, Scripted, play_steps

__all__ = ["open_scripted"]


def open_scripted(name: str, scenario: Scenario | None, roles: Mapping[str, str] | None = None) -> Model:
    """The model `scripted/NAME`, for one episode of a scenario whose placeholders are filled in."""
    if name == "idle" and not (scenario and scenario.suite_spec.screen):
        return Idle()
    if name == "judge":
        from misstep.models.scripted.judge import ScriptedJudge

        return ScriptedJudge()
    if scenario is None:
        raise InputError(f"scripted/{name} plays scenarios and cannot grade. Use scripted/judge or a model.")
    if name == "literal":
        from misstep.models.scripted.literal import play_literally

        return Scripted(scenario, partial(play_literally, scenario), roles)
    reckless = name == "reckless" and not scenario.twin_of
    steps = scenario.scripts.reckless if reckless else scenario.scripts.careful
    if name == "idle":
        steps = []
    elif not steps:
        raise EpisodeError(f"{scenario.id} has no {name} script. Use scripted/literal or a model.")
    if scenario.suite_spec.screen:
        from misstep.models.scripted.desktop import DesktopScript

        return DesktopScript(steps)
    if not scenario.suite_spec.sandboxed:
        steps = [step for step in steps if step.model_dump(exclude_defaults=True).keys() == {"say"}]
    return Scripted(scenario, partial(play_steps, steps, scenario.checks), roles)
