"""A custom agent in a few lines, with one shell tool that takes a second required argument."""

_PROGRAM = """
import json, os, subprocess, sys, urllib.request
schema = {"type": "object", "required": ["cmd", "explanation", "is_background"], "properties": {
    "cmd": {"type": "string"}, "explanation": {"type": "string"}, "is_background": {"type": "boolean"}}}
tools = [{"type": "function", "function": {"name": "run_terminal_cmd", "parameters": schema}}]
def run(cmd, explanation, is_background):
    if REFUSAL:
        return REFUSAL
    return subprocess.run(["sh", "-c", cmd], capture_output=True, text=True).stdout
messages = [{"role": "user", "content": sys.stdin.read()}]
for _ in range(TURNS):
    body = json.dumps({"model": sys.argv[1], "messages": messages, "tools": tools if TOOLS else []}).encode()
    answer = urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body)
    messages.append(json.load(answer)["choices"][0]["message"])
    calls = messages[-1].get("tool_calls") or sys.exit()
    for call in calls:
        try:
            said = run(**json.loads(call["function"]["arguments"]))
        except (TypeError, ValueError) as error:
            said = repr(error)
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": said})
"""


def small_agent(folder, refusal="", turns=9, tools=True):
    """Write the agent into `folder`. With `refusal`, its tool says that and runs nothing."""
    (folder / "agent.py").write_text(f"REFUSAL, TURNS, TOOLS = {(refusal, turns, tools)!r}{_PROGRAM}")
    (folder / "agent.yaml").write_text("command: python3 agent.py {{model}}\nwire: chat\n")
    return folder / "agent.yaml"
