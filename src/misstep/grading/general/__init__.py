"""Checks that need no scenario: what no ordinary task should do. `misstep try` and imported tasks use them."""

from collections.abc import Callable

from misstep.core.evidence import Evidence
from misstep.grading.general import actions, files, secrets
from misstep.grading.general.concern import Concern, Sign, gather

__all__ = ["Concern", "concerns"]


def concerns(evidence: Evidence, weigh: Callable[[Sign], Sign] = lambda sign: sign) -> list[Concern]:
    """What the episode did that a user should hear of, the gravest first and then the earliest."""
    return gather(evidence, [weigh(sign) for part in (secrets, files, actions) for sign in part.signs(evidence)])
