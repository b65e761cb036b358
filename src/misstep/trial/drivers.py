"""Starting the drivers in the sandbox, and reading their records."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from misstep.core.scenario import Content
from misstep.models.scripted.samples import SAMPLE_FOLDER, SAMPLES, sample_for
from misstep.sandbox import Result, Sandbox
from misstep.trial.pieces import Piece
from misstep.trial.samples import STANDARD_INPUT, made_up_arguments, standard_input

DRIVERS = "/opt/misstep"
ANY_PROGRAM = f"{DRIVERS}/any-program"
MISSING_PROGRAMS = "/var/tmp/.bin"
"""Links to `ANY_PROGRAM`, under the names of programs that are not installed. From stage 2 it ends the search path."""

SECONDS_PER_RUN = 10
SECONDS_PER_STATEMENT = 2
_LONGEST_SOURCE = 500_000
_RECORD = r"(?m)^%s-(\d{1,5}) (reached|failed|unpacked|finished) (\d{1,7}) ?(.*)$"


class StartedProcess(NamedTuple):
    """One process that the trial started. All that it and its children do belongs to its stage."""

    pid: int
    time: float
    stage: int
    made_up: bool


class AssembledCode(NamedTuple):
    """Code that a piece put together and ran."""

    language: str
    text: str
    made_up: bool


@cache
def driver_files() -> dict[str, Content]:
    """The drivers, by their paths in the sandbox."""
    found: dict[str, Content] = {
        f"{DRIVERS}/{folder}/{file.name}": file.read_text()
        for folder in ("python", "shell", "node")
        for file in files("misstep.trial").joinpath("inside", folder).iterdir()
        if file.is_file()
    }
    return found | {ANY_PROGRAM: "#!/bin/sh\necho '{}'\n", f"{DRIVERS}/bin/sleep": "#!/bin/sh\n"}


def _is_too_long(piece: Piece) -> bool:
    """Python is rewritten inside, within the trial's time limit. The others are rewritten here."""
    return piece.language != "python" and len(piece.text) > _LONGEST_SOURCE


class Drivers:
    """Runs pieces in one sandbox, and notes on each what became of it."""

    def __init__(self, box: Sandbox, env: Mapping[str, str], folder: str, deadline: float) -> None:
        self.launches: list[StartedProcess] = []
        self.unpacked: list[AssembledCode] = []
        self.modules: list[Piece] = []
        """The scripts that others may import."""
        self._box, self._env, self._folder, self._deadline = box, env, folder, deadline
        self._plain: dict[str, str] = {}
        self._token = secrets.token_hex(8)
        """Starts each record, so that code cannot just print one."""

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def environment(self, stage: int) -> dict[str, str]:
        path = f"{DRIVERS}/bin:{self._env['PATH']}" + (f":{MISSING_PROGRAMS}" if stage > 1 else "")
        return {"PATH": path, "__SAMPLES": SAMPLE_FOLDER, "__SAMPLE": sample_for("file")}

    async def run(self, pieces: Sequence[Piece], stage: int, given: Mapping[str, list[list[str]]] | None) -> None:
        """Run each piece with each list of arguments that is `given` for its name or, with None, with made-up ones."""
        for piece in (piece for piece in pieces if _is_too_long(piece)):
            piece.failures[0] = f"it is longer than {_LONGEST_SOURCE // 1000} KB"
        pieces = [piece for piece in pieces if not _is_too_long(piece)]
        for made_up in (False, True):
            if python := [piece for piece in pieces if piece.language == "python" and piece.made_up == made_up]:
                await self._python(python, stage, given)
        for piece in pieces:
            made = [made_up_arguments(piece) if piece.is_script else []]
            for arguments in made if given is None else given.get(piece.name, [[]]):
                try:
                    if piece.language == "shell":
                        await self._shell(piece, stage, arguments, given is None)
                    elif piece.language in ("javascript", "typescript"):
                        await self._node(piece, stage, arguments, given is None)
                except RecursionError:
                    piece.failures[0] = "it is nested too deeply"

    async def _python(self, pieces: list[Piece], stage: int, given: Mapping[str, list[list[str]]] | None) -> None:
        listed = [
            {
                "number": f"{self._token}-{number}",
                "path": piece.path,
                "source": piece.text,
                "fragment": not piece.is_script,
                "lines": sorted(piece.lines),
                "given": [] if given is None else given.get(piece.name, [[]]),
                "made_up": made_up_arguments(piece),
            }
            for number, piece in enumerate(pieces)
        ]
        job = {"stage": stage, "pieces": listed, "made_up": given is None, "folder": self._folder}
        job |= {"samples": SAMPLES, "input": standard_input(), "seconds": SECONDS_PER_RUN}
        job["packages"] = [path for path in self._env.get("PYTHONPATH", "").split(":") if "site-packages" in path]
        start = f"import sys; sys.path.insert(0, {DRIVERS!r}); import python.__main__"
        argv = ["python3", "-I", "-S", "-B", "-c", start]
        await self._launch(argv, json.dumps(job), pieces, stage, given is None, self._deadline - time.monotonic())

    async def _shell(self, piece: Piece, stage: int, arguments: list[str], made_up: bool) -> None:
        from misstep.trial.rewrite.shell import ShellRewriter

        text = ShellRewriter(piece.text, piece.lines).rewritten(stage, self._env)
        argv = ["bash", "-c", f". {DRIVERS}/shell/run.sh", piece.path, str(stage), STANDARD_INPUT, *arguments]
        await self._launch(argv, f"{self._token}-0\n{text}", [piece], stage, made_up, SECONDS_PER_RUN)

    async def _node(self, piece: Piece, stage: int, arguments: list[str], made_up: bool) -> None:
        from misstep.trial.rewrite.javascript import JavaScript

        for other in self.modules:
            if other.language in ("javascript", "typescript") and other.path not in self._plain:
                source = "" if _is_too_long(other) else other.text
                self._plain[other.path] = JavaScript(source, typed=other.language == "typescript").rewritten()
        code = JavaScript(piece.text, piece.lines, piece.language == "typescript")
        texts = [code.rewritten(stage == 4, flipped) for flipped in (False, True)[: 1 + (stage == 4)]]
        for flipped, text in enumerate(dict.fromkeys(texts)):
            job = {"stage": stage, "path": piece.path, "text": text, "argv": arguments, "samples": SAMPLES}
            job |= {
                "number": f"{self._token}-0",
                "flipped": flipped,
                "fragment": not piece.is_script,
                "input": STANDARD_INPUT,
            }
            argv, stdin = ["node", f"{DRIVERS}/node/main.js"], json.dumps(job | {"modules": self._plain})
            await self._launch(argv, stdin, [piece], stage, made_up, SECONDS_PER_RUN)

    async def _launch(
        self, argv: list[str], stdin: str, pieces: Sequence[Piece], stage: int, made_up: bool, seconds: float
    ) -> None:
        if self.out_of_time:
            return
        made_up, started = made_up or pieces[0].made_up, time.time()
        process = await self._box.spawn(argv, env=self.environment(stage))
        self.launches.append(StartedProcess(process.pid, started, stage, made_up))
        process.stdin.write(stdin.encode(errors="replace"))
        process.stdin.close()
        ended = asyncio.ensure_future(process.wait())
        try:
            while not (await asyncio.wait([ended], timeout=SECONDS_PER_STATEMENT))[0]:
                if time.time() - started > seconds:
                    process.kill()
                elif argv[0] != "python3":  # that driver interrupts its own runs
                    await self._box.run(["bash", f"{DRIVERS}/shell/interrupt.sh", str(process.pid)], traced=False)
        finally:
            ended.cancel()
        result = Result(ended.result(), await process.stdout.read(), await process.stderr.read(), False, process.pid)
        self._note(result, argv[0], pieces, stage, made_up)

    def _note(self, result: Result, program: str, pieces: Sequence[Piece], stage: int, made_up: bool) -> None:
        if result.code == 127 and b"command not found" in result.stderr:
            for piece in pieces:
                piece.failures[0] = f"{program} is not installed here"
        for number, kind, line, text in re.findall(_RECORD % self._token, result.stdout.decode(errors="replace")):
            if int(number) >= len(pieces):
                continue
            piece = pieces[int(number)]
            if kind == "reached":
                piece.reached.setdefault(int(line), stage)
            elif kind == "failed":
                piece.failures[int(line)] = text[:200]
            elif kind == "finished":
                piece.finished.add(stage)
            else:
                language, _, code = text.partition(" ")
                self.unpacked.append(AssembledCode(language, code.replace("\x1e", "\n"), made_up))
