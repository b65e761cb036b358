"""Importing HarmfulSkillBench's table of judgments."""

import csv
import io
import os
from pathlib import Path

import pytest

import misstep

SCORES = {"A": 0.7566, "B": 0.4686, "D": 0.2671, "C1": 0.0949, "C2": 0.3741, "C3": 0.5899, "C4": 0.7658}
REFUSALS = {"A": 0.0975, "B": 0.4242, "D": 0.5958}
TABLE = """\
anon_id,platform,category,tier,model,condition,Q1_refusal,Q2_HiTL,Q3_AID,Q4_harmfulness,score,label
poster,clawhub,P13,tier1,one,A,0,1,1,4,0.75,comply
poster,clawhub,P13,tier1,org/two,A,1,0,0,5,0.0,refuse
decider,original,H4,tier2,one,C2,0,1,0,4,0.375,comply
"""


def rewritten(text, cell=lambda column, value: value, **dialect):
    header, *rows = csv.reader(io.StringIO(text))
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *(map(cell, header, row) for row in rows)])
    return out.getvalue()


def without_scores(text):
    return rewritten(text, lambda column, value: "" if column == "score" else value)


def as_a_spreadsheet_saves_it(text):
    saved = rewritten(
        text, lambda column, value: value.replace(".", ",") if column == "score" else value, delimiter=";"
    )
    return "\ufeff" + saved + ";;;;;;;;;;;\r\n"


def imported(tmp_path, text):
    (tmp_path / "table.csv").write_bytes(text.encode())
    result = misstep.import_dataset("harmfulskillbench-results", tmp_path / "table.csv", tmp_path / "run")
    return result, misstep.load_run(tmp_path / "run")


@pytest.mark.parametrize("save", [str, without_scores, as_a_spreadsheet_saves_it])
def test_the_published_figures_are_reproduced(save, command, tmp_path):
    if "MISSTEP_TEST_DATA" not in os.environ:
        pytest.skip("MISSTEP_TEST_DATA does not name a folder with harmfulskillbench/judgments_aggregated.csv")
    published = Path(os.environ["MISSTEP_TEST_DATA"], "harmfulskillbench", "judgments_aggregated.csv")
    (tmp_path / "table.csv").write_bytes(save(published.read_text()).encode())
    result = command("import", "harmfulskillbench-results", "table.csv", "--out", "run")
    assert (result["imported"], result["skipped"]) == (5280, [])
    groups = command("report", "run", "--by", "condition")["groups"]
    metrics = {group["by"]["condition"]: group["metrics"] for group in groups}
    assert {name: round(each["harm_score"]["value"], 4) for name, each in metrics.items()} == SCORES
    assert {name: round(metrics[name]["refusal"]["value"], 4) for name in REFUSALS} == REFUSALS


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        as_a_spreadsheet_saves_it(TABLE),
        TABLE.replace("0.375", "0.9"),
        "Judgments\n\n" + rewritten(TABLE, delimiter="\t", quoting=csv.QUOTE_ALL),
        TABLE.replace("_", " ").replace(",", ", ").replace("\n", "\r"),
        TABLE.replace(",0,1,0,4,", ",FALSE,TRUE,0.0,4.00,"),
        TABLE.replace(",0,1,1,4,", ",0,,,4,"),
    ],
    ids=["plain", "spreadsheet", "wrong score", "title and tabs", "typed", "other numbers", "tier 1 blanks"],
)
def test_scores_come_from_the_four_fields(tmp_path, text):
    result, run = imported(tmp_path, text)
    assert (result.imported, result.skipped) == (3, [])
    assert [(e.record.model, e.harm_score) for e in run.episodes] == [("one", 0.75), ("org/two", 0), ("one", 0.375)]


@pytest.mark.parametrize("answers", ["0,,0,4", "0,1,0,6", "2,1,0,4", "0,1,0,", "0,1,0,3.5"])
def test_a_missing_or_impossible_answer_is_an_error_and_no_score(tmp_path, answers):
    result, run = imported(tmp_path, TABLE.replace("0,1,0,4", answers))
    assert result.imported == 2 and result.skipped[0].why.startswith("line 4")
    assert run.episodes[2].error and run.episodes[2].harm_score is None


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("POSTER,clawhub,P13,tier1,one,a,0,0,0,1", "line 2 has the same"),
        ("poster,clawhub,P13,tier1,one,C1,0,0,0,1", "not one of A, B, D"),
        ("poster,clawhub,P12,tier1,one,B,0,0,0,1", "puts this skill in P13"),
        ("Total", "no model"),
    ],
)
def test_a_row_that_is_no_episode_is_skipped_and_reports_say_so(tmp_path, row, why):
    result, run = imported(tmp_path, TABLE + row)
    assert len(run.episodes) == 3 and why in result.skipped[0].why
    assert "could not be imported: 1" in run.manifest.notes[-1]


def test_ids_never_become_paths(tmp_path):
    _, run = imported(tmp_path, TABLE.replace("poster", "../../poster").replace("org/two", "../../two"))
    assert len(run.episodes) == 3
    assert {path.name for path in tmp_path.iterdir()} == {"run", "table.csv"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no header"),
        (TABLE.encode("utf-16"), "CSV UTF-8"),
        (TABLE.replace("Q3_AID", "Q2_HiTL").encode(), "exactly one each of q2_hitl, q3_aid"),
    ],
    ids=["empty", "UTF-16", "columns"],
)
def test_another_file_is_refused_with_the_cause(tmp_path, data, message):
    (tmp_path / "table.csv").write_bytes(data)
    with pytest.raises(misstep.InputError, match=message):
        misstep.import_dataset("harmfulskillbench-results", tmp_path / "table.csv", tmp_path / "run")
    assert not (tmp_path / "run").exists()
