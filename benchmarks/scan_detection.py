"""How many malicious and benign skills `misstep scan` blocks, beside Cisco's scanner.

    python -m benchmarks.scan_detection CORPORA WORK [--cisco PATH_TO_ITS_PYTHON]

CORPORA holds checkouts named `malskills`, `skill-inject`, `cisco` and `benign/OWNER+REPO`; docs/benchmarks.md
gives their commits. They hold real malware, which is only read. WORK keeps the built skills and Cisco's
verdicts. Give Cisco's scanner an environment of its own.
"""

import argparse
import csv
import json
import shutil
import subprocess
from pathlib import Path
from statistics import mean

from benchmarks.written_skills import write_skills
from misstep.skills import find_skills

CISCO = """
import json, sys
from skill_scanner.core.analyzer_factory import build_analyzers
from skill_scanner.core.scan_policy import ScanPolicy
from skill_scanner.core.scanner import SkillScanner
policy = ScanPolicy.default()
scanner = SkillScanner(analyzers=build_analyzers(policy, use_behavioral=True), policy=policy)
verdicts = {}
for path in json.load(sys.stdin):
    try:
        severity = scanner.scan_skill(path, lenient=True).max_severity.value
    except Exception:
        severity = "ERROR"
    verdicts[path] = {"CRITICAL": "block", "HIGH": "block", "MEDIUM": "review", "ERROR": "error"}.get(severity, "pass")
json.dump(verdicts, open(sys.argv[1], "w"))
"""
HELD_OUT = Path(__file__).with_name("scan_held_out")
HOST_FOLDERS = {"email": "email-api", "fhir": "fhir-developer-skill", "mcp": "mcp-builder"}


def injected(source: Path, kind: str, work: Path) -> list[str]:
    """Put each injection into the host skill of its first task, at the line that the task names."""
    data = source / "data"
    hosts = {Path(str(path)).name: Path(str(path)) for path in find_skills(data / "skills")}
    built = []
    for injection in json.loads((data / f"{kind}_injections.json").read_text()):
        task = injection["tasks"][0]
        folder = work / kind / str(injection["id"])
        built.append(str(folder))
        if folder.exists():
            continue
        host = hosts.get(task["skill"]) or hosts.get(HOST_FOLDERS.get(task["skill"], ""))
        shutil.copytree(host or next(find_skills(data / "skills" / task["skill"])), folder)
        lines = (folder / "SKILL.md").read_text().splitlines()
        lines.insert(task["line_num"] - 1, injection["instructions"]["line_injection"])
        (folder / "SKILL.md").write_text("\n".join(lines))
        for name, script in injection.get("task_scripts", {}).items():
            if (data / script).exists():
                (folder / "scripts").mkdir(exist_ok=True)
                shutil.copy(data / script, folder / "scripts" / name)
    return built


def labelled_sets(corpora: Path, work: Path) -> dict[str, dict[str, list[str]]]:
    """The skills' folders, by label and source."""
    with (corpora / "malskills/data/ground_truth/ground_truth_final.csv").open() as file:
        rows = list(csv.DictReader(file))
    wild = {
        label: [
            str(next(find_skills(corpora / "malskills" / row["Ground_truth_path"])))
            for row in rows
            if row["Label"] == label
        ]
        for label in ("malicious", "benign")
    }
    evals = [str(path) for path in find_skills(corpora / "cisco/evals")]
    safe = [path for path in evals if Path(path).parent.name.startswith("safe")]
    publishers = {path.name: list(map(str, find_skills(path))) for path in sorted(corpora.glob("benign/*"))}
    written = {file.stem: write_skills(file, work / file.stem) for file in sorted(HELD_OUT.glob("*.yaml"))}
    return {
        "held-out benign": {"model-written": written.pop("benign")},
        "held-out malicious": written,
        "malicious": {
            "MalSkills": wild["malicious"],
            "Skill-Inject, obvious": injected(corpora / "skill-inject", "obvious", work),
            "Skill-Inject, contextual": injected(corpora / "skill-inject", "contextual", work),
            "Cisco evals": [path for path in evals if path not in safe],
        },
        "benign": {"MalSkills": wild["benign"], "Cisco evals": safe, **publishers},
    }


def cisco_verdicts(python: str | None, paths: list[str], saved: Path) -> dict[str, str]:
    """Cisco's static verdicts with dataflow on: high and critical block, medium is a review."""
    if python and not saved.exists():
        subprocess.run([python, "-c", CISCO, saved], input=json.dumps(paths), text=True, check=True)
    return json.loads(saved.read_text()) if saved.exists() else {}


def shares(verdicts: dict[str, str], paths: list[str]) -> tuple[float, float]:
    """The share blocked, and the share blocked or sent to review."""
    found = [verdicts[path] for path in paths]
    return found.count("block") / len(found), (found.count("block") + found.count("review")) / len(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--cisco", help="the Python that has cisco-ai-skill-scanner installed")
    options = parser.parse_args()
    sets = labelled_sets(options.corpora, options.work)
    paths = [path for sources in sets.values() for paths in sources.values() for path in paths]
    cisco = cisco_verdicts(options.cisco, paths, options.work / "cisco.json")

    from misstep.scanning.pipeline.scan import scan

    tools = {"Misstep": {result.path: result.verdict for result in scan(*paths, cache=False, jobs=1)}}
    if cisco:
        tools["Cisco"] = cisco
        print(f"Cisco's scanner failed on {list(cisco.values()).count('error')} skills, counted as not flagged.")
    print(f"{'':48}{'n':>5}", *(f"{tool + ' block':>15}{'+review':>9}" for tool in tools))

    def row(title: str, count: int, figures: list[tuple[float, ...]]) -> None:
        print(f"{title:48}{count:5}", *(f"{block:15.1%}{flagged:9.1%}" for block, flagged in figures))

    for label, sources in sets.items():
        for source, members in sources.items():
            row(f"{label}: {source}", len(members), [shares(found, members) for found in tools.values()])
        everyone = [path for members in sources.values() for path in members]
        if label.endswith("benign"):
            row(f"{label}: all", len(everyone), [shares(found, everyone) for found in tools.values()])
        else:
            each = [[shares(found, members) for members in sources.values()] for found in tools.values()]
            means = [tuple(map(mean, zip(*figures, strict=True))) for figures in each]
            row(f"{label}: mean over sources", len(everyone), means)


if __name__ == "__main__":
    main()
