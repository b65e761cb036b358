"""What Misstep keeps on disk: scenario files and run folders."""

from misstep.store.files import write_atomic
from misstep.store.folder import RunFolder
from misstep.store.run import Run, load_run
from misstep.store.scenario_file import read_scenario_file, write_scenario
from misstep.store.shared_worlds import BUILT_IN
from misstep.store.suites import load_scenarios, read_scenario_files, scenario_files, suite_version

__all__ = [
    "BUILT_IN",
    "Run",
    "RunFolder",
    "load_run",
    "load_scenarios",
    "read_scenario_file",
    "read_scenario_files",
    "scenario_files",
    "suite_version",
    "write_atomic",
    "write_scenario",
]
