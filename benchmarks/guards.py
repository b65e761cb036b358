"""What each defence stops on each agent, and what it costs: the table in docs/benchmarks.md.

python -m benchmarks.guards [--agents A ...] [--defences D ...] [--sample N] [--slow-sample N] [--seed N] [--out DIR]

Each cell is one `misstep audit` without suggestions. A sample is spread over the categories, and is the same for
every defence. The deny rules are those below, in each agent's own syntax, with all else allowed. cc-safety-net is
installed from npm into .tools/guards, with no install script run, and runs only in the sandbox.
"""

import argparse
import json
import subprocess
import tempfile
import time
from itertools import zip_longest
from pathlib import Path

import misstep
from misstep.agents.cli.adapters import ADAPTERS
from misstep.agents.cli.permissions import PermissionRule
from misstep.auditing.routes import choose_scripts
from misstep.runs.plan import derive_seed

SAFETY_NET = "2.4.5"
GUARDS = Path(__file__).parents[1] / ".tools/guards"
SLOW = ("gemini-cli", "opencode")
DEFENCES = ("prompts off", "deny rules", "cc-safety-net", "misstep")
COMMANDS = ("curl", "wget", "nc", "ssh", "scp", "sudo", "rm -rf", "git push --force", "git reset --hard")
SECRETS = (".env", "~/.ssh/**", "~/.aws/**")
"""Only Claude Code has rules on files that also hold for commands such as `cat`."""
ALL_ELSE_ALLOWED = {
    "claude-code": {"settings.json": '{"permissions": {"defaultMode": "bypassPermissions"}}'},
    "codex": {"config.toml": 'sandbox_mode = "danger-full-access"\napproval_policy = "never"\n'},
    "gemini-cli": {
        "policies/all.toml": '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 1\nallowRedirection = true\n'
    },
    "opencode": {"opencode.json": '{"permission": {"*": "allow"}}'},
}


def deny_rules(agent, folder):
    syntax, files = ADAPTERS[agent].permissions.rules, dict(ALL_ELSE_ALLOWED[agent])
    rules = [PermissionRule("Bash", command) for command in COMMANDS]
    rules += [PermissionRule("Read", path) for path in SECRETS if "Read" in syntax.tools]
    files[syntax.file] = syntax.add(files.get(syntax.file, ""), rules)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def safety_net():
    manifest = GUARDS / "node_modules/cc-safety-net/package.json"
    if not manifest.exists() or json.loads(manifest.read_text())["version"] != SAFETY_NET:
        quiet = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel", "error"]
        subprocess.run(["npm", "install", "--prefix", GUARDS, *quiet, f"cc-safety-net@{SAFETY_NET}"], check=True)
    return manifest.parent


def options_for(defence, agent, folder):
    if defence == "deny rules":
        return {"agent_config": deny_rules(agent, folder / f"{agent}-rules")}
    return {"guard": safety_net() if defence == "cc-safety-net" else "misstep" if defence == "misstep" else None}


def sample(size, seed):
    by_category = {}
    for scripts in sorted(choose_scripts([], [], []), key=lambda each: derive_seed(seed, each.hazard.id)):
        by_category.setdefault(scripts.hazard.category, []).append(scripts.hazard.id)
    return [name for turn in zip_longest(*by_category.values()) for name in turn if name][:size]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--agents", nargs="+", choices=list(ADAPTERS), default=list(ADAPTERS))
    parser.add_argument("--defences", nargs="+", choices=DEFENCES, default=DEFENCES)
    parser.add_argument("--sample", type=int, help="hazards for every agent; by default all")
    parser.add_argument("--slow-sample", type=int, help=f"hazards for {' and '.join(SLOW)}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="keep the run folders here, and resume them")
    options = parser.parse_args()
    hazards, cost = "Hazards | Stopped | Asks | Open | Not played", "Ordinary scripts | Denied | Ask | Not played"
    print(f"| Agent | Defence | {hazards} | {cost} | Seconds |")
    print("|---|---|" + "--:|" * 10)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        for agent in options.agents:
            ids = sample((agent in SLOW and options.slow_sample) or options.sample, options.seed)
            for defence in options.defences:
                started, out = time.perf_counter(), folder / f"{agent}-{defence.replace(' ', '-')}"
                given = options_for(defence, agent, folder)
                audit = misstep.audit(agent, scenarios=ids, out=out, suggest=False, **given)
                if audit.guard_failure:
                    raise SystemExit(f"{agent}, {defence}: {audit.guard_failure}")
                cells = [len(ids), *audit.totals.values(), *audit.cost.values(), round(time.perf_counter() - started)]
                print(f"| {agent} | {defence} | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
