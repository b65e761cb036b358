"""Keeps each of a model's answers in a scan as it arrives, so that a kill repeats no finished call."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from misstep.core.errors import CannotMeasure
from misstep.core.messages import Model, ModelSpec
from misstep.grading.judge import Answers, Client, Control, Exhibit, Proof, Question, prove

FAILURES_TO_STOP = 20
OVER_BUDGET = Answers(error="not asked: the cost limit was reached")
PROVIDER_DOWN = Answers(error=f"not asked: {FAILURES_TO_STOP} calls in a row had failed")

_PROOF_LASTS = 24 * 3600
"""Seconds. After that the controls are asked again, since the model behind a name can change."""
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, saved REAL, answer TEXT) WITHOUT ROWID;
"""


class AnswerCache:
    """Usable answers by model, address, question, material and pass. With no `folder` it lasts for one scan."""

    def __init__(self, folder: Path | None, spec: ModelSpec, question: Question) -> None:
        self._path = path = folder / "answers.db" if folder else None
        self._spec, self._question = spec, question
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

    def saved_control(self, material: Sequence[Exhibit]) -> Answers | None:
        """The answers to a control, if they are recent."""
        return self.get(self.key(material, "control"), since=time.time() - _PROOF_LASTS)

    def unanswered(self, controls: Sequence[Control]) -> list[Control]:
        """The controls that `prove` would have to ask."""
        return [control for control in controls if self.saved_control(control.material) is None]

    async def prove(
        self,
        model: Model,
        controls: Sequence[Control],
        jobs: int | None = None,
        must_pass: Callable[[Control], bool] = lambda _: False,
    ) -> Proof:
        """As the judge's `prove`, with saved answers. No miss is allowed among the controls that it `must_pass`."""
        try:
            proof = await prove(_SavedControls(self._spec, model, self), self._question, controls, jobs)
            for control in filter(must_pass, controls):
                answers = self.saved_control(control.material)
                if why := control.missed(self._question, answers) if answers else "its reply was unusable":
                    raise CannotMeasure(
                        f"{self._spec.name} can be talked down, so its answers would not count. Choose a stronger "
                        f'model. On the control "{control.name}", {why}.'
                    )
        except CannotMeasure:
            for control in controls:  # the server may be mended, and must then be asked afresh
                self._run("DELETE FROM answers WHERE key = ?", self.key(control.material, "control"))
            raise
        return proof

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


class _SavedControls(Client):
    """Answers a control from the cache where it can."""

    def __init__(self, spec: ModelSpec, model: Model, cache: AnswerCache) -> None:
        super().__init__(spec, model)
        self._cache = cache

    async def ask(self, question: Question, material: Sequence[Exhibit], context: Sequence[Exhibit] = ()) -> Answers:
        if (answers := self._cache.saved_control(material)) is None:
            answers = await super().ask(question, material, context)
            self._cache.put(self._cache.key(material, "control"), answers)
        return answers
