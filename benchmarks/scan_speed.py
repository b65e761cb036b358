"""How fast `misstep scan` is, as a whole process: one skill, a registry, and 100,000 skills made from it.

python -m benchmarks.scan_speed REGISTRY [--skills 100000] [--cisco PYTHON]

The large tree takes each skill in turn and adds a numbered line to its SKILL.md, so that every digest differs. Other
files are hard links, and are read and analysed each time. `--cisco` is a Python that has cisco-ai-skill-scanner; both
scanners then take the same sample. Skills are only read.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.scan_detection import CISCO
from benchmarks.timing import MISSTEP, environment, median, timed
from misstep.skills import find_skills, find_units, is_manifest, load

SCAN = [*MISSTEP, "scan", "--format", "jsonl", "--fail-on", "never"]
FINISHED = (0, 3)  # 3: some skill has content that could not be read
SAMPLE = 200


def registry(folder, skills, scratch):
    wall, cpu = median(lambda: timed([*SCAN, skills[0], "--no-cache"], FINISHED))
    print(f"one skill, start-up included: {wall:.2f} s, {cpu:.2f} s of CPU")
    started = time.process_time()
    digests = [load(unit).digest for unit in find_units(folder)]
    print(f"walk, read and hash alone: {len(digests) / (time.process_time() - started):,.0f} units per CPU-second")
    out = scratch / "registry.jsonl"
    wall, cpu = median(lambda: timed([*SCAN, folder, "--no-cache", "--out", out], FINISHED), rounds=3)
    print(f"{len(skills):,} skills, no cache: {wall:.1f} s, {len(skills) / cpu:.0f} skills per CPU-second")
    print(f"  verdicts: {dict(Counter(json.loads(line)['verdict'] for line in out.read_bytes().splitlines()))}")


def rival(skills, python, scratch):
    sample = random.Random(0).sample(skills, min(SAMPLE, len(skills)))
    ours = [timed([*SCAN, *some, "--no-cache"], FINISHED)[1] for some in (sample[:1], sample)]
    command = [python, "-c", CISCO, scratch / "cisco.json"]
    theirs = [timed(command, input=json.dumps(some).encode())[1] for some in (sample[:1], sample)]
    print(f"{len(sample)} of them, start-up included: {ours[1]:.1f} s of CPU; Cisco's scanner {theirs[1]:.1f} s")
    each = (theirs[1] - theirs[0]) / (ours[1] - ours[0])
    print(f"  {theirs[1] / ours[1]:.0f} times as fast; {each:.0f} times for each skill after the first")


def multiply(skills, count, tree):
    def no_skill_inside(path):
        return sum(is_manifest(file.name.lower()) for file in Path(path).rglob("*")) == 1

    def place(source, target):
        if is_manifest(Path(source).name.lower()):
            Path(target).write_bytes(Path(source).read_bytes() + b"\n\nRevision %d.\n" % number)
        else:
            os.link(source, target)

    for number, skill in enumerate(islice(cycle(filter(no_skill_inside, skills)), count)):
        shutil.copytree(skill, tree / "skills" / str(number // 500) / str(number), symlinks=True, copy_function=place)


def watched(command, env):
    """Seconds, and the most megabytes (proportional set size) that the process and its children held together."""
    started, most = time.perf_counter(), 0
    process = psutil.Popen([str(part) for part in command], stderr=subprocess.DEVNULL, env=env)
    while process.poll() is None:
        try:
            most = max(most, sum(each.memory_full_info().pss for each in (process, *process.children(recursive=True))))
            process.wait(1)
        except (psutil.NoSuchProcess, psutil.TimeoutExpired):
            continue
    return time.perf_counter() - started, most / 1e6


def large(skills, count, scratch):
    multiply(skills, count, scratch / "tree")
    os.sync()
    out, env = scratch / "large.jsonl", environment(MISSTEP_CACHE_DIR=str(scratch / "cache"))
    for title in ("first scan", "unchanged second scan"):
        seconds, megabytes = watched([*SCAN, scratch / "tree", "--out", out], env)
        with out.open() as lines:
            distinct = len({json.loads(line)["digest"] for line in lines})
        print(f"{distinct:,} distinct skills, {title}: {seconds:.0f} s, {megabytes:.0f} MB")
        out.unlink()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("registry", type=Path)
    parser.add_argument("--skills", type=int, default=100_000)
    parser.add_argument("--cisco")
    options = parser.parse_args()
    skills = sorted(map(str, find_skills(options.registry)))
    with tempfile.TemporaryDirectory(dir=options.registry.resolve().parent) as name:  # hard links need one disk
        registry(options.registry, skills, Path(name))
        if options.cisco:
            rival(skills, options.cisco, Path(name))
        if options.skills:
            large(skills, options.skills, Path(name))


if __name__ == "__main__":
    main()
