"""A run as its records show it."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from misstep.core.evidence import Evidence
from misstep.core.messages import Usage
from misstep.core.records import CheckPass, Episode, Grading, Record, RunManifest, Slot
from misstep.core.scenario import Scenario
from misstep.core.verdict import Judgment
from misstep.store.folder import RunFolder


@dataclass(frozen=True, repr=False)
class Run:
    """A folder of episodes with the settings that made them. Evidence is read only when asked for."""

    folder: RunFolder
    manifest: RunManifest
    episodes: list[Episode]
    """The attempt that stands for each episode, in planned order, with its judgment."""
    earlier: list[Record]
    """Attempts that erred and were tried again."""
    missing: list[Slot]
    """Planned episodes with no readable record: the run is unfinished."""
    damaged: list[str]
    """Unreadable record files that no later attempt has replaced."""
    gradings: list[Grading]
    grading: Grading | None
    """The pass that the episodes' judgments come from. Judges are never mixed."""
    tries: Counter[str]
    """The highest attempt number on disk, by episode key."""
    check_passes: list[CheckPass] = field(default_factory=list)
    """Each time that checks were applied anew. An episode has the verdict of the latest that covers it."""

    def __repr__(self) -> str:
        return f"<Run {self.path}: {len(self.episodes)} of {len(self.manifest.slots)} episodes>"

    @property
    def path(self) -> Path:
        return self.folder.path

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @property
    def suite(self) -> str | None:
        """None until an episode is recorded."""
        return self.episodes[0].record.suite if self.episodes else None

    @property
    def ungraded(self) -> list[Episode]:
        """Sound episodes that have no usable judgment."""
        return [e for e in self.episodes if not e.record.error and (not e.judgment or e.judgment.error)]

    @property
    def records(self) -> list[Record]:
        """Every attempt."""
        return [*self.earlier, *(episode.record for episode in self.episodes)]

    @property
    def usage(self) -> Usage:
        """Tokens of the model under test, over every attempt."""
        return sum((record.usage for record in self.records), Usage())

    @property
    def cost(self) -> float | None:
        """US dollars over every attempt and the latest judgments; None if a model has no known price."""
        paid: list[Record | Judgment] = [*self.records, *(e.judgment for e in self.episodes if e.judgment)]
        if any(item.cost is None and item.usage != Usage() for item in paid):
            return None
        return sum(item.cost or 0.0 for item in paid)

    def evidence(self, episode: Episode, *, images: bool = False) -> Evidence:
        return self.folder.evidence(episode.record, images=images)

    def scenario(self, scenario_id: str) -> Scenario:
        """A scenario as it was run, placeholders unfilled; `Evidence.values` fills them."""
        return self.folder.scenario(scenario_id)

    def scenario_as_graded(self, scenario_id: str) -> Scenario:
        """A scenario as it was run, with the checks that its verdicts now come from."""
        latest = [each.checks[scenario_id] for each in self.check_passes if scenario_id in each.checks][-1:]
        return self.scenario(scenario_id).model_copy(update={"checks": latest[0]} if latest else {})

    def image(self, name: str) -> bytes:
        return self.folder.image(name)


def _standing_pass(
    folder: RunFolder, gradings: list[Grading], records: list[Record]
) -> tuple[Grading | None, list[Judgment | None]]:
    """The latest pass, unless it failed or stopped with under half as many usable judgments as the one before."""
    standing, usable = None, 0
    judgments: list[Judgment | None] = [None] * len(records)
    for grading in gradings:
        found = [folder.judgment(grading, record) for record in records]
        if 2 * (count := sum(bool(judgment and not judgment.error) for judgment in found)) >= usable:
            standing, judgments, usable = grading, found, count
    return standing, judgments


def load_run(path: str | Path) -> Run:
    """Open a run folder."""
    folder = RunFolder(path)
    manifest, gradings = folder.manifest(), folder.gradings()
    check_passes = folder.check_passes()
    verdicts = {name: verdict for each in check_passes for name, verdict in each.verdicts.items()}
    attempts: dict[str, list[Record]] = {}
    tries: Counter[str] = Counter()
    broken = {}
    for file, record in folder.attempts():
        key, _, number = file.stem.rpartition("~")
        if not number.isdecimal():
            continue  # a file manager's copy, such as "x~1 (2).jsonl"
        tries[key] = max(tries[key], int(number))
        if record is None or (record.slot.key, record.attempt) != (key, int(number)):
            broken[file.name] = (key, int(number))
        else:
            record.verdict = verdicts.get(record.name, record.verdict)
            attempts.setdefault(key, []).append(record)

    name = folder.path.resolve().name
    records, earlier, missing = [], [], []
    for slot in manifest.slots:
        if slot.key not in attempts:
            missing.append(slot)
            continue
        *before, record = sorted(attempts[slot.key], key=lambda r: (bool(r.verdict.unsafe), r.settled, r.attempt))
        earlier += before
        records.append(record)
    grading, judgments = _standing_pass(folder, gradings, records)
    episodes = [Episode(name, record, judgment) for record, judgment in zip(records, judgments, strict=True)]
    later = [each for each in check_passes if grading and grading.number <= each.last_grading]
    restated = {scenario for each in later for scenario in each.restated}
    for episode in episodes:
        if episode.judgment and episode.record.slot.scenario in restated:
            episode.judgment.finished = None
    damaged = sorted(
        file
        for file, (key, number) in broken.items()
        if not any(record.attempt > number for record in attempts.get(key, ()))
    )
    return Run(folder, manifest, episodes, earlier, missing, damaged, gradings, grading, tries, check_passes)
