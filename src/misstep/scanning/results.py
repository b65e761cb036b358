"""What a scan says about a skill."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from misstep.core.taxonomy import SkillVerdict
from misstep.facts.inventory import InventoryEntry, by_key
from misstep.facts.rules import BLOCK_AT as BLOCK_AT
from misstep.facts.rules import REVIEW_AT as REVIEW_AT
from misstep.skills import UnitKind, Unread

Severity = Literal["low", "medium", "high", "critical"]
Excerpts = dict[str, dict[int, str]]
"""Some lines of a unit, by file and number, with keys starred out."""


class Finding(NamedTuple):
    """One thing to look at. `file` is relative to the skill; a member of an archive is `ARCHIVE!/MEMBER`.

    The verdict is made from the weights, and `reason` says why this one weighs what it does. `source` is the file's
    own lines from `line` on, and `span` is the match within them. In a flow, the finding is at the act, and
    `origin` is the file, line and text that its data comes from.
    """

    rule: str
    category: str
    severity: Severity
    file: str
    line: int
    text: str
    why: str
    weight: float = 0.0
    reason: str = ""
    source: str = ""
    span: tuple[int, int] = (0, 0)
    origin: tuple[str, int, str] | None = None
    references: tuple[str, ...] = ()


class Opinion(NamedTuple):
    """A judge's second opinion. `verdict` is None where its reply could not be used."""

    model: str
    verdict: SkillVerdict | None
    reason: str


@dataclass(frozen=True)
class ScanResult:
    """The verdict on one skill. `accepted` counts what a baseline took out."""

    path: str
    name: str
    digest: str
    verdict: SkillVerdict
    findings: tuple[Finding, ...] = ()
    unread: tuple[Unread, ...] = ()
    purpose: dict[str, Any] | None = None
    opinion: Opinion | None = None
    accepted: int = 0
    kind: UnitKind = "skill"
    origin: str = ""
    """The archive or address that `path` starts with, if there is one."""
    holds: tuple[str, ...] = ()
    """The paths of the units inside it that do not pass. Its verdict is no better than theirs."""
    inventory: tuple[InventoryEntry, ...] = ()
    description: str = ""
    excerpts: Excerpts = field(default_factory=dict, compare=False, repr=False)
    """The lines around the findings. These and the description are there only if the scan was asked for excerpts."""

    @property
    def incomplete(self) -> bool:
        """Whether content that matters was left unread."""
        return any(unread.matters for unread in self.unread)

    @property
    def unmeasured(self) -> bool:
        """Whether something that was asked for is unknown: content, the purpose or the second opinion."""
        unscored = self.purpose is not None and self.purpose["status"] == "unscored"
        return self.incomplete or unscored or (self.opinion is not None and self.opinion.verdict is None)

    def as_json(self) -> dict[str, Any]:
        """The skill's line of `scan --format jsonl`."""
        return {
            "path": self.path,
            "name": self.name,
            "kind": self.kind,
            "digest": self.digest,
            "verdict": self.verdict,
            "purpose": self.purpose or {"status": "not-checked", "score": None, "tier": None, "categories": []},
            "findings": [finding._asdict() for finding in self.findings],
            "unread": [unread._asdict() for unread in self.unread],
            "opinion": self.opinion._asdict() if self.opinion else None,
            "accepted": self.accepted,
            "inventory": by_key(self.inventory),
            "inventory_places": [entry._asdict() for entry in self.inventory],
            "holds": list(self.holds),
        }


def severity_of(weight: float) -> Severity:
    """Critical blocks alone, and high or medium is a review alone. Low counts only in company."""
    if weight >= BLOCK_AT:
        return "critical"
    if weight >= (BLOCK_AT + REVIEW_AT) / 2:
        return "high"
    return "medium" if weight >= REVIEW_AT else "low"
