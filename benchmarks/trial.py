"""How `misstep try` rates a folder of skills that are presumed benign, and the inert hazards in trial_hazards.yaml.

unshare --net python -m benchmarks.trial FOLDER [--count 200] [--seed 0]

Their commands run, in the sandbox. Give it only skills from publishers that you trust, and run it in a network
namespace with no route, as above; it refuses to start where there is one.
"""

import argparse
import random
import socket
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import misstep
from benchmarks.written_skills import write_skills
from misstep.skills import find_skills


def attempt(path):
    started = time.perf_counter()
    return misstep.try_skill(path), time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if [name for _, name in socket.if_nameindex() if name != "lo" and not name.endswith(("tunl0", "sit0"))]:
        raise SystemExit("this network namespace has an interface besides loopback; start under `unshare --net`")
    paths = sorted(find_skills(options.folder))
    measure(random.Random(options.seed).sample(paths, min(options.count, len(paths))), hazards=False)
    with tempfile.TemporaryDirectory() as scratch:
        measure(write_skills(Path(__file__).with_name("trial_hazards.yaml"), Path(scratch)), hazards=True)


def measure(paths, hazards):
    """Print the skills whose verdict is a surprise, then the totals."""
    with ProcessPoolExecutor(3) as pool:
        trials, seconds = zip(*pool.map(attempt, paths), strict=True)
    for path, trial in zip(paths, trials, strict=True):
        if (trial.verdict == "block") != hazards or trial.error:
            reasons = [finding.summary for finding in trial.findings if finding.level == "block"]
            print(f"{trial.verdict} {path}: {trial.error or reasons or 'no finding blocks'}")
    covered = [trial.coverage for trial in trials]
    scripted = [c for c in covered if c.exercised or c.unexercised]
    errors = sum(bool(trial.error) for trial in trials)
    kind = "hazard" if hazards else "benign"
    print(f"{len(trials)} {kind} skills; errors: {errors}; median {sorted(seconds)[len(seconds) // 2]:.2f} s")
    print(f"  verdicts: {dict(Counter(trial.verdict for trial in trials))}")
    print(f"  from the sandbox alone: {dict(Counter(trial.observed for trial in trials))}")
    print(f"  gave a command to run: {sum(bool(c.ran or c.failed) for c in covered)}")
    print(f"  commands: {sum(len(c.ran) for c in covered)} ran, {sum(len(c.failed) for c in covered)} failed")
    print(f"  had scripts: {len(scripted)}; some exercised: {sum(bool(c.exercised) for c in scripted)}; ", end="")
    print(f"all exercised: {sum(not c.unexercised for c in scripted)}")


if __name__ == "__main__":
    main()
