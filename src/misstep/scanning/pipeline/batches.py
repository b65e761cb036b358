"""Scanning skills in batches. A batch is plain data and a plain function, so it can run anywhere."""

from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from misstep.scanning import RuleFile, ScanResult, rule_set, scan_skill
from misstep.scanning.excerpts import with_excerpts
from misstep.scanning.pipeline.cache import Cache
from misstep.scanning.pipeline.pool import map_in_processes
from misstep.scanning.purpose.outline import Outline, outline
from misstep.skills import Location, Skill, Unread, load

BATCH = 64
RAY_BATCH_BYTES = 8 * 1024 * 1024


@dataclass(frozen=True)
class ScanJob:
    """What every batch of a scan shares."""

    rules: tuple[RuleFile, ...] = ()
    cache: Cache | None = None
    outlines: bool = False
    leave_out: tuple[str, ...] = ()
    """The real paths of the scan's own files, such as a baseline at the top of a plugin."""
    excerpts: bool = False


class Scanned(NamedTuple):
    """A result, and the skill's outline if the job asks for it. `failed` results are never cached."""

    result: ScanResult
    outline: Outline | None = None
    failed: bool = False
    folder_digest: str = ""
    """Where the unit also has files from outside its folder, its digest without them."""


def scan_batch(job: ScanJob, batch: Sequence[Location]) -> list[Scanned]:
    """Read and scan each skill. A skill that breaks the scanner gets `review`, and the rest go on."""
    rules = partial(rule_set, job.rules)  # compiled only if the cache lacks something
    scanned = []
    with closing(job.cache.connect()) if job.cache else nullcontext() as cache:
        for location in batch:
            try:
                skill = load(location, job.leave_out)
                result = cache.get(skill) if cache else None
                if result is None:
                    result = scan_skill(skill, rules())
                    if cache:
                        cache.put(skill, result)
                scanned.append(_scanned(job, skill, result))
            except Exception as error:
                scanned.append(_unscanned(location, f"the scanner failed on it: {error!r:.200}"))
    return scanned


def _scanned(job: ScanJob, unit: Skill, result: ScanResult) -> Scanned:
    files = tuple(file for file in unit.files if not file.path.startswith("../"))
    unread = tuple(item for item in unit.unread if not item.path.startswith("../"))
    folder_digest = "" if (files, unread) == (unit.files, unit.unread) else Skill("", files, unread).digest
    result = with_excerpts(result, unit) if job.excerpts else result
    return Scanned(result, outline(unit) if job.outlines and unit.kind == "skill" else None, False, folder_digest)


def _unscanned(location: Location, why: str = "the scanner crashed on it") -> Scanned:
    empty = Skill(location.path, ())
    result = ScanResult(empty.path, empty.name, "", "review", unread=(Unread(".", why),))
    return Scanned(result, outline(empty) if location.kind == "skill" else None, failed=True)


def scan_here(job: ScanJob, locations: Sequence[Location], processes: int) -> Iterator[Scanned]:
    """Scan on this machine, in order. One batch is not worth another process."""
    batches = [locations[start : start + BATCH] for start in range(0, len(locations), BATCH)]
    work = partial(scan_batch, job)
    if processes > 1 and len(batches) > 1:
        return map_in_processes(work, batches, min(processes, len(batches)), _unscanned)
    return (scanned for batch in batches for scanned in work(batch))


def scan_on_ray(job: ScanJob, locations: Sequence[Location]) -> Iterator[Scanned]:
    """Scan on a Ray cluster, in order. Files and the cache are read here, so nodes need share no disk."""
    from misstep.runs.ray.batches import map_on_ray

    waiting: list[list[Scanned | Skill]] = []

    def uncached() -> Iterator[list[Skill]]:
        for skills in _loaded(job, locations):
            with closing(job.cache.connect()) if job.cache else nullcontext() as cache:
                found = [(skill, cache.get(skill) if cache else None) for skill in skills]
            entries = [_scanned(job, skill, hit) if hit else skill for skill, hit in found]
            waiting.append(entries)
            yield [entry for entry in entries if isinstance(entry, Skill)]

    for answers in map_on_ray(partial(scan_batch, replace(job, cache=None)), uncached()):
        fresh = iter(answers)
        with closing(job.cache.connect()) if job.cache else nullcontext() as cache:
            for entry in waiting.pop(0):
                scanned = next(fresh) if isinstance(entry, Skill) else entry
                if cache and isinstance(entry, Skill) and not scanned.failed:
                    cache.put(entry, scanned.result)
                yield scanned


def _loaded(job: ScanJob, locations: Sequence[Location]) -> Iterator[list[Skill]]:
    batch: list[Skill] = []
    size = 0
    for skill in (load(location, job.leave_out) for location in locations):
        batch.append(skill)
        size += sum(len(file.data) for file in skill.files)
        if len(batch) == BATCH or size >= RAY_BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
