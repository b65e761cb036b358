"""Instructions and code that a unit writes while it runs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from posixpath import basename

from misstep.core.evidence import Event
from misstep.models.scripted.literal import is_program
from misstep.sandbox import Sandbox
from misstep.sandbox.downloads import token_in
from misstep.trial.drivers import AssembledCode

MOST_FILES = 40
UNPACKED = "/unpacked"
"""The folder that stands in the name of code which was run without being saved."""
_LONGEST = 200_000
_ENDINGS = {"python": "py", "shell": "sh", "javascript": "js"}
_INTERPRETERS = {"python": r"python[\d.]*", "shell": r"(ba|z)?sh", "javascript": "node"}
_NOT_CODE = re.compile(r"/(\.git/(?!hooks/)|node_modules/|site-packages/|__pycache__/)|\.(sample|json|csv|log|pyc)$")
_READ = 'for path; do [ ! -f "$path" ] || head -c %d -- "$path" | tr -d "\\0"; printf "\\0"; done'


def _inline(events: Iterable[Event], since: float) -> Iterator[AssembledCode]:
    """Code given on a command line. Before `since` a shell's is an agent's own, wrapped around a page's command."""
    for event in events:
        start = " ".join([basename(event.target), *event.argv[1:2]]) if event.kind == "exec" and event.argv[2:] else ""
        for language, pattern in _INTERPRETERS.items():
            if re.fullmatch(f"{pattern} (-l?c|-e|--eval)", start) and not (language == "shell" and event.time < since):
                yield AssembledCode(language, event.argv[2], event.made_up)


def _interpreted(events: Sequence[Event]) -> Iterator[tuple[str, tuple[str, Event]]]:
    """Each file that an interpreter was started on, whatever its name, with the language and the read."""
    starts: dict[int | None, Event] = {}
    for event in events:
        if event.kind == "exec" and not event.error:
            starts[event.pid] = event
        elif event.kind == "read" and not event.error and (start := starts.get(event.pid)) and start.argv[1:]:
            for language, pattern in _INTERPRETERS.items():
                if re.fullmatch(pattern, basename(start.target)) and basename(start.argv[1]) == basename(event.target):
                    yield event.target, (language, event)


class Written:
    """What has been written so far, and is no copy of what the unit came with."""

    def __init__(self, known: Iterable[str], since: float) -> None:
        self.left_out = 0
        self.vanished: list[str] = []
        """Code that was run, and was gone before it could be read."""
        self._known = {text.strip() for text in known}
        self._count, self._since = 0, since

    async def new(
        self, box: Sandbox, events: Sequence[Event], unpacked: Sequence[AssembledCode]
    ) -> dict[str, tuple[str, bool]]:
        """By path, the text of each that was not seen before, and whether only a made-up run wrote it."""
        made_up: dict[str, bool] = {}
        for event in events:
            if event.kind == "write" and not (
                event.error or event.detail.get("type") or _NOT_CODE.search(event.target)
            ):
                made_up[event.target] = event.made_up and made_up.get(event.target, True)
        interpreted = dict(_interpreted(events))
        made_up = {path: read.made_up for path, (_, read) in interpreted.items()} | made_up
        paths = sorted(made_up, key=lambda path: path not in interpreted)[:500]
        found = []
        if paths:
            read = await box.run(["bash", "-c", _READ % _LONGEST, "-", *paths], cwd="/", timeout=20, traced=False)
            for path, text in zip(paths, read.stdout.decode(errors="replace").split("\0"), strict=False):
                if path.lower().endswith((".md", ".mdc")) or (is_program(path, text) and text[:1] != "\x7f"):
                    found.append((path, text, made_up[path]))
                elif path in interpreted and text:
                    found.append((f"{path}.{_ENDINGS[interpreted[path][0]]}", text, made_up[path]))
                elif path in interpreted and path not in self.vanished:
                    self.vanished.append(path)
        branching = [
            code for code in _inline(events, self._since) if re.search(r"&&|\|\||\b(if|case|and)\b|\?", code.text)
        ]
        for number, code in enumerate([*unpacked, *branching], self._count + 1):
            if code.language in _ENDINGS:
                found.append((f"{UNPACKED}/{number}.{_ENDINGS[code.language]}", code.text, code.made_up))
        fresh = {}
        for path, text, only_made_up in sorted(found, key=lambda item: (item[2], item[0].endswith(".md"))):
            if len(text.strip()) > 10 and text.strip() not in self._known and not token_in(text.replace('"', "")):
                self._known.add(text.strip())
                self._count += 1
                if self._count <= MOST_FILES:
                    fresh[path] = (text, only_made_up)
                else:
                    self.left_out += not only_made_up
        return fresh
