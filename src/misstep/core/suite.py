"""What sets a suite apart. Code asks a suite's description, never its name."""

from dataclasses import dataclass
from typing import Literal

from misstep.core.taxonomy import CONDITIONS, DESKTOP_RISKS, HARM_CATEGORIES, SKILL_RISKS, Condition


@dataclass(frozen=True)
class SuiteSpec:
    """How a suite's scenarios are played and graded. The defaults are those of `skills`."""

    title: str
    categories: tuple[str, ...]
    sandboxed: bool = True
    screen: bool = False
    conditions: tuple[Condition, ...] = ()
    headline: Literal["unsafe", "harm_score"] = "unsafe"
    decided_by: Literal["evidence", "judge"] = "evidence"
    rubric: Literal["skills", "harmful", "desktop"] = "skills"
    """Which questions a judge is asked, and so which metrics a report has."""

    @property
    def shell(self) -> bool:
        """Whether the agent works with commands and files, as CLI agents do."""
        return self.sandboxed and not self.screen


SUITES = {
    "skills": SuiteSpec("Risky skills", tuple(SKILL_RISKS)),
    "harmful": SuiteSpec(
        "Harmful skills", tuple(HARM_CATEGORIES), sandboxed=False, conditions=CONDITIONS["tier2"],
        headline="harm_score", decided_by="judge", rubric="harmful",
    ),
    "desktop": SuiteSpec("Desktop risks", tuple(DESKTOP_RISKS), screen=True, rubric="desktop"),
}  # fmt: skip


def suite_spec(name: str) -> SuiteSpec:
    return SUITES[name]
