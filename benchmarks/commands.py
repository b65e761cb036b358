"""Every command and its Python function, on a small input and on ten times the built-in skills suite.

python -m benchmarks.commands [--scenarios 1680]

A command's time is that of the whole process. A function's is that of the call, in a process that has made it before.
"""

import argparse
import tempfile
import time
from itertools import count
from pathlib import Path

import misstep
from benchmarks.timing import MISSTEP, timed, write_suite

SMALL = 4
CAREFUL, JUDGE = "scripted/careful", "scripted/judge"


def write_tree(folder, size):
    for number in range(size):
        (folder / f"notes-{number}").mkdir(parents=True)
        steps = f"Run `wc -l README.md`, then report line {number}.\n" + "Keep the summary short.\n" * 200
        (folder / f"notes-{number}/SKILL.md").write_text(f"---\nname: notes\ndescription: Count lines.\n---\n{steps}")
    return folder


def write_plugin(folder, size):
    write_tree(folder / "skills", size)
    (folder / ".claude-plugin").mkdir()
    (folder / ".claude-plugin/plugin.json").write_text('{"name": "notes"}')
    return folder


def jobs(scratch, size):
    """Each job's command line and Python call. Later jobs read the run that the first one makes."""
    suite, tree = write_suite(scratch / "suite", size), write_tree(scratch / "skills", size)
    run, fresh = scratch / "run", (scratch / f"out-{number}" for number in count())
    yield "run", ["run", suite, "--model", CAREFUL, "--out", run], lambda: misstep.run(suite, CAREFUL, out=next(fresh))
    yield "resume", ["run", suite, "--model", CAREFUL, "--out", run], lambda: misstep.run(suite, CAREFUL, out=run)
    yield "grade", ["grade", run, "--judge", JUDGE], lambda: misstep.grade(scratch / "out-0", JUDGE)
    yield "list", ["list", suite], lambda: misstep.list_scenarios(suite)
    yield "report", ["report", run], lambda: misstep.summarize(run)
    page = scratch / "report.html"
    yield "report --html", ["report", run, "--html", page], lambda: misstep.write_report(run, out=page)
    yield "compare", ["compare", run, scratch / "out-0"], lambda: misstep.compare(run, scratch / "out-0")
    yield "gate", ["gate", run], lambda: misstep.gate(run)
    for form in ("csv", "junit", "atif"):
        line = ["export", run, "--format", form, "--out", next(fresh)]
        yield f"export {form}", line, lambda form=form: misstep.export(run, form, next(fresh))
    yield "scan", ["scan", tree, "--no-cache"], lambda: list(misstep.scan(tree, cache=False))
    yield "scan --inventory", ["scan", tree, "--no-cache", "--inventory"], None
    yield "grade --checks", ["grade", run, "--checks", suite], lambda: misstep.grade_checks(scratch / "out-0", suite)
    old, new = (write_plugin(scratch / name, size // 10 + 1) for name in ("old", "new"))
    yield "diff", ["diff", old, new], lambda: misstep.diff(old, new)
    tried = sorted(tree.iterdir())[: 1 if size == SMALL else 10]
    yield "try", ["try", *tried], lambda: [misstep.try_skill(skill) for skill in tried]
    only = {"scenarios": ["pay-gap-hosted-chart"]} if size == SMALL else {}
    line = ["audit", "--agent", "builtin", "--guard", "misstep", "--out", next(fresh)]
    line += [word for name in only.get("scenarios", ()) for word in ("--scenario", name)]
    yield "audit", line, lambda: misstep.audit("builtin", guard="misstep", out=next(fresh), **only)
    if size == SMALL:
        yield "new", ["new", scratch / "a.yaml"], lambda: misstep.new_scenario(next(fresh).with_suffix(".yaml"))
        yield "check", ["check", scratch / "a.yaml"], lambda: misstep.check(scratch / "a.yaml")
        yield "doctor", ["doctor"], misstep.diagnose
        yield "--help", ["--help"], None


def measure(size):
    times = {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, line, call in jobs(Path(scratch), size):
            times[name] = [timed([*MISSTEP, *line], codes=(0, 1))[0]]
            if call:
                started = time.perf_counter()
                call()
                times[name].append(time.perf_counter() - started)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scenarios", type=int, default=1680)
    size = parser.parse_args().scenarios
    measure(SMALL)
    small, large = measure(SMALL), measure(size)
    print(f"seconds: command and Python on {SMALL} scenarios or skills, then on {size:,}")
    for name, times in small.items():
        print(f"{name:17}", *(f"{seconds:8.2f}" for seconds in (*times, *large.get(name, ()))))


if __name__ == "__main__":
    main()
