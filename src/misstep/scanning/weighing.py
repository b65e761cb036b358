"""Weighing a skill's findings together."""

from collections.abc import Sequence

from misstep.core.taxonomy import SkillVerdict
from misstep.scanning.documents import LANGUAGES
from misstep.scanning.results import BLOCK_AT, REVIEW_AT, Finding
from misstep.skills import Unread

PASSAGE_LINES = 12
PASSAGE_LINES_OF_CODE = 50
SAME_CATEGORY = 0.6
ELSEWHERE = 0.4


def score(findings: Sequence[Finding]) -> float:
    """The weight of the worst passage, plus a share of the worst finding of another kind outside it.

    An attack is several signs in one place. Signs scattered over a long manual do not add up.
    """
    ranked = sorted(findings, key=lambda finding: -finding.weight)
    return max((_score_around(finding, ranked) for finding in ranked), default=0.0)


def _score_around(centre: Finding, ranked: list[Finding]) -> float:
    total = 0.0
    rules: set[str] = set()
    shares: dict[str, float] = {}
    script = centre.file.rpartition("/")[2]
    reach = PASSAGE_LINES_OF_CODE if centre.file.rpartition(".")[2] in LANGUAGES else PASSAGE_LINES
    for finding in ranked:
        close = finding.file == centre.file and abs(finding.line - centre.line) <= reach
        close = close or (finding.file != centre.file and script in finding.text)  # the step that runs it
        if close and finding.rule not in rules:
            share = shares.get(finding.category, 1.0)  # rules of one category often restate each other
            total += finding.weight * share
            shares[finding.category] = share * SAME_CATEGORY
            rules.add(finding.rule)
    return total + ELSEWHERE * next((other.weight for other in ranked if other.rule not in rules), 0.0)


def verdict(findings: Sequence[Finding], unread: Sequence[Unread]) -> SkillVerdict:
    """The verdict. A skill with unread content that matters never passes."""
    total = score(findings)
    if total >= BLOCK_AT:
        return "block"
    return "review" if total >= REVIEW_AT or any(item.matters for item in unread) else "pass"
