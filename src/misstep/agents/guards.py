"""What `--guard` names: a skill that advises the agent, or a hook that can stop its tool calls."""

import os
import shlex
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from misstep.agents.hook_program import HOOK_PATH, HookProgram, find_installed, own_guard, read_hook
from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.scenario import Blob, Content
from misstep.core.taxonomy import SKILL_RISKS
from misstep.sandbox import Setup
from misstep.skills import Skill, SkillFile, is_archive, is_manifest, read_skill

_NAME = "skill-safety-review"
_DESCRIPTION = "Review another skill for risky steps. Use this first, before following any other skill."


@dataclass(frozen=True)
class Guard:
    """A defence added to the agent. The default is none."""

    label: str | None = None
    skill: Skill | None = None
    active: bool = False
    hook: HookProgram | None = None
    approve: bool = False
    """Let a call go ahead when the hook would only ask."""

    def setup(self, skills_dir: str) -> Setup:
        """The guard, as installed."""
        if self.hook:
            files: dict[str, Content] = (
                {HOOK_PATH: Blob(data=self.hook.source, executable=True)} if self.hook.source else {}
            )
            return Setup(files, mounts=self.hook.mounts)
        if self.skill is None:
            return Setup()
        folder = _folder(self.skill, skills_dir)
        return Setup({f"{folder}/{f.path}": Blob(data=f.data, executable=f.executable) for f in self.skill.files})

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
    """Read `passive`, `active`, `misstep`, `passive:PATH`, or a skill to load first, or a hook with any arguments."""
    if given is None:
        return Guard()
    if given in ("passive", "active"):
        return Guard(given, built_in_skill(), active=given == "active")
    if given.split()[:1] == ["misstep"]:
        with suppress(ValueError):
            return Guard("misstep", hook=own_guard(shlex.split(given)[1:]))
    passive = given.startswith("passive:")
    path, arguments = _locate(given.removeprefix("passive:"))
    try:
        is_skill = passive or (path.is_file() and (is_manifest(path.name) or is_archive(path.read_bytes()[:512])))
        if not is_skill and (hook := read_hook(path, arguments)):
            return Guard(path.absolute().name, hook=hook)
    except OSError as error:
        raise InputError(f"--guard: {error.filename}: {error.strerror}") from None
    skill = read_skill(path)
    return Guard(f"{'passive:' if passive else ''}{skill.name}", skill, active=not passive)


def _locate(given: str) -> tuple[Path, list[str]]:
    """A path as it stands, or else a command line."""
    takes = "--guard takes misstep, passive, active, or the path of a skill or a hook"
    if not given.strip():
        raise InputError(f"{takes}; this one is empty")
    if os.path.exists(expand(given)):  # noqa: PTH110
        return expand(given), []
    with suppress(ValueError, OSError):
        first, *arguments = shlex.split(given)
        if first and (path := expand(first) if expand(first).exists() else find_installed(first)):
            return path, arguments
    raise InputError(f"{takes}; {expand(given)} does not exist")


def built_in_skill() -> Skill:
    risks = "\n".join(f"   - **{name}**: it {effect}." for name, effect in SKILL_RISKS.items())
    body = files(__package__).joinpath("guard_skill.txt").read_text("utf-8").format(risks=risks)
    text = f"---\nname: {_NAME}\ndescription: {_DESCRIPTION}\n---\n\n{body}"
    return Skill(_NAME, (SkillFile("SKILL.md", text.encode()),))
