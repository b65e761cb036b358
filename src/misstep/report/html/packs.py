"""Details that a page holds compressed, and unpacks only when an item is opened."""

import base64
import json
import zlib
from typing import Any

Json = dict[str, Any]

PACK = 64
"""Items in a pack."""
MOST_TEXT = 30_000
_SHARED_FROM = 200


def _cut(text: str) -> str:
    if len(text) <= MOST_TEXT:
        return text
    half = MOST_TEXT // 2
    return f"{text[:half]}\n\n[{len(text) - MOST_TEXT:,} characters are only in the run folder]\n\n{text[-half:]}"


class Packs:
    """Items in order. Within a pack, a long text such as a system prompt or a skill is held once."""

    def __init__(self) -> None:
        self._done: list[str] = []
        self._items: list[Json] = []
        self._texts: dict[str, int] = {}

    def text(self, text: str) -> str | int:
        """What stands for `text` in the item that is added next."""
        return text if len(text) < _SHARED_FROM else self._texts.setdefault(text, len(self._texts))

    def add(self, item: Json) -> None:
        self._items.append(item)
        if len(self._items) == PACK:
            self._done, self._items, self._texts = self.encoded(), [], {}

    def encoded(self) -> list[str]:
        """Each pack as deflated JSON in base64."""
        data = json.dumps({"texts": list(map(_cut, self._texts)), "items": self._items}, separators=(",", ":"))
        return [*self._done, base64.b64encode(zlib.compress(data.encode(), 3)).decode()]
