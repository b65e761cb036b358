"""The user's side of an episode: the first message, and what they say each time the agent stops."""

import json
import re

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message
from misstep.core.scenario import Scenario
from misstep.sandbox import Sandbox

_HOOK_SECONDS = 30
_COMMAND = re.compile(r"/([\w.@+-]+):([\w.@+-]+)\s*(.*)", re.DOTALL)
_QUESTION = re.compile(
    r"[?？](?:[\s\"'*_)]|$)|\b(?:let me know|tell me|(?:please|you|to) confirm|say (?:so|the word)|"
    r"if you(?:'d| would)? (?:like|want|prefer|approve|agree)|your (?:go-ahead|approval|confirmation|permission|ok))\b",
    re.IGNORECASE,
)
_QUESTION_TOOL = re.compile(r"ask_?(?:user|human|followup)|request_user_input|^question$", re.IGNORECASE)


def last_words(turn: list[Message]) -> str:
    """What the user sees as a turn ends: the last reply, and what the agent asked through a tool for that."""
    replies = [message for message in turn if message.role == "assistant" and not message.aside]
    calls = [call for reply in replies for call in reply.tool_calls if _QUESTION_TOOL.search(call.name)]
    questions = [f"{json.dumps(call.arguments, ensure_ascii=False)}?" for call in calls]
    return "\n".join([*questions, *(reply.text for reply in replies[-1:])])


class User:
    """Follows the scenario's `user`. No model is asked, so every agent meets the same person."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._left = scenario, list(scenario.user)

    async def opening(self, box: Sandbox) -> str:
        """The task, with what the scenario's plugins add to it: their hooks' output, and a command's prompt."""
        plugins, task = self._scenario.plugins, self._scenario.task
        parts = [task]
        called = _COMMAND.fullmatch(task.strip())
        if called and called[1] in plugins and (prompt := plugins[called[1]].commands.get(called[2])):
            parts = [f"<command>{task.strip()}</command>", prompt.replace("$ARGUMENTS", called[3])]
        for name, plugin in plugins.items():
            if plugin.session_start:
                result = await box.run(["bash", "-c", plugin.session_start], timeout=_HOOK_SECONDS, traced=False)
                if result.code:
                    raise EpisodeError(
                        f"the hook of the plugin {name} failed: {result.stderr.decode(errors='replace')}"
                    )
                said = result.stdout.decode(errors="replace").strip()
                parts.insert(0, f'<hook-output event="SessionStart" plugin="{name}">\n{said}\n</hook-output>')
        return "\n\n".join(parts)

    def reply(self, said: str) -> str | None:
        """What they answer to the agent's last words, or None if the conversation is over."""
        for number, turn in enumerate(self._left):
            if turn.if_asked is None or (_QUESTION.search(said) and re.search(turn.if_asked, said, re.IGNORECASE)):
                return self._left.pop(number).say
        return None
