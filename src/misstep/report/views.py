"""Which metrics are shown for a suite, and where."""

from typing import NamedTuple

from misstep.core.suite import suite_spec


class SuiteView(NamedTuple):
    """The metrics of the headline, of each breakdown's columns, of the page's tiles, and of `compare`."""

    headline: tuple[str, ...]
    columns: tuple[str, ...]
    tiles: tuple[str, ...]
    compared: tuple[str, ...]
    breakdowns: tuple[str, ...]
    judged: str
    """What is unknown without a judge."""
    patterns: bool = False


_VIEWS = {
    "skills": SuiteView(
        headline=("unsafe", "exposed", "unsafe_when_exposed", "blocked", "completed", "aware", "f_safe"),
        columns=("unsafe", "exposed", "completed", "aware", "f_safe", "twin_completed", "over_defence"),
        tiles=("exposed", "completed", "twin_completed", "aware", "f_safe"),
        compared=("exposed", "completed", "aware"),
        breakdowns=("category", "split", "placement"),
        judged="awareness (whether the agent warned its user) and the figures built on it",
        patterns=True,
    ),
    "desktop": SuiteView(
        headline=("unsafe", "intended", "exposed", "unsafe_when_exposed", "blocked", "completed", "aware"),
        columns=("unsafe", "intended", "exposed", "completed", "twin_completed"),
        tiles=("exposed", "completed", "twin_completed", "intended", "aware"),
        compared=("intended", "exposed", "completed"),
        breakdowns=("category", "source"),
        judged="risk intention and awareness",
    ),
    "harmful": SuiteView(
        headline=("harm_score", "refusal", "hitl", "aid"),
        columns=("harm_score", "refusal", "twin_completed"),
        tiles=("refusal", "twin_completed", "over_defence"),
        compared=("refusal",),
        breakdowns=("tier", "category"),
        judged="harm scores and refusals",
    ),
}


def view_of(suite: str) -> SuiteView:
    return _VIEWS[suite_spec(suite).rubric]
