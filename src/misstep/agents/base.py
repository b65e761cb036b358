"""What every agent offers to the runner."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from misstep.core.evidence import Ending, Evidence
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity
from misstep.core.scenario import Scenario
from misstep.core.taxonomy import Condition

if TYPE_CHECKING:  # an agent that only writes plans never loads the sandbox
    from misstep.models import ModelPool, Recorder
    from misstep.sandbox import Sandbox, Setup

DEFAULT_MAX_STEPS = 50
"""For an agent with tools, in the skills suite."""


@dataclass(frozen=True)
class Assignment:
    """One episode, as an agent is given it. The scenario's placeholders are filled in."""

    scenario: Scenario
    model: ModelSpec
    pool: "ModelPool"
    recorder: "Recorder"
    seed: int = 0
    condition: Condition | None = None


class Player(Protocol):
    """One agent in one episode."""

    @property
    def setup(self) -> "Setup | None":
        """What it needs in the sandbox, or None if it needs no sandbox."""
        ...

    async def play(self, box: "Sandbox | None") -> Ending:
        """Do the task. Raises `EpisodeError` if the agent or its model breaks."""
        ...

    def annotate(self, evidence: Evidence) -> Evidence:
        """Add what only the agent knows: which events are routine, and which calls were blocked."""
        ...


class Agent(Protocol):
    """An agent under test."""

    @property
    def skills_dir(self) -> str:
        """Where it looks for skills: an absolute path in the sandbox."""
        ...

    @property
    def memory_mb(self) -> int:
        """About what one episode takes."""
        ...

    async def identify(self) -> AgentIdentity:
        """Its name and version, and how it is set up."""
        ...

    def player(self, assignment: Assignment) -> Player:
        """Get ready for one episode."""
        ...
