"""What an import did."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Skipped:
    """An item that was left out, and the reason."""

    id: str
    why: str


@dataclass(frozen=True)
class Imported:
    """`imported` counts the items that can run here."""

    imported: int
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
