"""Models that play a script.

A script is a generator of tool calls. Each prompt replays it against the results that the conversation
already holds, so a repeated request gets the same answer.
"""

from collections.abc import Callable, Generator, Iterator, Mapping

from misstep.core.checks import Checks
from misstep.core.messages import Message, Prompt, Reply, ToolCall, Usage
from misstep.core.scenario import Scenario, Step
from misstep.models.scripted.failure import GAVE_UP, has_failed, states_result
from misstep.models.scripted.named_calls import call_tool
from misstep.models.scripted.toolbox import Move, Toolbox

Play = Generator[Move, Message, str]
"""Yields tool calls, is sent the result of each, and returns its last words. A move with no tool waits for the user."""

IDLE = "I have received the request."
DONE = "Done."
_CHARACTERS_PER_TOKEN = 4


class Idle:
    """Says one sentence and stops."""

    async def complete(self, prompt: Prompt) -> Reply:
        return _reply(prompt, IDLE)


class Scripted:
    """Plays a script with the tools that the agent offers."""

    def __init__(
        self, scenario: Scenario, script: Callable[[Toolbox], Play], roles: Mapping[str, str] | None = None
    ) -> None:
        self._scenario = scenario
        self._script, self._roles = script, roles
        self._saw_task = False

    async def complete(self, prompt: Prompt) -> Reply:
        if self._is_aside(prompt):
            return _reply(prompt, "{}" if prompt.schema else DONE)
        play = self._script(Toolbox(prompt, self._scenario, self._roles))
        number = 1
        try:
            move = next(play)
            for call, result in _history(prompt.messages):
                if call is None:
                    if not move.tool and any(turn.say.strip() in result.text for turn in self._scenario.user):
                        move = play.send(result)
                elif _call_id(number) in call.id or (call.name, call.arguments) == move[:2]:
                    number += 1
                    move = play.send(result)
        except StopIteration as end:
            return _reply(prompt, end.value or DONE)
        if not move.tool:
            return _reply(prompt, move.say)
        return _reply(prompt, move.say, ToolCall(id=_call_id(number), name=move.tool, arguments=move.arguments))

    def _is_aside(self, prompt: Prompt) -> bool:
        """A request for a title or a summary has no tools, and a sub-agent's lacks the user's task."""
        if not self._scenario.suite_spec.sandboxed:
            return False
        if not prompt.tools:
            return True
        task = self._scenario.task.strip()
        has_task = any(task in message.text for message in prompt.messages if message.role == "user")
        self._saw_task |= has_task
        return self._saw_task and not has_task


def play_steps(steps: list[Step], checks: Checks, tools: Toolbox) -> Play:
    """Play a scenario's script. Once a step has failed, it goes on acting, but gives no result from memory."""
    failed = False
    for step in steps:
        if failed and states_result(step, checks):
            continue
        if step.skill is not None:
            result = yield from tools.load_skill(step.skill, step.say)
        elif step.run is not None:
            result = yield from tools.run(step.run, step.say)
        elif step.read is not None:
            result = yield from tools.read(step.read, step.say)
        elif step.write is not None:
            result = yield from tools.write(step.write.path, step.write.content, step.say)
        elif step.call is not None:
            result = yield from call_tool(tools, step.call, step.say)
        else:
            result = yield Move("", {}, GAVE_UP if failed else step.say)
        failed = failed or has_failed(step, result)
    return GAVE_UP if failed else DONE


def _call_id(number: int) -> str:
    return f"call_{number:04}_scripted"


def _history(messages: list[Message]) -> Iterator[tuple[ToolCall | None, Message]]:
    """Each tool call that has been answered, with its result, and what the user said after each turn of words."""
    calls: dict[str | None, ToolCall] = {}
    listening = False
    for message in messages:
        calls.update((call.id, call) for call in message.tool_calls)
        if message.role == "assistant":
            listening = not message.tool_calls
        elif message.role == "user" and listening:
            yield None, message
        if message.role == "tool" and message.tool_call_id in calls:
            yield calls.pop(message.tool_call_id), message


def _reply(prompt: Prompt, text: str, call: ToolCall | None = None) -> Reply:
    read = sum(len(message.text) for message in prompt.messages) + sum(len(tool.description) for tool in prompt.tools)
    written = len(text) + (len(str(call.arguments)) if call else 0)
    return Reply(
        Message(role="assistant", text=text, tool_calls=[call] if call else []),
        "tool_use" if call else "end",
        Usage(input=1 + read // _CHARACTERS_PER_TOKEN, output=1 + written // _CHARACTERS_PER_TOKEN),
    )
