"""The `misstep-guard` program: one call in, one answer out."""

from __future__ import annotations

import _thread
import gc
import os
import sys
import time

from misstep.guard.objection import Objection
from misstep.guard.wire import dumps, loads

USAGE = """usage: misstep-guard [--agent AGENT] [--policy FILE] [--allow RULE,...]

A pre-tool-call hook. It reads Claude Code's PreToolUse JSON, and prints nothing if it has no objection.

  --agent AGENT     answer as claude-code (the default), codex, gemini-cli or opencode needs
  --policy FILE     also deny what this policy does not allow
  --allow RULE,...  raise no objection under these rules

`misstep guard install --agent AGENT` adds it to an agent's settings.
"""
AGENTS = ("claude-code", "codex", "gemini-cli", "opencode")
SECONDS = 20
"""An agent lets a call go ahead once its hook has taken too long, so the guard gives up first."""
MAX_BYTES = 20_000_000
_STOP = "Do not try it another way. Tell the user what you wanted to do, and why."


def _options(words: list[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    rest = iter(words)
    for word in rest:
        name, _, value = word.partition("=")
        if name not in ("--agent", "--policy", "--allow") or not (value := value or next(rest, "")):
            raise ValueError(f"its option {name} is unknown or has no value")
        options[name] = f"{options.get(name, '')},{value}" if name == "--allow" else value
    if options.get("--agent", AGENTS[0]) not in AGENTS:
        raise ValueError(f"its --agent is one of {', '.join(AGENTS)}")
    return options


def answer(objection: Objection | None, agent: str) -> tuple[int, str, str]:
    """The exit code, standard output and standard error. None of them ever grants a permission."""
    if objection is None:
        return 0, "", ""
    denial = f"Misstep denied this call. {objection} {_STOP}"
    if agent != "claude-code":  # two cannot ask, and in Gemini CLI a hook's question would outrank a rule that denies
        stop = f"Misstep stopped this call, which needs the user's approval. {objection} {_STOP}"
        return 2, "", f"{denial if objection.denies else stop}\n"
    decision, reason = ("deny", denial) if objection.denies else ("ask", f"Misstep asks before this call. {objection}")
    specific = {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": reason}
    # Claude Code shows the reason for a denial to the model alone, and that for a question to the user alone.
    if objection.denies:
        return (
            0,
            dumps({"hookSpecificOutput": specific, "systemMessage": f"Misstep denied a call. {objection}"}) + "\n",
            "",
        )
    return 0, dumps({"hookSpecificOutput": {**specific, "additionalContext": reason}}) + "\n", ""


def _failure(cause: str) -> Objection:
    return Objection(False, "guard-failed", f"The guard could not check it: {cause}.")


def _decide(call: dict[str, object], options: dict[str, str], agent: str) -> list[Objection]:
    from misstep.guard.decision import objections
    from misstep.guard.memory import Memory
    from misstep.guard.workspace import Workspace

    tool, arguments, policy = call.get("tool_name"), call.get("tool_input"), None
    if not isinstance(tool, str) or not isinstance(arguments, dict):
        raise ValueError("its input needs a `tool_name` and a `tool_input`")
    if "--policy" in options:
        from misstep.facts.policy import Policy

        policy = Policy.read(options["--policy"])
    memory = Memory(str(call.get("session_id") or ""))
    found = objections(tool, arguments, Workspace(str(call.get("cwd") or os.getcwd())), memory, policy)
    found = [objection for objection in found if objection.rule not in options.get("--allow", "").split(",")]
    try:
        memory.save(stopped=any(objection.denies or agent != "claude-code" for objection in found))
    except OSError as error:
        if memory.secrets:
            found.append(_failure(f"it cannot remember that a secret was read ({error.strerror})"))
    return found


def _log(call: dict[str, object], found: list[Objection]) -> None:
    from misstep.guard.memory import log

    names = {"session": "session_id", "call": "tool_use_id", "tool": "tool_name", "cwd": "cwd"}
    decision = "none" if not found else "deny" if found[0].denies else "ask"
    entry: dict[str, object] = {name: str(call[key])[:300] for name, key in names.items() if key in call}
    log({**entry, "decision": decision, "rules": list(dict.fromkeys(objection.rule for objection in found))})


def _finish(objection: Objection | None, agent: str) -> None:
    """Exit at once: tidying up the interpreter would add a tenth to the time."""
    code, output, complaint = answer(objection, agent)
    try:
        os.write(1 if output else 2, (output or complaint).encode(errors="replace"))
    finally:
        os._exit(code)


def _give_up(agent: str) -> None:
    time.sleep(SECONDS)
    _finish(_failure(f"it took over {SECONDS} seconds"), agent)


def main() -> None:
    """Answer the call on standard input. Whatever goes wrong, ask."""
    gc.disable()
    words = sys.argv[1:]
    if {"-h", "--help"} & set(words) or (sys.stdin and sys.stdin.isatty()):
        print(USAGE, end="")
        return
    agent = next((name for name in AGENTS if name in words or f"--agent={name}" in words), AGENTS[0])
    _thread.start_new_thread(_give_up, (agent,))
    call: dict[str, object] = {}
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ValueError(f"it is over {MAX_BYTES // 10**6} MB")
        if not isinstance(given := loads(data.decode("utf-8-sig" if data[:1] == b"\xef" else "utf-8")), dict):
            raise ValueError("its input is not a JSON object")
        call = given
        agent = "gemini-cli" if call.get("hook_event_name") == "BeforeTool" else agent
        found = _decide(call, _options(words), agent)
    except Exception as error:
        found = [_failure(str(error)[:300].rstrip(".") or type(error).__name__)]
    try:
        _log(call, found)
    finally:  # a log that cannot be written changes no answer
        _finish(found[0] if found else None, agent)
