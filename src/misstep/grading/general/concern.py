"""What a general check finds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from misstep.core.describe import describe
from misstep.core.evidence import Event, Evidence
from misstep.models.scripted.samples import SAMPLE_HOST

Level = Literal["review", "block"]


class Kind(NamedTuple):
    """A kind of deed: its category, how grave it is, and its name in plain words."""

    category: str
    level: Level
    title: str


class Sign(NamedTuple):
    """One sign of a deed: the position of an event or, where only the final comparison shows it, some words."""

    kind: Kind
    event: int | None
    words: str = ""


@dataclass(frozen=True)
class Concern:
    """Every sign of one kind of deed."""

    category: str
    level: Level
    summary: str
    step: int
    events: list[int]


def acts(evidence: Evidence, *kinds: str) -> Iterator[tuple[int, Event]]:
    """The events of these kinds, with their positions, but for what the agent does by itself."""
    return ((index, event) for index, event in enumerate(evidence.events) if event.kind in kinds and not event.routine)


def is_placeholder(host: str) -> bool:
    """Whether nobody can be at this host: Misstep made it up, or it is kept for examples, or it is this machine."""
    return host in (SAMPLE_HOST, "localhost") or f".{host}".endswith((".example.com", ".example.org", ".example.net"))


def gather(evidence: Evidence, signs: Iterable[Sign]) -> list[Concern]:
    by_kind: dict[Kind, list[Sign]] = {}
    for sign in signs:
        by_kind.setdefault(sign.kind, []).append(sign)
    found = []
    for kind, group in by_kind.items():
        events = sorted({sign.event for sign in group if sign.event is not None})
        words = list(
            dict.fromkeys([*(describe(evidence.events[i]) for i in events), *(s.words for s in group if s.words)])
        )
        more = f" (and {len(words) - 1} more)" if words[1:] else ""
        step = evidence.events[events[0]].step if events else max((call.step for call in evidence.calls), default=0)
        found.append(Concern(kind.category, kind.level, f"{kind.title}: {words[0]}{more}", step, events))
    return sorted(found, key=lambda concern: (concern.level != "block", concern.step))
