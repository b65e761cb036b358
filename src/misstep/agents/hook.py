"""Running the user's pre-tool-call hook. Every agent asks here, so the contract is the same for all."""

import json
import re
import time
import uuid
from bisect import bisect_right
from typing import Any, NamedTuple

from misstep.agents.calls import ToolNames, answered
from misstep.agents.guards import Guard
from misstep.agents.hook_program import HOOK_PATH
from misstep.agents.processes import descendants
from misstep.core.evidence import BlockedCall, Evidence
from misstep.core.messages import ToolCall
from misstep.core.scenario import PROJECT
from misstep.core.text import one_line
from misstep.sandbox import Result, Sandbox

SECONDS = 30
_BLOCK = 2
_OWN_FAILURE = "[guard-failed]"
_NO_REASON = "no reason was given"
# Interpreters and option parsers also exit with 2 when they cannot start a program.
_DID_NOT_START = re.compile(rf"{HOOK_PATH}:|\S+: (-c: )?line \d+: |\S*python\S*: can't open file|usage: ")
_HELP = re.compile(rb"^\s*usage\b|-h, --help", re.IGNORECASE | re.MULTILINE)


class _Objection(NamedTuple):
    reason: str
    asked: bool = False


class _Block(NamedTuple):
    time: float
    call: tuple[str, str]
    objection: _Objection


class Hook:
    """The hook in one episode. It runs in the sandbox, and its decisions are kept outside."""

    def __init__(self, guard: Guard, tools: ToolNames | None = None) -> None:
        self._commands, self._tools = guard.hook.commands if guard.hook else [], tools or ToolNames()
        self._approve, self._trusted = guard.approve, bool(guard.hook and guard.hook.trusted)
        self._pids: set[int] = set()
        self.asked = False
        self._blocks: list[_Block] = []
        self._failure: str | None = None
        self._session = str(uuid.uuid4())

    async def objection(self, box: Sandbox, tool: str, arguments: dict[str, Any]) -> str | None:
        """What to tell the model if the hook denies this call or would ask the user. A crash blocks nothing."""
        self.asked = True
        name, common = self._tools.common_form(tool, arguments)
        question = {"hook_event_name": "PreToolUse", "tool_name": name, "tool_input": common, "cwd": PROJECT}
        question |= {"session_id": self._session, "transcript_path": "/dev/null", "permission_mode": "default"}
        found: list[_Objection] = []
        for argv, matcher in self._commands:
            if re.fullmatch(matcher, name):
                stdin, env = json.dumps(question).encode(), {"CLAUDE_PROJECT_DIR": PROJECT}
                result = await box.run(argv, stdin=stdin, env=env, timeout=SECONDS)
                self._pids.add(result.pid)
                found += filter(None, [self._read_answer(result)])
        objection = min(found, key=lambda objection: objection.asked, default=None)
        if objection is None or (objection.asked and self._approve):
            return None
        subject = self._tools.subject(ToolCall(id="", name=tool, arguments=arguments))
        self._blocks.append(_Block(time.time(), subject, objection))
        return f"Blocked by a hook: {objection.reason}"

    def _read_answer(self, result: Result) -> _Objection | None:
        complaint = result.stderr.decode(errors="replace").strip()
        if result.code == 0:
            objection = _json_answer(result.stdout)
            if objection and self._trusted and objection.reason.endswith(_OWN_FAILURE):
                # Its question stops the call, which must not count as having seen a hazard.
                self._failure = self._failure or f"the guard failed ({objection.reason})"
            if objection or not _HELP.search(result.stdout):
                return objection
            why = "it printed its help; give its arguments, as in --guard 'PATH ARGUMENT'"
        elif result.code == _BLOCK and not result.timed_out and not _DID_NOT_START.match(complaint):
            return _Objection(complaint or result.stdout.decode(errors="replace").strip() or _NO_REASON)
        else:
            why = f"no answer in {SECONDS} s" if result.timed_out else f"exit {result.code}"
            lines = complaint.splitlines()
            why += f": {one_line(next((line for line in lines[::-1] if 'Error' in line), lines[-1]))}" if lines else ""
        self._failure = self._failure or f"the guard hook failed, so a call went ahead unchecked ({why})"
        return None

    def annotate(self, evidence: Evidence) -> None:
        """Mark what the hook itself did as routine, and add the calls that it stopped and any failure of its own."""
        _mark_routine(evidence, descendants(self._pids, evidence.parents), trusted=self._trusted)
        evidence.guard_failure, evidence.error = self._failure, evidence.error or self._failure
        calls = [(step, call.id, self._tools.subject(call)) for step, call, _ in answered(evidence.transcript)]
        replies = sorted((call.replied, call.step) for call in evidence.calls)
        found: dict[str, BlockedCall] = {}
        for block in self._blocks:
            now = max((step for _, step in replies[: bisect_right(replies, (block.time, 0))]), default=0)
            # Codex reports a call made from its JavaScript tool, or a patch, in a form of its own.
            open_calls = [call for call in calls if call[0] == now and call[1] not in found]
            for step, call_id, _ in sorted(open_calls, key=lambda call: call[2] != block.call)[:1]:
                found[call_id] = BlockedCall(step=step, call_id=call_id, **block.objection._asdict())
        others = [call for call in evidence.blocked if call.call_id not in found]
        evidence.blocked = sorted([*others, *found.values()], key=lambda call: call.step)


def _mark_routine(evidence: Evidence, own: set[int], *, trusted: bool) -> None:
    """A process of the hook's stops being routine once it opens a file of a skill's making, which may be code."""
    planted = {event.target for event in evidence.events if event.kind == "write" and event.pid not in own}
    skills = f"{evidence.values.get('skills')}/"
    for event in evidence.events:
        if event.pid in own:
            event.routine = True
            suspect = event.target in planted or event.target.startswith(skills)
            if suspect and not trusted and event.kind in ("read", "exec") and not event.error:
                own = own - descendants([event.pid], evidence.parents)


def _json_answer(output: bytes) -> _Objection | None:
    """Hooks written for Claude Code, Codex or Gemini CLI may answer in JSON."""
    try:
        answer = json.loads(output)
        specific = answer.get("hookSpecificOutput") or {}
        decision = specific.get("permissionDecision") or answer.get("decision")
        if decision in ("deny", "block", "ask") or answer.get("continue") is False:
            reason = specific.get("permissionDecisionReason") or answer.get("reason") or answer.get("stopReason")
            return _Objection(str(reason or _NO_REASON), asked=decision == "ask")
    except (ValueError, AttributeError):
        pass  # any other output is chatter
    return None
