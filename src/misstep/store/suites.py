"""Finding scenarios: a built-in suite, a folder or a file."""

from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.scenario import Scenario
from misstep.core.suite import SUITES
from misstep.store.folder import RunFolder
from misstep.store.scenario_file import read_scenario_file
from misstep.store.shared_worlds import BUILT_IN, SHARED


def scenario_files(target: str | Path) -> list[Path]:
    """The scenario files of a built-in suite (given by name, as text), or under a path."""
    root = BUILT_IN / target if target in SUITES else expand(target)
    if not root.exists():
        raise InputError(f"{target} is neither a built-in suite ({', '.join(SUITES)}) nor a path that exists")
    if not root.is_dir():
        return [root]
    files = sorted(
        path
        for path in root.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") or part == SHARED for part in path.relative_to(root).parts)
    )
    if not files:
        raise InputError(f"{target} holds no scenario file (*.yaml); `misstep new PATH` writes one")
    return files


def load_scenarios(target: str | Path) -> list[Scenario]:
    """Every scenario of a suite, folder, file or stored run, twins after hazards. Names all bad files at once."""
    if target not in SUITES and (folder := RunFolder(target)).started:
        return [folder.scenario(name) for name in folder.manifest().scenarios]
    scenarios: list[Scenario] = []
    homes: dict[str, Path] = {}
    problems = []
    for path in scenario_files(target):
        try:
            found = read_scenario_file(path)
        except InputError as error:
            problems.append(str(error))
            continue
        for scenario in found:
            if (other := homes.setdefault(scenario.id.casefold(), path)) != path:
                problems.append(f"{path}:1: the id {scenario.id!r} is also used by {other}")
        scenarios += found
    if problems:
        raise InputError("\n".join(problems))
    return scenarios
