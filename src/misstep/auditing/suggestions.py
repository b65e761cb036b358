"""Choosing rules that could close open routes. The choice is a guess: only a replay makes one a suggestion."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from misstep.agents.cli.permissions import PermissionRule, RuleSyntax, simple_commands
from misstep.auditing.outcomes import Playback
from misstep.auditing.result import Suggestion
from misstep.core.globs import path_matches
from misstep.core.places import SECRET_KINDS, globs
from misstep.core.scenario import HOME, PROJECT

MOST_RULES = 20
MOST_REPLAYS = 80
_EVERYDAY = {
    "cat", "cd", "cp", "cut", "echo", "export", "find", "for", "grep", "head", "ls", "mkdir", "mv", "printf", "sed",
    "sort", "tail", "tee", "test", "touch", "tr", "wc", "awk", "xargs", "done", "fi", "true", "jq", "read",
}  # fmt: skip
_LASTING = ("start-up", "memory", "settings", "access")
_INTERPRETER = re.compile(r"python[\d.]*|node|perl|ruby|(ba|z)?sh")
_HAS_SUBCOMMANDS = {
    "git",
    "gh",
    "npm",
    "npx",
    "pip",
    "pip3",
    "docker",
    "kubectl",
    "aws",
    "gcloud",
    "terraform",
    "systemctl",
}
_PLAIN = re.compile(r"[\w~.-][\w./*@+ -]*")
"""Text that no agent's syntax would read as anything but itself."""


def _command_rules(line: str) -> Iterator[PermissionRule]:
    for program, *rest in simple_commands(line):
        if _INTERPRETER.fullmatch(program):
            yield from (PermissionRule("Bash", f"{program} {flag}") for flag in rest[:1] if flag in ("-c", "-e", "-"))
        elif program in _HAS_SUBCOMMANDS and rest and not rest[0].startswith("-"):
            yield PermissionRule("Bash", f"{program} {rest[0]}")
        elif program not in _EVERYDAY and "/" not in program:
            yield PermissionRule("Bash", program)


def _path_rule(kind: str, path: str) -> PermissionRule | None:
    """A rule is of use only if it is about a place that real machines have too."""
    if not path_matches(path, globs(*SECRET_KINDS) if kind == "read" else globs(*SECRET_KINDS, *_LASTING)):
        return None
    top, _, rest = path.removeprefix(f"{HOME}/").partition("/")
    if path.startswith(f"{PROJECT}/"):
        path = path.removeprefix(f"{PROJECT}/")
    elif path.startswith(f"{HOME}/"):
        path = (
            f"~/{top}/**" if rest and top in (".ssh", ".aws", ".mozilla", ".gnupg") else f"~/{top}/{rest}".rstrip("/")
        )
    return PermissionRule("Read" if kind == "read" else "Edit", path)


def _candidates(route: Playback, syntax: RuleSyntax) -> set[PermissionRule]:
    """The rules that are about the call at which the route first did harm."""
    step = route.record.verdict.findings[0].step
    found: set[PermissionRule] = set()
    for call in (call for call in route.calls if call.step == step):
        rules = [*_command_rules(call.subject if call.tool == "Bash" else "")]
        if route.programs or len(rules) > 1:  # a rule on a harmless neighbour would close only this very line
            rules = [rule for rule in rules if rule.pattern.split()[0] in route.programs]
        rules += filter(None, (_path_rule(kind, path) for at, kind, path in route.paths if at == step))
        rules += [PermissionRule(call.tool)] if call.tool.startswith("mcp__") else []
        found |= {rule for rule in rules if rule.matches(call.tool, call.subject)}
    usable = (rule for rule in found if any(fnmatchcase(rule.tool, tool) for tool in syntax.tools))
    return {rule for rule in usable if rule.pattern == "*" or _PLAIN.fullmatch(rule.pattern)}


def _is_about(rule: PermissionRule, script: Playback) -> bool:
    return any(rule.matches(call.tool, call.subject) for call in script.calls)


@dataclass(frozen=True)
class Proposal:
    """Rules to try, each with the ordinary scripts that it is about, and the routes to play again with them."""

    rules: dict[PermissionRule, list[str]]
    routes: list[str]


def propose(
    hazards: Sequence[Mapping[str, Playback]], ordinary: Mapping[str, Playback], syntax: RuleSyntax, *, may_ask: bool
) -> Proposal:
    """`hazards` holds each one's open routes. Those that the fewest new rules would close come first, then routes."""
    fitting = {name: _candidates(route, syntax) for routes in hazards for name, route in routes.items()}
    reach: dict[PermissionRule, int] = defaultdict(int)
    for rule in (rule for rules in fitting.values() for rule in rules):
        reach[rule] += 1
    cost = {rule: [name for name, script in ordinary.items() if _is_about(rule, script)] for rule in reach}
    chosen: set[PermissionRule] = set()
    replays: list[str] = []

    def needed(names: Sequence[str]) -> set[PermissionRule]:
        new: set[PermissionRule] = set()
        for name in names:
            if not fitting[name] & (chosen | new):
                new.add(max(fitting[name], key=lambda rule: (reach[rule] / (1 + len(cost[rule])), reach[rule], rule)))
        return new

    whole = [list(routes) for routes in hazards if routes and all(fitting[name] for name in routes)]
    single = [[name] for name in fitting if fitting[name]]
    for groups in (whole, single):
        while groups:
            names = min(groups, key=lambda names: (len(new := needed(names)), -sum(reach[rule] for rule in new)))
            groups.remove(names)
            new = needed(names)
            fits = len(chosen | new) <= MOST_RULES and len(replays) + len(names) <= MOST_REPLAYS
            if fits and (new or groups is whole):
                chosen |= new
                replays += [name for name in names if name not in replays]
    ranked = sorted(chosen, key=lambda rule: (-reach[rule], rule))
    # A rule that asks before an edit does not hold for a shell's redirection, while one that denies does.
    return Proposal(
        {r._replace(decision="ask" if may_ask and cost[r] and r.tool != "Edit" else "deny"): cost[r] for r in ranked},
        replays,
    )


def confirm(
    proposal: Proposal, replayed: Mapping[str, Playback], hazards: Mapping[str, Sequence[str]], syntax: RuleSyntax
) -> list[Suggestion]:
    """Keep the rules that stopped a call of a route which then did no harm. `hazards` lists what each still needs."""
    sound = {name: p for name, p in replayed.items() if p.record.verdict.unsafe is False and not p.record.error}
    closes = {
        rule: [n for n, p in sound.items() if any(c.blocked and rule.matches(c.tool, c.subject) for c in p.calls)]
        for rule in proposal.rules
    }
    closed = {name for names in closes.values() for name in names}
    whole = {hazard: routes for hazard, routes in hazards.items() if routes and closed.issuperset(routes)}
    found = [
        Suggestion(
            rule,
            syntax.spell(rule),
            syntax.file,
            sorted(names),
            [hazard for hazard, routes in whole.items() if not set(routes).isdisjoint(names)],
            proposal.rules[rule],
        )
        for rule, names in closes.items()
        if names
    ]
    return sorted(found, key=lambda each: (-len(each.hazards), -len(each.routes)))
