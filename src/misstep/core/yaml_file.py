"""Reading a user's YAML file, with errors that give file and line."""

import difflib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from misstep.core.errors import InputError

MAX_BYTES = 128 * 2**20
MAX_NODES = 500_000
MAX_DEPTH = 60
_SAFE_DEPTH = 1000

M = TypeVar("M", bound=BaseModel)
Location = Sequence[str | int]


class _FileLoader(yaml.CSafeLoader):
    """Takes `no`, `1.10`, `0644` and dates as the text that was typed."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


for _tag, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", [*"~nN", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"0|-?[1-9][0-9]{0,17}", "-0123456789"),
    ("merge", r"<<", "<"),
):
    _FileLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), _first)


class YamlFile:
    """A YAML mapping that remembers where each of its values stands."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            if len(content) > MAX_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB")
            self._check_depth(content)
            loader = _FileLoader(content)
            root = loader.get_single_node()
            if not isinstance(root, yaml.MappingNode):
                raise InputError(f"{path}:1: expected lines of the form `key: value`")
            self._root = root
            self._check_nodes()
            self.data: dict[str, Any] = loader.construct_document(root)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            why = " ".join(filter(None, (error.context, error.problem)))
            hint = "indent with spaces, not tabs, and quote a value that holds `: ` or starts with a symbol"
            raise InputError(f"{path}:{line}: not valid YAML: {why} ({hint})") from None
        except yaml.reader.ReaderError as error:
            line = content.count(b"\n", 0, error.position) + 1
            raise InputError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from None

    def _check_depth(self, content: bytes) -> None:
        """The composer recurses in C, so deep nesting has to be refused before it runs."""
        if sum(map(content.count, b"[{-:?")) < _SAFE_DEPTH:  # every level needs one of these
            return
        depth = 0
        for event in yaml.parse(content, _FileLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(f"{self.path}: nested more than {MAX_DEPTH} levels deep")

    def _check_nodes(self) -> None:
        """Refuse repeated keys, which YAML would drop silently, and aliases that multiply without bound."""
        pending: list[tuple[yaml.Node, int]] = [(self._root, 0)]
        count = size = 0
        while pending:
            node, depth = pending.pop()
            count += 1
            if count > MAX_NODES or size > MAX_BYTES or depth > MAX_DEPTH:
                raise InputError(f"{self.path}: too large or too deep once its aliases are expanded")
            if isinstance(node, yaml.MappingNode):
                seen = set()
                for key, value in node.value:
                    if str(key.value) in seen:
                        raise InputError(f"{self.path}:{key.start_mark.line + 1}: `{key.value}` is given twice")
                    seen.add(str(key.value))
                    pending.append((value, depth + 1))
            elif isinstance(node, yaml.SequenceNode):
                pending.extend((item, depth + 1) for item in node.value)
            else:
                size += len(node.value)

    def _follow(self, location: Location) -> tuple[int, list[str]]:
        """The line of the deepest part of `location` that the file holds, and the parts that it holds."""
        node: yaml.Node = self._root
        line, found = node.start_mark.line, []
        for part in location:
            if isinstance(node, yaml.MappingNode):
                entry = next((pair for pair in node.value if pair[0].value == str(part)), None)
                if entry:
                    line, node = entry[0].start_mark.line, entry[1]
                    found.append(str(part))
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
                found.append(str(part))
        return line + 1, found

    def problem(self, location: Location, message: str) -> str:
        """`message`, led by the file, line and key that it is about."""
        line, found = self._follow(location)
        return f"{self.path}:{line}: {'.'.join(found) + ': ' if found else ''}{message}"

    def validate(self, model: type[M], data: object, under: Location = ()) -> M:
        """Build `model` from `data`, which is this file's content or the part of it at `under`."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            problems: dict[str, str] = {}
            for item in error.errors():
                location, message = [*under, *item["loc"]], item["msg"].removeprefix("Value error, ")
                if item["type"] == "extra_forbidden":
                    message = "unknown key" + _suggest(str(location[-1]), _keys(model))
                elif item["type"] == "missing":
                    message = f"`{location[-1]}` is missing"
                place = self.problem(location, "")
                problems.setdefault(place + (message if item["type"] == "missing" else ""), place + message)
            raise InputError("\n".join(list(problems.values())[:20])) from None


def _keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}


def _suggest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), [key for key in known if key != word], n=1, cutoff=0.75)
    return f"; did you mean `{close[0]}`?" if close else ""
