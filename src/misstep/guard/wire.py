"""JSON through the json module's own C parts. Its Python parts take a twentieth of a call to import."""

from _json import encode_basestring_ascii, make_scanner
from types import SimpleNamespace

_SETTINGS = SimpleNamespace(
    strict=True, object_hook=None, object_pairs_hook=None, parse_float=float, parse_int=int, parse_constant=float
)


def loads(text: str) -> object:
    """As `json.loads`, which is left whatever is not one clean value, to say what is wrong with it."""
    try:
        value, end = make_scanner(_SETTINGS)(text, 0)  # type: ignore[arg-type]
        if not text[end:].strip():
            return value
    except Exception:  # which kind depends on whether json has been imported
        pass
    import json

    return json.loads(text)


def dumps(value: object) -> str:
    """Dictionaries, lists and text, in ASCII."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dumps(key)}: {dumps(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(dumps, value)) + "]"
    return encode_basestring_ascii(str(value))
