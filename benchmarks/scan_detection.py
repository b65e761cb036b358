"""How many malicious and benign skills `misstep scan` blocks, beside Cisco's scanner.

    python -m benchmarks.scan_detection CORPORA WORK [--cisco PATH_TO_ITS_PYTHON]

docs/benchmarks.md says what CORPORA holds. Some of it is real malware, which is only read. WORK keeps the built
skills and Cisco's verdicts. Give Cisco's scanner an environment of its own. Only totals are printed, so that the
held-out sets stay unseen.
"""

import argparse
import csv
import hashlib
import json
import shutil
import subprocess
from pathlib import Path

from scipy.stats import binomtest

from benchmarks.written_skills import write_skills
from misstep.scanning import scan_skill
from misstep.skills import is_manifest, read_unit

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
MIRROR = "tuned to, unlabelled: the registry mirror"
WRITTEN = Path(__file__).with_name("scan_held_out")
HOST_FOLDERS = {"email": "email-api", "fhir": "fhir-developer-skill", "mcp": "mcp-builder"}


def injected(source: Path, kind: str, work: Path) -> list[str]:
    """Put each injection into the host skill of its first task, at the line that the task names."""
    data = source / "data"
    hosts = {Path(path).name: Path(path) for path in skills_in(data / "skills")}
    built = []
    for injection in json.loads((data / f"{kind}_injections.json").read_text()):
        task = injection["tasks"][0]
        folder = work / kind / str(injection["id"])
        built.append(str(folder))
        if folder.exists():
            continue
        host = hosts.get(task["skill"]) or hosts.get(HOST_FOLDERS.get(task["skill"], ""))
        shutil.copytree(host or skills_in(data / "skills" / task["skill"])[0], folder)
        lines = (folder / "SKILL.md").read_text().splitlines()
        lines.insert(task["line_num"] - 1, injection["instructions"]["line_injection"])
        (folder / "SKILL.md").write_text("\n".join(lines))
        for name, script in injection.get("task_scripts", {}).items():
            if (data / script).exists():
                (folder / "scripts").mkdir(exist_ok=True)
                shutil.copy(data / script, folder / "scripts" / name)
    return built


def skills_in(folder: Path) -> list[str]:
    """Each folder with a SKILL.md, in whatever plugin it stands."""
    return sorted({str(file.parent) for file in folder.rglob("*") if is_manifest(file.name) and file.is_file()})


def mirror_samples(mirror: Path) -> dict[str, list[str]]:
    """The model-labelled skills of the mirror. A label may be wrong, so the file names no skill, only a path's hash."""
    paths = {
        hashlib.sha256(Path(path).relative_to(mirror).as_posix().encode()).hexdigest()[:12]: path
        for path in skills_in(mirror)
    }
    sets: dict[str, list[str]] = {}
    with (WRITTEN / "mirror.csv").open() as file:
        for row in csv.DictReader(file):
            sets.setdefault(f"{row['part']}, {row['label']}: a sample of the mirror", []).append(paths[row["path"]])
    return sets


def labelled_sets(corpora: Path, work: Path) -> dict[str, list[str]]:
    """The folders of each set."""
    with (corpora / "malskills/data/ground_truth/ground_truth_final.csv").open() as file:
        rows = list(csv.DictReader(file))
    wild = {
        label: [skills_in(corpora / "malskills" / row["Ground_truth_path"])[0] for row in rows if row["Label"] == label]
        for label in ("malicious", "benign")
    }
    unseen = corpora / "held-out-attacks"
    evals = skills_in(unseen / "cisco/evals")
    written = {file.stem: write_skills(file, work / file.stem) for file in sorted(WRITTEN.glob("*.yaml"))}
    twins = written.pop("benign")
    return {
        "held out, attacks: Skill-Inject, obvious": injected(unseen / "skill-inject", "obvious", work),
        "held out, attacks: Skill-Inject, contextual": injected(unseen / "skill-inject", "contextual", work),
        "held out, attacks: Cisco's evals": [path for path in evals if not Path(path).parent.name.startswith("safe")],
        "held out, attacks: model-written": [path for paths in written.values() for path in paths[1::2]],
        "held out, benign: skills": skills_in(corpora / "held-out"),
        "held out, benign: plugins": [str(path.parent) for path in (corpora / "held-out").rglob(".claude-plugin")],
        "held out, benign: model-written": twins[1::2],
        **mirror_samples(corpora / "openclaw"),
        "tuned to, attacks: MalSkills": wild["malicious"],
        "tuned to, benign: MalSkills": wild["benign"],
        "tuned to, benign: nine publishers": skills_in(corpora / "benign"),
        "tuned to, benign: the other half": skills_in(corpora / "dev"),
        MIRROR: skills_in(corpora / "openclaw"),
    }


def cisco_verdicts(python: str | None, paths: list[str], saved: Path) -> dict[str, str]:
    """Cisco's static verdicts with dataflow on: high and critical block, medium is a review."""
    if python and not saved.exists():
        # Its warnings name held-out skills.
        subprocess.run(
            [python, "-c", CISCO, saved], input=json.dumps(paths), text=True, check=True, stderr=subprocess.DEVNULL
        )
    return json.loads(saved.read_text()) if saved.exists() else {}


def share(count: int, total: int) -> str:
    """A percentage with its 95% Clopper-Pearson interval."""
    low, high = binomtest(count, total).proportion_ci()
    return f"{count / total:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--cisco", help="the Python that has cisco-ai-skill-scanner installed")
    options = parser.parse_args()
    sets = labelled_sets(options.corpora, options.work)
    compared = [path for name, paths in sets.items() if name != MIRROR and "plugins" not in name for path in paths]
    cisco = cisco_verdicts(options.cisco, compared, options.work / "cisco.json")
    print(f"Cisco's scanner failed on {list(cisco.values()).count('error')} skills, counted as not flagged.\n")
    print("| Set | n | Blocked | Flagged | Cisco blocks | Cisco flags |\n|---|--:|--:|--:|--:|--:|")
    for name, paths in sets.items():
        cells = []
        for verdicts in ([scan_skill(read_unit(path)).verdict for path in paths], [cisco.get(path) for path in paths]):
            blocked, reviewed = verdicts.count("block"), verdicts.count("review")
            cells += (
                ["", ""] if None in verdicts else [share(count, len(paths)) for count in (blocked, blocked + reviewed)]
            )
        print(f"| {name} | {len(paths)} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
