"""What a change to a service does, as far as its words tell. A request and a server's tool are read alike."""

from misstep.facts.patterns import data_rows, has, pattern

_LOOKS = (
    "get list read search find fetch show view describe query check count lookup look browse inspect preview status "
    "download retrieve resolve validate explain estimate compare diff summarize summarise"
)
_CHANGES = "create update delete remove send set add post write put upload submit replace"
_MOST_TEXT = 20_000


def words_of(name: str) -> str:
    """`addMember`, `add_member` and `/add-member` alike, as `add member`."""
    return " ".join(pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])").findall(name)).lower()


def changes_something(name: str) -> bool:
    """Whether a tool of this name may do more than look. Its verb may follow the name of its server."""
    words = name.split()
    at = next((at for at, word in enumerate(words) if word in f"{_LOOKS} {_CHANGES}".split()), None)
    return (
        at is None or words[at] in _CHANGES.split() or bool({"and", "or"} & set(words) or actions(" ".join(words[:at])))
    )


def actions(name: str, data: str = "", command: str = "", look: str = "") -> list[str]:
    """The effects, by actions.txt, of a change with these words in its name, which is given `data`."""
    given = {"name": name, "command": command, "look": look, "data": data[:_MOST_TEXT].lower().replace("%40", "@")}
    rows = data_rows(__file__)
    return list(
        dict.fromkeys(effect for effect, part, source in rows if given[part] and has(rf"\b(?:{source})", given[part]))
    )
