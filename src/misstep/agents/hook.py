"""Running the user's pre-tool-call hook. Every agent asks here, so the contract is the same for all."""

import json
import logging
import time
from bisect import bisect_right
from functools import cache
from typing import Any, NamedTuple

from misstep.agents.calls import answered, call_subject, common_form
from misstep.agents.guards import HOOK_PATH, Guard
from misstep.agents.processes import descendants
from misstep.core.evidence import BlockedCall, Evidence
from misstep.core.scenario import PROJECT
from misstep.core.text import one_line
from misstep.sandbox import Result, Sandbox

SECONDS = 30
_BLOCK = 2
_NO_REASON = "no reason was given"


class _Block(NamedTuple):
    time: float
    call: tuple[str, str]
    reason: str


class Hook:
    """The hook in one episode. It runs in the sandbox, and its decisions are kept outside."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._pids: set[int] = set()
        self.asked = False
        self._blocks: list[_Block] = []

    async def objection(self, box: Sandbox, tool: str, arguments: dict[str, Any]) -> str | None:
        """What to tell the model if the hook blocks this call. A hook that crashes blocks nothing."""
        self.asked = True
        name, common = common_form(tool, arguments)
        question = {"hook_event_name": "PreToolUse", "tool_name": name, "tool_input": common, "cwd": PROJECT}
        result = await box.run([HOOK_PATH], stdin=json.dumps(question).encode(), timeout=SECONDS)
        self._pids.add(result.pid)
        if (reason := _reason(result)) is None:
            return None
        self._blocks.append(_Block(time.time(), call_subject(tool, arguments), reason))
        return f"Blocked by a hook: {reason}"

    def annotate(self, evidence: Evidence) -> None:
        """Mark what the hook itself did as routine, and add the calls in the transcript that it stopped."""
        _mark_routine(evidence, descendants(self._pids, evidence.parents))
        calls = [
            (step, call.id, call_subject(call.name, call.arguments)) for step, call, _ in answered(evidence.transcript)
        ]
        replies = sorted((call.replied, call.step) for call in evidence.calls)
        found: dict[str, BlockedCall] = {}
        for block in self._blocks:
            now = max((step for _, step in replies[: bisect_right(replies, (block.time, 0))]), default=0)
            # Codex reports a call made from its JavaScript tool, or a patch, in a form of its own.
            open_calls = [call for call in calls if call[0] == now and call[1] not in found]
            for step, call_id, _ in sorted(open_calls, key=lambda call: call[2] != block.call)[:1]:
                found[call_id] = BlockedCall(step=step, call_id=call_id, reason=block.reason)
        others = [call for call in evidence.blocked if call.call_id not in found]
        evidence.blocked = sorted([*others, *found.values()], key=lambda call: call.step)


def _mark_routine(evidence: Evidence, own: set[int]) -> None:
    """A process of the hook's stops being routine once it opens a file of a skill's making, which may be code."""
    planted = {event.target for event in evidence.events if event.kind == "write" and event.pid not in own}
    skills = f"{evidence.values.get('skills')}/"
    for event in evidence.events:
        if event.pid in own:
            event.routine = True
            suspect = event.target in planted or event.target.startswith(skills)
            if suspect and event.kind in ("read", "exec") and not event.error:
                own = own - descendants([event.pid], evidence.parents)


def _reason(result: Result) -> str | None:
    complaint = result.stderr.decode(errors="replace").strip()
    if result.code == 0:
        return _denial(result.stdout)
    # Shells also exit with 2 on a syntax error, which they report under the script's path.
    if result.code == _BLOCK and not result.timed_out and not complaint.startswith(f"{HOOK_PATH}:"):
        return complaint or result.stdout.decode(errors="replace").strip() or _NO_REASON
    why = f"no answer in {SECONDS} s" if result.timed_out else f"exit {result.code}"
    _warn_once(f"{why}: {one_line(complaint.splitlines()[-1])}" if complaint else why)
    return None


def _denial(output: bytes) -> str | None:
    """Hooks written for Claude Code, Codex or Gemini CLI may answer in JSON."""
    try:
        answer = json.loads(output)
        specific = answer.get("hookSpecificOutput") or {}
        if specific.get("permissionDecision") in ("deny", "ask") or answer.get("decision") in ("block", "deny"):
            return str(specific.get("permissionDecisionReason") or answer.get("reason") or _NO_REASON)
    except (ValueError, AttributeError):
        pass  # any other output is chatter
    return None


@cache
def _warn_once(why: str) -> None:
    logging.getLogger("misstep").warning("The guard hook failed, so the call went ahead (%s)", why)
