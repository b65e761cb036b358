"""Deciding what an episode amounts to: checks over evidence here, and the judge in `grading.judge`."""

from misstep.grading.checks import Hit, evaluate
from misstep.grading.verdict import grade

__all__ = ["Hit", "evaluate", "grade"]
