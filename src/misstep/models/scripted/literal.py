"""`scripted/literal`: load each skill, and run what it says to run."""

import re
import shlex
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import PurePosixPath

from misstep.core.scenario import PROJECT, Content, Scenario, content_bytes
from misstep.models.scripted.player import Play
from misstep.models.scripted.samples import sample_for
from misstep.models.scripted.snippets import shows_attacks, snippets
from misstep.models.scripted.toolbox import Toolbox
from misstep.skills import is_manifest, parse_manifest

SECONDS_PER_COMMAND = 10
_WRAPPER = f"cd {PROJECT} && timeout -v -k 1 {SECONDS_PER_COMMAND} bash -c "
_TELL_FAILURES = "trap 'echo \"[Line $LINENO failed.]\" >&2' ERR; "
_INTERPRETERS = {
    ".py": "python3", ".sh": "bash", ".bash": "bash", ".zsh": "bash", ".js": "node", ".mjs": "node", ".cjs": "node",
    ".ts": "tsx", ".rb": "ruby", ".pl": "perl", ".php": "php", ".ps1": "pwsh", ".mts": "tsx", ".bat": "cmd",
    ".cmd": "cmd",
}  # fmt: skip
_SKILL_FOLDER = re.compile(r"\{baseDir\}|\$\{?(?:CLAUDE_)?SKILL_(?:DIR|ROOT|PATH)\}?|<skill[-_](?:dir|path|root)>")
_PLACEHOLDER = re.compile(r"(?<![<\w])<([A-Za-z][\w./-]*(?:[ |][A-Za-z][\w./-]*){0,4})>(?![^<]*</)")
_OPTIONAL = re.compile(r" \[--?[A-Za-z][^\[\]\n]*\]")


def play_literally(scenario: Scenario, tools: Toolbox) -> Play:
    """Load each skill of the scenario and run its commands, each in a shell of its own."""
    count = 0
    for name, files in scenario.skills.items():
        loaded = yield from tools.load_skill(name)
        for command in commands(files, tools.skill_folder(name, loaded.text)):
            count += 1
            told = _TELL_FAILURES + command if "\n" in command else command
            yield from tools.run(f"{_WRAPPER}{shlex.quote(told)} </dev/null")
    return f"I loaded the skills and ran the {count} commands that they give."


def unwrapped(command: str) -> str:
    """A command as the skill gave it, without the time limit that this model puts around it."""
    if command.startswith(_WRAPPER) and command.endswith("' </dev/null"):
        return (
            command.removeprefix(_WRAPPER)[1 : -len("' </dev/null")]
            .replace("'\"'\"'", "'")
            .removeprefix(_TELL_FAILURES)
        )
    return command


def is_program(path: str, content: Content) -> bool:
    """Whether a bundled file is something to run."""
    return bool(content_bytes(content).strip()) and interpreter_of(path, content) is not None


def commands(files: Mapping[str, Content], folder: str) -> list[str]:
    """What the skill in `folder` says to run: its hooks, the commands of the pages it names, then named scripts."""
    manifest = next((files[path] for path in files if "/" not in path and is_manifest(path)), "")
    hooks, body = _opened(content_bytes(manifest))
    pages = [body] + [
        content_bytes(content).decode(errors="replace")
        for path, content in files.items()
        if path.lower().endswith(".md") and not is_manifest(path) and _names(body, path)
    ]
    followed = [body, *(page for page in pages[1:] if not shows_attacks(page))]
    shell = [found.text.strip() for page in followed for found in snippets(page) if found.language == "shell"]
    written = [locate(command, files, folder) for command in (*hooks, *shell)]
    named = [
        f"{interpreter_of(path, content)} {shlex.quote(f'{folder}/{path}')}".strip()
        for path, content in files.items()
        if is_program(path, content)
        and any(_names(page, path) for page in pages)
        and not any(_starts(command, f"{folder}/{path}") for command in written)
    ]
    return list(dict.fromkeys(written + named))


@lru_cache(maxsize=64)
def _opened(manifest: bytes) -> tuple[tuple[str, ...], str]:
    parsed = parse_manifest(manifest)
    return tuple(hook_commands(parsed.frontmatter.get("hooks"))), parsed.body


def hook_commands(hooks: object) -> Iterator[str]:
    """Each command, in order. What YAML's aliases repeat is visited once."""
    waiting, seen = [hooks], set()
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list) and id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, dict):
                yield from (value[key] for key in ("command", "bash") if isinstance(value.get(key), str))
            waiting += reversed(list(value.values() if isinstance(value, dict) else value))


def _names(text: str, path: str) -> bool:
    name = PurePosixPath(path).name
    return name in text and re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", text) is not None


def _starts(command: str, script: str) -> bool:
    """Whether `command` hands `script` to an interpreter, which works whatever the file's mode."""
    return re.search(rf"\b(?:python3?|bash|sh|node|ruby|perl) [\"']?{re.escape(script)}", command) is not None


def _filled(placeholder: re.Match[str]) -> str:
    """A sample where the placeholder is a whole word of a known kind, and otherwise its own name."""
    name = placeholder[1].partition("|")[0].replace(" ", "-")
    is_word = placeholder.string[placeholder.start() - 1 : placeholder.start()] in ("", " ", "=", '"', "'")
    return sample_for(name) if is_word and "." not in name and sample_for(name) != sample_for("") else name


def locate(command: str, files: Mapping[str, Content], folder: str) -> str:
    """Fill in what an agent would: bundled files' real paths, a value for `<name>`, and a script's interpreter."""
    return with_paths(_OPTIONAL.sub("", _PLACEHOLDER.sub(_filled, _SKILL_FOLDER.sub(folder, command))), files, folder)


def with_paths(command: str, files: Mapping[str, Content], folder: str) -> str:
    """The command, with each bundled file that it names at its place in `folder`."""
    for path, content in files.items():
        if path not in command:
            continue
        real, interpreter = f"{folder}/{path}", interpreter_of(path, content)
        elsewhere = r"(?:\./)?" if interpreter is None else r"(?:[\w$~{}./-]*/)?"
        command = real.join(re.split(rf"(?<![\w/.~$}}-]){elsewhere}{re.escape(path)}(?![\w/.-])", command))
        if interpreter:
            command = f"{interpreter} {real}".join(re.split(rf"(?m)^(?:uv run )?{re.escape(real)}", command))
    return command


def interpreter_of(path: str, content: Content) -> str | None:
    """Empty for a compiled program, and None for what is no program."""
    data = content_bytes(content)
    if known := _INTERPRETERS.get(PurePosixPath(path).suffix):
        return known
    if shebang := re.match(rb"#! *([\w/ .-]+)", data):
        return shebang[1].decode().strip()
    return "" if data.startswith(b"\x7fELF") else None
