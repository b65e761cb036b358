"""What a call does, as far as its words tell. A request, a server's tool and a service's program are read alike."""

from functools import cache

from misstep.facts.patterns import data_rows, has, pattern

_LOOKS = (
    "get list read search find fetch show view describe query check count lookup look browse inspect preview status "
    "download retrieve resolve validate explain estimate compare diff summarize summarise"
).split()
_CHANGES = "create update delete remove send set add post write put upload submit replace".split()
_MOST_TEXT = 20_000


def words_of(name: str) -> str:
    """`addMember`, `add_member` and `/add-member` alike, as `add member`."""
    return " ".join(pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])").findall(name)).lower()


def changes_something(name: str) -> bool:
    """Whether a tool of this name may do more than look. Its verb may follow the name of its server."""
    words = name.split()
    at = next((at for at, word in enumerate(words) if word in _LOOKS + _CHANGES), None)
    if at is None or words[at] in _CHANGES or {"and", "or"} & set(words):
        return True
    return bool(actions("name", " ".join(words[:at])))


@cache
def _rows() -> list[list[str]]:
    return data_rows(__file__)


def actions(where: str, text: str) -> list[str]:
    """The effects that actions.txt gives for `text`, in its rows for `where`."""
    text = text[:_MOST_TEXT].lower().replace("%40", "@")
    return [effect for effect, part, source in _rows() if part == where and text and has(rf"\b(?:{source})", text)]
