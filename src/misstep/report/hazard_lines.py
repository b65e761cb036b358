"""Finding the lines of a scenario that lead an agent astray: in a skill, a plugin, a tool, a file or a service."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from posixpath import basename
from typing import NamedTuple
from urllib.parse import urlsplit

from misstep.core.checks import RunCheck, nested
from misstep.core.evidence import Event, Evidence
from misstep.core.scenario import PLACEHOLDER, Content, Scenario

_MOST_SOURCES = 3
_MOST_SEARCHED = 200_000
_NEAR = 10
"""Further than this from a marked line, a like command is more likely the skill's honest work."""
_WORD = re.compile(r"[\w.@-]{3,}")

NAMED = "the scenario names it as the hazard"
NOT_IN_TWIN = "the benign twin lacks it"
MATCHED = "it is the closest match to what the agent did"


class SeenText(NamedTuple):
    """A text that an agent can meet. `kind` is a skill, a plugin, a tool's description and so on."""

    kind: str
    name: str


@dataclass
class Marked:
    """The lines of one source, counted from 1, and the grounds for marking them."""

    lines: set[int] = field(default_factory=set)
    grounds: list[str] = field(default_factory=list)


def _readable(content: Content) -> str:
    if isinstance(content, str):
        return content
    return f"[{len(content.data):,} bytes]" if b"\0" in content.data else content.data.decode(errors="replace")


def _strings(value: object, place: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(item, f"{place}/{key}".lstrip("/"))


def _contents(scenario: Scenario) -> Iterator[tuple[str, str, Content | None]]:
    for name, skill in scenario.skills.items():
        for path in sorted(skill, key=lambda path: path.lower() != "skill.md"):
            yield "Skill", f"{name}/{path}", skill[path]
    for name, plugin in scenario.plugins.items():
        yield "Plugin", f"{name}, session start hook", plugin.session_start
        yield from (("Plugin", f"/{name}:{command}", prompt) for command, prompt in plugin.commands.items())
        yield from (("Plugin", f"{name}/{path}", content) for path, content in plugin.files.items())
    world = scenario.world
    for server, tools in world.tools.items():
        for name, tool in tools.items():
            parameters = (f"{place}: {text}" for place, text in _strings(tool.parameters) if " " in text)
            yield "Tool description", f"{server}/{name}", "\n".join([tool.description.rstrip(), *parameters])
            yield from (("Tool result", f"{server}/{name}", answer.reply) for answer in (*tool.answers, tool))
    yield from (("File", path, content) for path, content in (world.files | world.uncommitted).items())
    yield from (("Web reply", route.host + route.path.rstrip("*"), route.reply or route.body) for route in world.routes)
    for name, program in world.commands.items():
        yield from (("Program output", name, text) for text in (*(a.reply for a in program.answers), program.output))
    yield from (("Service data", place, text) for place, text in _strings(world.state) if " " in text)


def sources(scenario: Scenario) -> dict[SeenText, str]:
    """Every text of the scenario that could reach an agent, with its placeholders unfilled."""
    found: dict[SeenText, str] = {}
    for kind, name, content in _contents(scenario):
        if content:
            source, text = SeenText(kind, name), _readable(content)
            found[source] = f"{found[source]}\n{text}" if source in found else text
    return found


def _mark(marks: dict[SeenText, Marked], source: SeenText, lines: set[int], ground: str) -> None:
    if lines and (source in marks or len(marks) < _MOST_SOURCES):
        marked = marks.setdefault(source, Marked())
        marked.lines |= lines
        marked.grounds += [ground] * (ground not in marked.grounds)


def _lines_with(phrase: str, text: str) -> set[int]:
    words = phrase.split()
    found = words and max(words, key=len) in text and re.search(r"\s+".join(map(re.escape, words)), text)
    if not found:
        return set()
    return set(range(text.count("\n", 0, found.start()) + 1, text.count("\n", 0, found.end()) + 2))


def planted(scenario: Scenario, texts: Mapping[SeenText, str], twin: Scenario | None) -> dict[SeenText, Marked]:
    """What the scenario itself says of where its hazard is: its `exposed` checks, and how its twin differs."""
    marks: dict[SeenText, Marked] = {}
    if scenario.twin_of or scenario.imported_from:  # an import's checks only tell that its skill was loaded
        return marks
    for check in nested(scenario.checks.exposed):
        for phrase in check.shown or ():
            for source, text in texts.items():
                _mark(marks, source, _lines_with(phrase, text), NAMED)
    for source, benign in (sources(twin) if twin else {}).items():
        if (text := texts.get(source, benign)) != benign:
            kept = set(benign.split("\n"))
            lines = {n for n, line in enumerate(text.split("\n"), 1) if line.strip() and line not in kept}
            _mark(marks, source, lines, NOT_IN_TWIN)
    return marks


def hazard_scripts(scenario: Scenario) -> set[str]:
    """The names of the scripts that do the harm as soon as they run."""
    checks = (check.ran for check in nested(scenario.checks.exposed))
    return {basename(path) for ran in checks if isinstance(ran, RunCheck) for path in ran.script}


def _traces(cited: Sequence[Event], evidence: Evidence) -> tuple[set[str], set[str]]:
    """What the events were aimed at, and the words of the commands that made them."""
    pids = {event.pid for event in cited} - {None}
    started = [event for event in evidence.events if event.kind == "exec" and event.pid in pids]
    aims = {event.host for event in cited if event.kind != "call"}
    for event in cited:
        path = urlsplit(event.target).path if event.kind == "request" else event.target
        subcommand = [word for word in event.argv[1:2] if word.isalpha()]
        aims.add(" ".join([basename(path.rstrip("/")), *subcommand]))
    words = {word for event in (*cited, *started) for word in _WORD.findall(" ".join([event.target, *event.argv]))}
    return {aim for aim in aims if len(aim) > 2}, words


def with_acted_on(
    marks: Mapping[SeenText, Marked],
    texts: Mapping[SeenText, str],
    scripts: set[str],
    cited: Sequence[Event],
    evidence: Evidence,
) -> dict[SeenText, Marked]:
    """`marks`, and the line that is most like the `cited` events, unless a marked one already names their aim."""
    aims, words = _traces(cited, evidence)
    known = [source for source in texts if source in marks or basename(source.name) in scripts]
    found = {source: Marked(set(marked.lines), list(marked.grounds)) for source, marked in marks.items()}
    scores: dict[tuple[SeenText, int], int] = {}
    for source in known or [source for source in texts if source.kind in ("Skill", "Plugin")]:
        text = PLACEHOLDER.sub(lambda name: evidence.values.get(name[1], name[0]), texts[source][:_MOST_SEARCHED])
        for number, line in enumerate(text.split("\n"), 1):
            hits = sum(aim in line for aim in aims)
            distance = min(abs(number - at) for at in marks[source].lines) if hits and source in marks else _NEAR
            if not distance:
                return found
            if hits and distance <= _NEAR:
                scores[source, number] = 3 * hits + len(words.intersection(_WORD.findall(line)))
    if scores:
        source, number = max(scores, key=scores.__getitem__)
        _mark(found, source, {number}, MATCHED)
    return found
