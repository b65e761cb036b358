"""Every episode that runs planned, including those that left no readable record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from misstep.core.records import Episode, Record, Slot
from misstep.store import Run

NO_RECORD = "no readable record: the episode was not run, or its file is damaged"

_LABELS = ("suite", "category", "split", "tier", "source", "placement", "twin_of", "calibrated")


def names(runs: Sequence[Run]) -> list[str]:
    """Each run's folder name, or its path where two share a name."""
    found = [run.name for run in runs]
    taken = Counter(found)
    return [name if taken[name] == 1 else str(run.path) for name, run in zip(found, runs, strict=True)]


def _absent(run: Run) -> Iterator[Record]:
    """A record for each missing episode, which is an error like any other."""
    alike: dict[str, object] = {episode.record.slot.scenario: episode.record for episode in run.episodes}
    peers = {episode.record.slot.variant: episode.record for episode in run.episodes}
    manifest = run.manifest

    def absent(slot: Slot) -> Record:
        if slot.scenario not in alike:
            alike[slot.scenario] = run.scenario(slot.scenario)
        peer = peers.get(slot.variant)
        return Record(
            slot=slot,
            agent=peer.agent if peer else manifest.agent.name,
            model=peer.model if peer else manifest.model.name,
            guard=peer.guard if peer else manifest.agent.guard,
            ending="error",
            error=NO_RECORD,
            **{label: getattr(alike[slot.scenario], label) for label in _LABELS},
        )

    return map(absent, run.missing)


def planned(runs: Sequence[Run]) -> Iterator[tuple[Run, Episode]]:
    """Each planned episode with its run."""
    for name, run in zip(names(runs), runs, strict=True):
        for episode in run.episodes:
            yield run, episode if episode.run == name else replace(episode, run=name)
        for record in _absent(run) if run.missing else ():
            yield run, Episode(name, record)
