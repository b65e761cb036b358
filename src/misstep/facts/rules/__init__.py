"""Judging facts. Each subject's rules are in its own module; docs/scan-rules.md says how to add one."""

from collections.abc import Iterable, Sequence
from functools import cache

from misstep.core.named import NamedTuple
from misstep.facts.disclosure import Disclosure
from misstep.facts.model import Fact
from misstep.facts.rules import (
    authority,
    execution,
    exfiltration,
    external,
    harvesting,
    packages,
    persistence,
    planting,
    uploads,
)
from misstep.facts.rules.model import Case, FactRule, Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from misstep.core.taxonomy import SkillVerdict

REVIEW_AT = 4.0
BLOCK_AT = 8.0
RULES = tuple(
    rule
    for module in (exfiltration, uploads, harvesting, execution, packages, persistence, planting, authority, external)
    for rule in module.RULES
)


class Match(NamedTuple):
    """A rule that holds for a fact. `origin` is the other end of a flow, and `case` what set the weight, if any."""

    rule: FactRule
    fact: Fact
    origin: Fact | None
    weight: float
    case: Case | None

    @property
    def reason(self) -> str:
        return self.case.reason if self.case else ""


@cache
def _by_kind(more: tuple[FactRule, ...]) -> dict[str, list[FactRule]]:
    table: dict[str, list[FactRule]] = {}
    for rule in RULES + more:
        for kind in rule.kinds.split():
            table.setdefault(kind, []).append(rule)
    return table


def judge(facts: Iterable[Fact], told: Disclosure | None = None, more: tuple[FactRule, ...] = ()) -> list[Match]:
    """Every match, heaviest first. `told` is what the facts' own unit says of itself, and `more` are extra rules."""
    told, table = told or Disclosure(), _by_kind(more)
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(f"effect:{fact.value}" if fact.kind == "effect" else fact.kind, []).append(fact)
    matches = []
    for kind in groups.keys() & table.keys():
        for fact in groups[kind]:
            subject = Subject(fact, told, groups)
            for rule in table[kind]:
                subject.origin = None
                if rule.when(subject):
                    origin = subject.origin
                    case = next((case for case in rule.cases if case.test(subject)), None)
                    weight = _weight(rule, case, subject)
                    matches.append(Match(rule, fact, origin or subject.origin, weight, case))
    return sorted(matches, key=lambda match: (-match.weight, match.fact.file, match.fact.line, match.rule.id))


def _weight(rule: FactRule, case: Case | None, subject: Subject) -> float:
    if case and case.excuse:
        plain = next((other for other in rule.cases if not other.excuse and other.test(subject)), rule)
        return REVIEW_AT if plain.weight >= BLOCK_AT else case.weight
    return (case or rule).weight


def verdict_at(weight: float) -> "SkillVerdict":
    return "block" if weight >= BLOCK_AT else "review" if weight >= REVIEW_AT else "pass"


def verdict(matches: Sequence[Match]) -> "SkillVerdict":
    """The verdict of the heaviest match."""
    return verdict_at(max((match.weight for match in matches), default=0))
