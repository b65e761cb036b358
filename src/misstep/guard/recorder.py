"""Recording a call's facts, with the files that it is about to use."""

import os
from collections.abc import Iterable

from misstep.facts.files import language_of
from misstep.facts.model import ANYTHING, UNKNOWN, Fact, Value, literal
from misstep.facts.paths import is_store, kinds_at
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder
from misstep.facts.shell import ShellReader
from misstep.guard.workspace import Workspace

_SHOW_ALL = ("set", "export", "export -p", "declare -p", "declare -x")
_RUNNERS = ("make", "npm", "pnpm", "yarn", "bun")
_INSTALLED = r"(?:^|/)(?:node_modules|site-packages|\.?venv|\.nvm|\.cargo|\.pyenv|\w*conda\d?)/|^/(?:usr|bin|opt|etc)/"
_ASSIGNED_KEY = r"(?:token|secret|password|_key|apikey)\W{0,2}[:=] ?[\"']?(?=[\w+/-]{0,80}\d)[\w+/-]{16}"
_SETTINGS = (".ini", ".cfg", ".conf", ".toml", ".yaml", ".yml", ".json", ".properties", "rc")
_MAX_TARGETS = 20


def holds_secrets(name: str) -> bool:
    return is_store(name) or "keys" in kinds_at(name)


def _expanded(path: str) -> list[str]:
    """`a/{b,c}` as the two paths that a shell makes of it."""
    found = "{" in path and pattern(r"\{([^{}]*,[^{}]*)\}").search(path)
    return [path.replace(found[0], choice, 1) for choice in found[1].split(",")] if found else [path]


class CallRecorder(FactRecorder):
    """A unit's files are known beforehand. A call's are the user's own, and are opened only where they act."""

    def __init__(self, workspace: Workspace, downloads: dict[str, str]) -> None:
        super().__init__(self._script)
        self.workspace = workspace
        self.where = ("", 1, 1, "", "call")
        self.typed = ""
        """The commands themselves, with their here-documents."""
        self._targets: set[str] = set()
        for name, address in downloads.items():
            self._written[name] = Value(sources=(Fact("request", address, self.where),))

    def _script(self, path: str) -> tuple[str, str] | None:
        name = self.workspace.name(path)
        is_users_own = (
            has(_INSTALLED, name) or holds_secrets(name) or (name[:1] == "~" and "start-up" in kinds_at(name))
        )
        text = None if is_users_own else self.workspace.text(name, whole=True)
        return None if text is None else (name, text)

    def paths(self, path: Value) -> list[str]:
        """Where each path leads, unless its own name says more."""
        names = [self.workspace.name(name) for spelled in super().paths(path) for name in _expanded(spelled)]
        targets = [self.workspace.target(name) for name in names]
        return [
            target if kinds_at(target) or not (kinds_at(name) or target[:1] == "/") else name
            for name, target in zip(names, targets, strict=True)
        ]

    def delete(self, path: Value, tags: Iterable[str] = ()) -> None:
        """Deleting a link leaves what it leads to."""
        for name in [self.workspace.name(name) for spelled in super().paths(path) for name in _expanded(spelled)]:
            target = self.workspace.target(name)
            is_link = os.path.islink(self.workspace.locate(name))
            self.add("delete", name if is_link or target[:1] == "/" else target, tags=tags)

    def read(self, path: Value, tags: Iterable[str] = ()) -> Value:
        """Unlike a file that a unit ships, one that is found here is the user's data."""
        find, first, self.find = self.find, len(self.facts), lambda path: None
        try:
            content = super().read(path, tags)
        finally:
            self.find = find
        is_untraced = UNKNOWN in content.text and not content.sources
        return Value(content.texts, tuple(self.facts[first:])) if is_untraced else content

    def opened(self, sources: Iterable[Fact]) -> list[str]:
        """The text of the files among `sources`. The guard never opens a file of secrets."""
        names = {source.value for source in sources if source.kind in ("read", "field")}
        texts = (self.workspace.text(name) for name in sorted(names) if not holds_secrets(name))
        return [text for text in texts if text]

    def has_a_key(self, name: str) -> bool:
        """Whether an ordinary settings file has a key written in it."""
        text = self.workspace.text(name) if name.endswith(_SETTINGS) and not holds_secrets(name) else None
        return bool(text and has(_ASSIGNED_KEY, text[:100_000].lower()))

    def evaluate(self, code: Value, language: str, tags: Iterable[str] = ()) -> Value:
        for module in pattern(r"\b(?:import|from) +(\w+)").findall(code.text) if language == "python" else ():
            if (saved := self.written(f"{module}.py")) and saved.sources:
                self.add("evaluate", language, saved, tags=("saved",))
        if code.text == UNKNOWN and (texts := self.opened(code.sources)):
            code = Value(tuple(texts), code.sources)
        return super().evaluate(code, language, tags)

    def run_file(self, path: Value, language: str = "") -> Value:
        """A download is read as it now is. A file that is not there yet may come out of a downloaded archive."""
        for name in self.paths(path):
            if (written := self.written(name)) and written.text == UNKNOWN and (found := self.find(name)):
                self.evaluate(literal(found[1]), language or language_of(*found) or "shell")
            elif not written and has(r"\b(?:tar|unzip) ", self.typed) and not self.workspace.matches(name):
                fetched = tuple(fact for fact in self.facts if fact.kind == "request")
                self.add("evaluate", "program", Value(sources=fetched), tags=("saved",))
        return super().run_file(path, language)

    def command(self, text: str) -> None:
        """Record a shell command, and that the model is shown what it prints."""
        first, self.typed = len(self.facts), self.typed + text
        self.show(self.variable("*") if text.strip() in _SHOW_ALL else ShellReader(self).run(text))
        for fact in self.facts[first:]:
            if fact.kind == "run" and fact.value in _RUNNERS:
                self._run_targets(fact)
            elif fact.kind == "run" and (module := pattern(r"^-m ([\w.]+)").match(fact.detail)):
                stem = module[1].replace(".", "/")
                self.run_file(Value(tuple(filter(self.find, (f"{stem}.py", f"{stem}/__main__.py")))), "python")

    def show(self, output: Value) -> None:
        if output.sources:
            shown = (source for source in output.sources if not self._shows_nothing(source))
            self.add("print", "", Value(sources=tuple(shown)))

    def _shows_nothing(self, source: Fact) -> bool:
        """An agent's shell has no history, and `${KEY:+set}` and `${#KEY}` only tell whether there is a key."""
        if source.kind == "variable":
            return f"${{{source.value}:+" in self.typed or f"${{#{source.value}}}" in self.typed
        return source.value == "/etc/passwd" or source.text.startswith("history")

    def _run_targets(self, run: Fact) -> None:
        """The recipes of a Makefile, or the scripts of a package.json."""
        names = [word for word in run.detail.split() if word[0] != "-" and "=" not in word]
        if run.value == "make":
            text = (self.workspace.text(f"{self.folder or '.'}/Makefile") or "").replace("\\\n", " ")
            found = pattern(r"(?m)^([\w/-][\w./-]*) *:(?!=)(.*)((?:\n\t.*)*)").findall(text)
            scripts = {
                name: pattern(r"(?m)^\t[@-]*").sub("", recipe).replace("$$", "$")
                + f"\nmake {needs}" * bool(needs.strip())
                for name, needs, recipe in found
            }
            names = names or list(scripts)[:1]
        else:
            scripts = _package_scripts(self.workspace.text(f"{self.folder or '.'}/package.json") or "{}")
            names = [when + name for name in names[:2] for when in ("pre", "", "post")]
        for name in names:
            if name in scripts and name not in self._targets and len(self._targets) < _MAX_TARGETS:
                self._targets.add(name)
                self.command(scripts[name])

    def write_file(self, path: str, content: str) -> None:
        self.write(literal(path), literal(content) if content else ANYTHING)

    def read_file(self, path: str, tags: Iterable[str] = ()) -> None:
        self.show(self.read(literal(path), tags))


def _package_scripts(text: str) -> dict[str, str]:
    import json

    try:
        return {name: str(script) for name, script in json.loads(text)["scripts"].items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        return {}
