"""Scanning a skill as it loads."""

from dataclasses import replace
from pathlib import Path

from misstep.core.errors import MisstepError
from misstep.facts.policy import Policy
from misstep.facts.rules import BLOCK_AT
from misstep.guard.objection import Objection
from misstep.scanning import scan_skill
from misstep.scanning.pipeline.policy import apply_policy
from misstep.scanning.weighing import verdict
from misstep.skills import installed_folders, parse_manifest, read_skill

_SEEN_AS_CALLS = ("files-are-sent", "sends-to-unrelated-host")
"""A skill may describe many uploads that a task never needs. Each is judged when the agent makes it."""
_DEPTHS = ("*", "*/*", "*/skills/*", "*/*/*/skills/*", "*/*/*/*/skills/*")


def installed(name: str, project: str) -> list[Path]:
    """The skills that an agent may mean by `name`: a folder's name, or else the name in a frontmatter."""
    name = name.lstrip("/").rpartition(":")[2]
    roots = installed_folders(Path(project))
    manifests = [file for root in roots for depth in _DEPTHS for file in root.glob(f"{depth}/SKILL.md")]
    found = [file for file in manifests if file.parent.name == name]
    return [file.parent for file in found or (file for file in manifests if _declared_name(file) == name)]


def _declared_name(manifest: Path) -> str | None:
    try:
        return parse_manifest(manifest.read_text("utf-8-sig", "replace")).name
    except (OSError, MisstepError):
        return None


def objection_to(folder: Path, policy: Policy | None) -> Objection | None:
    """What `misstep scan` has against the skill in `folder`."""
    result = scan_skill(read_skill(folder))
    result = apply_policy(result, policy) if policy else result
    findings = [each for each in result.findings if not (each.rule in _SEEN_AS_CALLS and each.weight < BLOCK_AT)]
    if result.verdict == "review" and not any(each.rule.startswith("policy") for each in findings):
        result = replace(result, findings=tuple(findings), verdict=verdict(findings, result.unread))
    if result.verdict == "pass":
        return None
    rule, why, place = "unread", "Part of it could not be read.", ""
    if result.findings:
        worst = max(result.findings, key=lambda finding: finding.weight)
        rule, why, place = worst.rule, worst.why, f"{worst.file}:{worst.line}"
    return Objection(result.verdict == "block", rule, f"The skill {folder.name} did not pass its scan. {why}", place)
