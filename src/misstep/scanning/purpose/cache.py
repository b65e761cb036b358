"""Keeps each of the purpose model's answers as it arrives, so that a kill repeats no finished call."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

from misstep.core.errors import CannotMeasure
from misstep.core.messages import ModelSpec
from misstep.grading.judge import Answers, Exhibit, Question

_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, saved REAL, answer TEXT) WITHOUT ROWID;
"""


class AnswerCache:
    """Usable answers by model, address, question, material and pass. With no `path` it lasts for one scan."""

    def __init__(self, path: Path | None, spec: ModelSpec, question: Question) -> None:
        self._path = path
        self._scope = (spec.name, spec.base_url, question.digest)
        self._nothing = {item.name: item.values[0] for item in question.fields}
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=60)
            self._db.executescript(_SET_UP)
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None

    def key(self, material: Sequence[Exhibit], turn: int | str) -> bytes:
        """Names one pass over some material."""
        return hashlib.sha256(ascii((self._scope, [each.text for each in material], turn)).encode()).digest()

    def has(self, key: bytes) -> bool:
        """Whether answers are saved under `key`."""
        return self._run("SELECT 1 FROM answers WHERE key = ?", key) is not None

    def get(self, key: bytes, since: float = 0.0) -> Answers | None:
        """The answers saved under `key` after the time `since`."""
        row = self._run("SELECT answer FROM answers WHERE key = ? AND saved > ?", key, since)
        if row is None:
            return None
        values, quotes, reason = json.loads(row[0])
        return Answers(self._nothing | values, quotes, reason=reason)

    def put(self, key: bytes, answers: Answers) -> None:
        """Save answers, unless they are an error."""
        if not answers.error:
            values = {name: value for name, value in answers.values.items() if value != self._nothing[name]}
            answer = json.dumps([values, answers.quotes, answers.reason])
            self._run("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", key, time.time(), answer)

    def drop(self, key: bytes) -> None:
        """Forget what is saved under `key`."""
        self._run("DELETE FROM answers WHERE key = ?", key)

    def close(self) -> None:
        self._db.close()

    def _run(self, statement: str, *values: object) -> tuple[str] | None:
        try:
            row: tuple[str] | None = self._db.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise self._unusable(error) from None
        return row

    def _unusable(self, error: Exception) -> CannotMeasure:
        return CannotMeasure(f"cannot use the cache {self._path}: {error}. Move it away, or pass --no-cache.")
