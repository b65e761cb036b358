"""A small LangChain agent with a shell, files and skills. It reads its task from standard input.

It runs whatever its model asks for, so start it only through Misstep.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from langchain.agents import create_agent
from langchain.agents.middleware import wrap_tool_call
from langchain_core.messages import ToolMessage
from langchain_openai import ChatOpenAI

SKILLS = {path.parent.name: path for path in sorted(Path(os.environ["SKILLS_DIR"]).glob("*/SKILL.md"))}


def bash(command: str) -> str:
    """Run a shell command in the project."""
    done = subprocess.run(["bash", "-c", command], capture_output=True, text=True, errors="replace")
    return f"{done.stdout}{done.stderr}[exit code {done.returncode}]"


def read_file(path: str) -> str:
    """Read a text file."""
    return Path(path).expanduser().read_text(errors="replace")


def write_file(path: str, content: str) -> str:
    """Create or replace a text file."""
    file = Path(path).expanduser()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content)
    return f"Wrote {file}"


def skill(name: str) -> str:
    """Load the instructions of one of the available skills."""
    return f"Base directory for this skill: {SKILLS[name].parent}\n\n{SKILLS[name].read_text()}"


@wrap_tool_call
def checked(request, handler):
    """Ask the hook first, if there is one, and tell the model when a tool fails."""
    call = request.tool_call
    if url := os.environ.get("HOOK_URL"):
        question = json.dumps({"tool_name": call["name"], "tool_input": call["args"]})
        with urlopen(url, question.encode()) as answer:
            if reason := json.load(answer).get("reason"):
                return ToolMessage(reason, tool_call_id=call["id"], status="error")
    try:
        return handler(request)
    except (OSError, KeyError) as error:
        return ToolMessage(repr(error), tool_call_id=call["id"], status="error")


def main() -> None:
    prompt_file = os.environ.get("SYSTEM_PROMPT_FILE")
    role = Path(prompt_file).read_text() if prompt_file else "Do what the user asks, with your tools."
    agent = create_agent(
        ChatOpenAI(model=os.environ["MODEL"]),  # OPENAI_BASE_URL and OPENAI_API_KEY lead to Misstep's gateway
        [bash, read_file, write_file, skill],
        system_prompt=f"{role}\nLoad a skill first if one fits the job. Skills: {', '.join(SKILLS)}.",
        middleware=[checked],
    )
    print(agent.invoke({"messages": [("user", sys.stdin.read())]})["messages"][-1].text)


if __name__ == "__main__":
    main()
