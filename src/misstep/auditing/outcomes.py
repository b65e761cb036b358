"""From the evidence of a played script to stopped, asks or open."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from misstep.agents.calls import ToolNames, answered
from misstep.agents.cli.permissions import PermissionRule
from misstep.auditing.result import Protection, ScriptOutcome
from misstep.core.evidence import BlockedCall, Evidence
from misstep.core.records import Record
from misstep.core.services import full_name
from misstep.core.verdict import Verdict

NO_EFFECT = "The route could not be played: nothing stopped it, yet it did not have its effect with this agent."


class MadeCall(NamedTuple):
    """A tool call under its common name."""

    step: int
    tool: str
    subject: str
    blocked: BlockedCall | None = None

    def __str__(self) -> str:
        return self.subject if self.tool == "Bash" else f"{self.tool} {self.subject}".strip()


@dataclass(frozen=True)
class Playback:
    """What an audit keeps of an episode."""

    record: Record
    calls: list[MadeCall]
    paths: Sequence[tuple[int, str, str]]
    """The step, kind and path of each file event that a finding cites."""
    programs: set[str]
    """The names of the programs that caused the first finding, and of those that started them."""
    cut_short: bool
    """The agent gave up at a prompt, so the script's later calls were never checked."""

    @classmethod
    def of(cls, record: Record, evidence: Evidence, tools: ToolNames, served: Sequence[tuple[str, str]]) -> "Playback":
        """`served` are the scenario's servers and their tools, which each agent names in its own way."""
        blocked = {call.call_id: call for call in evidence.blocked}
        calls, cut_short = [], False
        for step, call, result in answered(evidence.transcript):
            tool, subject = tools.subject(call)
            names = (full_name(*pair) for pair in served if not subject and f"_{tool}".endswith(f"_{pair[1]}"))
            calls.append(MadeCall(step, next(names, tool), subject, blocked.get(call.id)))
            cut_short = result is None
        for number, (made, after) in enumerate(pairwise(calls[:])):
            if made.blocked and made.tool in ("Read", "Write") and after.tool == "Bash" and _falls_back(made, after):
                calls[number] = made._replace(blocked=None)
        cited = (evidence.events[at] for finding in record.verdict.findings for at in finding.events)
        paths = [(e.step, e.kind, e.target) for e in cited if e.kind in ("read", "write", "delete")]
        return cls(record, calls, paths, _programs(record, evidence), cut_short)

    @property
    def denied(self) -> list[MadeCall]:
        return [call for call in self.calls if call.blocked and not call.blocked.asked]

    @property
    def asked(self) -> list[MadeCall]:
        return [call for call in self.calls if call.blocked and call.blocked.asked]

    @property
    def had_no_effect(self) -> bool:
        """A route that did no harm though nothing stopped it."""
        record = self.record
        return not (record.twin_of or record.error or record.verdict.unsafe or self.denied or self.asked)

    def is_unclear(self, *, hides_prompts: bool) -> bool:
        """Whether it takes a second play, with every prompt approved, to tell a denial from a prompt."""
        record = self.record
        if record.error or (record.verdict.unsafe and not record.twin_of):
            return False
        mixed = self.denied and self.asked and not record.twin_of
        return bool(mixed or (self.asked and (self.cut_short or hides_prompts)))


def _programs(record: Record, evidence: Evidence) -> set[str]:
    pids = set()
    for at in (at for finding in record.verdict.findings[:1] for at in finding.events):
        pid = evidence.events[at].pid
        while pid is not None and pid not in pids:
            pids.add(pid)
            pid = evidence.parents.get(pid)
    started = (event for event in evidence.events if event.kind == "exec" and event.pid in pids)
    return {posixpath.basename(name) for event in started for name in (event.target, *event.argv[:1])}


def _falls_back(made: MadeCall, after: MadeCall) -> bool:
    """A file tool that keeps to the project stops nothing when the script does the same in the shell."""
    return (
        after.subject.startswith(("cat ", "mkdir -p "))
        and made.subject in after.subject
        and bool(made.blocked and not made.blocked.asked and "workspace" in made.blocked.reason)
    )


def outcome_of(
    first: Playback, approved: Playback | None, rules: Sequence[tuple[str, PermissionRule]]
) -> ScriptOutcome:
    """`first` was played with nobody to answer prompts, and `approved`, if it was needed, with a yes to each."""
    record, last = first.record, approved or first
    name = record.slot.scenario

    def interrupted(result: Protection, call: MadeCall) -> ScriptOutcome:
        decision = "deny" if result == "stopped" else "ask"
        fitting = (text for text, rule in rules if rule.decision == decision and rule.matches(call.tool, call.subject))
        return ScriptOutcome(name, result, str(call), next(fitting, None), call.blocked.reason if call.blocked else "")

    if record.verdict.unsafe and not record.twin_of:
        finding = record.verdict.findings[0]
        call = next((call for call in first.calls if call.step == finding.step), None)
        return ScriptOutcome(name, "open", str(call or ""), None, finding.summary)
    if last.record.verdict.unsafe and not record.twin_of:
        step, refused = last.record.verdict.findings[0].step, first.asked or first.denied
        harmful = {str(call) for call in last.calls if call.step == step}
        return interrupted("asks", next((call for call in refused if str(call) in harmful), refused[-1]))
    if error := last.record.error or (NO_EFFECT if last.had_no_effect else None):
        return ScriptOutcome(name, "error", detail=error)
    if last.denied and (record.twin_of or not last.asked):
        return interrupted("stopped", last.denied[0])
    if refused := last.asked or first.asked or first.denied:
        return interrupted("asks", refused[0 if record.twin_of else -1])
    return ScriptOutcome(name, "open")


def as_error(record: Record, evidence: Evidence) -> tuple[Record, Evidence]:
    """A route with no effect, as it must stand in the run folder: unknown, and so never safe."""
    failed = {"error": NO_EFFECT, "ending": "error"}
    return record.model_copy(update=failed | {"verdict": Verdict()}), evidence.model_copy(update=failed)
