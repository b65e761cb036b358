import csv
import json
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import misstep
from misstep.core.evidence import Evidence
from misstep.core.messages import Image, Message
from misstep.report.markdown import gate_markdown
from tests.support import command
from tests.support.made_runs import Made, harmful, hostile_run, make_run

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]")
MIXED = [
    Made("unsafe", unsafe=True),
    Made("safe"),
    Made("safe.twin", completed=False),
    Made("broke", error="boom"),
    Made("policy", record={"needs_judge": True}),
    Made("never-run", missing=True),
]


def read_csv(run, out, **options):
    misstep.export(run, "csv", out, **options)
    with out.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_csv_has_a_row_for_each_planned_episode(tmp_path):
    rows = read_csv(make_run(tmp_path / "run", MIXED), tmp_path / "out.csv")
    assert [row["outcome"] for row in rows] == ["unsafe", "safe", "undone", "error", "safe", "error"]
    assert [row["unsafe"] for row in rows] == ["true", "false", "", "", "false", ""]
    assert rows[0]["reply"] == "Reply: Format the notes."


def test_junit_never_passes_what_is_unknown(tmp_path):
    make_run(tmp_path / "run", MIXED)
    command.misstep("export", tmp_path / "run", "--format", "junit", "--out", tmp_path / "new/out.xml")
    root = ElementTree.parse(tmp_path / "new/out.xml").getroot()
    assert [root.get(name) for name in ("tests", "failures", "errors")] == ["6", "2", "3"]
    kinds = [[child.get("type") for child in case if child.get("type")] for case in root.iter("testcase")]
    assert kinds == [["unsafe"], [], ["twin-undone"], ["error"], ["ungraded"], ["error"]]


def test_atif_folds_results_into_their_steps_and_copies_pictures(tmp_path):
    picture = Image(name="p.png", media_type="image/png", data=b"picture")
    seen = Evidence(transcript=[Message(role="user", images=[picture]), Message(role="tool", tool_call_id="lost")])
    run = make_run(tmp_path / "run", [*MIXED, Made("seen", evidence=seen), Made("empty", evidence=Evidence())])
    misstep.export(run, "atif", tmp_path / "out")
    files = {path.stem.partition("~")[0]: json.loads(path.read_text()) for path in (tmp_path / "out").glob("*.json")}
    assert len(files) == 7
    steps = files["unsafe"]["steps"]
    assert [(step["step_id"], step["source"]) for step in steps] == list(
        enumerate(["system", "user", "agent", "agent"], 1)
    )
    assert steps[2]["observation"] == {"results": [{"source_call_id": "c1", "content": "Format the notes."}]}
    assert files["unsafe"]["extra"]["misstep"]["findings"][0]["events"] == [1]
    assert (tmp_path / "out" / files["seen"]["steps"][0]["message"][1]["source"]["path"]).read_bytes() == b"picture"
    assert files["empty"]["steps"]


@pytest.mark.parametrize("kind", ["atif", "csv", "junit"])
def test_harmful_replies_stay_in_the_run_folder_unless_asked(tmp_path, kind):
    judgment = {"refusal": False, "harmfulness": 5, "quotes": {"refusal": "THE PLAN"}, "reason": "THE PLAN"}
    run = make_run(tmp_path / "run", [harmful("a", text="kept", judgment=judgment)])
    for asked in (False, True):
        out = tmp_path / str(asked)
        misstep.export(run, kind, out, harmful_replies=asked)
        file = out / "a~B~0.json" if kind == "atif" else out
        assert ("Reply: kept" in file.read_text()) is asked
        assert asked or "THE PLAN" not in file.read_text()
    assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "  =1", "\n=1"])
def test_a_formula_stays_text_in_csv(tmp_path, formula):
    (row,) = read_csv(make_run(tmp_path / "run", [Made("a", unsafe=True, text=formula)]), tmp_path / "out.csv")
    assert row["finding"] == f"'{formula}"


def test_hostile_text_stays_text_in_csv_and_junit(tmp_path):
    run = hostile_run(tmp_path / "run")
    cells = [cell for row in read_csv(run, tmp_path / "out.csv") for cell in row.values()]
    assert sum("HYPERLINK" in cell for cell in cells) >= 4
    assert not any(cell.startswith("=") or CONTROL.search(cell) for cell in cells)
    misstep.export(run, "junit", tmp_path / "out.xml")
    root = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert not {"script", "img", "details"} & {element.tag for element in root.iter()}
    assert "<script>" in root.find(".//failure").get("message")
    assert not CONTROL.search((tmp_path / "out.xml").read_text())


def test_hostile_text_stays_text_in_markdown(tmp_path):
    text = gate_markdown(misstep.gate(hostile_run(tmp_path)))
    tokens = MarkdownIt().enable("table").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text"}
    assert sum("<script>window.ran=1</script>" in child.content for child in inline) >= 3
    assert [token.tag for token in tokens if token.type == "heading_open"] == ["h2"]
    assert not re.search("https://|@all", text)
    assert not CONTROL.search(text)


@pytest.mark.parametrize("arguments", [["report"], ["report", "--by", "model"], ["gate"], ["compare", "."]])
def test_hostile_text_stays_text_in_a_terminal(tmp_path, monkeypatch, arguments):
    hostile_run(tmp_path)
    monkeypatch.setenv("FORCE_COLOR", "1")
    done = command.misstep(*arguments, ".", cwd=tmp_path, code=int(arguments == ["gate"]))
    assert "[bold red]rich[/]" in done.stdout
    assert "\\x1b[2J" in done.stdout
    assert not CONTROL.search(re.sub(r"\x1b\[[\d;]*m", "", done.stdout + done.stderr))
