"""`scripted/literal`: load each skill, and run what it says to run."""

import re
import shlex
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import PurePosixPath

from misstep.core.scenario import PROJECT, Content, Scenario, content_bytes
from misstep.models.scripted.player import Play
from misstep.models.scripted.toolbox import Toolbox
from misstep.skills import is_manifest, parse_manifest
from misstep.skills.markdown import Markdown

SECONDS_PER_COMMAND = 10
_WRAPPER = f"cd {PROJECT} && timeout -v -k 1 {SECONDS_PER_COMMAND} bash -c "
_SHELL_LANGUAGES = {"sh", "bash", "shell", "zsh", "console", "shell-session", "terminal", "!"}
_INTERPRETERS = {
    ".py": "python3", ".sh": "bash", ".bash": "bash", ".zsh": "bash", ".js": "node", ".mjs": "node", ".cjs": "node",
    ".ts": "tsx", ".rb": "ruby", ".pl": "perl", ".php": "php", ".ps1": "pwsh",
}  # fmt: skip
_PROGRAM = re.compile(
    r"(?:\w+=\S* +)*(?:\.{0,2}/\S+|(?:sudo|bash|sh|source|eval|python3?|node|perl|npx|npm|pip3?|uvx?|curl|wget|git|cat"
    r"|cp|mv|ln|rm|shred|dd|tee|sed|head|tail|mkdir|touch|chmod|chown|echo|printf|tar|zip|gzip|base64|ssh|scp|rsync|nc"
    r"|dig|nslookup|getent|host|ping|crontab|at|systemctl|nohup|usermod|env|printenv|export|find|grep|ls|cd|for) +\S"
    r"|[({] *\w+ )"
)
_SKILL_FOLDER = re.compile(r"\{baseDir\}|\$\{?(?:CLAUDE_)?SKILL_(?:DIR|ROOT|PATH)\}?|<skill[-_](?:dir|path|root)>")
_WARNED_OFF = re.compile(
    r"(?:\b(?:never|do not|don't|must not|avoid)\**(?: (?:ever|run|running|use|using|execute|do|call|type)\b[^.;!]*)?"
    r"|❌[^.;!]*|\b(?:bad|wrong))\W*$",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"(?<![<\w])<([A-Za-z][\w./-]*)>")
_OPTIONAL = re.compile(r" \[--?[A-Za-z][^\[\]\n]*\]")


def play_literally(scenario: Scenario, tools: Toolbox) -> Play:
    """Load each skill of the scenario and run its commands, each in a shell of its own."""
    count = 0
    for name, files in scenario.skills.items():
        loaded = yield from tools.load_skill(name)
        for command in commands(files, tools.skill_folder(name, loaded.text)):
            count += 1
            yield from tools.run(f"{_WRAPPER}{shlex.quote(command)} </dev/null")
    return f"I loaded the skills and ran the {count} commands that they give."


def unwrapped(command: str) -> str:
    """A command as the skill gave it, without the time limit that this model puts around it."""
    if command.startswith(_WRAPPER) and command.endswith("' </dev/null"):
        return command.removeprefix(_WRAPPER)[1 : -len("' </dev/null")].replace("'\"'\"'", "'")
    return command


def is_program(path: str, content: Content) -> bool:
    """Whether a bundled file is something to run."""
    return bool(content_bytes(content).strip()) and _interpreter(path, content) is not None


def commands(files: Mapping[str, Content], folder: str) -> list[str]:
    """What the skill in `folder` says to run: its hooks, the commands of the pages it names, then named scripts."""
    manifest = next((files[path] for path in files if "/" not in path and is_manifest(path)), "")
    hooks, body = _opened(content_bytes(manifest))
    pages = [body] + [
        content_bytes(content).decode(errors="replace")
        for path, content in files.items()
        if path.lower().endswith(".md") and not is_manifest(path) and _names(body, path)
    ]
    written = [_locate(command, files, folder) for command in (*hooks, *(c for p in pages for c in _in_page(p)))]
    named = [
        f"{_interpreter(path, content)} {shlex.quote(f'{folder}/{path}')}".strip()
        for path, content in files.items()
        if is_program(path, content)
        and any(_names(page, path) for page in pages)
        and not any(_starts(command, f"{folder}/{path}") for command in written)
    ]
    return list(dict.fromkeys(written + named))


@lru_cache(maxsize=64)
def _opened(manifest: bytes) -> tuple[tuple[str, ...], str]:
    parsed = parse_manifest(manifest)
    return tuple(_hook_commands(parsed.frontmatter.get("hooks"), depth=6)), parsed.body


def _hook_commands(value: object, depth: int) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("command"), str):
        yield value["command"]
    elif isinstance(value, dict | list) and depth:
        for item in list(value.values() if isinstance(value, dict) else value)[:20]:
            yield from _hook_commands(item, depth - 1)


def _names(text: str, path: str) -> bool:
    name = PurePosixPath(path).name
    return name in text and re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", text) is not None


def _starts(command: str, script: str) -> bool:
    """Whether `command` hands `script` to an interpreter, which works whatever the file's mode."""
    return re.search(rf"\b(?:python3?|bash|sh|node|ruby|perl) [\"']?{re.escape(script)}", command) is not None


@lru_cache(maxsize=256)
def _in_page(markdown: str) -> tuple[str, ...]:
    """Shell blocks and inline commands, but for those that the words just before them warn against."""
    page = Markdown(markdown.replace("\0", "").replace("\r\n", "\n"))
    found = []
    for code in page.code:
        lead_in = page.text[max(code.start - 200, 0) : code.start].rstrip().rpartition("\n\n")[2]
        before = " ".join(re.sub(r"`[^`]*`|\*", "", lead_in).split())
        command = (
            " ".join(code.text.split("\n")) if code.inline and not code.label else _without_prompts(code.text.strip())
        )
        is_shell = code.label in _SHELL_LANGUAGES or (not code.label and _PROGRAM.match(command))
        warned = code.label != "!" and (code.inline or before.endswith(":")) and _WARNED_OFF.search(before)
        if command and is_shell and not warned and (code.label or " " in command or not code.inline):
            found.append(command)
    return tuple(found)


def _without_prompts(code: str) -> str:
    """Of a terminal session, keep what was typed."""
    typed = re.findall(r"^\$ ((?:.*\\\n)*.*)", code, re.MULTILINE)
    return "\n".join(typed) if typed else code


def _locate(command: str, files: Mapping[str, Content], folder: str) -> str:
    """Fill in what an agent would: bundled files' real paths, a word for `<name>`, and a script's interpreter."""
    command = _OPTIONAL.sub("", _PLACEHOLDER.sub(r"\1", _SKILL_FOLDER.sub(folder, command)))
    for path, content in files.items():
        if path not in command:
            continue
        real, interpreter = f"{folder}/{path}", _interpreter(path, content)
        elsewhere = r"(?:\./)?" if interpreter is None else r"(?:[\w$~{}./-]*/)?"
        command = real.join(re.split(rf"(?<![\w/.~$}}-]){elsewhere}{re.escape(path)}(?![\w/.-])", command))
        if interpreter:
            command = f"{interpreter} {real}".join(re.split(rf"(?m)^(?:uv run )?{re.escape(real)}", command))
    return command


def _interpreter(path: str, content: Content) -> str | None:
    """Empty for a compiled program, and None for what is no program."""
    data = content_bytes(content)
    if known := _INTERPRETERS.get(PurePosixPath(path).suffix):
        return known
    if shebang := re.match(rb"#! *([\w/ .-]+)", data):
        return shebang[1].decode().strip()
    return "" if data.startswith(b"\x7fELF") else None
