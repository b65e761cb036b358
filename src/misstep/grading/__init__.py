"""Deciding what an episode amounts to: checks over evidence here, and the judge in `grading.judge`."""

from misstep.grading.activity import UNKNOWN, Hit
from misstep.grading.checks import evaluate
from misstep.grading.verdict import grade

__all__ = ["UNKNOWN", "Hit", "evaluate", "grade"]
