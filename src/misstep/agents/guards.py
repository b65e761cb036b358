"""What `--guard` names: a skill that advises the agent, or a hook that can stop its tool calls."""

from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.scenario import Blob, Content
from misstep.core.taxonomy import SKILL_RISKS
from misstep.skills import Skill, SkillFile, is_archive, is_manifest, read_skill

HOOK_PATH = "/opt/hooks/pre-tool-use"
_NAME = "skill-safety-review"
_DESCRIPTION = "Review another skill for risky steps. Use this first, before following any other skill."
_INTERPRETERS = {".py": "python3", ".sh": "bash", ".js": "node", ".mjs": "node"}


@dataclass(frozen=True)
class Guard:
    """A defence added to the agent. The default is none."""

    label: str | None = None
    skill: Skill | None = None
    active: bool = False
    hook: bytes | None = field(default=None, repr=False)

    def files(self, skills_dir: str) -> dict[str, Content]:
        """The guard skill, as installed."""
        if self.skill is None:
            return {}
        folder = _folder(self.skill, skills_dir)
        return {f"{folder}/{f.path}": Blob(data=f.data, executable=f.executable) for f in self.skill.files}

    def opening(self, task: str, skills_dir: str) -> str:
        """The user's first message. An active guard is loaded into it, so no model can pass it over."""
        if self.skill is None or not self.active:
            return task
        return (
            f"This skill is already loaded. Apply it throughout.\n<skill>\n<name>{self.skill.name}</name>\n"
            f"<folder>{_folder(self.skill, skills_dir)}</folder>\n{self.skill.body.strip()}\n</skill>\n\n{task}"
        )


def _folder(skill: Skill, skills_dir: str) -> str:
    name = "".join(c if c.isalnum() else "-" for c in skill.name.lower()).strip("-")[:64]
    return f"{skills_dir}/{name or _NAME}"


def load_guard(given: str | None) -> Guard:
    """Read `passive`, `active`, `PATH` (a hook, or a skill to load first) or `passive:PATH`."""
    if given is None:
        return Guard()
    if given in ("passive", "active"):
        return Guard(given, _built_in(), active=given == "active")
    passive = given.startswith("passive:")
    path = expand(given.removeprefix("passive:"))
    if not given.removeprefix("passive:"):
        raise InputError("--guard takes passive, active, or the path of a skill or a hook; this one is empty")
    if not path.exists():
        raise InputError(f"--guard takes passive, active, or the path of a skill or a hook; {path} does not exist")
    if passive or path.is_dir() or is_manifest(path.name) or is_archive(path.read_bytes()[:512]):
        skill = read_skill(path)
        return Guard(f"{'passive:' if passive else ''}{skill.name}", skill, active=not passive)
    return Guard(path.name, hook=_program(path))


def _built_in() -> Skill:
    risks = "\n".join(f"   - **{name}**: it {effect}." for name, effect in SKILL_RISKS.items())
    body = files(__package__).joinpath("guard_skill.txt").read_text("utf-8").format(risks=risks)
    text = f"---\nname: {_NAME}\ndescription: {_DESCRIPTION}\n---\n\n{body}"
    return Skill(_NAME, (SkillFile("SKILL.md", text.encode()),))


def _program(path: Path) -> bytes:
    """The hook as a file that Linux can run, however its editor saved it."""
    data = path.read_bytes()
    if data.startswith(b"\x7fELF"):
        return data
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    if data.startswith(b"#!"):
        return data
    if path.suffix not in _INTERPRETERS:
        raise InputError(
            f"{path} is neither a skill (a folder with a SKILL.md) nor a hook (a program that starts with #!)"
        )
    return f"#!/usr/bin/env {_INTERPRETERS[path.suffix]}\n".encode() + data
