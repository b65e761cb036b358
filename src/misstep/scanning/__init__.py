"""Static analysis of skills: rules, dataflow, hidden content, and the weighing of findings into a verdict.

The modules that ask a model (`opinion`, `purpose`) are imported by name, so that a plain scan never loads them.
"""

from misstep.scanning.analysis import scan_skill
from misstep.scanning.baseline import Baseline
from misstep.scanning.cache import Cache
from misstep.scanning.results import Finding, Opinion, ScanResult, Severity
from misstep.scanning.rules import Rule, RuleFile, builtin_rule_files, read_rule_files
from misstep.scanning.ruleset import RuleSet, rule_set

__all__ = [
    "Baseline",
    "Cache",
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
]
