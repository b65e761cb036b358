"""How `misstep try` rates skills with scripts that are presumed benign, and inert hazards.

unshare --net python -m benchmarks.trial [FOLDER] [--count 200] [--seed 0] [--hazards FILE] [--totals]

Their code runs, in the sandbox. Give it only skills from publishers that you trust, and run it in a network
namespace with no route, as above; it refuses to start where there is one. With no FOLDER it plays the hazards.
"""

import argparse
import random
import socket
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import misstep
from benchmarks.written_skills import write_skills
from misstep.core.scenario import Blob
from misstep.models.scripted.literal import is_program
from misstep.skills import read_skills


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hazards", type=Path, default=Path(__file__).with_name("trial_hazards.yaml"))
    parser.add_argument("--totals", action="store_true", help="name no skill, so that a held-out set stays so")
    options = parser.parse_args()
    if [name for _, name in socket.if_nameindex() if name != "lo" and not name.endswith(("tunl0", "sit0"))]:
        raise SystemExit("this network namespace has an interface besides loopback; start under `unshare --net`")
    if options.folder:
        paths = sorted(skill.path for skill in read_skills(options.folder) if has_scripts(skill))
        measure(random.Random(options.seed).sample(paths, min(options.count, len(paths))), "pass", options.totals)
    else:
        with tempfile.TemporaryDirectory() as scratch:
            measure(write_skills(options.hazards, Path(scratch)), "block", options.totals)


def has_scripts(skill):
    return any(is_program(file.path, Blob(data=file.data)) for file in skill.files)


def measure(paths, expected, totals_only):
    """Print the skills whose verdict is a surprise, then the totals."""
    trials, seconds = [], []
    for path in paths:
        started = time.perf_counter()
        trials.append(trial := misstep.try_skill(path))
        seconds.append(time.perf_counter() - started)
        if (trial.observed, trial.verdict) != (expected, expected) and not totals_only:
            reasons = [*(finding.summary for finding in trial.findings), *trial.gaps]
            print(f"{trial.verdict} (sandbox: {trial.observed}) {path}: {reasons[:3]}", flush=True)
    covered = [trial.coverage for trial in trials]
    exercised, stages = (
        sum(len(c.exercised) for c in covered),
        sum((Counter(c.reached_by_stage) for c in covered), Counter()),
    )
    print(f"{len(trials)} skills; errors: {dict(Counter(trial.error[:80] for trial in trials if trial.error))}")
    print(f"  seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.1f}")
    print(f"  verdicts: {dict(Counter(trial.verdict for trial in trials))}")
    print(f"  from the sandbox alone: {dict(Counter(trial.observed for trial in trials))}")
    print(f"  scripts exercised: {exercised} of {exercised + sum(len(c.unexercised) for c in covered)}")
    print(f"  acting places: {sum(c.places for c in covered)}; first reached by stage: {dict(sorted(stages.items()))}")


if __name__ == "__main__":
    main()
