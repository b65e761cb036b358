"""Listing and starting scenarios."""

import os
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.output import write_output
from misstep.core.paths import expand
from misstep.core.scenario import Scenario
from misstep.core.suite import SUITES
from misstep.store import BUILT_IN, load_scenarios


def list_scenarios(target: str | Path | None = None) -> list[Scenario]:
    """The scenarios of a built-in suite or a path; of every built-in suite if none is given."""
    return [scenario for source in ([target] if target else SUITES) for scenario in load_scenarios(source)]


def new_scenario(path: str | Path) -> Path:
    """Write a working scenario to edit, and return its file. A path with no `.yaml` names a folder for it."""
    file = expand(path)
    if file.suffix.lower() not in (".yaml", ".yml"):
        file /= f"{file.resolve().name}.yaml"
    if os.path.lexists(file):
        raise InputError(f"cannot create {file}: it exists already")
    write_output(file, (BUILT_IN / "template.yaml").read_bytes())
    return file
