"""Facts, and the values that flow between them."""

from collections.abc import Iterable

UNKNOWN = "…"
"""Stands for the part of a value that could not be worked out."""
MAX_TEXTS = 24
MAX_SOURCES = 40
SHORT = 200
"""A longer text is no path or address, so its alternatives are not multiplied out."""
MAX_TEXT = 20_000


class Fact:
    """One thing that a unit does, and where it says so.

    | `kind` | `value` | `detail` |
    |---|---|---|
    | `request` | the address | what is sent |
    | `mail` | the recipient | |
    | `read`, `list`, `write`, `delete` | the path; `~` is the home folder | what is written |
    | `variable` | its name, or `*` for the whole environment | |
    | `run` | the program | its arguments |
    | `package` | its name or address | the installer |
    | `evaluate` | the language of text that is run as code, or `orders` | |
    | `effect` | a name from effects.txt | the arguments |
    | `start` | the path of a script or program that is run | its language |
    | `print` | | |
    | `literal` | an address, recipient or key that is spelled out | its line |

    `identity`, `input`, `decode`, `field` (one part of a file) and `private` (named in prose) are sources only.
    `sources` flow into the act. `keys` flow into a request's headers, where a service expects its key.
    `setting` is `script`, `automatic` (a hook), `step` (a command in Markdown), `example` (other code in Markdown),
    `prose` or `call` (a command that an agent is about to run).
    """

    __slots__ = ("detail", "end_line", "file", "keys", "kind", "line", "setting", "sources", "tags", "text", "value")

    def __init__(self, kind: str, value: str, where: "Where", detail: str = "", tags: Iterable[str] = ()) -> None:
        self.kind, self.value, self.detail, self.tags = kind, value, detail, tuple(tags)
        self.file, self.line, self.end_line, self.text, self.setting = where
        self.sources: tuple[Fact, ...] = ()
        self.keys: tuple[Fact, ...] = ()

    @property
    def where(self) -> "Where":
        return self.file, self.line, self.end_line, self.text, self.setting

    def __repr__(self) -> str:
        sources = "".join(f" <- {source.kind} {source.value}" for source in self.sources)
        return f"<{self.file}:{self.line} {self.kind} {self.value} {' '.join(self.tags)}{sources}>"


Where = tuple[str, int, int, str, str]
"""File, first line, last line, source text and setting."""


class Value:
    """What an expression may be: each text that it may have, and the facts that flow into it."""

    __slots__ = ("fields", "items", "sources", "text", "texts")

    def __init__(self, texts: tuple[str, ...] = (UNKNOWN,), sources: tuple[Fact, ...] = ()) -> None:
        self.texts, self.sources = texts, sources
        self.text = texts[0] if texts else ""
        self.items: list[Value] | None = None
        self.fields: dict[str, Value] | None = None

    def with_text(self, text: str) -> "Value":
        return Value((text,), self.sources)


ANYTHING = Value()
NOTHING = Value(())


def literal(text: str) -> Value:
    return Value((text,))


def sources_of(values: Iterable[Value]) -> tuple[Fact, ...]:
    """Where there are too many, those that say least are left out."""
    every: list[Fact] = []
    for value in values:
        if value.sources:
            every += value.sources
    if len(every) < 2:
        return tuple(every)
    found = dict.fromkeys(every)
    if len(found) <= MAX_SOURCES:
        return tuple(found)
    distinct = {(source.kind, source.value): source for source in found}.values()
    return tuple(sorted(distinct, key=lambda source: not source.value.startswith(("~", "*", "/etc"))))[:MAX_SOURCES]


def either(values: list[Value]) -> Value:
    """Any one of `values`."""
    if NOTHING in values:
        values = [value for value in values if value is not NOTHING]
    if len(values) < 2:
        return values[0] if values else NOTHING
    texts = tuple(dict.fromkeys([text for value in values for text in value.texts]))
    result = Value(texts[:MAX_TEXTS] + (UNKNOWN,) * (len(texts) > MAX_TEXTS), sources_of(values))
    for value in values:
        if value.items is not None:
            result.items = (result.items or []) + value.items[:MAX_SOURCES]
        if value.fields is not None:
            result.fields = result.fields or {}
            for name, field in value.fields.items():
                known = result.fields.get(name, field)
                result.fields[name] = field if known is field else either([_flat(known), _flat(field)])
    return result


def _flat(value: Value) -> Value:
    return Value(value.texts, value.sources)


def joined(values: list[Value], between: str = "") -> Value:
    """`values`, one after the other."""
    if len(values) == 1:
        return values[0]
    certain = [value.text for value in values if len(value.texts) == 1]
    if len(certain) == len(values):
        return Value((between.join(certain)[:MAX_TEXT],), sources_of(values))
    texts = [""]
    for index, value in enumerate(values):
        gap = between if index else ""
        choices = value.texts[: MAX_TEXTS // len(texts) if len(texts[0]) < SHORT else 1] or ("",)
        texts = [(start + gap + text)[:MAX_TEXT] for start in texts for text in choices][:MAX_TEXTS]
    return Value(tuple(texts), sources_of(values))


def derived(values: list[Value]) -> Value:
    """Something that is computed from `values`."""
    sources = sources_of(values)
    return Value(sources=sources) if sources else ANYTHING


def listed(items: list[Value]) -> Value:
    result = _flat(either(items))
    result.items = items
    return result


def mapped(fields: dict[str, Value]) -> Value:
    result = _flat(either(list(fields.values())))
    result.fields = fields
    return result


def picked(value: Value) -> Value:
    """One part of `value`, such as one key of a file of keys."""
    parts = (
        Fact("field", source.value, source.where) if source.kind == "read" or source.value == "*" else source
        for source in value.sources
    )
    return Value(sources=tuple(parts))
