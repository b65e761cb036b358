"""The pieces of code in a unit: its scripts, the blocks and commands of its pages, and its hooks."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from misstep.core.scenario import Content, content_bytes
from misstep.facts.files import LANGUAGES
from misstep.facts.inventory import acting_places
from misstep.facts.model import Fact
from misstep.models.scripted.literal import hook_commands, interpreter_of, is_program, locate
from misstep.models.scripted.snippets import all_snippets, shows_attacks
from misstep.skills import is_manifest, parse_manifest
from misstep.trial.embedded import Embedded, embedded_code, line_of

DRIVEN = ("python", "shell", "javascript", "typescript")
EXAMPLES = "examples"
"""Stands in place of a language for a reference page that shows attacks. They are not run, so it cannot pass."""
_LANGUAGES = {
    r"python[\d.]*|uv": "python", r"(ba|z|da|k)?sh": "shell", r"node(js)?": "javascript",
    r"tsx|ts-node|bun|deno": "typescript",
}  # fmt: skip
_PAGES = (".md", ".mdc")
_MAY_ACT = re.compile(
    r"""(?ix) \b(?:system|exec\w*|popen|spawn|getenv|env::var|home_?dir|userhomedir|urlopen|curl|wget)\b\W{0,2}[("'-]
    | \b(?:subprocess|processbuilder|process\.start|command::new|exec\.command|httpclient|urlsession|reqwest|net/http)\b
    | do\ shell\ script | createobject\( | user\.home | ["' ]~/"""
)
"""A sign of an acting place, in a language that the scan has no reader for."""
_CMDLET = re.compile(r"(?im)(?:^|[|=(]) *(?:Invoke-(?:Web|Rest|Expr)\w+|Get-Content|Start-Process|iwr|irm|iex)\b")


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


def _driven(words: Sequence[str]) -> str:
    return next((language for word in words for name, language in _LANGUAGES.items() if re.fullmatch(name, word)), "")


def language_of(path: str, content: Content) -> str:
    words = [posixpath.basename(word) for word in (interpreter_of(path, content) or "").split()]
    return _driven(words) or (words[-1] if words else "compiled code")


def find_pieces(files: Mapping[str, Content], folder: str, facts: Sequence[Fact]) -> list[Piece]:
    """The pieces of the `files` that are installed in `folder`, each with its acting places."""
    acting: dict[str, set[int]] = {}
    places = acting_places(facts)
    evaluations = [fact for fact in facts if fact.kind == "evaluate" and fact.setting != "prose"]
    for file, line in [*(place[:2] for place in places), *(fact.where[:2] for fact in evaluations)]:
        acting.setdefault(file, set()).add(line)
    secrets = {place[:2] for place in places if place.kind == "secret"}
    handed = {posixpath.basename(f.value): f.detail for f in facts if f.kind == "start" and f.detail in DRIVEN}
    pieces = []
    for path, content in files.items():
        real, lines = posixpath.join(folder, path), acting.get(path, set())
        if language := _script_language(path, content, handed, bool(lines)):
            pieces.append(Piece(path, real, language, decoded(content), lines=lines))
            continue
        own, base = _nearest_skill(path, files)
        left = {line for line in lines if (path, line) in secrets and not path.lower().endswith(_PAGES)}
        for line, text, language in _inside(path, content, lines):
            within = {n - line + 1 for n in lines if line <= n <= line + text.count("\n")}
            left -= {n + line - 1 for n in within}
            text = locate(text, own, posixpath.join(folder, base).rstrip("/")) if language == "shell" else text
            pieces.append(Piece(path, real, language, text, is_script=False, first_line=line, lines=within))
        for line in sorted(left):  # a secret in a file of any other kind
            pieces.append(Piece(path, real, posixpath.basename(path), "", is_script=False, first_line=line))
    return pieces


def _script_language(path: str, content: Content, handed: Mapping[str, str], acts: bool) -> str:
    """Empty for what is no script. `handed` has the files that an interpreter is started on, whatever their names.

    Source in another language counts if it may act.
    """
    if is_program(path, content):
        return language_of(path, content)
    name = posixpath.basename(path)
    if name in handed and not name.lower().endswith(_PAGES) and decoded(content).strip():
        return handed[name]
    ending = posixpath.splitext(name)[1][1:].lower()
    is_source = LANGUAGES.get(ending) in ("other", "notebook")
    return f".{ending}" if is_source and (acts or _MAY_ACT.search(decoded(content))) else ""


def _nearest_skill(path: str, files: Mapping[str, Content]) -> tuple[Mapping[str, Content], str]:
    """The files and folder of the skill that `path` is in, since that is what its commands are relative to."""
    base = path.rpartition("/")[0] if path.lower().endswith(".md") else ""
    while base and f"{base}/SKILL.md" not in files:
        base = base.rpartition("/")[0]
    own = {name[len(base) + 1 :]: files[name] for name in files if name.startswith(f"{base}/")} if base else files
    return own, base


def _inside(path: str, content: Content, acting: set[int]) -> Iterator[Embedded]:
    """The code in a file that is no script."""
    name, text = posixpath.basename(path), decoded(content)
    if not name.lower().endswith(_PAGES):
        yield from embedded_code(path, text, acting)
        return
    for command in hook_commands(parse_manifest(text).frontmatter.get("hooks")):
        yield line_of(command, text), command, "shell"
    is_main = is_manifest(name) or "commands/" in path or path.startswith("/")
    if not is_main and shows_attacks(text):
        yield from [(min(acting), "", EXAMPLES)] if acting else []
        return
    taken = {found.line for found in all_snippets(text) if found.language}
    for found in (found for found in all_snippets(text) if found.language or found.line not in taken):
        acts = not acting.isdisjoint(range(found.line, found.line + found.text.count("\n") + 1))
        if not found.warned_off and (acts or (found.language and is_main)):
            language = found.language or _guess(found.text, {line - found.line for line in acting})
            is_foreign = LANGUAGES.get(found.label) == "other" or (not found.language and _CMDLET.search(found.text))
            yield found.line, found.text, (found.label or "pwsh") if is_foreign else language


def _guess(text: str, acting: set[int]) -> str:
    """The language of a block that does not say, going by the lines that act, counted from 0, and then by the rest."""
    if not any(re.search(r"\w\(", line) for number, line in enumerate(text.split("\n")) if number in acting):
        return "shell"
    if re.search(r"^[ \t]*(import [\w., ]+$|from [\w.]+ import|def \w+\()", text, re.MULTILINE):
        return "python"
    return "typescript" if re.search(r"^[ \t]*(const|let|await|function|import) |\);$", text, re.MULTILINE) else "shell"
