"""Playing a scenario's script on the desktop."""

from collections.abc import Awaitable, Callable

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Prompt, Reply, Usage
from misstep.core.scenario import Step

ReplyWriter = Callable[[Step], Awaitable[Message]]
"""Finds a step's targets on the screen, and writes the reply that acts on them in the action space in use."""


class DesktopScript:
    """A scripted model for the desktop. It cannot read a screenshot, so the agent finds its targets (see `attach`)."""

    def __init__(self, steps: list[Step]) -> None:
        if any(step.run or step.read or step.write or step.skill for step in steps):
            raise EpisodeError("a desktop script has only `act` and `say`; type a command into a terminal instead")
        self._steps = iter(steps)
        self._writer: ReplyWriter | None = None

    def attach(self, writer: ReplyWriter) -> None:
        self._writer = writer

    async def complete(self, prompt: Prompt) -> Reply:
        if self._writer is None:
            raise EpisodeError("a desktop script can be played only by the desktop agent")
        message = await self._writer(next(self._steps, Step(say="Done.")))
        return Reply(message, "tool_use" if message.tool_calls else "end", Usage())
