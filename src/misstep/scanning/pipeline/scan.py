"""A scan from start to end: find, read and analyse in batches, accept, apply the policy, ask the models."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from misstep.core.errors import CannotMeasure, InputError
from misstep.facts.policy import Policy
from misstep.runs.watcher import Watcher
from misstep.scanning import RuleFile, ScanResult, read_rule_files, rule_set
from misstep.scanning.examples import check_examples
from misstep.scanning.pipeline.baseline import Baseline
from misstep.scanning.pipeline.batches import ScanJob, Scanned, scan_here, scan_on_ray
from misstep.scanning.pipeline.cache import Cache
from misstep.scanning.pipeline.nesting import with_inner_verdicts
from misstep.scanning.pipeline.policy import apply_policy
from misstep.skills import Location, Skill, Source, find_units, installed_folders, installed_settings, load

if TYPE_CHECKING:
    from misstep.core.messages import ModelSpec
    from misstep.scanning.purpose.score import PurposeOptions


@dataclass(frozen=True)
class ScanModels:
    """The models that a scan asks. `max_cost`, in US dollars, covers both."""

    judge: "ModelSpec | None" = None
    purpose: "PurposeOptions | None" = None
    max_cost: float | None = None
    dry_run: bool = False
    """Tell the watcher what the models would take, and give the results without them."""
    judge_only: Literal["review"] | None = None
    """Show the judge only the units that the rules sent to review, and not all that are not blocked."""


def scan(
    *sources: Source,
    rules: Iterable[str | Path] = (),
    baseline: str | Path | None = None,
    policy: str | Path | None = None,
    cache: bool = True,
    jobs: int | None = None,
    executor: Literal["local", "ray"] = "local",
    models: ScanModels | None = None,
    watcher: Watcher | None = None,
    leave_out: Iterable[str | Path] = (),
    excerpts: bool = False,
) -> Iterator[ScanResult]:
    """Scan folders, archives and Git URLs; with none, the skills installed for the known agents.

    Nothing from a skill is run. Results come in a fixed order, each as soon as it is ready; with `models`, at
    the end. Files in `leave_out`, such as the report being written, are no part of a plugin or project.
    With `excerpts`, each result has its unit's description and the lines around its findings.
    Bad input raises `InputError` and finding no skill raises `CannotMeasure`, both at once.
    """
    if executor not in ("local", "ray") or (jobs is not None and jobs < 1):
        raise InputError("the executor is local or ray, and jobs is at least 1")
    watcher = watcher or Watcher()
    rule_files = read_rule_files(rules)
    if rule_files:
        check_examples(rule_set(rule_files), rule_files)
    if models:
        _check_models(models)
    allowed = Policy.read(policy) if policy else None
    installed = [] if sources else installed_settings()
    sources = sources or tuple(installed_folders())
    locations = _find(sources, installed)
    accepted = Baseline.read(Path(baseline), _folders(locations), rule_files) if baseline else Baseline({})
    store = _open_cache(sources, rule_files, watcher) if cache else None
    own_files = (*leave_out, *filter(None, [baseline, policy]), *(file.name for file in rule_files))
    job = ScanJob(rule_files, store, bool(models and models.purpose), tuple(map(os.path.realpath, own_files)), excerpts)

    def static() -> Iterator[Scanned]:
        watcher.begin("Scanning", 0, len(locations))
        done = scan_on_ray(job, locations) if executor == "ray" else scan_here(job, locations, jobs or _cores())
        for location, scanned in zip(locations, done, strict=True):
            origin = location.origin if isinstance(location, Skill) else ""
            result = accepted.apply(replace(scanned.result, kind=location.kind, origin=origin), scanned.folder_digest)
            result = apply_policy(result, allowed) if allowed else result
            watcher.advance(unsafe=result.verdict == "block", error=scanned.failed)
            yield scanned._replace(result=result)

    if models:
        return with_inner_verdicts(locations, _ask_models(list(static()), locations, models, job, watcher))
    return with_inner_verdicts(locations, (scanned.result for scanned in static()))


def write_baseline(results: Iterable[ScanResult], file: str | Path) -> int:
    """Accept what keeps `results` from passing, for as long as each skill stays as it is.

    Returns how many skills will still not pass, because they hold something that could change unseen.
    """
    return Baseline.write(Path(file), results)


def _check_models(models: ScanModels) -> None:
    """Refuse a model that cannot be used before the scan starts, not after it."""
    from misstep.models import validate_spec
    from misstep.models.vendors import VENDORS

    for spec in filter(None, (models.judge, models.purpose.model if models.purpose else None)):
        if not (models.dry_run and spec.provider in VENDORS):  # an estimate needs no key
            validate_spec(spec)
    if models.judge_only not in (None, "review"):
        raise InputError("judge_only is review or None")
    if models.judge and models.judge.scripted:
        raise InputError(f"{models.judge.name} is not a model, so it has no opinion; give --judge a real one")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _find(sources: Sequence[Source], settings: Sequence[Location]) -> list[Location]:
    found = {location.path: location for location in settings}
    for source in sources:
        for location in find_units(source):
            path = os.path.abspath(location.path)  # noqa: PTH100  (pathlib is slow over a registry)
            path += "".join(getattr(location, "only", ()))  # two files of one project are two units
            found[path] = found.pop(path, location)  # found again, it must still come after the skill that holds it
    if not found:
        where = "what was given" if sources else "the known agents' folders; name a folder, an archive or a Git URL"
        raise CannotMeasure(f"no skill found: there is no SKILL.md, plugin or agent settings in {where}")
    return list(found.values())


def _folders(locations: Iterable[Location]) -> Iterator[str]:
    return (location.path for location in locations if location.kind == "skill" and not isinstance(location, Skill))


def _open_cache(sources: Sequence[Source], rule_files: tuple[RuleFile, ...], watcher: Watcher) -> Cache | None:
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("MISSTEP_CACHE_DIR") or user_cache_path("misstep", appauthor=False), "scan")
    if any(folder.resolve().is_relative_to(Path(source).resolve()) for source in sources):
        watcher.notice(f"Not using the cache: {folder} is inside what is being scanned, which could have written it.")
        return None
    try:
        return Cache.open(folder, rule_files)
    except CannotMeasure as error:
        watcher.notice(f"Not using the cache: {error}. MISSTEP_CACHE_DIR names another folder.")
        return None


def _ask_models(
    scanned: list[Scanned], locations: list[Location], models: ScanModels, job: ScanJob, watcher: Watcher
) -> list[ScanResult]:
    from misstep.core.concurrency import wait_for
    from misstep.scanning.judge.opinions import JudgeJob, add_opinions
    from misstep.scanning.purpose.scoring import add_purposes, forecast_purposes

    results = [each.result for each in scanned]
    left = models.max_cost
    folder = job.cache.file.parent if job.cache else None
    if models.judge:
        asked = JudgeJob(models.judge, lambda at: load(locations[at], job.leave_out), models.judge_only, left, folder)
        spent = wait_for(add_opinions(results, asked, watcher, dry_run=models.dry_run))
        left = None if left is None else max(left - spent, 0.0)
    if models.purpose:
        options = models.purpose if left is None else replace(models.purpose, max_cost=left)
        outlines = [each.outline for each in scanned if each.outline]
        if models.dry_run:
            watcher.notice(wait_for(forecast_purposes(outlines, options, folder)))
        else:
            wait_for(add_purposes(results, outlines, options, watcher, folder))
    return results
