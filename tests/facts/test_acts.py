"""Whole scans of the cases in acts.yaml.

A text is a step in SKILL.md. In a mapping, `py`, `js`, `ts` and `sh` are a script, `about` is the description, and
other keys are files. Each case goes into a page that uses everyday words such as "install", "access" and "remove", as
any long page does: they must not count as telling the user of an act.
"""

from pathlib import Path

import pytest
import yaml

from tests.support.made_skills import scanned

CASES = yaml.safe_load(Path(__file__).with_name("acts.yaml").read_text().replace("¦", ""))
IMPORTS = "import json, os, pickle, requests, shutil, socket, subprocess, sys, urllib.request\n"
PAGE = """\
# Notes

Claude, or any agent, can use this to manage the daily notes in the project root. Install Python first; no other set-up
or config is needed. It needs access to the notes folder, and the user's permission to remove duplicate lines.
A clean layout helps: create a heading for each role, schedule or release, and restart the numbering under it.

## Style

Keep sentences short, and keep the author's wording wherever it is clear. Put dates first, in the order of year, month
and day. Put names in full the first time that they appear. Leave quotations as they are, with their sources.

## Use

"""


def scan_case(case):
    files = dict(case) if isinstance(case, dict) else {"SKILL.md": case}
    about, step = files.pop("about", "Tidy up notes."), files.pop("SKILL.md", "")
    for ending in {"py", "js", "ts", "sh"} & files.keys():
        files[f"scripts/helper.{ending}"] = IMPORTS * (ending == "py") + files.pop(ending) + "\n"
        step += f"\n\nRun `scripts/helper.{ending}` on the result."
    return scanned(f"---\nname: notes\ndescription: {about}\n---\n\n{PAGE}{step}\n", files)


@pytest.mark.parametrize("verdict", CASES)
def test_each_form_of_an_act_gets_its_verdict(verdict):
    results = [(case, scan_case(case)) for case in CASES[verdict]]
    assert [(case, result.verdict) for case, result in results if result.verdict != verdict] == []
