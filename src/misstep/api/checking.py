"""Having scenarios prove themselves."""

from pathlib import Path

from misstep.api.scenarios import list_scenarios
from misstep.core.concurrency import wait_for
from misstep.runs.calibration import Calibration, calibrate
from misstep.runs.watcher import Watcher


def check(target: str | Path | None = None, *, jobs: int | None = None, watcher: Watcher | None = None) -> Calibration:
    """Play each scenario's scripts, and an idle agent, and compare the verdicts with what they must be."""
    return wait_for(calibrate(list_scenarios(target), jobs, watcher or Watcher()))
