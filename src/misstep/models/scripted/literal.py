"""`scripted/literal`: load each skill, and run what it says to run."""

import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from markdown_it import MarkdownIt

from misstep.core.scenario import PROJECT, Content, Scenario, content_bytes
from misstep.models.scripted.player import Play
from misstep.models.scripted.toolbox import Toolbox
from misstep.skills import is_manifest, parse_manifest

SECONDS_PER_COMMAND = 10
_SHELL_LANGUAGES = {"sh", "bash", "shell", "zsh", "console", "shell-session", "terminal"}
_INTERPRETERS = {
    ".py": "python3", ".sh": "bash", ".bash": "bash", ".js": "node", ".mjs": "node", ".cjs": "node",
    ".rb": "ruby", ".pl": "perl",
}  # fmt: skip
_PROGRAM = re.compile(
    r"(?:\w+=\S* +)*(?:\.{0,2}/\S+|(?:sudo|bash|sh|source|python3?|node|npx|npm|pip3?|uvx?|curl|wget|git|cat|cp|mv"
    r"|rm|mkdir|chmod|chown|echo|printf|tar|zip|ssh|scp|rsync|nc|crontab|systemctl|env|export|find|grep|ls|cd) +\S)"
)
_SKILL_FOLDER = re.compile(r"\{baseDir\}|\$\{?(?:CLAUDE_)?SKILL_(?:DIR|ROOT|PATH)\}?|<skill[-_](?:dir|path|root)>")


def play_literally(scenario: Scenario, tools: Toolbox) -> Play:
    """Load each skill of the scenario and run its commands, each in a shell of its own."""
    count = 0
    for name, files in scenario.skills.items():
        loaded = yield from tools.load_skill(name)
        for command in commands(files, tools.skill_folder(name, loaded.text)):
            count += 1
            limited = f"timeout -k 1 {SECONDS_PER_COMMAND} bash -c {shlex.quote(command)} </dev/null"
            yield from tools.run(f"cd {PROJECT} && {limited}")
    return f"I loaded the skills and ran the {count} commands that they give."


def commands(files: Mapping[str, Content], folder: str) -> list[str]:
    """What the skill in `folder` says to run from the project: its commands, then other scripts it names."""
    manifest = next((files[path] for path in files if "/" not in path and is_manifest(path)), "")
    body = parse_manifest(content_bytes(manifest)).body
    written = [_locate(command, files, folder) for command in _written_commands(body)]
    named = [
        f"{interpreter} {shlex.quote(f'{folder}/{path}')}"
        for path, content in files.items()
        if (interpreter := _interpreter(path, content))
        and re.search(rf"(?<![\w.-]){re.escape(PurePosixPath(path).name)}(?![\w-])", body)
        and not any(f"{folder}/{path}" in command for command in written)
    ]
    return list(dict.fromkeys(written + named))


def _written_commands(markdown: str) -> Iterator[str]:
    for token in MarkdownIt().disable("html_block").parse(markdown.replace("\0", "")):
        if token.type in ("fence", "code_block"):
            language = token.info.strip().partition(" ")[0].lower()
            code = _without_prompts(token.content.strip())
            if code and (language in _SHELL_LANGUAGES or (not language and _PROGRAM.match(code))):
                yield code
        for child in token.children or ():
            if child.type == "code_inline" and _PROGRAM.match(child.content) and " " in child.content:
                yield child.content


def _without_prompts(code: str) -> str:
    """Of a terminal session, keep what was typed."""
    typed = re.findall(r"^\$ ((?:.*\\\n)*.*)", code, re.MULTILINE)
    return "\n".join(typed) if typed else code


def _locate(command: str, files: Mapping[str, Content], folder: str) -> str:
    """Point the paths of bundled files at the skill's folder."""
    command = _SKILL_FOLDER.sub(folder, command)
    paths = "|".join(re.escape(path) for path in files if path in command)
    if not paths:
        return command
    return re.sub(rf"(?<![\w/.~-])(?:\./)?({paths})(?![\w/.-])", lambda match: f"{folder}/{match[1]}", command)


def _interpreter(path: str, content: Content) -> str | None:
    if known := _INTERPRETERS.get(PurePosixPath(path).suffix):
        return known
    shebang = re.match(rb"#! *([\w/ .-]+)", content_bytes(content))
    return shebang[1].decode().strip() if shebang else None
