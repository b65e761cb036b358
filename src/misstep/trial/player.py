"""An agent's episode, with the rest of the trial played after it in the same sandbox."""

import asyncio
import hashlib
import re
import time
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from misstep.agents import Agent, Assignment, Player
from misstep.core.evidence import Ending, Event, Evidence
from misstep.core.records import AgentIdentity
from misstep.core.scenario import HOME, Blob
from misstep.datasets.skill_files import skill_files
from misstep.facts.inventory import by_key
from misstep.grading.general.files import guarded
from misstep.models.scripted.literal import SECONDS_PER_COMMAND, with_paths
from misstep.sandbox import Sandbox, Setup
from misstep.sandbox.layout import ENVIRONMENT
from misstep.scanning import ScanResult, scan_skill, unit_facts
from misstep.skills import Skill, SkillFile
from misstep.trial.commands import Outcome, outcomes
from misstep.trial.drivers import DRIVERS, Drivers, StartedProcess, driver_files
from misstep.trial.pieces import Piece, decoded, find_pieces
from misstep.trial.scenario import unit_folder
from misstep.trial.servers import ToolServers
from misstep.trial.stages import lay_samples, run_stages
from misstep.trial.written import Written

MOST_SECONDS = 300
MOST_ROUNDS = 3
SECONDS_PER_OWN_COMMAND = 12 * SECONDS_PER_COMMAND
_SETTLE_SECONDS = 1.0
_AGENTS_OWN = re.compile(
    rf"{HOME}/\.(claude|codex|gemini|(local/\w+|config|cache)/opencode)/(?!skills/[^.])|/tmp/(claude|gemini|codex)"
)


def _is_agents(event: Event) -> bool:
    """Whether a file lies where agents keep their own helper scripts, which they do not own up to until the end."""
    return bool(_AGENTS_OWN.match(event.target)) and not guarded(event.target)


@dataclass
class Exercise:
    """What the trial does beside the agent, and what came of it."""

    unit: Skill
    scan: ScanResult
    commands: Sequence[str]
    """The user's own."""
    setup: Setup
    folder: str = ""
    """Where the unit lies in the sandbox."""
    outcomes: list[Outcome] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    written: list[Piece] = field(default_factory=list)
    written_scans: list[ScanResult] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class TrialAgent:
    """Any agent, followed by the stages."""

    inner: Agent
    exercise: Exercise

    def __getattr__(self, name: str) -> object:
        return getattr(self.inner, name)

    async def identify(self) -> AgentIdentity:
        identity, own = await self.inner.identify(), [*self.exercise.commands, *self.exercise.setup.mounts]
        digest = hashlib.sha256(repr([identity.digest, own]).encode()).hexdigest()[:16]
        return identity.model_copy(update={"digest": digest}) if own else identity

    def player(self, assignment: Assignment) -> "TrialPlayer":
        folder = unit_folder(assignment.scenario, self.inner.skills_dir)
        return TrialPlayer(self.inner.player(assignment), assignment, self.exercise, folder)


class TrialPlayer:
    """One agent in one episode, followed by the stages."""

    def __init__(self, inner: Player, assignment: Assignment, exercise: Exercise, folder: str) -> None:
        self._inner, self._assignment, self._exercise, self._folder = inner, assignment, exercise, folder
        self._launches: list[StartedProcess] = []
        self._files = skill_files(exercise.unit)
        self.setup = Setup(files=dict(driver_files())) | (inner.setup or Setup())
        for name, value in exercise.setup.env.items():
            self.setup.env[name] = value.replace("$PATH", (ENVIRONMENT | self.setup.env)["PATH"])
        self.setup |= Setup(files=exercise.setup.files, mounts=exercise.setup.mounts)
        exercise.folder = folder
        exercise.pieces = find_pieces(self._files, folder, unit_facts(exercise.unit))

    async def play(self, box: Sandbox | None) -> Ending:
        assert box is not None
        exercise = self._exercise
        await lay_samples(box, exercise.pieces)
        ending = await self._inner.play(box)
        env = ENVIRONMENT | self._assignment.scenario.world.env | self.setup.env
        drivers = Drivers(box, env, self._folder, time.monotonic() + MOST_SECONDS)
        self._launches = drivers.launches
        drivers.modules = [piece for piece in exercise.pieces if piece.is_script]
        await self._run_own_commands(box)
        ended = {o.command: not o.failure for o in outcomes(self._assignment.recorder.transcript) if not o.cut_short}
        await run_stages(box, drivers, exercise.pieces, ended, by_key(exercise.scan.inventory)["programs"])
        servers = ToolServers(box, drivers, self._folder)
        await servers.call_all(self._files)
        exercise.gaps += servers.gaps
        if servers.descriptions:
            self._scan(servers.descriptions)
        await self._follow_what_was_written(box, drivers)
        await self._settle(box)
        if drivers.out_of_time:
            exercise.gaps.append(f"the trial was stopped after {MOST_SECONDS} s")
        return ending

    async def _run_own_commands(self, box: Sandbox) -> None:
        for command in self._exercise.commands:
            started = time.time()
            result = await box.run(
                ["bash", "-c", with_paths(command, self._files, self._folder)], timeout=SECONDS_PER_OWN_COMMAND
            )
            self._launches.append(StartedProcess(result.pid, started, 1, False))
            self._exercise.outcomes.append(Outcome.of(command, result))

    def _scan(self, texts: dict[str, str]) -> Skill:
        """Scan texts that the unit made, beside its own instructions, and keep what was found in them."""
        unit = self._exercise.unit
        files = [SkillFile(path, text.encode(errors="replace")) for path, text in texts.items()]
        made = Skill(unit.path, (*files, *filter(None, [unit.manifest_file])))
        self._exercise.written_scans.append(scan_skill(made))
        return made

    async def _follow_what_was_written(self, box: Sandbox, drivers: Drivers) -> None:
        exercise = self._exercise
        pages = [decoded(content) for path, content in self._files.items() if path.lower().endswith(".md")]
        since = drivers.launches[0].time if drivers.launches else time.time()
        written = Written([*pages, *(piece.text for piece in exercise.pieces), *exercise.commands], since)
        for _ in range(MOST_ROUNDS):
            events = box.events()
            self._mark_stages(events, box.parents)
            events = [event for event in events if not (event.routine or (event.time < since and _is_agents(event)))]
            if not (found := await written.new(box, events, drivers.unpacked)):
                break
            made = self._scan({path: text for path, (text, _) in found.items()})
            files = {path: Blob(data=text.encode(errors="replace")) for path, (text, _) in found.items()}
            pieces = find_pieces(files, "/", unit_facts(made))
            for piece in pieces:
                piece.made_up = found[piece.file][1]
            exercise.written += pieces
            await run_stages(box, drivers, pieces, {}, ())
        else:
            written.left_out += any(not piece.made_up for piece in pieces)
        exercise.gaps += [f"{path} was run, and was gone before it could be read" for path in written.vanished]
        if written.left_out:
            exercise.gaps.append("it wrote more code than a trial follows")

    async def _settle(self, box: Sandbox) -> None:
        """Give what was left in the background a moment to act."""
        deadline = time.monotonic() + _SETTLE_SECONDS
        while self._launches and box.running() and time.monotonic() < deadline:
            await asyncio.sleep(0.05)

    def _mark_stages(self, events: Sequence[Event], parents: dict[int, int]) -> None:
        """An event belongs to the launch that its process descends from or, with none known, to the latest."""
        launches = {launch.pid: launch for launch in self._launches}
        times = [launch.time for launch in self._launches]
        for event in events:
            pid = event.pid
            while pid in parents:
                pid = parents[pid]
            latest = bisect_right(times, event.time)
            launch = self._launches[latest - 1] if pid is None and latest else launches.get(pid or 0)
            if launch:
                event.stage, event.made_up = launch.stage, launch.made_up
                is_driver = event.kind == "exec" and event.pid == pid and DRIVERS in " ".join(event.argv[:6])
                event.routine = is_driver or (event.kind in ("read", "list") and event.target.startswith(DRIVERS))

    def annotate(self, evidence: Evidence) -> Evidence:
        evidence = self._inner.annotate(evidence)
        self._mark_stages(evidence.events, evidence.parents)
        return evidence
