"""Metrics with intervals, and the ways to show, compare, gate and export them.

Each name loads on first use, so that a scan pays only for the output that it asks for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from misstep.report.comparison import Comparison, compare
    from misstep.report.criteria import GateLimits
    from misstep.report.gating import GateResult, gate
    from misstep.report.intervals import Estimate, proportion
    from misstep.report.summary import Summary, summarize
    from misstep.report.terminal import print_summary

__all__ = [
    "Comparison",
    "Estimate",
    "GateLimits",
    "GateResult",
    "Summary",
    "compare",
    "gate",
    "print_summary",
    "proportion",
    "summarize",
]  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home in ("intervals", "summary", "terminal", "comparison", "gating") if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
