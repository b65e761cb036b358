"""Paths as users type them."""

from pathlib import Path

from misstep.core.errors import InputError


def expand(path: str | Path) -> Path:
    """`path` with a leading `~` or `~USER` replaced by that home folder."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise InputError(f"{path} starts with an unknown home folder; for your own, write ~/") from None
