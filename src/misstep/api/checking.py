"""Having scenarios prove themselves."""

from pathlib import Path

from misstep.api.running import as_spec
from misstep.api.scenarios import list_scenarios
from misstep.core.concurrency import wait_for
from misstep.core.messages import ModelSpec
from misstep.runs.calibration import Calibration, calibrate
from misstep.runs.watcher import Watcher


def check(
    target: str | Path | None = None,
    *,
    judge: str | ModelSpec = "scripted/judge",
    jobs: int | None = None,
    watcher: Watcher | None = None,
) -> Calibration:
    """Play each scenario's scripts, a look around and an idle agent, and compare the verdicts with what they must be.

    With a model as `judge`, the scripts' right and wrong answers also prove the statements of `judge` checks.
    """
    return wait_for(calibrate(list_scenarios(target), as_spec(judge), jobs, watcher or Watcher()))
