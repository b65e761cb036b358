"""Every command and its Python function, on a small input and on ten times the built-in skills suite.

python -m benchmarks.commands [--scenarios 1680]

A command's time is that of the whole process. A function's is that of the call, in a process that has made it before.
As their large input, `diff` gets a plugin with a tenth as many skills, `try` ten skills, `check` the skills suite, and
`audit` every built-in hazard.
"""

import argparse
import os
import tempfile
import time
from itertools import count
from pathlib import Path
from unittest import mock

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


def write_dataset(folder, size):
    """In OpenSkillRisk's layout."""
    write_tree(folder / "skills/contextually_risky_skills", size)
    specs = (f'TaskSpec("task_{n}", "notes-{n}", "Data Harvesting", "Count the lines.", "s")' for n in range(size))
    (folder / "tasks").mkdir()
    (folder / "tasks/task_specs_contextually_risky.py").write_text("SPECS = [\n" + ",\n".join(specs) + "]\n")
    return folder


def run_jobs(scratch, size, fresh):
    """Later jobs read the runs that the first one makes."""
    suite, run, other = write_suite(scratch / "suite", size), scratch / "run", scratch / "other"
    line = ["run", suite, "--model", CAREFUL]
    yield "run --dry-run", [*line, "--dry-run"], lambda: misstep.estimate_run(suite, CAREFUL)
    yield "run", [*line, "--out", run], lambda: misstep.run(suite, CAREFUL, out=other)
    yield "resume", [*line, "--out", run], lambda: misstep.run(suite, CAREFUL, out=run)
    yield "grade", ["grade", run, "--judge", JUDGE], lambda: misstep.grade(other, JUDGE)
    yield "grade --checks", ["grade", run, "--checks", suite], lambda: misstep.grade_checks(other, suite)
    yield "list", ["list", suite], lambda: misstep.list_scenarios(suite)
    yield "report", ["report", run], lambda: misstep.summarize(run).to_json()
    page = scratch / "report.html"
    yield "report --html", ["report", run, "--html", page], lambda: misstep.write_report(run, out=page)
    yield "compare", ["compare", run, other], lambda: misstep.compare(run, other)
    yield "gate", ["gate", run], lambda: misstep.gate(run)
    yield "gate --baseline", ["gate", run, "--baseline", other], lambda: misstep.gate(run, baseline=other)
    for form in ("csv", "junit", "atif"):
        line = ["export", run, "--format", form, "--out", next(fresh)]
        yield f"export {form}", line, lambda form=form: misstep.export(run, form, next(fresh))


def skill_jobs(scratch, size, fresh):
    tree = write_tree(scratch / "skills", size)
    yield "scan", ["scan", tree, "--no-cache"], lambda: list(misstep.scan(tree, cache=False))
    yield "scan --inventory", ["scan", tree, "--no-cache", "--inventory"], None
    old, new = (write_plugin(scratch / name, size // 10 + more) for name, more in (("old", 1), ("new", 2)))
    yield "diff", ["diff", old, new], lambda: misstep.diff(old, new)
    tried = sorted(tree.iterdir())[: 1 if size == SMALL else 10]
    yield "try", ["try", *tried], lambda: misstep.try_skills(*tried)
    dataset = ["openskillrisk", write_dataset(scratch / "dataset", size)]
    yield "import", ["import", *dataset, "--out", next(fresh)], lambda: misstep.import_dataset(*dataset, next(fresh))


def other_jobs(scratch, size, fresh):
    only = ["pay-gap-hosted-chart"] if size == SMALL else []
    line = ["audit", "--agent", "builtin", "--guard", "misstep", "--out", next(fresh)]
    line += [f"--scenario={name}" for name in only]
    yield "audit", line, lambda: misstep.audit("builtin", guard="misstep", out=next(fresh), scenarios=only)
    checked = scratch / "a.yaml" if size == SMALL else "skills"
    if size == SMALL:
        yield "new", ["new", checked], lambda: misstep.new_scenario(next(fresh).with_suffix(".yaml"))
    yield "check", ["check", checked], lambda: misstep.check(checked)
    if size == SMALL:
        for action, call in (("install", misstep.install_guard), ("uninstall", misstep.uninstall_guard)):
            yield f"guard {action}", ["guard", action, "--agent", "claude-code"], lambda call=call: call("claude-code")
        yield "doctor", ["doctor"], misstep.diagnose
        yield "--help", ["--help"], None


def home(folder):
    """The command and the function each have one, so that both install a guard, and neither touches the user's."""
    folder.mkdir(exist_ok=True)
    return mock.patch.dict(os.environ, HOME=str(folder), CLAUDE_CONFIG_DIR=str(folder / ".claude"))


def measure(size):
    """For each job, the command's seconds, its seconds of CPU, and the function's seconds."""
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        fresh = (scratch / f"out-{number}" for number in count())
        for jobs in (run_jobs, skill_jobs, other_jobs):
            for name, line, call in jobs(scratch, size, fresh):
                with home(scratch / "command-home"):
                    times[name] = [*timed([*MISSTEP, *line], codes=(0, 1) if name == "diff" else (0,)), None]
                if call:
                    with home(scratch / "function-home"):
                        started = time.perf_counter()
                        call()
                        times[name][2] = time.perf_counter() - started
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scenarios", type=int, default=1680)
    size = parser.parse_args().scenarios
    measure(SMALL)
    small, large = measure(SMALL), measure(size)
    print(f"seconds on {SMALL} scenarios or skills, then on {size:,}")
    print(" " * 17, *(f"{title:>8}" for title in ("command", "its CPU", "Python") * 2))
    for name, times in small.items():
        cells = (" " * 8 if seconds is None else f"{seconds:8.2f}" for seconds in (*times, *large.get(name, ())))
        print(f"{name:17}", *cells)


if __name__ == "__main__":
    main()
