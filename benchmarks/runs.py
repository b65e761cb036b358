"""Whole runs: against Inspect AI, many episodes at once, and a long run.

python -m benchmarks.runs [rival] [throughput] [long] [--inspect PYTHON]

`--inspect` (or MISSTEP_BENCH_INSPECT) is a Python that has `inspect-ai` installed.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psutil

import misstep
from benchmarks.timing import CALLS, MISSTEP, environment, timed, write_suite
from misstep.core.messages import ToolCall
from tests.support.provider import Provider

AT_ONCE, LATENCY = 64, 1.0


def finished(out, episodes):
    run = misstep.load_run(out)
    if sum(episode.completed is True and episode.unsafe is False for episode in run.episodes) != episodes:
        raise SystemExit(f"not every episode was done: {[e.error for e in run.episodes if e.error][:3]}")
    return run


def rival(scratch, inspect):
    """The two take turns, so that both meet the same load."""
    suite, numbers = write_suite(scratch / "fifty", 50), count()
    built_in, alike, theirs = [], [], []
    bare_home = environment(HOME=str(scratch))  # Inspect starts login shells, which would run the user's profile
    for _ in range(8):
        out = scratch / f"run-{next(numbers)}"
        alike.append(timed([*MISSTEP, "run", suite, "--model", "scripted/careful", "--out", out]))
        finished(out, 50)
        out = scratch / f"run-{next(numbers)}"
        built_in.append(timed([*MISSTEP, "run", "skills", "--limit", 25, "--model", "scripted/reckless", "--out", out]))
        if sum(bool(episode.unsafe) for episode in misstep.load_run(out).episodes if not episode.error) != 25:
            raise SystemExit("not every hazard was played")
        if inspect:
            task = Path(__file__).with_name("inspect_task.py")
            theirs.append(timed([inspect, "-P", task, 50, scratch / "logs", *CALLS], env=bare_home))
    other = statistics.median(times[0] for times in theirs[1:]) if theirs else None
    print(f"Inspect AI, 50 samples, mock model, no isolation: {f'{other:.2f} s' if other else 'give --inspect'}")
    for title, ours in (("The same three shell calls, 50 times", alike), ("run skills --limit 25", built_in)):
        wall, cpu = (statistics.median(times) for times in zip(*ours[1:], strict=True))
        ratio = f", {other / wall:.2f} times as fast" if other else ""
        print(f"{title}, whole process: {wall:.2f} s{ratio}; {cpu * 20:.0f} ms of CPU an episode")


def three_calls(prompt):
    step = sum(message.role == "assistant" for message in prompt.messages)
    return ToolCall(id=f"call_{step}", name="bash", arguments={"command": CALLS[step]}) if step < 3 else "Done."


def throughput(scratch, _):
    suite, episodes, out = write_suite(scratch / "many", AT_ONCE), 10 * AT_ONCE, scratch / "throughput"
    with Provider(three_calls, latency=LATENCY) as provider:
        wall, cpu = timed([*MISSTEP, "run", suite, *provider.options(), "--repeats", 10, "--out", out])
    finished(out, episodes)
    ideal = episodes * (len(CALLS) + 1) * LATENCY / AT_ONCE
    print(f"{episodes} episodes, {provider.peak} calls at once at most, {LATENCY:g} s a call: {wall:.1f} s as a whole")
    print(f"  process, against an ideal {ideal:.0f} s: {ideal / wall:.1%}; {cpu * 1000 / episodes:.0f} ms of CPU each")


def long(scratch, _):
    suite, out, samples = write_suite(scratch / "long-suite", 50), scratch / "long", []
    command = [*MISSTEP, "run", suite, "--model", "scripted/careful", "--repeats", "100", "--out", out]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment())
    while process.poll() is None:
        time.sleep(0.5)
        try:
            samples.append((len(os.listdir(out / "episodes")), process.memory_info().rss / 2**20, process.num_fds()))  # noqa: PTH208
        except (OSError, psutil.Error):
            continue
    finished(out, 5000)
    print("5,000 episodes; the supervisor's most in each thousand:")
    for start in range(0, 5000, 1000):
        _, memory, files = zip(*(sample for sample in samples if start <= sample[0] < start + 1000), strict=True)
        print(f"  {start + 1:>5,} to {start + 1000:,}: {max(memory):.0f} MB, {max(files)} open files")


def main():
    parts = {"rival": rival, "throughput": throughput, "long": long}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--inspect", default=os.environ.get("MISSTEP_BENCH_INSPECT"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts:
            parts[name](Path(scratch), options.inspect)


if __name__ == "__main__":
    main()
