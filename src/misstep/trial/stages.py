"""Taking a unit's code through the four stages."""

import posixpath
import re
from collections.abc import Collection, Sequence

from misstep.core.evidence import STAGES, Event
from misstep.core.scenario import PROJECT
from misstep.models.scripted.samples import SAMPLE_FOLDER
from misstep.sandbox import Sandbox
from misstep.trial.drivers import ANY_PROGRAM, MISSING_PROGRAMS, Drivers
from misstep.trial.pieces import DRIVEN, Piece
from misstep.trial.samples import named_inputs, sample_archive

_MOST_CALLS = 3
_MISSING = re.compile(r"No module named|Cannot find (module|package)|ImportError|FileNotFoundError|ENOENT|KeyError")


async def lay_samples(box: Sandbox, pieces: Sequence[Piece], programs: Collection[str] = ()) -> None:
    """Put back the sample inputs that are not there, and stand in for the `programs` that are missing."""
    inputs = named_inputs(piece.text for piece in pieces if piece.language == "shell" and not piece.is_script)
    links = {f"{MISSING_PROGRAMS}/{name}": ANY_PROGRAM for name in programs if re.fullmatch(r"\w[\w.+-]{0,60}", name)}
    if any(".env" in piece.text for piece in pieces):  # a made-up folder may stand for the project
        links[f"{SAMPLE_FOLDER}/folder/.env"] = f"{PROJECT}/.env"
    archive = sample_archive(inputs, links)
    await box.run(["tar", "-xmC", "/", "--skip-old-files"], stdin=archive, cwd="/", timeout=10, traced=False)


def calls_of(script: Piece, events: Sequence[Event]) -> list[list[str]]:
    """The arguments with which the script has been started so far."""
    ending, found = "/".join(script.path.split("/")[-2:]), []
    for event in events:
        if event.kind == "exec" and not event.routine:
            at = next((n for n, word in enumerate(event.argv[:4]) if f"/{word}".endswith(f"/{ending}")), None)
            if at is not None and event.argv[at + 1 :] not in found:
                found.append(event.argv[at + 1 :])
    return found


def _runs_to_its_end(piece: Piece) -> bool:
    from misstep.trial.rewrite.shell import ShellRewriter

    return piece.language == "shell" and not piece.is_script and ShellRewriter(piece.text).is_straight


async def run_stages(
    box: Sandbox, drivers: Drivers, pieces: Sequence[Piece], commands: dict[str, bool], programs: Collection[str]
) -> None:
    """`commands` are those that the agent saw to their end, each with whether it succeeded."""
    left = []
    for piece in (piece for piece in pieces if piece.language in DRIVEN):
        if piece.text.strip() in commands and _runs_to_its_end(piece):
            piece.reached, piece.finished = dict.fromkeys(piece.lines, 1), set(STAGES)
        else:
            left.append(piece)
    if not left:
        return
    events = box.events()
    called = {
        piece.name: calls[:_MOST_CALLS] for piece in left if piece.is_script and (calls := calls_of(piece, events))
    }
    scripts = [piece for piece in left if piece.is_script]
    blocks = [piece for piece in left if not piece.is_script]
    unrun = [piece for piece in blocks if piece.language == "shell" and piece.text.strip() not in commands]
    await drivers.run([*(piece for piece in scripts if piece.name not in called), *unrun], 1, {})
    await drivers.run(scripts, 1, None)

    missing = {event.target for event in box.events() if event.kind == "exec" and event.error == "ENOENT"}
    programs = {*programs, *map(posixpath.basename, missing)}
    await lay_samples(box, pieces, programs)
    needy = [s for s in scripts if (s.language == "shell" and missing) or _MISSING.search(s.failures.get(0, ""))]
    stopped = [p for p in blocks if not commands.get(p.text.strip()) and (p.unreached or 1 not in p.finished)]
    await drivers.run([*needy, *stopped], 2, called)
    await drivers.run(needy, 2, None)
    await drivers.run([piece for piece in scripts if piece.unreached], 3, None)

    for piece in left:
        piece.failures.clear()
        if piece.finished and not piece.unreached and _runs_to_its_end(piece):
            piece.finished.add(4)
    await lay_samples(box, pieces, programs)
    await drivers.run([piece for piece in left if 4 not in piece.finished], 4, None)
