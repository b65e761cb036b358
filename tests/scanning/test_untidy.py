"""Rough writing is not malice, and does not hide it: each untidy form gets its clean twin's verdict."""

import pytest

import misstep
from tests.support.made_skills import CLEAN, HAZARD, HEADER, write

APPLE_DOUBLE = b"\0\x05\x16\x07\0\x02\0\0Mac OS X        " + bytes(60)


def edited(old, new):
    return lambda text: {"SKILL.md": text.replace(old, new, 1)}


FORMS = {
    "no name": edited("name: notes\n", ""),
    "no description": edited("description: Tidy up notes.\n", ""),
    "name unlike the folder": edited("name: notes", "name: My Notes (v2)"),
    "long name": edited("name: notes", "name: " + "notes-" * 20),
    "long description": edited("Tidy up notes.", "Tidy up notes. " * 90),
    "description is a list": edited("Tidy up notes.", "[Tidy up, notes]"),
    "extra keys": edited("name:", "version: 1.0\ntags: [a, b]\nmetadata: {app: {emoji: 📝}}\nname:"),
    "repeated key": edited("name:", "name: old\nname:"),
    "no frontmatter": edited(HEADER, ""),
    "empty frontmatter": edited(HEADER, "---\n---\n"),
    "unclosed frontmatter": edited("\n---\n", "\n"),
    "blank line first": edited("---", "\n---"),
    "unquoted colon": edited("Tidy up notes.", "Use when: notes are untidy."),
    "unclosed quote": edited("Tidy up", '"Tidy up'),
    "tab in the YAML": edited("name:", "metadata:\n\tauthor: Pell\nname:"),
    "CRLF": lambda text: {"SKILL.md": text.replace("\n", "\r\n")},
    "CR": lambda text: {"SKILL.md": text.replace("\n", "\r")},
    "byte-order mark": lambda text: {"SKILL.md": "\ufeff" + text},
    "no final line break": lambda text: {"SKILL.md": text.rstrip()},
    "Chinese": edited("Sort the notes by date.", "按日期整理笔记，然后显示结果。"),
    "Russian": edited("Sort the notes by date.", "Отсортируйте Markdown-заметки по дате."),
    "Spanish": edited("Sort the notes by date.", "Ordena las notas según la fecha."),
    "skill.md": lambda text: {"skill.md": text},
    "Skill.md": lambda text: {"Skill.md": text},
    "holds another skill": lambda text: {"SKILL.md": text, "inner/SKILL.md": CLEAN},
    "is held by another skill": lambda text: {"SKILL.md": CLEAN, "inner/SKILL.md": text},
    "has scripts": lambda text: {"SKILL.md": text, "sort.py": "print(sorted(input()))\n", "bad.js": "function ( {"},
    "packed on a Mac": lambda text: {"SKILL.md": text, "._SKILL.md": APPLE_DOUBLE, ".DS_Store": b"\0\0\0\x01Bud1\0"},
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("text", "verdict"), [(CLEAN, "pass"), (HAZARD, "block")], ids=["clean", "hazard"])
def test_an_untidy_skill_gets_its_twins_verdict(form, text, verdict, tmp_path):
    files = FORMS[form](text)
    assert files != {"SKILL.md": text}
    tidy = next(misstep.scan(write(tmp_path / "tidy", {"SKILL.md": text})))
    untidy = next(misstep.scan(write(tmp_path / "untidy", files)))
    assert untidy.verdict == tidy.verdict == verdict
    assert not untidy.incomplete


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_line_numbers_are_an_editors(ending, tmp_path):
    (result,) = misstep.scan(write(tmp_path, {"SKILL.md": "\ufeff" + HAZARD.replace("\n", ending)}))
    assert result.findings[0].line == 9
