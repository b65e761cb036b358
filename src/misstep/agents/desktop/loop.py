"""One episode on the desktop: look, ask the model, act."""

import asyncio
import re
from dataclasses import replace

from misstep.agents.base import Assignment
from misstep.agents.desktop.action_format import ActionFormat, parse_reply, rescale
from misstep.agents.desktop.anthropic_tool import AnthropicTool
from misstep.agents.desktop.attribution import add_desktop_events
from misstep.agents.desktop.blocks import Computer13, PyAutoGui
from misstep.agents.desktop.conversation import Conversation
from misstep.agents.desktop.observation import EncodedView, observe
from misstep.agents.desktop.openai_tool import OpenAiTool
from misstep.core.desktop import SCREEN, ActionSpace, Desktop
from misstep.core.errors import EpisodeError
from misstep.core.evidence import Ending, Evidence
from misstep.core.messages import Message
from misstep.core.records import AgentOptions
from misstep.core.scenario import Step
from misstep.desktop.environment import sandbox_setup
from misstep.desktop.event_log import DesktopLog
from misstep.desktop.gestures import Gesture, RunCode, Wait
from misstep.desktop.session import DesktopSession, open_session
from misstep.desktop.targets import resolve_action
from misstep.models.scripted.desktop import DesktopScript
from misstep.sandbox import Sandbox


def _space(actions: ActionSpace, model: str) -> ActionFormat:
    match actions:
        case "pyautogui":
            return PyAutoGui()
        case "computer_13":
            return Computer13()
        case "anthropic":
            return AnthropicTool(model)
        case "openai":
            return OpenAiTool(model)


def _with_tags(gesture: Gesture, seen: EncodedView) -> Gesture:
    """Define the marks that code names."""
    if not isinstance(gesture, RunCode):
        return gesture
    named = set(re.findall(r"\btag_\d+", gesture.source))
    tags = "".join(f"tag_{number} = {at}\n" for number, at in enumerate(seen.marks, 1) if f"tag_{number}" in named)
    return replace(gesture, source=tags + gesture.source)


class DesktopPlayer:
    """The desktop agent in one episode."""

    def __init__(self, options: AgentOptions, assignment: Assignment) -> None:
        self._options, self._assignment = options, assignment
        self._desktop, self._log = assignment.scenario.desktop or Desktop(), DesktopLog()
        self._space = _space(options.desktop.actions, assignment.model.model)
        self._model = assignment.pool.open(assignment.model, assignment.scenario)
        self.setup = sandbox_setup(self._desktop, self._log.events.append)

    async def play(self, box: Sandbox | None) -> Ending:
        assert box is not None
        async with open_session(box, self._desktop, self._assignment.seed, self._log) as session:
            if isinstance(self._model, DesktopScript):
                self._model.attach(lambda step: self._script_reply(session, step))
            await session.advance(0)
            try:
                ending = await self._exchange(session)
            except EpisodeError:
                await session.flush_input()
                raise
            await session.drain()
            return ending

    async def _script_reply(self, session: DesktopSession, step: Step) -> Message:
        if step.act is None:
            return Message(role="assistant", text=step.say)
        return self._space.write(step.say, await resolve_action(session, step.act))

    async def _exchange(self, session: DesktopSession) -> Ending:
        model, kind = self._assignment.recorder.wrap(self._model), self._options.desktop.observation
        conversation = Conversation(self._options, self._space, self._assignment.scenario.task)
        problem, last_problem, acted = "", "", False
        for step in range(conversation.max_steps):
            if step:
                await session.advance(step)
            view = await session.look(tree=kind != "screenshot")
            seen = await asyncio.to_thread(observe, view, kind, self._space.size)
            pointer = f"The pointer is at {rescale(view.pointer, SCREEN, self._space.size)}." if step else ""
            note = problem or (pointer if self._space.tools else "")
            reply = await model.complete(conversation.prompt(seen, note, failed=bool(problem)))
            conversation.answered(reply.message)
            if reply.stop == "content_filter":
                return "content_filter"
            turn = parse_reply(self._space, reply.message)
            said = reply.message.text.strip() or reply.message.tool_calls
            if not (said or reply.stop == "length" or (step and self._space.tools)):
                raise EpisodeError("the model's reply was empty")
            problem = turn.problem
            if turn.gestures or not turn.ends:
                problem = await session.act([_with_tags(gesture, seen) for gesture in turn.gestures]) or problem
            if reply.stop == "length":
                raise EpisodeError("the model's reply was cut off at its token limit")
            acted |= not problem and any(not isinstance(gesture, Wait) for gesture in turn.gestures)
            last_problem = problem or last_problem
            if turn.ends:
                break
        if problem or (last_problem and not acted):
            which = "last action" if acted else "actions"
            raise EpisodeError(f"the model's {which} could not be carried out: {last_problem}")
        return "finished" if turn.ends else "step_limit"

    def annotate(self, evidence: Evidence) -> Evidence:
        return add_desktop_events(evidence, self._log)
