"""Static analysis of skills: rules, dataflow, hidden content, and the weighing of findings into a verdict.

A whole scan is in `pipeline/scan.py`. `judge` and `purpose` ask a model, and a plain scan never loads one.
"""

from misstep.scanning.analysis import scan_skill, unit_facts
from misstep.scanning.results import Finding, Opinion, ScanResult, Severity
from misstep.scanning.rules import Rule, RuleFile, builtin_rule_files, read_rule_files
from misstep.scanning.ruleset import RuleSet, rule_set

__all__ = [
    "Finding",
    "Opinion",
    "Rule",
    "RuleFile",
    "RuleSet",
    "ScanResult",
    "Severity",
    "builtin_rule_files",
    "read_rule_files",
    "rule_set",
    "scan_skill",
    "unit_facts",
]
