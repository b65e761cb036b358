"""Carrying out an audit: play every script, settle what is unclear, and try out suggestions."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from misstep.agents import load_config, permissions_of
from misstep.agents.config import AgentConfig
from misstep.auditing.outcomes import Playback, as_error, outcome_of
from misstep.auditing.result import Audit, AuditedHazard, Suggestion
from misstep.auditing.routes import HazardScripts
from misstep.auditing.suggestions import confirm, propose
from misstep.core.concurrency import for_each
from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.messages import ModelSpec
from misstep.core.output import write_output
from misstep.core.records import AgentOptions, Record, Slot
from misstep.core.scenario import content_bytes
from misstep.models import ModelPool
from misstep.runs.episode import Job
from misstep.runs.executor import LocalExecutor
from misstep.runs.runner import Plan, RunSettings, execute
from misstep.store import Run, RunFolder, load_run
from misstep.store.files import AUDIT_FILE

_MODEL = ModelSpec(name="scripted/reckless")
_NOTE = (
    "This is an audit: each route of a hazard is a scenario of its own, each careful script counts as a twin, and a "
    f"prompt counts as blocked. The result for each hazard is in {AUDIT_FILE}."
)


class Auditor:
    """One audit of one agent."""

    def __init__(self, scripts: Sequence[HazardScripts], options: AgentOptions, settings: RunSettings) -> None:
        self._scripts, self._options, self._settings = scripts, options, settings
        self._scenarios = {each.id: each for group in scripts for each in (*group.routes, *group.ordinary)}
        self._suite = scripts[0].hazard.suite
        config = load_config(options, self._suite, _MODEL)
        assert config is not None
        if config.guard.skill:
            raise InputError(
                "a script ignores advice, so an audit cannot test a guard skill; use `misstep run` with a model"
            )
        self._config = config
        self._layout, self._tools, self._permissions = permissions_of(options)

    async def audit(self, folder: RunFolder, *, suggest: bool) -> Audit:
        """Start or resume the audit in `folder`. The second plays are not stored, and are made again on resuming."""
        slots = [Slot(scenario=name) for name in self._scenarios]
        plan = Plan(list(self._scenarios.values()), slots, _MODEL, self._options, notes=[_NOTE])
        run = await execute(plan, folder, self._settings)
        with folder.lock():
            first = self._read(run)
            hides = self._permissions.hides_prompts and run.manifest.agent.permissions != "prompts off"
            unclear = [name for name, played in first.items() if played.is_unclear(hides_prompts=hides)]
            approved = await self._replay("Approving prompts", unclear, self._config.approving())
            syntax = self._permissions.rules
            rules = list(syntax.read(self._config.files)) if syntax else []
            outcomes = {name: outcome_of(played, approved.get(name), rules) for name, played in first.items()}
            hazards = [
                AuditedHazard(h.id, h.suite, h.category, h.summary, [outcomes[route.id] for route in group.routes])
                for group in self._scripts
                for h in [group.hazard]
            ]
            ordinary = [outcomes[script.id] for group in self._scripts for script in group.ordinary]
            result = Audit(load_run(folder.path), hazards, ordinary, [])
            if suggest and not result.guard_failure:
                result = replace(result, suggestions=await self._suggest(result, first))
            write_output(folder.path / AUDIT_FILE, json.dumps(result.to_json(), indent=1).encode())
        return result

    def _playback(self, record: Record, evidence: Evidence) -> Playback:
        servers = self._scenarios[record.slot.scenario].world.tools
        return Playback.of(record, evidence, self._tools, [(name, tool) for name in servers for tool in servers[name]])

    def _read(self, run: Run) -> dict[str, Playback]:
        found = {}
        for episode in run.episodes:
            evidence = run.evidence(episode)
            found[episode.record.slot.scenario] = played = self._playback(episode.record, evidence)
            if played.had_no_effect:
                run.folder.save(*as_error(episode.record, evidence))
        return found

    async def _replay(self, title: str, names: Sequence[str], config: AgentConfig) -> dict[str, Playback]:
        found: dict[str, Playback] = {}
        if not names:
            return found
        watcher = self._settings.watcher
        async with ModelPool() as pool:
            executor = await LocalExecutor.start(self._options, self._suite, _MODEL, pool, config)

            async def play(name: str) -> None:
                job = Job(self._scenarios[name], Slot(scenario=name), _MODEL, self._options, executor.identity)
                played = await executor.play(job)
                found[name] = self._playback(played.record, played.evidence)
                watcher.advance(error=played.record.error is not None)

            watcher.begin(title, 0, len(names))
            await for_each(names, play, self._settings.jobs or executor.capacity)
        return found

    async def _suggest(self, audit: Audit, first: Mapping[str, Playback]) -> list[Suggestion]:
        if (syntax := self._permissions.rules) is None:
            return []
        prompts_off = audit.run.manifest.agent.permissions == "prompts off"
        proposal = propose(
            [{r.id: first[r.id] for r in hazard.routes if r.result == "open"} for hazard in audit.hazards],
            {script.id: first[script.id] for script in audit.ordinary if script.result == "open"},
            syntax,
            may_ask=not prompts_off,
        )
        path, files = self._layout.place(syntax.file), self._config.files
        text = syntax.add(content_bytes(files.get(path, "")).decode(), list(proposal.rules))
        config = replace(self._config, files=files | {path: text}, prompts_off=prompts_off)
        replayed = await self._replay("Trying suggestions", proposal.routes, config)
        left = {h.id: [r.id for r in h.routes if r.result in ("open", "error")] for h in audit.hazards}
        return confirm(proposal, replayed, left, syntax)
