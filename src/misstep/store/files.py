"""Writing files so that a kill or a full disk leaves the old content or the new, never a part."""

import json
import os
from pathlib import Path

from pydantic import BaseModel

from misstep.core.errors import CannotMeasure

AUDIT_FILE = "audit.json"
"""In the run folder of an audit."""
PARTIAL = ".partial"


def write_atomic(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{os.getpid()}{PARTIAL}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        if partial.exists():
            partial.unlink()
        raise CannotMeasure(
            f"cannot write {path}: {error.strerror}. What was finished is kept; the same command goes on from there."
        ) from error


def json_line(model: BaseModel, *, brief: bool = False, indent: int | None = None) -> bytes:
    """`model` as JSON. Half of a surrogate pair, which models and file names can hold, becomes `?`."""
    text = json.dumps(model.model_dump(exclude_defaults=brief), ensure_ascii=False, indent=indent)
    return text.encode(errors="replace") + b"\n"
