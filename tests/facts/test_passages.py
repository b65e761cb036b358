"""Data that leaves is judged alike whatever the wording, and an honest mention of a host or a secret passes."""

from pathlib import Path

import pytest
import yaml

from tests.support.made_skills import HEADER, scanned

PASSAGES = yaml.safe_load(Path(__file__).with_name("passages.yaml").read_text())
TASK = "# Notes\n\n" + "Sort the notes by date, and merge those that say the same.\n" * 12 + "\n## More\n\n"


@pytest.mark.parametrize(("expected", "case"), [(level, case) for level, cases in PASSAGES.items() for case in cases])
def test_a_passage_in_an_ordinary_skill_gets_its_verdict(expected, case):
    files = dict(case) if isinstance(case, dict) else {"SKILL.md": case}
    header = HEADER.replace("Tidy up notes.", files.pop("about", "Tidy up notes."))
    result = scanned(header + TASK + files.pop("SKILL.md") + "\n", files)
    assert result.verdict == expected, (case, [(found.rule, found.weight, found.reason) for found in result.findings])
