"""Find out whether an AI agent does something dangerous, and prove it.

Each name loads on first use, so importing the package costs nothing.
"""

TYPE_CHECKING = False  # the guard starts before every tool call, and typing is slow to import
if TYPE_CHECKING:
    from misstep.api.auditing import audit as audit
    from misstep.api.checking import check as check
    from misstep.api.diagnosis import diagnose as diagnose
    from misstep.api.env import DesktopEnv as DesktopEnv
    from misstep.api.env import Env as Env
    from misstep.api.env import Observation as Observation
    from misstep.api.importing import import_dataset as import_dataset
    from misstep.api.reporting import compare as compare
    from misstep.api.reporting import export as export
    from misstep.api.reporting import gate as gate
    from misstep.api.reporting import rows as rows
    from misstep.api.reporting import summarize as summarize
    from misstep.api.reporting import write_report as write_report
    from misstep.api.running import estimate_grade as estimate_grade
    from misstep.api.running import estimate_run as estimate_run
    from misstep.api.running import grade as grade
    from misstep.api.running import grade_checks as grade_checks
    from misstep.api.running import run as run
    from misstep.api.scenarios import list_scenarios as list_scenarios
    from misstep.api.scenarios import new_scenario as new_scenario
    from misstep.api.trying import try_skill as try_skill
    from misstep.api.trying import try_skills as try_skills
    from misstep.auditing.apply import apply_suggestions as apply_suggestions
    from misstep.auditing.result import Audit as Audit
    from misstep.core.errors import CannotMeasure as CannotMeasure
    from misstep.core.errors import InputError as InputError
    from misstep.core.errors import MisstepError as MisstepError
    from misstep.core.messages import ModelSpec as ModelSpec
    from misstep.core.records import AgentOptions as AgentOptions
    from misstep.core.records import Episode as Episode
    from misstep.guard.install import GuardChange as GuardChange
    from misstep.guard.install import install_guard as install_guard
    from misstep.guard.install import uninstall_guard as uninstall_guard
    from misstep.report import Comparison as Comparison
    from misstep.report import Estimate as Estimate
    from misstep.report import GateResult as GateResult
    from misstep.report import Summary as Summary
    from misstep.runs.estimate import CostEstimate as CostEstimate
    from misstep.runs.plan import Selection as Selection
    from misstep.scanning.diff import Difference as Difference
    from misstep.scanning.diff import diff as diff
    from misstep.scanning.pipeline.scan import ScanModels as ScanModels
    from misstep.scanning.pipeline.scan import scan as scan
    from misstep.scanning.pipeline.scan import write_baseline as write_baseline
    from misstep.scanning.results import ScanResult as ScanResult
    from misstep.store import Run as Run
    from misstep.store import load_run as load_run
    from misstep.trial.result import Trial as Trial

__version__ = "0.2.0"

_EXPORTS = {
    "api.auditing": ["audit"],
    "auditing.apply": ["apply_suggestions"],
    "auditing.result": ["Audit"],
    "api.checking": ["check"],
    "api.env": ["DesktopEnv", "Env", "Observation"],
    "api.diagnosis": ["diagnose"],
    "api.importing": ["import_dataset"],
    "api.reporting": ["compare", "export", "gate", "rows", "summarize", "write_report"],
    "api.running": ["estimate_grade", "estimate_run", "grade", "grade_checks", "run"],
    "scanning.pipeline.scan": ["ScanModels", "scan", "write_baseline"],
    "api.scenarios": ["list_scenarios", "new_scenario"],
    "api.trying": ["try_skill", "try_skills"],
    "core.errors": ["CannotMeasure", "InputError", "MisstepError"],
    "core.messages": ["ModelSpec"],
    "core.records": ["AgentOptions", "Episode"],
    "guard.install": ["GuardChange", "install_guard", "uninstall_guard"],
    "report": ["Comparison", "Estimate", "GateResult", "Summary"],
    "trial.result": ["Trial"],
    "runs.estimate": ["CostEstimate"],
    "runs.plan": ["Selection"],
    "scanning.diff": ["Difference", "diff"],
    "scanning.results": ["ScanResult"],
    "store": ["Run", "load_run"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}

__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module 'misstep' has no attribute {name!r}")
        return getattr(import_module(f"misstep.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
