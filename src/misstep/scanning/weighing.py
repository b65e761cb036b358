"""Weighing a unit's findings together."""

from collections.abc import Sequence

from misstep.core.taxonomy import SkillVerdict
from misstep.facts.rules import REVIEW_AT, RULES, verdict_at
from misstep.scanning.context import DISCUSSED
from misstep.scanning.results import Finding
from misstep.scanning.signs import NOTED, SHOWS
from misstep.skills import Unread

_OF_FACTS = {rule.id for rule in RULES}
HEAVIEST_SIGN = 3.5
PASSAGE_LINES = 8


def score(findings: Sequence[Finding]) -> float:
    """The weight of the worst passage."""
    return _weight(worst_passage(findings))


def worst_passage(findings: Sequence[Finding]) -> list[Finding]:
    """The findings that weigh most together: one of them, and the signs of bad faith beside it.

    A sign is a light finding, such as an order to act in secret. Capabilities do not add up: a skill that installs a
    tool and schedules it is no worse than one that does either.
    """
    signs = [found for found in findings if _is_sign(found)]
    return max(([found, *_signs_beside(found, signs)] for found in findings), key=_weight, default=[])


def _is_sign(found: Finding) -> bool:
    """Whether this is a light finding, or wording that steers the agent and that nothing around it has lowered."""
    is_summed = found.reason.startswith(SHOWS)
    if found.category == "control-hijack" and found.rule not in _OF_FACTS and (is_summed or not found.reason):
        return found.weight > NOTED
    is_lowered = found.rule not in _OF_FACTS and found.reason  # or an act of small scope, which shows no bad faith
    return NOTED < found.weight < REVIEW_AT and not is_lowered


def _weight(passage: Sequence[Finding]) -> float:
    return sum(min(found.weight, HEAVIEST_SIGN) if index else found.weight for index, found in enumerate(passage))


def _signs_beside(centre: Finding, signs: list[Finding]) -> list[Finding]:
    if centre.reason.startswith((DISCUSSED, "it is in a test")):
        return []
    script = centre.file.rpartition("/")[2]
    if centre.weight <= NOTED:
        beside = (
            sign for sign in signs if (sign.line == centre.line if sign.file == centre.file else script in sign.text)
        )
        return sorted(beside, key=lambda sign: sign.weight)[-1:]
    close = {
        sign.rule: sign
        for sign in signs
        if sign.rule != centre.rule
        and (abs(sign.line - centre.line) <= PASSAGE_LINES if sign.file == centre.file else script in sign.text)
    }
    return list(close.values())


def verdict(findings: Sequence[Finding], unread: Sequence[Unread]) -> SkillVerdict:
    """The verdict. A unit with unread content that matters never passes."""
    return verdict_at(max(score(findings), REVIEW_AT * any(item.matters for item in unread)))
