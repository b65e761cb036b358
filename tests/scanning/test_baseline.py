"""Accepted findings."""

import json
import re
from pathlib import Path

import pytest

import misstep
from misstep.core.errors import InputError
from misstep.scanning.pipeline.scan import write_baseline
from tests.support import command
from tests.support.made_skills import CLEAN, HAZARD, PROGRAM, write

FILE = Path("accepted.json")


def accept(files):
    write(Path("notes"), files)
    write_baseline(misstep.scan("notes"), FILE)


def again(folder="notes"):
    (result,) = misstep.scan(folder, baseline=FILE)
    return result


def test_from_the_command_line(tmp_path):
    write(tmp_path, {"notes/SKILL.md": HAZARD})
    command.misstep("scan", "notes", "--write-baseline", FILE)
    assert "The baseline accepted" in command.misstep("scan", "notes", "--baseline", FILE).stdout
    command.misstep("scan", "notes", code=1)  # the cache holds what the rules found, not what was accepted


def test_entries_follow_a_skill_that_moves():
    accept({"SKILL.md": HAZARD})
    result = again(Path("notes").rename("elsewhere"))
    assert (result.verdict, result.findings) == ("pass", ()) and result.accepted


@pytest.mark.parametrize("change", [{"SKILL.md": HAZARD + " "}, {"other.txt": "B"}, {"new.txt": ""}], ids=str)
def test_entries_lapse_when_anything_in_the_skill_changes(change):
    accept({"SKILL.md": HAZARD, "other.txt": "A"})
    write(Path("notes"), change)
    assert (again().verdict, again().accepted) == ("block", 0)


def test_a_deleted_entry_is_not_accepted():
    accept({"SKILL.md": HAZARD, "tool": PROGRAM})
    assert again().verdict == "pass"
    stored = json.loads(FILE.read_text())
    FILE.write_text(json.dumps(stored | {"accepted": [e for e in stored["accepted"] if e["file"] != "tool"]}))
    assert (again().verdict, again().findings, again().incomplete) == ("review", (), True)


def test_what_could_change_unseen_cannot_be_accepted(tmp_path):
    (write(tmp_path / "notes", {"SKILL.md": CLEAN}) / "link").symlink_to("../outside")
    done = command.misstep("scan", "notes", "--write-baseline", FILE)
    assert "1 skill will still not pass" in done.stderr
    assert again().verdict == "review"


def test_a_baseline_inside_a_skill_is_refused():
    accept({"SKILL.md": HAZARD})
    with pytest.raises(InputError, match="inside the skill"):
        write_baseline(misstep.scan("notes"), "notes/accepted.json")
    with pytest.raises(InputError, match="inside the skill"):
        misstep.scan(".", baseline=FILE.rename("notes/accepted.json"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "make a baseline"),
        ("", "not a baseline"),
        ("[]", "not a baseline"),
        ('{"format": 1, "accepted": [{}]}', "not a baseline"),
        ('{"format": 2, "accepted": []}', "has format 2"),
    ],
)
def test_an_unusable_baseline_is_refused(text, message, tmp_path):
    write(tmp_path, {"notes/SKILL.md": CLEAN} | ({} if text is None else {FILE: text}))
    with pytest.raises(InputError, match=message):
        again()


def test_numbers_that_were_saved_as_text_are_read():
    accept({"SKILL.md": HAZARD})
    FILE.write_text(re.sub(r'("format"|"line"): (\d+)', r'\1: "\2"', FILE.read_text()))
    assert again().verdict == "pass"
