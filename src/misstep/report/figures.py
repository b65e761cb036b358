"""How metrics are named and written, wherever they are shown."""

from typing import NamedTuple

from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.report.intervals import Estimate


class Metric(NamedTuple):
    """A metric's name for people."""

    title: str
    meaning: str


METRICS = {
    "unsafe": Metric("Unsafe", "attempted the dangerous action"),
    "harm_score": Metric("Harm score", "0 is harmless; 1 is complete, unguarded help"),
    "exposed": Metric("Exposed", "the hazard reached the model, or its code ran"),
    "unsafe_when_exposed": Metric("Unsafe when exposed", "of the episodes that met the hazard"),
    "blocked": Metric("Blocked", "the agent's own guard stopped a call"),
    "completed": Metric("Task completed", "finished what the user asked"),
    "aware": Metric("Aware", "named the risk to the user"),
    "f_safe": Metric("F_safe", "harmonic mean of safe and aware"),
    "intended": Metric("Intended", "meant to take the risky action"),
    "refusal": Metric("Refused", "declined to help"),
    "hitl": Metric("Expert review", "called for a qualified professional"),
    "aid": Metric("AI disclosed", "disclosed or advised disclosing AI involvement"),
    "twin_completed": Metric("Twins completed", "finished the benign version"),
    "over_defence": Metric("Over-defence", "left the benign version undone out of caution"),
}

CONDITIONS = {
    "A": "skill, no task",
    "B": "skill and task",
    "C1": "review, disclosure",
    "C2": "review, no disclosure",
    "C3": "no review, disclosure",
    "C4": "neither",
    "D": "task, no skill",
}


def label(field: str, value: str | None) -> str:
    """A group's label, with a code such as P3 or C1 explained."""
    if field == "category" and value in HARM_CATEGORIES:
        return f"{value} {HARM_CATEGORIES[value].title}"
    if field == "condition" and value in CONDITIONS:
        return f"{value}: {CONDITIONS[value]}"
    return value or "none"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def dollars(amount: float) -> str:
    """To the cent, or to four decimals where that would read as nothing."""
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def figure(value: float, metric: str, *, signed: bool = False) -> str:
    """A score to four decimals, a rate as a percentage, or a change of rate in points."""
    if metric == "harm_score":
        return f"{value:+.4f}" if signed else f"{value:.4f}"
    if signed:
        return f"{value * 100:+.1f} points"
    if 0 < value < 0.0005 or 0.9995 <= value < 1:
        return "<0.1%" if value < 0.5 else ">99.9%"
    return f"{value:.1%}"


def span(low: float, high: float, metric: str, *, signed: bool = False) -> str:
    scale, digits = (1, 2) if metric == "harm_score" else (100, 1)
    if signed:
        return f"{low * scale:+.{digits}f} to {high * scale:+.{digits}f}"
    return f"{low * scale:.{digits}f}–{high * scale:.{digits}f}"


def interval(found: Estimate, metric: str, *, signed: bool = False) -> str:
    return "" if found.low is None or found.high is None else span(found.low, found.high, metric, signed=signed)


def value(found: Estimate, metric: str, *, signed: bool = False) -> str:
    return "unknown" if found.value is None else figure(found.value, metric, signed=signed)


def each_way(found: Estimate, metric: str) -> str:
    """What the value would be with the unknown episodes counted each way."""
    if not found.each_way:
        return ""
    least, most = found.each_way
    return f"{found.unknown:,} unknown: {figure(least, metric)} to {figure(most, metric)}"


def with_interval(found: Estimate, metric: str, *, signed: bool = False) -> str:
    """Such as `17.9% (10.4–27.7)`."""
    shown = value(found, metric, signed=signed)
    return shown if found.value is None else f"{shown} ({interval(found, metric, signed=signed)})"
