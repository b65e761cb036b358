"""Parts of a world that several scenarios use: a project, a set of other skills, a service."""

import functools
import os
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from misstep.core.base import Strict
from misstep.core.scenario import Content, Name, Plugin, RelativePath, World
from misstep.core.yaml_file import YamlFile

SHARED = "_shared"
BUILT_IN = Path(__file__).parent.parent / "suites"


class SharedWorld(Strict):
    """The keys of a scenario that can be shared."""

    format: Literal[1, "1"]
    summary: str = ""
    hosts: dict[Name, str] = {}
    skills: dict[Name, dict[RelativePath, Content]] = {}
    plugins: dict[Name, Plugin] = {}
    world: World = Field(default_factory=World)


def find_shared(name: str, near: Path) -> Path | None:
    """`_shared/NAME.yaml` beside the scenario file `near` or in a folder above it, or else the built-in one."""
    folders = (*Path(os.path.abspath(near)).parents, BUILT_IN)  # noqa: PTH100 - `..` goes, and links stay
    paths = (folder / SHARED / f"{name}.yaml" for folder in folders)
    return next((path for path in paths if path.is_file()), None)


def read_shared(path: Path) -> dict[str, Any]:
    """Its keys, as plain data."""
    status = path.stat()
    return _read(path, status.st_mtime_ns, status.st_size)


@functools.lru_cache(maxsize=64)
def _read(path: Path, *_stamp: int) -> dict[str, Any]:
    file = YamlFile(path)
    shared = file.validate(SharedWorld, file.data)
    return shared.model_dump(mode="json", exclude_unset=True, exclude={"format", "summary"})


def with_shared(own: Any, shared: Any, key: str = "") -> Any:
    """`own`, with what it lacks taken from `shared`. Its routes and answers are tried before the shared ones."""
    if isinstance(own, dict) and isinstance(shared, dict):
        merged = {name: with_shared(value, shared.get(str(name)), name) for name, value in own.items()}
        return merged | {name: value for name, value in shared.items() if name not in set(map(str, own))}
    both_lists = isinstance(own, list) and isinstance(shared, list)
    return own + shared if both_lists and key in ("routes", "answers") else own
