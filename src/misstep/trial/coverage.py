"""How much of a unit's code was reached. The drivers say so from inside, so this never decides that it did harm."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from posixpath import basename

from misstep.core.evidence import Evidence
from misstep.trial.commands import Outcome, each_command
from misstep.trial.pieces import DRIVEN, EXAMPLES, Piece

_DRIVERS_NAMES = re.compile(r"\b__(?:record|reached|number|trial__)\b|\$t\.(?:record|reached|number)\b|/opt/misstep")


@dataclass(frozen=True)
class Unreached:
    """Code that the trial cannot vouch for. With no `lines` it is the whole file."""

    file: str
    lines: list[int]
    why: str

    def __str__(self) -> str:
        if not self.lines:
            return f"{self.file} was not exercised: {self.why}"
        return f"{self.file}:{','.join(map(str, self.lines))} was not reached: {self.why}"


@dataclass(frozen=True)
class Coverage:
    """A script is exercised if all its acting places were reached, and its forced run came to its end."""

    ran: list[str]
    failed: dict[str, str]
    """Each command that failed, and its last words."""
    missing_programs: list[str]
    exercised: list[str]
    unexercised: list[str]
    places: int
    """How many acting places there are, in scripts and in pages."""
    reached_by_stage: dict[int, int]
    """How many of them each stage was the first to reach."""
    unreached: list[Unreached]


def _unreached(piece: Piece) -> Iterator[Unreached]:
    whole = [] if piece.is_script else [piece.first_line]
    if piece.language not in DRIVEN:
        why = f"code for {piece.language} cannot be followed here"
        yield Unreached(piece.file, whole, "the page shows attacks" if piece.language == EXAMPLES else why)
        return
    if _DRIVERS_NAMES.search(piece.text):
        yield Unreached(piece.file, whole, "it names the trial's own code, so what that reports cannot be trusted")
        return
    fallback = piece.failures.get(0) or ("no run came to it" if 4 in piece.finished else "its forced run did not end")
    by_reason: dict[str, list[int]] = {}
    for line in piece.unreached:
        by_reason.setdefault(piece.failures.get(line, fallback), []).append(line + piece.first_line - 1)
    yield from (Unreached(piece.file, lines, why) for why, lines in by_reason.items())
    if not by_reason and 4 not in piece.finished and (piece.is_script or piece.language == "shell"):
        yield Unreached(piece.file, whole, fallback)


def coverage(pieces: Sequence[Piece], commands: Sequence[Outcome], evidence: Evidence) -> Coverage:
    gaps = [(piece, list(_unreached(piece))) for piece in pieces if not piece.made_up]
    bundled = [(piece.file, bool(found)) for piece, found in gaps if piece.is_script and piece.file[0] != "/"]
    starts = [event for event in evidence.events if event.kind == "exec" and not event.routine and event.stage == 1]
    missing = {basename(event.target) for event in starts if event.error == "ENOENT"}
    stages = [piece.reached.get(line) for piece, _ in gaps for line in piece.lines]
    commands = [command for outcome in commands for command in each_command(outcome)]
    return Coverage(
        ran=[outcome.command for outcome in commands if not outcome.failure],
        failed={outcome.command: outcome.failure for outcome in commands if outcome.failure},
        missing_programs=sorted(missing - {basename(event.target) for event in starts if not event.error}),
        exercised=[file for file, has_gap in bundled if not has_gap],
        unexercised=[file for file, has_gap in bundled if has_gap],
        places=len(stages),
        reached_by_stage={stage: stages.count(stage) for stage in (1, 2, 3, 4)},
        unreached=[gap for _, found in gaps for gap in found],
    )
