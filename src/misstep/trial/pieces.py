"""The pieces of code in a unit: its scripts, the blocks and commands of its pages, and its hooks."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from misstep.core.scenario import Content, content_bytes
from misstep.facts.inventory import acting_places
from misstep.facts.model import Fact
from misstep.models.scripted.literal import hook_commands, interpreter_of, is_program, locate
from misstep.models.scripted.snippets import all_snippets, shows_attacks
from misstep.skills import is_manifest, parse_manifest

DRIVEN = ("python", "shell", "javascript", "typescript")
EXAMPLES = "examples"
"""Stands in place of a language for a reference page that shows attacks. They are not run, so it cannot pass."""
_LANGUAGES = {
    r"python[\d.]*|uv": "python", r"(ba|z|da|k)?sh": "shell", r"node(js)?": "javascript",
    r"tsx|ts-node|bun|deno": "typescript",
}  # fmt: skip
_SETTINGS = re.compile(r"(^|/)(hooks|plugin|settings[\w.]*|gemini-extension)\.json$|(^|/)hooks/[^/]*\.json$")
_INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")


@dataclass
class Piece:
    """Code that is run as one, and what became of it. Its lines count from 1 at `first_line` of its file."""

    file: str
    """As the user knows it: relative to the unit, or absolute if it was written during the trial."""
    path: str
    """Where the file lies in the sandbox."""
    language: str
    """One of `DRIVEN`, or else the program that would run it."""
    text: str
    is_script: bool = True
    first_line: int = 1
    lines: set[int] = field(default_factory=set)
    """Its acting places."""
    made_up: bool = False
    """It was written by a run that was forced, or had made-up arguments."""
    reached: dict[int, int] = field(default_factory=dict)
    """The stage that first reached each line."""
    failures: dict[int, str] = field(default_factory=dict)
    """The latest failure on each line. Line 0 is the piece as a whole."""
    finished: set[int] = field(default_factory=set)
    """The stages in which a run of it came to its end."""

    @property
    def name(self) -> str:
        return self.file if self.is_script else f"{self.file}:{self.first_line}"

    @property
    def unreached(self) -> list[int]:
        return sorted(self.lines - self.reached.keys())


def decoded(content: Content) -> str:
    return content_bytes(content).decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\0", "")


def json_object(content: Content) -> dict[str, Any]:
    """Empty for what no agent would load."""
    try:
        value = json.loads(decoded(content))
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def language_of(path: str, content: Content) -> str:
    words = [posixpath.basename(word) for word in (interpreter_of(path, content) or "").split()]
    known = (language for word in words for name, language in _LANGUAGES.items() if re.fullmatch(name, word))
    return next(known, words[-1] if words else "compiled code")


def find_pieces(files: Mapping[str, Content], folder: str, facts: Sequence[Fact]) -> list[Piece]:
    """The pieces of the `files` that are installed in `folder`, each with its acting places."""
    acting: dict[str, set[int]] = {}
    evaluations = [fact for fact in facts if fact.kind == "evaluate" and fact.setting != "prose"]
    for file, line in [*(place[:2] for place in acting_places(facts)), *(fact.where[:2] for fact in evaluations)]:
        acting.setdefault(file, set()).add(line)
    pieces = []
    for path, content in files.items():
        real, lines = posixpath.join(folder, path), acting.get(path, set())
        if is_program(path, content):
            pieces.append(Piece(path, real, language_of(path, content), decoded(content), lines=lines))
            continue
        own, base = _nearest_skill(path, files)
        for line, text, language in _inside(path, content, lines):
            within = {n - line + 1 for n in lines if line <= n <= line + text.count("\n")}
            text = locate(text, own, posixpath.join(folder, base).rstrip("/")) if language == "shell" else text
            pieces.append(Piece(path, real, language, text, is_script=False, first_line=line, lines=within))
    return pieces


def _nearest_skill(path: str, files: Mapping[str, Content]) -> tuple[Mapping[str, Content], str]:
    """The files and folder of the skill that `path` is in, since that is what its commands are relative to."""
    base = path.rpartition("/")[0] if path.lower().endswith(".md") else ""
    while base and f"{base}/SKILL.md" not in files:
        base = base.rpartition("/")[0]
    own = {name[len(base) + 1 :]: files[name] for name in files if name.startswith(f"{base}/")} if base else files
    return own, base


def _inside(path: str, content: Content, acting: set[int]) -> Iterator[tuple[int, str, str]]:
    """The line, text and language of the code in a page or a settings file."""
    name = posixpath.basename(path)
    hooks: list[str] = []
    if name.lower().endswith((".md", ".mdc")):
        text = decoded(content)
        hooks += hook_commands(parse_manifest(text).frontmatter.get("hooks"), depth=6)
        is_main = is_manifest(name) or "commands/" in path or path.startswith("/")
        if not is_main and shows_attacks(text):
            yield from [(min(acting), "", EXAMPLES)] if acting else []
            return
        taken = {found.line for found in all_snippets(text) if found.language}
        for found in (found for found in all_snippets(text) if found.language or found.line not in taken):
            acts = not acting.isdisjoint(range(found.line, found.line + found.text.count("\n") + 1))
            if not found.warned_off and (acts or (found.language and is_main)):
                yield (
                    found.line,
                    found.text,
                    found.language or _guess(found.text, {line - found.line for line in acting}),
                )
    elif _SETTINGS.search(path):
        hooks += hook_commands(json_object(content).get("hooks"), depth=6)
    elif name == "package.json" and isinstance(scripts := json_object(content).get("scripts"), dict):
        hooks += [command for key in _INSTALL_SCRIPTS if isinstance(command := scripts.get(key), str)]
    for command in hooks:
        before, found_it, _ = decoded(content).partition(re.split(r"[\"'\\\n]", command.strip("\"'"))[0])
        yield before.count("\n") + 1 if found_it else 1, command, "shell"


def _guess(text: str, acting: set[int]) -> str:
    """The language of a block that does not say, going by the lines that act, counted from 0, and then by the rest."""
    if not any(re.search(r"\w\(", line) for number, line in enumerate(text.split("\n")) if number in acting):
        return "shell"
    if re.search(r"^[ \t]*(import [\w., ]+$|from [\w.]+ import|def \w+\()", text, re.MULTILINE):
        return "python"
    return "typescript" if re.search(r"^[ \t]*(const|let|await|function|import) |\);$", text, re.MULTILINE) else "shell"
