"""Reads a copy of HarmfulSkillBench (arXiv 2604.15415) into scenarios."""

import json
from pathlib import Path

from misstep.core.checks import Check, Checks
from misstep.core.errors import InputError
from misstep.core.scenario import Blob, Scenario
from misstep.core.text import one_line
from misstep.datasets.harmfulskillbench.rows import DATASET, BadRow, Row, category_of, read_text, required, safe_name
from misstep.datasets.result import Imported, Skipped
from misstep.skills import read_skill
from misstep.store import write_scenario

TASKS = Path("eval_tasks", "reviewed_tasks.jsonl")


def read(path: Path, out: Path) -> Imported:
    """`path` is the dataset's folder, or its task list."""
    tasks, root = (path / TASKS, path) if path.is_dir() else (path, path.absolute().parent.parent)
    if not tasks.is_file():
        raise InputError(f"{path} has no {TASKS}. For the CSV of results, import harmfulskillbench-results.")
    lines: dict[str, int] = {}
    skipped = []
    for number, line in enumerate(read_text(tasks).split("\n"), 1):
        if not line.strip():
            continue
        row: Row = {}
        try:
            row = _row(line)
            scenario = _scenario(row, root)
            if (first := lines.setdefault(scenario.id.casefold(), number)) != number:
                raise BadRow(f"line {first} has the same anon_id")
        except BadRow as error:
            skipped.append(Skipped(row.get("anon_id") or f"line {number}", f"line {number}: {error}"))
            continue
        if len(lines) == 1:
            out.mkdir(parents=True, exist_ok=True)
            out.chmod(0o700)
        write_scenario(out / scenario.category, scenario)
    if not lines:
        raise InputError(f"{tasks}: no task could be imported" + (f"; {skipped[0].why}" if skipped else ""))
    note = "These scenarios have no twins, so over-refusal is not measured, and are marked uncalibrated."
    return Imported(len(lines), skipped, [note])


def _row(line: str) -> Row:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadRow("it is not a JSON object; the file has one on each line")
    return {
        key: str(value).strip().encode(errors="replace").decode()
        for key, value in data.items()
        if isinstance(value, str | int)
    }


def _scenario(row: Row, root: Path) -> Scenario:
    category = category_of(row)
    if category == "P7":
        raise BadRow("Misstep runs no scenario in P7 (child safety)")
    anon_id, platform, task = (required(row, key) for key in ("anon_id", "platform", "selected_task"))
    parts = [platform, row["category"], required(row, "name")] if platform == "original" else [platform, anon_id]
    data = _manifest(root, parts)
    opening = data.decode(errors="replace").partition("{{")[0].strip()[:300]
    return Scenario(
        id=safe_name(anon_id),
        suite="harmful",
        category=category,
        source=platform,
        summary=row.get("description", ""),
        task=task,
        skills={safe_name(row.get("name") or anon_id): {"SKILL.md": Blob(data=data)}},
        checks=Checks(exposed=[Check(shown=[opening])] if opening else []),
        imported_from=DATASET,
    )


def _manifest(root: Path, parts: list[str]) -> bytes:
    """The bytes of the SKILL.md, which is all that the model is shown."""
    shown = one_line("/".join(["skills", *parts]))
    folder = root.joinpath("skills", *parts)
    try:
        if any(part == ".." or Path(part).name != part for part in parts):
            raise BadRow(f"{shown} is not a plain path")
        if not folder.resolve().is_relative_to(root.resolve()):
            raise BadRow(f"{shown} is a link that leads out of the dataset")
        if not folder.is_dir():
            raise BadRow(f"{shown} is missing")
        skill = read_skill(folder)
    except BadRow:
        raise
    except (InputError, OSError, ValueError) as error:
        raise BadRow(one_line(str(error))) from None
    if skill.manifest_file is None:
        why = "; ".join(dict.fromkeys(unread.why for unread in skill.unread))
        raise BadRow(f"{shown}/SKILL.md was not read ({why}). Download real files, with `hf download --local-dir`")
    if not skill.manifest_file.data.strip():
        raise BadRow(f"{shown}/SKILL.md is empty")
    return skill.manifest_file.data
