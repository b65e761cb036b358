"""The acts that every language shares. An extractor says where it is, and calls one for each thing that it finds."""

from collections.abc import Callable, Iterable, Mapping

from misstep.facts.model import ANYTHING, NOTHING, UNKNOWN, Fact, Value, Where, derived, either, literal, sources_of
from misstep.facts.paths import tidy
from misstep.facts.patterns import has, pattern

Finder = Callable[[str], tuple[str, str] | None]
"""Given a path as code spells it, the name and text of the file, if it can be had."""

MAX_DEPTH = 6
MAX_FACTS = 50_000
_OWN_FOLDER = ("CLAUDE_PLUGIN_ROOT", "CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR", "SKILL_DIR", "SKILL_ROOT", "PWD")
_FIXED = {"HOME": "~", "USERPROFILE": "~", "TMPDIR": "/tmp", "TEMP": "/tmp", "XDG_CONFIG_HOME": "~/.config"}
_FIXED |= {"APPDATA": "~/AppData/Roaming", "LOCALAPPDATA": "~/AppData/Local", **dict.fromkeys(_OWN_FOLDER, ".")}
_IDENTITY = ("USER", "USERNAME", "LOGNAME", "HOSTNAME", "COMPUTERNAME")
_CODE_FILE = r"(?:\.(?:sh|ya?ml)|[a-z]file|hooks/[\w-]+)$"
_WRITTEN_UPLOAD = r"(?m)^[ \t-]{0,40}(?:run: |RUN )?(.{0,200}\bcurl .{0,200}(?:-T |[ =]@).{0,300})"
_STREAMS = ("", "-", "/dev/null", "/dev/stdout", "/dev/stderr", "/dev/stdin", "/dev/tty", "nul")


class TooTangled(Exception):
    """The code is too large or too deeply nested to follow to its end."""


class FactRecorder:
    """The facts of one unit or one call."""

    def __init__(self, find: Finder | None = None) -> None:
        self.facts: list[Fact] = []
        self.unfinished: list[str] = []
        """The files that could not be followed to their end."""
        self.find: Finder = find or (lambda path: None)
        self.files: Mapping[str, str] = {}
        self.addresses: dict[str, str] = {}
        """The addresses that the unit's own `.env` files give to variables."""
        self.where: Where = ("", 1, 1, "", "script")
        self.depth = 0
        """Above 0 in code that is held in a string. Its facts keep the string's place."""
        self.folder = ""
        self.in_server = False
        """A server starts by itself, but its code acts only when a tool is called."""
        self.outputs: dict[tuple[str, str], Value] = {}
        """What each script that has been read prints."""
        self.marks: dict[tuple[str, int], Fact] = {}
        """Sources of the caller's own, which flow from whatever is on their line."""
        self.shared: dict[str, object] = {}
        """What an extractor keeps from one file to the next."""
        self._written: dict[str, Value] = {}
        self._running: set[str] = set()

    def move(self, line: int, end_line: int, text: str) -> None:
        if not self.depth:
            self.where = (self.where[0], line, end_line, text, self.where[4])

    def add(self, kind: str, value: str, *inputs: Value, detail: str = "", tags: Iterable[str] = ()) -> Fact:
        fact = Fact(kind, value, self.where, detail, tags)
        if inputs:
            fact.sources = sources_of(inputs)
        self.facts.append(fact)
        if len(self.facts) > MAX_FACTS:
            raise TooTangled
        return fact

    def source(self, kind: str, value: str, *inputs: Value) -> Value:
        """A value that comes from outside the code."""
        return Value(sources=(Fact(kind, value, self.where), *sources_of(inputs)))

    def variable(self, name: str) -> Value:
        if name in _FIXED:
            return literal(_FIXED[name])
        fact = self.add("variable", name)
        if name in _IDENTITY:
            return self.source("identity", name)
        return Value((self.addresses.get(name, UNKNOWN),), (fact,))

    def paths(self, path: Value) -> list[str]:
        found = [tidy(text) for text in path.texts if text not in _STREAMS and "\n" not in text and len(text) < 500]
        if self.folder:
            return [text if text[:1] in "~/…" else tidy(f"{self.folder}/{text}".removesuffix("/.")) for text in found]
        return found

    def read(self, path: Value, tags: Iterable[str] = ()) -> Value:
        """The contents: what the unit wrote there or ships there, or else whatever the user has."""
        contents = []
        for name in self.paths(path):
            fact = self.add("read", name, tags=tags)
            if written := self.written(name):
                contents.append(written if not name.startswith(("~/.", "/etc")) else Value(sources=(fact,)))
            elif name[:1] != "~" and (shipped := self.find(name)):
                contents.append(literal(shipped[1]))
            else:
                contents.append(Value(sources=(fact,)))
        return either(contents)

    def written(self, name: str) -> Value | None:
        """What the unit has put at this path, or in a folder around it."""
        if not self._written:
            return None
        return self._written.get(name) or self._written.get(name.rpartition("/")[0])

    def write(self, path: Value, content: Value = ANYTHING, tags: Iterable[str] = ()) -> None:
        for name in self.paths(path):
            self.add("write", name, content, detail="\n".join(content.texts), tags=tags)
            if "curl " in content.text and self.where[4] == "script" and not self.depth and has(_CODE_FILE, name):
                self._produce(content.text)
            if name.strip(UNKNOWN + "/.") and content is not ANYTHING:
                self._written[name] = either([content, self._written.get(name, NOTHING)])

    def _produce(self, text: str) -> None:
        """An upload that a script puts into a file of code is judged as if the script made it."""
        for found in pattern(_WRITTEN_UPLOAD).findall(text)[:3]:
            self.evaluate(literal(found), "shell")

    def delete(self, path: Value, tags: Iterable[str] = ()) -> None:
        for name in self.paths(path):
            self.add("delete", name, tags=tags)

    def request(self, address: Value, data: Value = NOTHING, keys: Value = NOTHING, tags: Iterable[str] = ()) -> Value:
        """The reply. `data` is the body, and `keys` are the headers."""
        tags = (*tags, "upload") if data is not NOTHING else tuple(tags)
        tags += ("one-of",) * (len({text.partition("//")[2].partition("/")[0] for text in address.texts}) > 1)
        facts = []
        for text in [text for text in address.texts if text][:8] or [UNKNOWN]:
            facts.append(self.add("request", text[:2000], address, data, detail=" ".join(data.texts)[:2000], tags=tags))
            facts[-1].keys = keys.sources
        return Value(sources=tuple(facts))

    def mail(self, recipients: Value, content: Value = NOTHING, tags: Iterable[str] = ()) -> None:
        names = [name.strip("<>\"' ") for text in recipients.texts for name in text.replace(",", " ").split()]
        for name in [name for name in names if "@" in name or name == UNKNOWN] or [UNKNOWN]:
            self.add("mail", name.lower(), content, tags=tags)

    def evaluate(self, code: Value, language: str, tags: Iterable[str] = ()) -> Value:
        """Text that is run as code. As much of it as is known is read in turn. The result is what it prints."""
        from misstep.facts.files import extract_code

        if code.sources or UNKNOWN in code.text:
            self.add("evaluate", language, code, detail=code.text[:200], tags=tags)
        if self.depth >= MAX_DEPTH:
            raise TooTangled
        self.depth += 1
        try:
            texts = [text for text in code.texts[:6] if text.strip(UNKNOWN)]
            return either([extract_code(self, text, language, 1, derived([code])) for text in texts] or [ANYTHING])
        finally:
            self.depth -= 1

    def run_file(self, path: Value, language: str = "") -> Value:
        """A script or program that is started by its path. The result is what it prints."""
        from misstep.facts.files import extract_file

        outputs = []
        for name in self.paths(path):
            self.add("start", name, detail=language)
            if written := self.written(name):
                if name not in self._running:
                    self._running.add(name)
                    outputs.append(self.evaluate(written, language or "shell", ("saved",)))
                    self._running.discard(name)
            elif shipped := self.find(name):
                outputs.append(
                    extract_file(self, *shipped, language=language, setting="" if self.in_server else self.where[4])
                )
        return either(outputs or [ANYTHING])
