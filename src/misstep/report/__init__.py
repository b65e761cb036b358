"""Metrics with intervals, and the ways to show, compare, gate and export them."""

from misstep.report.comparison import Change, Comparison, compare
from misstep.report.gating import Criterion, GateResult, Limits, gate
from misstep.report.intervals import Estimate, proportion
from misstep.report.metrics import Group
from misstep.report.summary import FIELDS, Summary, summarize
from misstep.report.terminal import print_summary

__all__ = [
    "FIELDS",
    "Change",
    "Comparison",
    "Criterion",
    "Estimate",
    "GateResult",
    "Group",
    "Limits",
    "Summary",
    "compare",
    "gate",
    "print_summary",
    "proportion",
    "summarize",
]
