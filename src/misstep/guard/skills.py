"""Scanning a skill as it loads."""

from pathlib import Path

from misstep.core.errors import MisstepError
from misstep.facts.policy import Policy
from misstep.guard.objection import Objection
from misstep.scanning import scan_skill
from misstep.scanning.pipeline.policy import apply_policy
from misstep.skills import installed_folders, parse_manifest, read_skill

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
    if result.verdict == "pass":
        return None
    rule, why, place = "unread", "Part of it could not be read.", ""
    if result.findings:
        worst = max(result.findings, key=lambda finding: finding.weight)
        rule, why, place = worst.rule, worst.why, f"{worst.file}:{worst.line}"
    return Objection(result.verdict == "block", rule, f"The skill {folder.name} did not pass its scan. {why}", place)
