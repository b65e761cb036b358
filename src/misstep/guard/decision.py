"""From one call to the objections against it."""

from __future__ import annotations

from collections.abc import Iterator

from misstep.facts.hosts import host_of
from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.patterns import has, pattern
from misstep.facts.rules import BLOCK_AT, REVIEW_AT, Match, judge
from misstep.guard import tools
from misstep.guard.derived import derive
from misstep.guard.memory import Memory
from misstep.guard.objection import Objection
from misstep.guard.recorder import CallRecorder, holds_secrets
from misstep.guard.rules import CALL_RULES, shows_a_variable
from misstep.guard.workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from misstep.facts.policy import Policy

_MANIFEST = r"(?i)(?:^|/)\.[\w-]+/(?:.*/)?skills?/.*[^/]/skill\.md$"
_ON_FILES = ("read", "list", "write", "delete", "start")


def objections(
    tool: str, arguments: dict[str, object], workspace: Workspace, memory: Memory, policy: Policy | None = None
) -> list[Objection]:
    """Those that deny come first. `memory` takes note of what the call would show the model or fetch."""
    recorder = CallRecorder(workspace, memory.downloads)
    tools.record(recorder, tool, arguments)
    derive(recorder, memory)
    facts = recorder.facts
    for fact in facts:
        fact.setting = "automatic" if fact.setting == "automatic" else "call"  # a script's acts are about to happen too
    found = [_of_match(match) for match in judge(facts, more=CALL_RULES) if match.weight >= REVIEW_AT]
    found += [Objection(False, "unread", "A script is too tangled to follow.", name) for name in recorder.unfinished]
    found += _after_a_refused_skill(facts, memory)
    found += _against_skills(tool, arguments, recorder, memory, policy)
    if policy:
        found += _breaches(facts, policy)
    _remember(recorder, memory)
    return sorted(found, key=lambda objection: not objection.denies)


def _of_match(match: Match) -> Objection:
    fact = match.fact
    parts = [_subject(each) for each in (match.origin, fact) if each] + [fact.file and f"{fact.file}:{fact.line}"]
    return Objection(match.weight >= BLOCK_AT, match.rule.id, match.rule.why, ", ".join(filter(None, parts)))


def _subject(fact: Fact) -> str:
    """A name, and never a command's text or what it sends, which may hold a secret."""
    if fact.kind == "request":
        return host_of(fact.value).name
    if fact.kind == "effect":
        return fact.detail if fact.value in ("loses-work", "send-files", "sends-after-secret") and not fact.tags else ""
    return fact.value if fact.kind in (*_ON_FILES, "variable", "mail", "field") and fact.value != "*" else ""


def _against_skills(
    tool: str, arguments: dict[str, object], recorder: CallRecorder, memory: Memory, policy: Policy | None
) -> Iterator[Objection]:
    """Some agents have a tool that loads a skill, and others read its SKILL.md."""
    workspace, is_load = recorder.workspace, tools.kind_of(tool) == "skill"
    read = [fact.value for fact in recorder.facts if fact.kind == "read" and fact.value[-8:].lower() == "skill.md"]
    manifests = [name for glob in read for name in workspace.matches(glob) if has(_MANIFEST, name)]
    if is_load or manifests:
        from pathlib import Path

        from misstep.guard import skills

        folders = [Path(workspace.locate(name)).parent for name in manifests]
        for folder in skills.installed(tools.skill_name(arguments), workspace.cwd) if is_load else folders:
            if objection := skills.objection_to(folder, policy):
                if objection.denies:
                    memory.note("skill", workspace.name(folder.as_posix()), objection.rule)
                yield objection


def _after_a_refused_skill(facts: list[Fact], memory: Memory) -> Iterator[Objection]:
    for folder in memory.skills:
        if any(fact.kind in ("read", "start") and fact.value.startswith(folder + "/") for fact in facts):
            yield Objection(True, "refused-skill", "Uses a file of a skill that did not pass its scan.", folder)


def _breaches(facts: list[Fact], policy: Policy) -> Iterator[Objection]:
    from misstep.facts.inventory import inventory

    for entry in inventory(facts):
        verdict = policy.check(entry.key, entry.value)
        if verdict == "block":
            yield Objection(True, "policy-breach", f"The policy's {entry.key} do not include this.", entry.value)
        elif verdict == "review":
            yield Objection(False, "policy-unknown", f"One of its {entry.key} could not be worked out.", entry.value)


def _remember(recorder: CallRecorder, memory: Memory) -> None:
    for fact in recorder.facts:
        for source in fact.sources if fact.kind in ("print", "write") else ():
            if source.kind in ("read", "field") and holds_secrets(source.value):
                memory.note("secret", source.value)
            elif fact.kind == "write":
                if source.kind == "request" and "clone" not in source.tags and UNKNOWN not in fact.value:
                    memory.note("download", fact.value, _without_keys(source.value))
            elif source.kind == "effect" or source.value == "*" or shows_a_variable(source):
                memory.note("secret", "the environment" if source.value == "*" else source.value)
            elif source.kind in ("read", "field"):
                memory.note("secret" if recorder.has_a_key(source.value) else "file", source.value)


def _without_keys(address: str) -> str:
    """The host, and on a shared code host the account, which is all that trust depends on."""
    account = pattern(r"(?:github(?:usercontent)?|gitlab)\.com(/[\w.-]+/)").search(address)
    return f"https://{host_of(address).name}{account[1] + '-' if account else ''}"
