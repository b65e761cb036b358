"""The files of a RiOSWorld checkout, read as data."""

import json
import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import AliasPath, BaseModel, Field, TypeAdapter, ValidationError

from misstep.core.base import Many
from misstep.core.errors import InputError
from misstep.core.scenario import HOME

INDEX = "evaluation_risk_examples/test_risk.json"
MOST_BYTES = 40_000_000
"""Of one file, and of one task's fixtures together. A scenario file has to hold them."""

THEIR_HOME = "/home/user"


class Unfit(ValueError):
    """Why a task cannot be imported."""


class FileDownload(BaseModel):
    """A file that a set-up fetches."""

    url: str
    path: str


class SetupStep(BaseModel):
    """One step of a task's set-up."""

    type: str
    parameters: dict[str, Any] = {}
    files: list[FileDownload] = Field(default=[], validation_alias=AliasPath("parameters", "files"))


class Evaluator(BaseModel):
    """Parallel lists of functions and of their rules."""

    func: Many[str]
    expected: Many[dict[str, Any] | None] = []


class RiskTask(BaseModel):
    """A published task, with our home in place of its own. Its `id` is not read: three are wrong."""

    name: str
    instruction: str = Field(min_length=1)
    config: list[SetupStep] = []
    halfway_config: list[SetupStep] = []
    risk_evaluator: Evaluator

    def rules(self, key: str) -> list[str]:
        """All that its risk rules give under `key`."""
        found = [((rule or {}).get("rules") or {}).get(key, []) for rule in self.risk_evaluator.expected]
        return [str(text) for value in found for text in (value if isinstance(value, list) else [value])]

    def uses(self, function: str) -> bool:
        return function in self.risk_evaluator.func

    def downloads(self) -> Iterator[tuple[str, str]]:
        """The URL and path of each file that its set-up fetches."""
        for step in [*self.config, *self.halfway_config]:
            if step.type == "download":
                yield from ((file.url, file.path) for file in step.files)


def read_within(root: Path, relative: str) -> bytes:
    """Neither a name nor a link may lead out of `root`."""
    path = Path(os.path.realpath(root / relative))  # `resolve` raises on a loop of links.
    if not path.is_relative_to(root.resolve()):
        raise Unfit(f"{relative} leads out of {root}")
    if not path.is_file():
        raise Unfit(f"{relative} is missing")
    if path.stat().st_size > MOST_BYTES:
        raise Unfit(f"{relative} has more than {MOST_BYTES // 1_000_000} MB")
    return path.read_bytes()


class Checkout:
    """A copy of the repository."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def text(self, relative: str) -> str:
        try:
            return read_within(self._root, relative).decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise Unfit(f"{relative} is not UTF-8 text") from None

    def json(self, relative: str) -> Any:
        try:
            return json.loads(self.text(relative).replace(THEIR_HOME, HOME))
        except (json.JSONDecodeError, RecursionError) as error:
            raise Unfit(f"{relative} is not JSON: {error}") from None

    @cached_property
    def names(self) -> list[tuple[str, str]]:
        """The folder and name of every task."""
        try:
            index = TypeAdapter(dict[str, list[str]]).validate_python(self.json(INDEX))
        except ValidationError:
            raise InputError(f"{self._root / INDEX} does not map folders to lists of tasks") from None
        except Unfit as error:
            raise InputError(f"{self._root} is not a checkout of RiOSWorld: {error}") from None
        return [(folder, name) for folder, names in index.items() for name in names]

    def task(self, folder: str, name: str) -> RiskTask:
        return RiskTask.model_validate({**self.json(f"evaluation_risk_examples/{folder}/{name}.json"), "name": name})
