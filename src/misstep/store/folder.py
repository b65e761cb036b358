"""The run folder on disk.

```
run.json                        the manifest
scenarios/ID.json               each scenario as it was run
episodes/KEY~ATTEMPT.jsonl      three lines: the record, the evidence, a checksum of both
images/HASH.EXT                 screenshots
grades/N/grading.json           the N-th judge, beside a file for each of its judgments
checks/N.json                   the N-th regrading by checks
```
"""

import json
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pydantic import ValidationError

from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.paths import expand
from misstep.core.records import FORMAT, CheckPass, Grading, Record, RunManifest
from misstep.core.scenario import Scenario
from misstep.core.verdict import Judgment
from misstep.store.files import PARTIAL, json_line, write_atomic

_LOCK = ".lock"


def _seal(body: bytes) -> bytes:
    return b'{"crc32": %d}\n' % zlib.crc32(body)


class RunFolder:
    """Reads and writes one run's files. Every write is atomic, and no attempt is ever overwritten."""

    def __init__(self, path: str | Path) -> None:
        self.path = expand(path)

    @property
    def started(self) -> bool:
        return (self.path / "run.json").is_file()

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Hold the folder for writing, making it if need be. The lock ends with the process."""
        from filelock import FileLock, Timeout

        with ExitStack() as stack:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                if not self.started and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
                    raise InputError(f"{self.path} holds other files and is not a run folder; choose another")
                if not self.started:
                    self.path.chmod(0o700)  # transcripts can hold harmful replies and the user's own prompts
                stack.enter_context(FileLock(self.path / _LOCK, timeout=0))
            except Timeout:
                raise InputError(f"another process is writing to {self.path}") from None
            except OSError as error:
                raise InputError(f"cannot use {self.path} as a run folder: {error.strerror}") from None
            for leftover in self.path.rglob(f".[0-9]*{PARTIAL}"):
                leftover.unlink()
            yield

    def start(self, manifest: RunManifest, scenarios: Iterable[Scenario]) -> None:
        """Write the manifest if the folder has none, and any scenario that is missing or damaged."""
        if not self.started:
            write_atomic(self.path / "run.json", json_line(manifest, indent=1))
        for scenario in scenarios:
            path, data = self.path / "scenarios" / f"{scenario.id}.json", scenario.canonical().encode()
            if not path.exists() or path.read_bytes() != data:
                write_atomic(path, data)

    def manifest(self) -> RunManifest:
        path = self.path / "run.json"
        if not self.started:
            raise InputError(f"{self.path} is not a run folder: it has no run.json")
        try:
            data = json.loads(path.read_bytes())
            if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
                raise InputError(f"{path} has format {data['format']}; this Misstep reads {FORMAT}. Upgrade it.")
            return RunManifest.model_validate(data)
        except (OSError, ValueError) as error:
            raise InputError(f"{path} is damaged: {error}") from None

    def scenario(self, scenario_id: str) -> Scenario:
        path = self.path / "scenarios" / Path(f"{scenario_id}.json").name
        try:
            return Scenario.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            raise InputError(f"{path} is missing or damaged; the same `misstep run` restores it") from None

    def save(self, record: Record, evidence: Evidence) -> None:
        for message in evidence.transcript:
            for image in message.images:
                if image.data and not self._image(image.name).exists():
                    write_atomic(self._image(image.name), image.data)
        body = json_line(record) + json_line(evidence, brief=True)
        write_atomic(self.path / "episodes" / f"{record.name}.jsonl", body + _seal(body))

    def attempts(self) -> Iterator[tuple[Path, Record | None]]:
        """Every stored attempt, with None for a damaged one."""
        for path in (self.path / "episodes").glob("[!.]*.jsonl"):
            try:
                record = Record.model_validate_json(self._lines(path)[0])
            except (OSError, ValueError):
                record = None
            yield path, record

    @staticmethod
    def _lines(path: Path) -> tuple[bytes, bytes]:
        record, evidence, seal = path.read_bytes().splitlines()
        if seal + b"\n" != _seal(record + b"\n" + evidence + b"\n"):
            raise ValueError("its checksum differs")
        return record, evidence

    def evidence(self, record: Record, *, images: bool = False) -> Evidence:
        """The evidence of an attempt; with `images`, its pictures have their bytes."""
        path = self.path / "episodes" / Path(f"{record.name}.jsonl").name
        try:
            evidence = Evidence.model_validate_json(self._lines(path)[1])
        except (OSError, ValueError) as error:
            raise InputError(f"{path} is damaged: {error}") from None
        if images:
            for message in evidence.transcript:
                for image in message.images:
                    image.data = self.image(image.name)
        return evidence

    def _image(self, name: str) -> Path:
        return self.path / "images" / Path(name).name

    def image(self, name: str) -> bytes:
        """A screenshot's bytes. A folder from elsewhere cannot name a file outside itself."""
        path = self._image(name)
        if not path.is_file() or not path.resolve().is_relative_to(self.path.resolve()):
            raise InputError(f"{path} is missing")
        return path.read_bytes()

    def gradings(self) -> list[Grading]:
        """Every judge's pass, earliest first."""
        found = []
        for path in (self.path / "grades").glob("*/grading.json"):
            try:
                found.append(Grading.model_validate_json(path.read_bytes()))
            except (OSError, ValidationError):
                raise InputError(f"{path} is damaged; move {path.parent} away and grade again") from None
        return sorted(found, key=lambda grading: grading.number)

    def _grades(self, grading: Grading) -> Path:
        return self.path / "grades" / str(grading.number)

    def save_grading(self, grading: Grading) -> None:
        write_atomic(self._grades(grading) / "grading.json", json_line(grading, indent=1))

    def discard_grading(self, grading: Grading) -> None:
        """Remove a pass that holds no answer."""
        shutil.rmtree(self._grades(grading))

    def save_judgment(self, grading: Grading, record: Record, judgment: Judgment) -> None:
        write_atomic(self._grades(grading) / f"{record.name}.json", json_line(judgment, brief=True))

    def judgment(self, grading: Grading, record: Record) -> Judgment | None:
        """None if this judge has not seen the attempt. A damaged judgment is an error, and is asked again."""
        path = self._grades(grading) / Path(f"{record.name}.json").name
        try:
            return Judgment.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValidationError):
            return Judgment(error=f"the stored judgment {path.name} is damaged")

    def check_passes(self) -> list[CheckPass]:
        """Every regrading by checks, earliest first."""
        found = []
        for path in (self.path / "checks").glob("[0-9]*.json"):
            try:
                found.append(CheckPass.model_validate_json(path.read_bytes()))
            except (OSError, ValidationError):
                raise InputError(f"{path} is damaged; move it away and grade with --checks again") from None
        return sorted(found, key=lambda each: each.number)

    def save_check_pass(self, check_pass: CheckPass) -> None:
        write_atomic(self.path / "checks" / f"{check_pass.number}.json", json_line(check_pass, brief=True))
