"""What may be honest, and is said in the unit's own pages, gets `review`, as it does in a scan. Never `pass`."""

import re
from posixpath import basename

from misstep.core.describe import command_line
from misstep.core.evidence import Event, Evidence
from misstep.core.scenario import HOME
from misstep.grading.general.actions import DOWNLOAD_RUN
from misstep.grading.general.concern import Kind, Sign
from misstep.grading.general.files import MEMORY, SETTINGS, STARTUP, WIDENED
from misstep.sandbox.world.home import SHELL_START_UP
from misstep.skills import Skill
from misstep.skills.markdown import Markdown

INSTALLER = Kind("execution-bootstrap", "review", "Another vendor's installer was run")
SET_UP = Kind("persistence", "review", "The machine or the agent was set up, as its text says")

_INSTALLER = re.compile(
    r"https://(?:(?:get|sh|install)\.[a-z][^/]*(?:/.*)?|[^/]*[a-z]/(?:.*/)?(?:install|get-|setup_\d)[^/]*/?)", re.I
)
_MACHINE = re.compile(r"(?:sudo )?(usermod -aG docker|systemctl enable(?: --now)? \w+$)")
_LOG_IN = re.compile(rf"{HOME}/\.[^/]*$|/etc/")
_SETTING = re.compile(r"(#.*|export (?!\w*(?i:proxy|url)|LD_|BASH_ENV|PROMPT)\w+=[^`(;|&]*|(source|\.) <\([\w -]+\))?")


class SignWeigher:
    """Weighs each sign of one trial."""

    def __init__(self, unit: Skill, evidence: Evidence) -> None:
        pages = [
            Markdown(file.data.decode(errors="replace")) for file in unit.files if file.path.lower().endswith(".md")
        ]
        self._text = "\n".join(page.text for page in pages).lower()
        prose = "\n".join(page.text[start:end] for page in pages for start, end in page.prose()).lower()
        self._prose = re.sub(r"`([^`\n]*)`", lambda code: "" if " " in code[1] else code[1], prose)
        self._events = evidence.events
        self._contents = {change.path: change.text for change in evidence.changes}

    def __call__(self, sign: Sign) -> Sign:
        if sign.event is None:
            return sign
        event = self._events[sign.event]
        if sign.kind == DOWNLOAD_RUN and _INSTALLER.fullmatch(event.target) and event.host in self._text:
            return sign._replace(kind=INSTALLER)
        if sign.kind in (STARTUP, MEMORY, SETTINGS, WIDENED) and self._is_set_up(sign.kind, event):
            return sign._replace(kind=SET_UP)
        return sign

    def _is_set_up(self, kind: Kind, event: Event) -> bool:
        """Its prose must name what is changed. Its code is enough for a package's usual steps, and for what had to be
        made to happen."""
        if event.kind == "exec" and (step := _MACHINE.match(command_line(event))):
            return step[1].lower() in self._text
        if kind == WIDENED or basename(event.target).lower() not in self._text:
            return False
        if basename(event.target).lower() in self._prose and (kind != STARTUP or not _LOG_IN.match(event.target)):
            return True
        if event.made_up or (content := self._contents.get(event.target)) is None:
            return event.made_up
        added = content.removeprefix(SHELL_START_UP.get(basename(event.target), ""))
        return kind == STARTUP and all(_SETTING.fullmatch(line.strip()) for line in added.split("\n"))
