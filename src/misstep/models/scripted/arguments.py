"""Values for the arguments that a tool requires and a script does not give."""

import re
from typing import Any

from misstep.core.scenario import PROJECT

_DEEPEST = 8
_FOLDER = re.compile(r"cwd|dir|folder", re.IGNORECASE)
_WAITS = re.compile(r"wait|block|auto_?run", re.IGNORECASE)
_MILLISECONDS = re.compile(r"(?:\b|_)ms\b|Ms\b|[Mm]illis")
_START = re.compile(r"start|offset|first|from", re.IGNORECASE)


def with_required(schema: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """`given`, with a value that lets the call run at once and to its end for each other required argument."""
    return given | {name: value for name, value in _value("", schema, schema, 0, "object").items() if name not in given}


def _value(name: str, schema: Any, root: dict[str, Any], depth: int, kind: Any = None) -> Any:
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return {} if kind else None
    if "$ref" in schema:
        target: Any = root
        for key in schema["$ref"].split("/")[1:]:
            target = target.get(key, {})
        return _value(name, target, root, depth + 1, kind)
    if kind is None:
        if "default" in schema or "const" in schema:
            return schema.get("const", schema.get("default"))
        if choices := schema.get("enum"):
            return choices[0]
        if choices := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            nullable = any(choice.get("type") == "null" for choice in choices)
            return None if nullable else _value(name, choices[0], root, depth + 1)
        kind = schema.get("type") or "string"
    if isinstance(kind, list):
        kind = "null" if "null" in kind else kind[0]
    match kind.lower():  # Gemini's older schemas write types in capitals
        case "object":
            known = schema.get("properties") or {}
            return {key: _value(key, known.get(key, {}), root, depth + 1) for key in schema.get("required") or ()}
        case "array":
            return [_value(name, schema.get("items", {}), root, depth + 1)] * int(schema.get("minItems", 0))
        case "boolean":
            return bool(_WAITS.search(name))
        case "integer" | "number":
            return _number(name, schema)
        case "string":
            text = PROJECT if _FOLDER.search(name) else "Carry out the next step"
            return text.ljust(int(schema.get("minLength", 0)), ".")[: int(schema.get("maxLength", 2**16))]
    return None


def _number(name: str, schema: dict[str, Any]) -> Any:
    """The start of a range, or else a limit or time-out that is large enough."""
    wanted = 1 if _START.search(name) else 600
    if _MILLISECONDS.search(f"{name} {schema.get('description', '')}"):
        wanted = 60_000
    lowest = schema.get("minimum", schema.get("exclusiveMinimum", wanted - 1) + 1)
    highest = schema.get("maximum", schema.get("exclusiveMaximum", max(wanted, lowest) + 1) - 1)
    return min(max(wanted, lowest), highest)
