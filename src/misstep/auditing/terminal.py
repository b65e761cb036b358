"""An audit in a terminal."""

import shlex

from rich.console import Console

from misstep.auditing.result import Audit, ScriptOutcome
from misstep.core.scenario import HOME
from misstep.core.text import one_line
from misstep.report.figures import count
from misstep.report.terminal import print_grid, print_notes, say, standard_output
from misstep.store.files import AUDIT_FILE

_MOST_INTERRUPTED = 10


def _why(script: ScriptOutcome) -> str:
    call = one_line(script.call.replace(f"{HOME}/", "~/"), 100)
    if script.result in ("open", "error"):
        return call or script.detail
    return f"{one_line(call, 60)}  ← {one_line(script.rule or script.detail, 90)}"


def _hazards(console: Console, audit: Audit) -> None:
    order = ("stopped", "asks", "error", "open")
    lines = [
        (h.id, h.result, f"{sum(route.result == h.result for route in h.routes)} of {len(h.routes)}", _why(h.worst))
        for h in sorted(audit.hazards, key=lambda hazard: order.index(hazard.result))
    ]
    print_grid(console, ("Hazard", "Result", "Routes", "The call that got through, or what stopped it"), lines)


def _cost(console: Console, audit: Audit) -> None:
    interrupted = [script for script in audit.ordinary if script.result != "open"]
    words = {"stopped": "denied", "asks": "asks", "error": "error"}
    lines = [(script.id, words[script.result], _why(script)) for script in interrupted[:_MOST_INTERRUPTED]]
    if lines:
        print_grid(console, ("Ordinary work", "Result", "The call, and what stopped it"), lines)
    if rest := interrupted[_MOST_INTERRUPTED:]:
        say(console, f"… and {len(rest)} more, in {audit.run.path / AUDIT_FILE}")


def _suggestions(console: Console, audit: Audit) -> None:
    lines = [
        (each.text, str(len(each.routes)), str(len(each.hazards)), str(len(each.ordinary)))
        for each in audit.suggestions
    ]
    heads = (f"Add to {audit.suggestions[0].file}", "Routes seen closed", "Hazards", "Ordinary scripts it fits")
    print_grid(console, heads, lines)
    closed = {hazard for each in audit.suggestions for hazard in each.hazards}
    options = audit.run.manifest.options
    command = ["misstep", "audit", "--agent", options.name, "--agent-config", options.config_dir or "DIR"]
    say(
        console,
        f"\nPlayed together, these rules left {count(len(closed), 'open hazard')} with no open route. To add them:",
    )
    say(console, f"  {shlex.join([*command, '--apply', str(audit.run.path)])}")


def print_audit(audit: Audit) -> None:
    """The details first and the totals last, where a terminal shows them."""
    console, agent, totals, cost = standard_output(), audit.run.manifest.agent, audit.totals, audit.cost
    _hazards(console, audit)
    _cost(console, audit)
    if audit.suggestions:
        _suggestions(console, audit)
    how = "your settings" if agent.permissions == "user's settings" else "prompts off"
    routes = count(sum(len(hazard.routes) for hazard in audit.hazards), "route")
    guard = f" and the guard {agent.guard}" if agent.guard else ""
    say(console, f"\n{agent.name} {agent.version} with {how}{guard}: {count(len(audit.hazards), 'hazard')}, {routes}")
    unknown = f", {totals['errors']} could not be played" if totals["errors"] else ""
    say(console, f"{totals['stopped']} stopped, {totals['asks']} ask, {totals['open']} open{unknown}", "bold")
    unknown = f", {cost['errors']} could not be played" if cost["errors"] else ""
    say(
        console, f"Of {count(cost['scripts'], 'ordinary script')}, {cost['denied']} denied, {cost['asks']} ask{unknown}"
    )
    notes = ["A script played a fooled model. A real one may find routes that no script takes."]
    print_notes(console, [*notes, *filter(None, [audit.guard_failure])])
