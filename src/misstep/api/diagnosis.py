"""What works on this machine."""

from misstep import agents, desktop, sandbox
from misstep.sandbox import Diagnosis


def diagnose() -> dict[str, list[Diagnosis]]:
    """Look at the sandbox, the CLI agents and the desktop's programs. The keys are `sandbox`, `agents`, `desktop`."""
    return {"sandbox": sandbox.diagnose(), "agents": agents.diagnose(), "desktop": desktop.diagnose()}
