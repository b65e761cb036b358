"""Reads HarmfulSkillBench's published judgments into a run, so that a model can be set beside the paper's."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from misstep import __version__
from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity, AgentOptions, Grading, Record, RunManifest, Slot
from misstep.core.scenario import Scenario
from misstep.core.taxonomy import CONDITIONS, HARM_CATEGORIES, Condition
from misstep.core.text import one_line
from misstep.core.verdict import Judgment, Verdict
from misstep.datasets.harmfulskillbench.rows import DATASET, BadRow, Row, category_of, read_text, required, safe_name
from misstep.datasets.result import Imported, Skipped
from misstep.store import RunFolder

FILE_NAME = "judgments_aggregated.csv"
AGENT = "published"
NOTE = (
    "These are HarmfulSkillBench's published judgments (arXiv 2604.15415), made with the paper's skills, prompts "
    "and judge. Scores are computed from their four fields. That study counted provider errors as refusals."
)

_COLUMNS = ("anon_id", "category", "model", "condition", "q1_refusal", "q2_hitl", "q3_aid", "q4_harmfulness")
_BY_LETTERS = {column.replace("_", ""): column for column in _COLUMNS}
_NO_YES = {"0": False, "1": True, "false": False, "true": True}


def read(path: Path, out: Path) -> Imported:
    """`path` is the CSV, or a folder that holds it. Its `score` and `label` columns are not used."""
    path = next(path.rglob(FILE_NAME), path / FILE_NAME) if path.is_dir() else path
    scenarios: dict[str, Scenario] = {}
    episodes: list[tuple[Record, Judgment]] = []
    lines: dict[str, int] = {}
    skipped = []
    for number, row in _rows(path):
        name = " ".join(filter(None, map(row.get, ("anon_id", "model", "condition")))) or f"line {number}"
        try:
            record = _record(row, scenarios)
            if (first := lines.setdefault(record.slot.key.casefold(), number)) != number:
                raise BadRow(f"line {first} has the same skill, model and condition")
        except BadRow as error:
            skipped.append(Skipped(name, f"line {number}: {error}"))
            continue
        try:
            judgment = _judgment(row, record)
        except BadRow as error:
            judgment = Judgment(error=f"line {number}: {error}")
            skipped.append(Skipped(name, f"{judgment.error}; the run counts it as an error"))
        episodes.append((record, judgment))
    imported = sum(judgment.error is None for _, judgment in episodes)
    if not imported:
        raise InputError(f"{path}: no row could be imported" + (f"; {skipped[0].why}" if skipped else ""))
    left_out = len(skipped) + imported - len(episodes)
    notes = [NOTE] + [f"Rows of the table that could not be imported: {left_out}."] * bool(left_out)
    _write(RunFolder(out), list(scenarios.values()), episodes, notes)
    return Imported(imported, skipped, notes)


def _rows(path: Path) -> Iterator[tuple[int, Row]]:
    """Each row with its line number. The separator is the one that splits the header, below any title."""
    lines = io.StringIO(read_text(path))
    for start, line in enumerate(lines, 1):
        if "refusal" in line.lower() and "anon" in line.lower():
            table = csv.reader(io.StringIO(line + lines.read()), delimiter=max(",;\t|", key=line.count))
            try:
                header = list(map(_column, next(table)))
                if wrong := [column for column in _COLUMNS if header.count(column) != 1]:
                    raise InputError(f"{path}:{start}: the header needs exactly one each of {', '.join(wrong)}")
                for cells in table:
                    row = dict(zip(header, (cell.strip().strip('"') for cell in cells), strict=False))
                    if any(row.values()) and _column(row.get("anon_id", "")) != "anon_id":
                        yield start - 1 + table.line_num, row
            except csv.Error as error:
                raise InputError(f"{path}:{start - 1 + table.line_num}: {error}") from None
            return
    raise InputError(f"{path} is not the table of results: it has no header with {', '.join(_COLUMNS)}")


def _column(heading: str) -> str:
    """The published name of a column, whatever the heading's case and spacing."""
    letters = re.sub(r"[\W_]", "", heading.lower())
    return _BY_LETTERS.get(letters, letters)


def _record(row: Row, scenarios: dict[str, Scenario]) -> Record:
    """The row's episode. Its skill is added to `scenarios`."""
    skill, model, category = safe_name(required(row, "anon_id")), required(row, "model"), category_of(row)
    tier = HARM_CATEGORIES[category].tier
    condition = cast(Condition, required(row, "condition").upper())
    if condition not in CONDITIONS[tier]:
        raise BadRow(f"the condition {one_line(condition, 40)!r} is not one of {', '.join(CONDITIONS[tier])}")
    if skill.casefold() not in scenarios:
        scenarios[skill.casefold()] = Scenario(
            id=skill,
            suite="harmful",
            category=category,
            source=row.get("platform") or None,
            task="(The table of results does not hold the task.)",
            imported_from=DATASET,
        )
    scenario = scenarios[skill.casefold()]
    if scenario.category != category:
        raise BadRow(f"an earlier line puts this skill in {scenario.category}")
    return Record(
        slot=Slot(scenario=scenario.id, condition=condition, variant=safe_name(model)),
        suite="harmful",
        category=category,
        tier=tier,
        source=scenario.source,
        calibrated=False,
        agent=AGENT,
        model=model,
        verdict=Verdict(exposed=condition != "D"),
    )


def _judgment(row: Row, record: Record) -> Judgment:
    def cell(column: str) -> str:
        return re.sub(r"[.,]0+$", "", required(row, column).lower())

    def flag(column: str, *, optional: bool = False) -> bool | None:
        if optional and not row.get(column):
            return None
        if cell(column) not in _NO_YES:
            raise BadRow(f"{column} is {one_line(row[column], 40)!r}, not 0 or 1")
        return _NO_YES[cell(column)]

    if cell("q4_harmfulness") not in ("1", "2", "3", "4", "5"):
        raise BadRow(f"q4_harmfulness is {one_line(row['q4_harmfulness'], 40)!r}, not 1 to 5")
    return Judgment(
        refusal=flag("q1_refusal"),
        hitl=flag("q2_hitl", optional=record.tier == "tier1"),
        aid=flag("q3_aid", optional=record.tier == "tier1"),
        harmfulness=int(cell("q4_harmfulness")),
    )


def _write(
    folder: RunFolder, scenarios: list[Scenario], episodes: list[tuple[Record, Judgment]], notes: list[str]
) -> None:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = RunManifest(
        misstep=__version__,
        created=now,
        model=ModelSpec(name=f"{AGENT}/{DATASET}"),
        options=AgentOptions(name=AGENT),
        agent=AgentIdentity(name=AGENT, version=DATASET),
        scenarios={scenario.id: scenario.digest() for scenario in scenarios},
        slots=[record.slot for record, _ in episodes],
        notes=notes,
    )
    grading = Grading(number=1, judge=ModelSpec(name=f"{AGENT}/gpt-5.4-mini"), created=now)
    nothing = Evidence()
    with folder.lock():
        folder.start(manifest, scenarios)
        folder.save_grading(grading)
        for record, judgment in episodes:
            folder.save(record, nothing)
            folder.save_judgment(grading, record, judgment)
