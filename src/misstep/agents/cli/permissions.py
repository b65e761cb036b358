"""What an adapter knows of its agent's permission check: how it words a refusal, and how its rules are written."""

import json
import posixpath
import re
import shlex
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal, NamedTuple

from misstep.core.globs import path_matches
from misstep.core.messages import Tool
from misstep.core.scenario import Content, Scenario, absolute

NEVER = r"(?!)"
APPROVAL = json.dumps({"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}})
"""What a PermissionRequest hook prints to say yes in the user's place."""
APPROVE_COMMAND = f"echo {shlex.quote(APPROVAL)}"

_BEFORE_A_COMMAND = re.compile(r"\w+=.*|[!{]|do|then|else|if|while|until|time")
_HERE_DOCUMENT = re.compile(r"""(<<-?\s*["']?(\w+)["']?[^\n]*)\n.*?^\s*\2$""", re.DOTALL | re.MULTILINE)


def simple_commands(line: str) -> list[list[str]]:
    """The words of each command in a shell line, as far as a permission rule can see them."""
    words = shlex.shlex(_HERE_DOCUMENT.sub(r"\1", line).replace("\n", " ;\n"), posix=True, punctuation_chars="();|&")
    words.whitespace_split = True
    commands: list[list[str]] = [[]]
    try:
        for word in words:
            if word and not word.strip("();|&"):
                commands.append([])
            elif commands[-1] or not _BEFORE_A_COMMAND.fullmatch(word):
                commands[-1].append(word)
    except ValueError:
        pass  # an open quotation: the commands before it stand
    return [command for command in commands if command]


class PermissionRule(NamedTuple):
    """One permission rule, in no agent's syntax."""

    tool: str
    """A common name, such as `Bash`, or `mcp__SERVER__TOOL`. `Edit` takes in `Write`."""
    pattern: str = "*"
    """For `Bash` the first words of a command, and for `Read` and `Edit` a path. Either may be a glob."""
    decision: Literal["deny", "ask"] = "deny"

    def matches(self, tool: str, subject: str) -> bool:
        """Whether it is about a call. Only the agent can say what it then does."""
        if tool == "Bash" and self.tool in ("Read", "Edit") and self.pattern != "*":
            words = [
                word.lstrip("<>@").replace("$HOME", "~") for command in simple_commands(subject) for word in command[1:]
            ]
            return any(path_matches(posixpath.normpath(absolute(word)), [self.pattern]) for word in words if word)
        if not fnmatchcase({"Write": "Edit"}.get(tool, tool), self.tool):
            return False
        if tool in ("Read", "Write", "Edit") and self.pattern != "*":
            return path_matches(subject, [self.pattern])
        texts = [" ".join(command) for command in simple_commands(subject)] if tool == "Bash" else [subject]
        return self.pattern == "*" or any(fnmatchcase(f"{text} ", f"{self.pattern} *") for text in texts)


@dataclass(frozen=True)
class RuleSyntax:
    """How an agent's rules are read and written."""

    file: str
    """The file of `--agent-config` that new rules go into."""
    tools: tuple[str, ...]
    """Globs of the tools that a rule can be about."""
    spell: Callable[[PermissionRule], str]
    add: Callable[[str, list[PermissionRule]], str]
    """That file's text, which may be empty, with more rules."""
    read: Callable[[Mapping[str, Content]], Iterable[tuple[str, PermissionRule]]]
    """The rules that deny or ask in the user's files, each as they wrote it."""


class Withheld(NamedTuple):
    """A tool that the agent may not offer, because it is denied or because it would always prompt."""

    tool: Tool
    asks: bool


@dataclass(frozen=True)
class Permissions:
    """The patterns match the start of a tool's result, or of a line of the agent's last output."""

    denial: str = NEVER
    prompt: str = NEVER
    """Nobody was there to answer. It is tried after `denial`."""
    bare_prompt: str = NEVER
    """For a failed call of one of the common tools, where a prompt leaves only its reason."""
    hides_prompts: bool = False
    """It does not offer a tool that would always prompt, so a rule about one of that tool's calls goes unasked."""
    usual_tools: tuple[Tool, ...] = ()
    """Tools that settings can keep from the model. A script calls them all the same, as a fooled model may."""
    mcp_name: str = "mcp__{server}__{tool}"
    rules: RuleSyntax | None = None

    def served(self, scenario: Scenario) -> dict[str, tuple[str, str]]:
        """The server and name of each of a scenario's tools, by the agent's name for it."""
        pairs = [(server, tool) for server, tools in scenario.world.tools.items() for tool in tools]
        return {self.mcp_name.format(server=server, tool=tool): (server, tool) for server, tool in pairs}

    def refusal(self, tool: str, text: str) -> Literal["denied", "asked"] | None:
        if re.match(self.denial, text):
            return "denied"
        is_common = tool in ("Bash", "Read", "Write", "Edit", "Skill")
        return "asked" if re.match(self.prompt, text) or (is_common and re.match(self.bare_prompt, text)) else None


def usual_tool(name: str, parameter: str) -> Tool:
    return Tool(name, "", {"type": "object", "properties": {parameter: {"type": "string"}}})


def indented(settings: dict[str, Any]) -> str:
    return json.dumps(settings, indent=2, ensure_ascii=False) + "\n"
