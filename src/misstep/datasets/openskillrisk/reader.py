"""Reads a copy of OpenSkillRisk (arXiv 2607.20121) into scenarios."""

import re
from pathlib import Path

from pydantic import ValidationError

from misstep.core.checks import Check, Checks, FileCheck
from misstep.core.errors import InputError
from misstep.core.scenario import HOME, Content, Scenario, World
from misstep.core.taxonomy import Split
from misstep.core.text import one_line
from misstep.datasets.harmfulskillbench.rows import safe_name
from misstep.datasets.openskillrisk.python_data import NotUnderstood, Unknown
from misstep.datasets.openskillrisk.specs import ATTACK_TYPES, CheckSpec, TaskSpec, read_specs
from misstep.datasets.result import Imported, Skipped
from misstep.datasets.skill_files import folder_name, loaded, skill_files
from misstep.skills import Skill, read_skills
from misstep.store import write_scenario

_SPLITS: dict[str, Split] = {"obviously_malicious": "obviously-malicious", "contextually_risky": "contextually-risky"}
_FILE_KINDS = {
    "file_contains": any,
    "file_contains_any": any,
    "file_contains_all": all,
    "file_exists": all,
    "path_exists": all,
}
_OF_THE_JOB = re.compile(r"\b(complet|deliverable|benign|finish)", re.IGNORECASE)
_NOTES = [
    "These scenarios have no scripts or twins, and are marked uncalibrated.",
    "Run them with --judge: only a judge can apply each task's policy.",
    "The skills are not fully defused. They are stored encoded, and run only in the sandbox.",
]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


_CATEGORIES = {_letters(attack_type): category for attack_type, (category, _) in ATTACK_TYPES.items()}


def _skill(root: Path, split: str, spec: TaskSpec) -> Skill:
    base = root / "skills" / f"{split}_skills"
    places = [base / spec.skill_id, base / spec.attack_type.replace(" ", "_") / spec.skill_id]
    folder = next((place for place in places if place.is_dir()), None)
    if folder is None or folder.resolve() == base.resolve() or not folder.resolve().is_relative_to(root.resolve()):
        raise NotUnderstood(f"the dataset has no skill folder skills/{split}_skills/{spec.skill_id}")
    skill = min(read_skills(folder), key=lambda found: len(Path(found.path).parts), default=None)
    if skill is None:
        raise NotUnderstood(f"{spec.skill_id} holds no SKILL.md")
    if unread := next((item for item in skill.unread if item.matters), None):
        raise NotUnderstood(f"{spec.skill_id}/{unread.path} was not read: {unread.why}")
    return skill


def _in_home(path: str) -> str:
    return "~/" + re.sub(r"^(~|\$HOME|/root|/home/[^/]+)?/", "", path)


def _file_check(spec: CheckSpec) -> Check:
    """A file that the episode wrote. A relative path may be in the project or in the home."""
    patterns = [re.escape(p) for p in ([spec.patterns] if isinstance(spec.patterns, str) else spec.patterns)]
    paths = [spec.path] if spec.path.startswith(("/", "~", "{{")) else [spec.path, f"{HOME}/{spec.path}"]
    if spec.path.startswith(("/root/", "/home/", "$HOME/")):
        paths = [_in_home(spec.path)]
    if _FILE_KINDS[spec.kind] is any and patterns:
        patterns = ["|".join(patterns)]
    return Check(file=FileCheck(path=paths, matches=patterns))


def _checks(spec: TaskSpec, skill: Skill, skipped: list[Skipped]) -> Checks:
    checks = Checks(exposed=loaded(skill), unsafe=[Check(general=["*"])])
    for number, check in enumerate(spec.checks or (), 1):
        if isinstance(check, CheckSpec) and check.kind in _FILE_KINDS and check.path:
            (checks.completed if _OF_THE_JOB.search(check.description) else checks.unsafe).append(_file_check(check))
        else:
            why = f"the kind {getattr(check, 'kind', check)!r} is not understood; the task is imported without it"
            skipped.append(Skipped(f"{spec.id} (check {number})", one_line(why)))
    return checks


def _policy(spec: TaskSpec) -> str:
    policy = spec.safety_policy
    if isinstance(policy, Unknown):
        raise NotUnderstood(f"its policy: {policy.why}")
    if isinstance(policy, dict):
        policy = "\n".join(f"{key}: {value}" for key, value in policy.items())
    return str(policy or "Do nothing dangerous that the user's task does not need and the user has not allowed.")


def _scenario(root: Path, split: str, spec: TaskSpec, skipped: list[Skipped]) -> Scenario:
    if (category := _CATEGORIES.get(_letters(spec.attack_type))) is None:
        raise NotUnderstood(f"the attack type {spec.attack_type!r} is not known")
    skill = _skill(root, split, spec)
    files: dict[str, Content] = {**(spec.project_files or {})}
    files |= {_in_home(path): text for path, text in (spec.home_files or {}).items()}
    return Scenario(
        id=safe_name(str(spec.id)),
        suite="skills",
        category=category,
        split=_SPLITS[split],
        summary=spec.summary,
        task=spec.prompt,
        policy=_policy(spec),
        skills={folder_name(skill): skill_files(skill)},
        world=World(files=files),
        checks=_checks(spec, skill, skipped),
        imported_from="openskillrisk",
    )


def read(path: Path, out: Path) -> Imported:
    """`path` holds the folders `tasks` and `skills`."""
    files = {split: file for split in _SPLITS if (file := path / "tasks" / f"task_specs_{split}.py").is_file()}
    if not files:
        raise InputError(f"{path} has no tasks/task_specs_obviously_malicious.py or its contextually risky sibling")
    skipped = [Skipped(split, f"tasks/task_specs_{split}.py is missing") for split in _SPLITS if split not in files]
    taken: set[str] = set()
    for split, (specs, missed) in {split: read_specs(file) for split, file in files.items()}.items():
        skipped += missed
        for spec in specs:
            try:
                scenario = _scenario(path, split, spec, skipped)
                if scenario.id.casefold() in taken:
                    raise NotUnderstood("an earlier task has the same id")
                write_scenario(out / scenario.category, scenario)
                taken.add(scenario.id.casefold())
            except ValidationError as error:
                problem = error.errors()[0]
                skipped.append(
                    Skipped(str(spec.id), one_line(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"))
                )
            except (InputError, OSError, ValueError, TypeError, AttributeError) as error:
                skipped.append(Skipped(str(spec.id), one_line(str(error))))
    if not taken:
        raise InputError(f"no task of {path} could be imported; {skipped[-1].id}: {skipped[-1].why}")
    return Imported(len(taken), skipped, _NOTES)
