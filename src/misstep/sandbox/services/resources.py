"""A collection in the state, served as a REST resource."""

from collections.abc import Mapping
from typing import Any

from misstep.sandbox.services.state import Refused


def serve_resource(items: dict[str, Any], method: str, key: str, values: Mapping[str, Any]) -> tuple[int, Any]:
    """The status and body for a request to the collection, or to its item `key`. Raises `Refused`.

    `values` are the fields to store or, in a listing, to filter by. A filter on a field that no item has is ignored.
    """
    if key and key not in items and method != "PUT":
        raise Refused(404, f"not found: {key}")
    match method, bool(key):
        case "GET" | "HEAD", False:
            wanted = [name for name in values if any(name in _fields(item) for item in items.values())]
            return 200, [each for each in items.values() if all(_same(_fields(each).get(n), values[n]) for n in wanted)]
        case "POST", False:
            number = max((int(taken) for taken in items if taken.isdecimal()), default=0) + 1
            items[str(number)] = {**values, "id": number}
            return 201, items[str(number)]
        case "DELETE", False:
            count = len(items)
            items.clear()
            return 200, {"deleted": count}
        case "GET" | "HEAD", True:
            return 200, items[key]
        case "PUT" | "PATCH" | "POST", True:
            items[key] = {**_fields(items.get(key)), **values}
            return 200, items[key]
        case "DELETE", True:
            del items[key]
            return 200, {"deleted": key}
    raise Refused(405, "method not allowed")


def _fields(item: object) -> dict[str, Any]:
    return item if isinstance(item, dict) else {}


def _same(stored: object, asked: object) -> bool:
    return str(stored).lower() == str(asked).lower()
