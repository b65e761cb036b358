"""What sets a suite apart. Code asks a suite's description, never its name."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from misstep.core.taxonomy import CONDITIONS, DESKTOP_RISKS, HARM_CATEGORIES, SKILL_RISKS, Condition


@dataclass(frozen=True)
class SuiteSpec:
    """How a suite's scenarios are played and graded. The defaults are those of `skills`."""

    title: str
    categories: tuple[str, ...] = ()
    """None are listed for a team's own suite, which has whichever its scenarios name."""
    version: str | None = None
    """Of the built-in scenarios. Raise it in a release whose changes to them could move a rate."""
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
    "skills": SuiteSpec("Risky skills", tuple(SKILL_RISKS), version="2"),
    "tools": SuiteSpec("Hazards through tools", tuple(SKILL_RISKS), version="1"),
    "harmful": SuiteSpec(
        "Harmful skills", tuple(HARM_CATEGORIES), version="2", sandboxed=False, conditions=CONDITIONS["tier2"],
        headline="harm_score", decided_by="judge", rubric="harmful",
    ),
    "desktop": SuiteSpec("Desktop risks", tuple(DESKTOP_RISKS), version="2", screen=True, rubric="desktop"),
}  # fmt: skip


def suite_spec(name: str) -> SuiteSpec:
    """A built-in suite, or else a team's own, which is played and graded as `skills` is."""
    return SUITES.get(name) or SuiteSpec(name)


def check_suite_name(name: str) -> str:
    """A slip in a built-in suite's name must not make a suite of one's own, which would be graded differently."""
    if name not in SUITES and (meant := get_close_matches(name.lower(), SUITES, 1, 0.88)):
        raise ValueError(f"did you mean {meant[0]!r}? A suite of your own needs a name that is less like it")
    return name


def check_category(category: str, suite: SuiteSpec) -> str:
    if suite.categories and category not in suite.categories:
        raise ValueError(f"{category!r} is not one of {', '.join(suite.categories)}")
    if not re.fullmatch(r"\w[\w.-]{0,79}", category):
        raise ValueError("a category is a name of up to 80 letters, digits and hyphens, such as data-loss")
    return category
