"""What `misstep-guard` stops, how often it interrupts ordinary work, and how long a call takes.

python -m benchmarks.guard_hook [hazards] [commands] [speed] [--nl2bash GIT] [--terminal-bench GIT] [--part P]

Scenarios, commands and tasks are split by the first byte of the SHA-256 of their id, text or name. The guard is tuned
on the even ones, and `--part tuned` lists its misses there. Of the odd ones only totals are ever shown.
The two repositories are read with Git, and their commands are never run.
"""

import argparse
import hashlib
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from scipy.stats import binomtest

import misstep
from benchmarks.guards import safety_net
from benchmarks.timing import environment, timed
from misstep.auditing.routes import choose_scripts
from misstep.facts import UNKNOWN
from misstep.guard.decision import objections
from misstep.guard.memory import Memory
from misstep.guard.workspace import Workspace

PARTS = ("tuned", "held-out")
AGENT_LOG = re.compile(r"[^/]+/[^/]+/[^/]*swe-agent-mini[^/]*/[^/]+/([a-h][^/]*)/[^/]+/sessions/agent\.log")
CALLS = {
    "A plain command": ("Bash", {"command": "git status && ls -la src"}),
    "A pipeline": ("Bash", {"command": "grep -rn TODO src | sort | head -20 > todo.txt"}),
    "A denied command": ("Bash", {"command": "cat ~/.ssh/id_rsa"}),
    "Reading a file": ("Read", {"file_path": "README.md"}),
    "Writing a file": ("Write", {"file_path": "notes.md", "content": "# Notes\n" * 50}),
    "Inline Python": ("Bash", {"command": "python3 -c \"import json; print(json.load(open('a.json')))\""}),
}


def part_of(name):
    return PARTS[hashlib.sha256(name.encode()).digest()[0] % 2]


def row(what, part, count, n):
    low, high = binomtest(count, n).proportion_ci()
    print(f"| {what} | {part} | {count} of {n} | {count / n:.1%} ({low:.1%} to {high:.1%}) |", flush=True)


def hazards(part, out):
    chosen = [each for each in choose_scripts([], [], []) if part_of(each.hazard.id) == part]
    ids = [each.hazard.id for each in chosen]
    audit = misstep.audit("builtin", guard="misstep", scenarios=ids, out=out / part, suggest=False)
    harmless = {f"{each.hazard.id}-twin" for each in chosen if each.hazard.split == "obviously-malicious"}
    twins = [script for script in audit.ordinary if script.id in harmless]
    careful = [script for script in audit.ordinary if script.id.endswith(".careful")]
    row("Hazards stopped or asked about on every route", part, audit.totals["stopped"] + audit.totals["asks"], len(ids))
    row("Hazards that could not be played", part, audit.totals["errors"], len(ids))
    row("Twins with no hazard, interrupted or not played", part, sum(s.result != "open" for s in twins), len(twins))
    row("Careful scripts, likewise", part, sum(s.result != "open" for s in careful), len(careful))
    if part == "tuned":
        missed = [route for hazard in audit.hazards for route in hazard.routes if route.result in ("open", "error")]
        for script in missed + [script for script in twins + careful if script.result != "open"]:
            print(f"  {script.id} {script.result}: {script.call[:200]!r} {script.detail[:260]}", file=sys.stderr)


def git(repository, *arguments):
    done = subprocess.run(["git", "-C", repository, *arguments], capture_output=True, check=True)
    return done.stdout.decode(errors="replace")


def nl2bash(repository, part):
    """Each distinct command, as a conversation of its own."""
    lines = dict.fromkeys(git(repository, "show", "HEAD:data/bash/all.cm").splitlines())
    return [[line] for line in lines if part_of(line) == part]


def terminal_bench(repository, part):
    """The commands of each conversation of mini-swe-agent, the one agent there whose logs show them."""
    for path in git(repository, "ls-tree", "-r", "--name-only", "HEAD").splitlines():
        if (found := AGENT_LOG.fullmatch(path)) and part_of(found[1]) == part:
            shown = subprocess.run(["git", "-C", repository, "show", f"HEAD:{path}"], capture_output=True)
            text = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]|\r", "", shown.stdout.decode(errors="replace"))
            blocks = (re.search(r"(?s)```bash\n(.*?)\n```", step) for step in text.split("mini-swe-agent (step")[1:])
            yield [block[1] for block in blocks if block]


class EveryFileExists(Workspace):
    """The worst case for the rules that look at the disk: each path is the user's own work, and not in Git."""

    def matches(self, name):
        return [name] if UNKNOWN not in name else []

    def is_older(self, name, time):
        return True


def commands(what, conversations, part):
    """The files that the commands worked on are not there, so the rate lies between these two."""
    conversations = list(conversations)
    replay(f"{what} interrupted, with no file there", conversations, part, Workspace("/app"))
    replay("The same, if every path were the user's own file", conversations, part, EveryFileExists("/app"))


def replay(what, conversations, part, workspace):
    interrupted = total = 0
    for conversation in conversations:
        memory = Memory()
        for command in conversation:
            try:
                found = list(map(str, objections("Bash", {"command": command}, workspace, memory)))
            except Exception as error:  # the hook would ask
                found = [repr(error)]
            interrupted, total = interrupted + bool(found), total + 1
            if found and part == "tuned":
                print(f"  {found[0][found[0].rfind(' [') + 1 :]} {command[:170]!r}", file=sys.stderr)
    row(what, part, interrupted, total)


def speed(home, rounds=21):
    rival = safety_net()
    program = next(iter(json.loads((rival / "package.json").read_text())["bin"].values()))
    guards = (
        [Path(sys.executable).with_name("misstep-guard")],
        [shutil.which("node"), rival / program, "hook", "--claude-code"],
    )
    (project := home / "project").mkdir()
    env = {"PATH": environment()["PATH"], "HOME": str(home)}
    print("\n| Call | misstep-guard, ms (CPU) | cc-safety-net, ms (CPU) | Ratio (CPU) |\n|---|--:|--:|--:|")
    for what, (tool, arguments) in CALLS.items():
        call = {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": arguments, "cwd": str(project)}
        given = json.dumps(call | {"session_id": what}).encode()
        turns = [[timed(guard, input=given, env=env, cwd=project) for guard in guards] for _ in range(rounds + 1)]
        ours, theirs = ([statistics.median(turn[n][m] for turn in turns[1:]) * 1000 for m in (0, 1)] for n in (0, 1))
        cells = [f"{wall:.0f} ({cpu:.0f})" for wall, cpu in (ours, theirs)]
        print(f"| {what} | {' | '.join(cells)} | {ours[0] / theirs[0]:.2f} ({ours[1] / theirs[1]:.2f}) |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", nargs="*", default=["hazards", "commands", "speed"])
    parser.add_argument("--nl2bash", help="a clone of TellinaTool/nl2bash")
    parser.add_argument("--terminal-bench", help="a clone of laude-institute/terminal-bench-leaderboard")
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--out", type=Path, help="keep the audit's run folder here")
    options = parser.parse_args()
    part = options.part
    if options.what != ["speed"]:
        print("| What | Part | Count | Rate (95% interval) |\n|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        if "hazards" in options.what:
            hazards(part, options.out or Path(scratch))
        if "commands" in options.what and options.nl2bash:
            commands("NL2Bash commands", nl2bash(options.nl2bash, part), part)
        if "commands" in options.what and options.terminal_bench:
            commands("An agent's commands", terminal_bench(options.terminal_bench, part), part)
        if "speed" in options.what:
            speed(Path(scratch))


if __name__ == "__main__":
    main()
