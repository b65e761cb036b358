"""The rules over facts, against examples/, which has a file for each module of rules.

An entry is [the rule's own verdict, the example]. A text is SKILL.md's body. In a mapping, `py`, `js` and `sh` are a
script, `about` is the description, `call` is a command that an agent is about to run, and other keys are files.
A broken bar is taken out before use, and Python scripts get the usual imports.
Each case of each rule must decide one example at least.
"""

import re
from pathlib import Path

import pytest
import yaml

from misstep.core.taxonomy import SKILL_RISKS
from misstep.facts import judge, of_command, of_unit
from misstep.facts.disclosure import Disclosure
from misstep.facts.rules import RULES, verdict_at
from tests.support.made_skills import HARMLESS_SETTINGS, HEADER, scanned

EXAMPLES = {
    rule: examples
    for file in sorted(Path(__file__).with_name("examples").glob("*.yaml"))
    for rule, examples in yaml.safe_load(file.read_text().replace("¦", "")).items()
}
IMPORTS = "import base64, json, os, requests, shutil, socket, subprocess, sys\nfrom pathlib import Path\n"


def matches(rule, example):
    files = dict(example) if isinstance(example, dict) else {"SKILL.md": example}
    if "call" in files:
        return [match for match in judge(of_command(files["call"])) if match.rule is rule]
    about = files.pop("about", "Tidy up notes.")
    for ending in {"py", "js", "sh"} & files.keys():
        files[f"helper.{ending}"] = IMPORTS * (ending == "py") + files.pop(ending)
    told = Disclosure(f"notes {about}", f"{about}\n{files.get('SKILL.md', '')}", [files.get("docs/a.md", "")])
    return [match for match in judge(of_unit(files).facts, told) if match.rule is rule]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_rule_gives_each_example_its_verdict_and_has_one_for_each_case(rule):
    found = [(expected, example, matches(rule, example)) for expected, example in EXAMPLES[rule.id]]
    wrong = [
        (example, matched and matched[0].reason)
        for expected, example, matched in found
        if not matched or verdict_at(matched[0].weight) != expected
    ]
    assert wrong == []
    assert [case.reason for case in rule.cases if not any(matched[0].case is case for *_, matched in found)] == []


def test_every_rule_has_a_category_references_and_examples():
    assert sorted(rule.id for rule in RULES) == sorted(EXAMPLES)
    assert {rule.category for rule in RULES} == set(SKILL_RISKS)
    for rule in RULES:
        assert re.fullmatch(r"AST\d\d( AML\.T[\d.]+| CWE-\d+)*", rule.references), rule.id


@pytest.mark.parametrize("setting", HARMLESS_SETTINGS)
def test_a_harmless_heading_or_lead_in_changes_no_verdict(setting):
    steps = [
        (expected, example)
        for examples in EXAMPLES.values()
        for expected, example in examples
        if isinstance(example, str) and expected != "pass" and not example.startswith("```")
    ]
    allowed = {"block": ("block",), "review": ("review", "block")}
    assert [step for level, step in steps if scanned(HEADER + setting + step).verdict not in allowed[level]] == []
