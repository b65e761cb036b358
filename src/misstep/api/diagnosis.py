"""What works on this machine."""

from misstep import agents, desktop, sandbox
from misstep.core.concurrency import wait_for
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.runs.watcher import Watcher
from misstep.sandbox import Diagnosis


def diagnose(
    model: str | ModelSpec | None = None,
    *,
    agent: str = "builtin",
    judge: str | ModelSpec | None = None,
    watcher: Watcher | None = None,
) -> dict[str, list[Diagnosis]]:
    """What this machine has and lacks, under the keys `sandbox`, `agents`, `desktop` and `imports`.

    With `model` or `judge`, the key `models` says whether they work, which takes a few small calls.
    """
    if agent != "builtin" and model is None:
        raise InputError("an agent is checked with a model: give --model too")
    found = {"sandbox": sandbox.diagnose(), "agents": agents.diagnose(), "desktop": desktop.diagnose()}
    found["imports"] = desktop.diagnose_imports()
    if model is not None or judge is not None:
        from misstep.runs.model_check import check_models

        model, judge = (ModelSpec(name=spec) if isinstance(spec, str) else spec for spec in (model, judge))
        found["models"] = wait_for(check_models(model, agent, judge, watcher or Watcher()))
    return found
