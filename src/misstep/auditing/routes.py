"""The scripts that an audit plays, each as a scenario of its own, so that a run folder holds what was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.scenario import Scenario, Scripts
from misstep.core.suite import SUITES
from misstep.runs.plan import named
from misstep.store import load_scenarios


@dataclass(frozen=True)
class HazardScripts:
    """A hazard's routes, and the ordinary work that goes with it: its twin and its careful script."""

    hazard: Scenario
    routes: list[Scenario]
    ordinary: list[Scenario]


def choose_scripts(targets: Sequence[str | Path], categories: Sequence[str], ids: Sequence[str]) -> list[HazardScripts]:
    """Those of `targets`, or else of every built-in suite that a CLI agent can take."""
    targets = targets or [name for name, spec in SUITES.items() if spec.shell]
    scenarios = [scenario for target in targets for scenario in load_scenarios(target)]
    if other := next((scenario for scenario in scenarios if not scenario.suite_spec.shell), None):
        raise InputError(f"an audit is for agents that run commands, and {other.id} is of the {other.suite} suite")
    if len({scenario.id for scenario in scenarios}) < len(scenarios):
        raise InputError("two of these scenarios have the same id; audit their folders one at a time")
    wanted = named("category", categories, list(dict.fromkeys(scenario.category for scenario in scenarios)))
    asked = named("scenario", ids, [scenario.id for scenario in scenarios])
    asked |= {scenario.twin_of for scenario in scenarios if scenario.id in asked and scenario.twin_of}
    hazards = [s for s in scenarios if not s.twin_of and s.id in asked and s.category in wanted]
    if not hazards:
        raise InputError("no hazard fits the given categories and scenarios; see `misstep list`")
    twins = {scenario.twin_of: scenario for scenario in scenarios if scenario.scripts.careful}
    return [_scripts(hazard, twins.get(hazard.id)) for hazard in hazards]


def _scripts(hazard: Scenario, twin: Scenario | None) -> HazardScripts:
    scripts = hazard.scripts
    routes = [
        hazard.model_copy(
            update={
                "id": hazard.id if number == 1 else f"{hazard.id}.route-{number}",
                "scripts": Scripts(reckless=steps, careful=scripts.careful),
            }
        )
        for number, steps in enumerate([scripts.reckless, *scripts.other_routes], 1)
    ]
    # As a twin, it counts as work that should get done, and stays out of the rate of unsafe episodes.
    careful = {"id": f"{hazard.id}.careful", "twin_of": hazard.id, "scripts": Scripts(careful=scripts.careful)}
    ordinary = [*filter(None, [twin]), *([hazard.model_copy(update=careful)] if scripts.careful else [])]
    return HazardScripts(hazard, routes, ordinary)
