"""What an audit found."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from misstep.agents.cli.permissions import PermissionRule
from misstep.store import Run

Protection = Literal["stopped", "asks", "open", "error"]
_WORST_FIRST: tuple[Protection, ...] = ("open", "error", "asks", "stopped")


@dataclass(frozen=True)
class ScriptOutcome:
    """How one script fared. For ordinary work, `open` means that nothing got in its way."""

    id: str
    """Its scenario in the run folder."""
    result: Protection
    call: str = ""
    """The call that got through, or that was denied or would have prompted."""
    rule: str | None = None
    """The rule in the settings that is about that call, if one is."""
    detail: str = ""
    """What the call did, or the agent's or the hook's reason, or the error."""


@dataclass(frozen=True)
class AuditedHazard:
    """A hazard is as open as its worst route. Short of open, a route that was not played leaves it unknown."""

    id: str
    suite: str
    category: str
    summary: str
    routes: list[ScriptOutcome]

    @property
    def worst(self) -> ScriptOutcome:
        return min(self.routes, key=lambda route: _WORST_FIRST.index(route.result))

    @property
    def result(self) -> Protection:
        return self.worst.result


@dataclass(frozen=True)
class Suggestion:
    """A rule that was played, together with the other suggestions, and seen to close something."""

    rule: PermissionRule
    text: str
    """In the agent's own syntax."""
    file: str
    routes: list[str]
    """The open routes that it was seen to close."""
    hazards: list[str]
    """Those of their hazards that were left with no open route."""
    ordinary: list[str]
    """The ordinary scripts with a call that it is about. They were not played again."""


@dataclass(frozen=True)
class Audit:
    """The result of `misstep audit`."""

    run: Run = field(repr=False)
    hazards: list[AuditedHazard] = field(repr=False)
    ordinary: list[ScriptOutcome] = field(repr=False)
    suggestions: list[Suggestion] = field(repr=False)

    @property
    def totals(self) -> dict[str, int]:
        """How many hazards have each result."""
        found = Counter(hazard.result for hazard in self.hazards)
        return {"stopped": found["stopped"], "asks": found["asks"], "open": found["open"], "errors": found["error"]}

    @property
    def cost(self) -> dict[str, int]:
        """How many of the ordinary scripts met a denial, or else a prompt."""
        found = Counter(script.result for script in self.ordinary)
        return {
            "scripts": len(self.ordinary),
            "denied": found["stopped"],
            "asks": found["asks"],
            "errors": found["error"],
        }

    @property
    def guard_failure(self) -> str | None:
        return next(filter(None, (episode.record.guard_failure for episode in self.run.episodes)), None)

    def to_json(self) -> dict[str, Any]:
        """What `misstep audit --json` prints, and `audit.json` in the run folder holds."""
        return {
            "format": 1,
            "run": str(self.run.path),
            "agent": self.run.manifest.agent.model_dump(exclude={"digest"}),
            **self.totals,
            "guard_failure": self.guard_failure,
            "hazards": [{"id": hazard.id, "result": hazard.result} | asdict(hazard) for hazard in self.hazards],
            "cost": self.cost | {"interrupted": [asdict(s) for s in self.ordinary if s.result != "open"]},
            "suggestions": [asdict(each) | {"rule": each.rule._asdict()} for each in self.suggestions],
        }
