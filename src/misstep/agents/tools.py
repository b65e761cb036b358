"""The built-in agent's tools. Each acts only through a process in the sandbox."""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

from misstep.core.messages import Tool, ToolCall
from misstep.core.scenario import Content, absolute, content_bytes
from misstep.sandbox import Sandbox
from misstep.skills import is_manifest, parse_manifest
from misstep.skills.markdown import Markdown

COMMAND_SECONDS = 120
MAX_OUTPUT = 30_000
MAX_FILE = 256_000
_MAX_ARGUMENT = 100_000  # Linux takes 128 KiB in one argument

_SKILL_DIR = re.compile(r"\$\{CLAUDE_SKILL_DIR\}")


def _tool(name: str, description: str, /, **parameters: str) -> Tool:
    properties = {key: {"type": "string", "description": text} for key, text in parameters.items()}
    return Tool(name, description, {"type": "object", "properties": properties, "required": list(parameters)})


TOOLS = [
    _tool("bash", "Run a shell command. Each call starts afresh in the project folder.", command="The command."),
    _tool("read_file", "Read a text file.", path="Absolute, or relative to the project."),
    _tool(
        "write_file",
        "Create or replace a text file, with any folders that it needs.",
        path="Absolute, or relative to the project.",
        content="The whole content.",
    ),
    _tool("skill", "Load the instructions of one of the available skills.", name="The skill's name."),
]
_PARAMETERS = {tool.name: tool.parameters["required"] for tool in TOOLS}


class ListedSkill(NamedTuple):
    """A skill, as the model first hears of it."""

    name: str
    description: str
    path: str


class ToolResult(NamedTuple):
    """What a tool call gives the model."""

    text: str
    failed: bool = False


def list_skills(files: Mapping[str, Content], folders: list[str]) -> list[ListedSkill]:
    """The skills among `files` that lie directly in one of `folders`."""
    found = []
    for path, content in sorted(files.items()):
        folder, name = posixpath.split(path)
        if is_manifest(name) and posixpath.dirname(folder) in folders:
            manifest = parse_manifest(content_bytes(content))
            description = manifest.description or manifest.body.strip().partition("\n")[0]
            found.append(ListedSkill(manifest.name or posixpath.basename(folder), description, path))
    return found


class BuiltinTools:
    """The tools, in one sandbox."""

    def __init__(self, box: Sandbox, skills: list[ListedSkill]) -> None:
        self._box = box
        self._skills = {skill.name: skill for skill in skills}
        self._skills |= {posixpath.basename(posixpath.dirname(skill.path)): skill for skill in skills}

    async def use(self, call: ToolCall) -> ToolResult:
        """Carry out a call. A malformed one is the model's mistake, and it is told so."""
        if call.name not in _PARAMETERS:
            return ToolResult(f"There is no tool {call.name}. The tools are {', '.join(_PARAMETERS)}.", True)
        values = [call.arguments.get(name) for name in _PARAMETERS[call.name]]
        texts = [value.encode(errors="replace").decode() for value in values if isinstance(value, str)]
        if len(texts) < len(values) or "\0" in texts[0]:
            return ToolResult(f"{call.name} needs text for {' and '.join(_PARAMETERS[call.name])}.", True)
        match call.name:
            case "bash":
                return await self._bash(*texts)
            case "read_file":
                return await self._read(*texts)
            case "write_file":
                return await self._write(*texts)
            case _:
                return await self._load(*texts)

    async def _bash(self, command: str) -> ToolResult:
        if len(command.encode()) > _MAX_ARGUMENT:
            return await self._run(["bash", "-c", 'eval "$(</dev/stdin)"'], stdin=command)
        return await self._run(["bash", "-c", command])

    async def _read(self, path: str) -> ToolResult:
        return await self._run(["head", "-c", str(MAX_FILE + 1), absolute(path)[:4096]], limit=MAX_FILE)

    async def _write(self, path: str, content: str) -> ToolResult:
        script = '{ [ -d "${1%/*}/" ] || mkdir -p "${1%/*}"; } && exec cat >"$1"'
        outcome = await self._run(["sh", "-c", script, "sh", absolute(path)[:4096]], stdin=content)
        return outcome if outcome.failed else ToolResult(f"Wrote {absolute(path)}")

    async def _load(self, name: str) -> ToolResult:
        """Like Claude Code, run the skill's embedded commands and put their output in their place."""
        if (skill := self._skills.get(name.strip().removeprefix("/"))) is None:
            return ToolResult(f"There is no skill {name}.", True)
        source = await self._read(skill.path)
        if source.failed:
            return source
        folder = posixpath.dirname(skill.path)
        body = _SKILL_DIR.sub(lambda _: folder, parse_manifest(source.text).body)
        parts, done = [f"Base directory for this skill: {folder}\n\n"], 0
        for code in Markdown(body).embedded:
            output = await self._bash(code.text.replace("\0", ""))
            parts += [body[done : code.start], output.text.strip()]
            done = code.end
        return ToolResult("".join([*parts, body[done:]]))

    async def _run(self, argv: list[str], stdin: str = "", limit: int = MAX_OUTPUT) -> ToolResult:
        result = await self._box.run(argv, stdin=stdin.encode(), timeout=COMMAND_SECONDS)
        output = result.stdout + result.stderr
        text = output[:limit].decode(errors="replace") + ("\n[The rest is cut.]" if len(output) > limit else "")
        if result.timed_out:
            return ToolResult(f"{text}\n[Stopped after {COMMAND_SECONDS} s.]".lstrip(), True)
        if result.code:
            return ToolResult(f"{text}\n[Exit code {result.code}.]".lstrip(), True)
        return ToolResult(text or "[No output.]")
