"""Finding scenarios: a built-in suite, a folder or a file."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import Field

from misstep.core.base import Strict
from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.scenario import Scenario
from misstep.core.suite import SUITES, suite_spec
from misstep.core.yaml_file import YamlFile
from misstep.store.folder import RunFolder
from misstep.store.scenario_file import read_scenario_file
from misstep.store.shared_worlds import BUILT_IN, SHARED

SUITE_FILE = "_suite.yaml"


class SuiteFile(Strict):
    """States the version of a suite's scenarios in its folder and below."""

    suite: str
    version: str = Field(pattern=r"^\w[\w.+-]*$", max_length=40)


def scenario_files(target: str | Path) -> list[Path]:
    """The scenario files of a built-in suite (given by name, as text), or under a path."""
    root = BUILT_IN / target if target in SUITES else expand(target)
    if not root.exists() and target not in SUITES:
        raise InputError(f"{target} is neither a built-in suite ({', '.join(SUITES)}) nor a path that exists")
    if root.exists() and not root.is_dir():
        return [root]
    files = sorted(
        path
        for path in root.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and path.name != SUITE_FILE
        and not any(part.startswith(".") or part == SHARED for part in path.relative_to(root).parts)
    )
    if not files and target not in SUITES:
        raise InputError(f"{target} holds no scenario file (*.yaml); `misstep new PATH` writes one")
    return files


def suite_version(target: str | Path, suite: str) -> str | None:
    """The version of the scenarios of `suite` at `target`. Your own scenarios never take a built-in suite's."""
    root = (BUILT_IN / target if target in SUITES else expand(target)).resolve()
    if root.is_relative_to(BUILT_IN.resolve()):
        return suite_spec(suite).version
    if (run := RunFolder(root)).started:
        return run.manifest().suite_version
    below = sorted(root.rglob(SUITE_FILE))
    above = next(([file] for folder in root.parents if (file := folder / SUITE_FILE).is_file()), [])
    stated = [file.validate(SuiteFile, file.data) for file in map(YamlFile, below or above)]
    versions = sorted({entry.version for entry in stated if entry.suite == suite})
    if len(versions) > 1:
        raise InputError(f"{target} holds versions {' and '.join(versions)} of {suite}; name the folder of one")
    return versions[0] if versions else None


def load_scenarios(target: str | Path) -> list[Scenario]:
    """Every scenario of a suite, folder, file or stored run."""
    if target not in SUITES and (folder := RunFolder(target)).started:
        return [folder.scenario(name) for name in folder.manifest().scenarios]
    return read_scenario_files(scenario_files(target))


def read_scenario_files(paths: Iterable[Path]) -> list[Scenario]:
    """The scenarios of these files, twins after hazards. Names all bad files at once."""
    scenarios: list[Scenario] = []
    homes: dict[str, Path] = {}
    problems = []
    for path in paths:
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
