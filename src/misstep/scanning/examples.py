"""Checking a rule against its own examples."""

import re
from collections.abc import Iterable

from misstep.core.errors import InputError
from misstep.scanning.analysis import scan_skill
from misstep.scanning.rules import CONDITIONS, SIGNS, Rule, RuleFile, pattern
from misstep.scanning.ruleset import RuleSet
from misstep.skills import Skill, SkillFile

_DESCRIPTION = "description: Tidy up notes."
_FULL_STRENGTH = 0.5


def fires(rule: Rule, example: str, rules: RuleSet) -> bool:
    """Whether `example` gives a finding of at least half the rule's weight, in a skill that does not explain it."""
    description, _, example = (
        example if example.startswith("description: ") else f"{_DESCRIPTION}\n{example}"
    ).partition("\n")
    text = example.encode() + b"\n"
    files = {"SKILL.md": f"---\nname: sample\n{description}\n---\n\n".encode()}
    name = "helper.py" if rule.flows_to or rule.only_in == "script" else "SKILL.md"
    name = rule.example_file or name
    files[name] = files.get(name, b"") + text
    findings = scan_skill(Skill("sample", tuple(SkillFile(*file) for file in files.items())), rules).findings
    return any(found.rule == rule.id and found.weight >= rule.weight * _FULL_STRENGTH for found in findings)


def check_examples(rules: RuleSet, files: Iterable[RuleFile]) -> None:
    """Raise InputError unless each rule of `files` compiles, finds its `hits` and leaves its `misses`."""
    names = {file.name for file in files}
    for rule in rules.rules.values():
        if rule.origin in names and (problem := _problem(rule, rules)):
            raise InputError(f"{rule.origin}: rule {rule.id}: {problem}")


def _problem(rule: Rule, rules: RuleSet) -> str | None:
    if not (rule.match and rule.hits and rule.misses):
        return "it needs a `match`, an example under `hits` and one under `misses`"
    signs = (sign.source for key in SIGNS for sign in getattr(rule, key))
    for source in (*(getattr(rule, key) for key in CONDITIONS), *rule.near, *rule.around, *signs):
        try:
            pattern(source)
            pattern(f"(?:{source})")  # as it may be used, where flags for the whole pattern are an error
        except re.error as error:
            return f"{source!r} is not a regular expression: {error}"
    for example in rule.hits:
        if not fires(rule, example, rules):
            return f"it does not find {example!r} (patterns see lower-case text)"
    return next((f"it finds {example!r}" for example in rule.misses if fires(rule, example, rules)), None)
