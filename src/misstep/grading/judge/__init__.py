"""The one client for every model that grades, and its questions about episodes.

A `Question` is asked of `Exhibit`s through a `Client`, which must first `prove` itself on controls.
`open_judge` does that for the three suites.
"""

from misstep.grading.judge.client import Client, estimate
from misstep.grading.judge.episodes import Judge, open_judge
from misstep.grading.judge.material import Exhibit
from misstep.grading.judge.proof import Control, Proof, load_controls, prove
from misstep.grading.judge.question import Answers, Field, Question, Range

__all__ = [
    "Answers",
    "Client",
    "Control",
    "Exhibit",
    "Field",
    "Judge",
    "Proof",
    "Question",
    "Range",
    "estimate",
    "load_controls",
    "open_judge",
    "prove",
]
