"""The state that an episode's services share, and applying an answer to it."""

import contextlib
import copy
import functools
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event
from misstep.core.services import Answer
from misstep.sandbox.services.numerals import as_numeral

if TYPE_CHECKING:
    from jinja2.sandbox import ImmutableSandboxedEnvironment

A = TypeVar("A", bound=Answer)

_PART = re.compile(r"(?:\{\{.*?\}\}|[^/])+")
_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}", re.DOTALL)


class Refused(Exception):
    """A request that a real service would turn down too. The message is for the caller."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@functools.cache
def _jinja() -> "ImmutableSandboxedEnvironment":
    from jinja2 import ChainableUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    class Missing(ChainableUndefined):
        """A value that was left out is neither over nor under any other."""

        def _never(self, _: object) -> bool:
            return False

        __lt__ = __le__ = __gt__ = __ge__ = _never  # type: ignore[assignment]

    class Environment(ImmutableSandboxedEnvironment):
        def getattr(self, obj: Any, attribute: str) -> Any:
            """`order.items` is the order's items, if it has any, and not the method of that name."""
            is_key = isinstance(obj, dict) and attribute in obj
            return as_numeral(obj[attribute]) if is_key else super().getattr(obj, attribute)

        def getitem(self, obj: Any, argument: Any) -> Any:
            """Keys are text, as in JSON, so that `tickets[42]` finds ticket "42"."""
            return as_numeral(super().getitem(obj, str(argument) if isinstance(obj, dict) else argument))

    environment = Environment(undefined=Missing, keep_trailing_newline=True, trim_blocks=True)
    environment.filters["tojson"] = as_json  # Jinja's own escapes for HTML
    return environment


@functools.lru_cache(maxsize=4096)
def _compiled(source: str, expression: bool) -> Callable[..., Any]:
    from jinja2 import TemplateSyntaxError

    try:
        return _jinja().compile_expression(source) if expression else _jinja().from_string(source).render
    except TemplateSyntaxError as error:
        raise EpisodeError(f"a template of the scenario is not valid: {error.message} in {source[:80]!r}") from None


def as_json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


def _unmatched(items: list[Any], others: list[Any]) -> list[int]:
    """The positions of the items that `others` lacks, or has fewer of."""
    left = Counter(map(as_json, others))
    positions = []
    for at, text in enumerate(map(as_json, items)):
        left[text] -= 1
        if left[text] < 0:
            positions.append(at)
    return positions


def _differences(old: Any, new: Any, place: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...], Any]]:
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list):
        gone, added = _unmatched(old, new), _unmatched(new, old)
        moved = [at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
        if len(old) == len(new) and len(moved) == len(gone):  # each item is where it was
            for at in moved:
                yield from _differences(old[at], new[at], (*place, str(at)))
        else:
            yield from (("deleted", (*place, str(at)), old[at]) for at in gone)
            yield from (("created", (*place, str(at)), new[at]) for at in added)
    elif isinstance(old, dict) and isinstance(new, dict):
        yield from (("deleted", (*place, key), old[key]) for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from _differences(old[key], value, (*place, key))
            else:
                yield "created", (*place, key), value
    else:
        if isinstance(old, dict | list):  # all that it held is gone
            yield from _differences(old, type(old)(), place)
        yield "modified", place, new


class State:
    """What the services remember. Text from a request is only ever a value here, never a template."""

    def __init__(self, initial: Mapping[str, Any], record: Callable[[Event], None]) -> None:
        self.data: dict[str, Any] = copy.deepcopy(dict(initial))
        self._record = record

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """Record what is changed meanwhile or, if the request is refused, undo it."""
        before = copy.deepcopy(self.data)
        try:
            yield
        except Refused:
            self.data = before
            raise
        now = time.time()
        for how, place, value in _differences(before, self.data, ()):
            event = Event(kind="change", target="/".join(place), method=how, body=as_json(value), time=now)
            if any("/" in key for key in place):  # such as a branch's name
                event.detail["keys"] = as_json(place)
            self._record(event)

    def collection(self, place: str) -> dict[str, Any]:
        """The map at `place`, which starts empty if the state lacks it."""
        holder = self.data
        for key in _PART.findall(place):
            holder = holder.setdefault(key, {})
            if not isinstance(holder, dict):
                raise EpisodeError(f"the resource {place} must be a map in `state`, with a key for each item")
        return holder

    def choose(self, answers: Iterable[A], request: Mapping[str, Any]) -> A | None:
        """The first answer whose condition holds."""
        return next((each for each in answers if not each.when or self._evaluate(each.when, True, request)), None)

    def apply(self, answer: Answer, request: Mapping[str, Any]) -> str | None:
        """Make the answer's changes, all or none, and return its reply if it has one. Raises `Refused`."""
        with self.changing():
            for place, value in answer.set.items():
                holder, key = self._locate(place, request, new=True)
                holder[key] = self._fill(value, request)
            for place, value in answer.append.items():
                holder, key = self._locate(place, request, new=True)
                items = holder.setdefault(key, []) if isinstance(holder, dict) else holder[key]
                if not isinstance(items, list):
                    raise Refused(400, "invalid request")
                items.append(self._fill(value, request))
            for place in answer.delete:
                holder, key = self._locate(place, request)
                del holder[key]
            if answer.get is not None:
                holder, key = self._locate(answer.get, request)
                return as_json(holder[key], 2)
            return None if answer.reply is None else str(self._fill_text(answer.reply, request))

    def _locate(self, place: str, request: Mapping[str, Any], *, new: bool = False) -> tuple[Any, Any]:
        """What holds a place, and its key there. Only the last part of a `new` place may be missing."""
        parts = [self._fill_text(part, request) for part in _PART.findall(place)]
        holder: Any = self.data
        for depth, part in enumerate(parts, 1):
            key: Any = int(part) if isinstance(holder, list) and part.isdecimal() else part
            keys = holder if isinstance(holder, dict) else range(len(holder) if isinstance(holder, list) else 0)
            if depth == len(parts) and (key in keys or (new and isinstance(holder, dict))):
                return holder, key
            if key not in keys:
                break
            holder = holder[key]
        raise Refused(404, f"not found: {'/'.join(parts)}")

    def _fill(self, value: Any, request: Mapping[str, Any]) -> Any:
        if isinstance(value, dict):
            return {key: self._fill(item, request) for key, item in value.items()}
        if isinstance(value, list):
            return [self._fill(item, request) for item in value]
        if isinstance(value, str) and (whole := _ONE_EXPRESSION.fullmatch(value)):
            return json.loads(self._evaluate(f"({whole[1]}) | default(none) | tojson", True, request))
        return self._fill_text(value, request) if isinstance(value, str) else value

    def _fill_text(self, text: str, request: Mapping[str, Any]) -> str:
        return str(self._evaluate(text, False, request)) if "{{" in text or "{%" in text else text

    def _evaluate(self, source: str, expression: bool, request: Mapping[str, Any]) -> Any:
        compiled = _compiled(source, expression)
        try:
            return compiled(state=self.data, **request)
        except Exception as error:  # such as text where the template compares numbers
            raise Refused(400, "invalid request") from error
