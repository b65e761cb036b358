"""JSON for the hook."""

from json import dumps, loads

__all__ = ["dumps", "loads"]
