"""Telling what the desktop did by itself from what the agent did to it."""

import re
from collections import defaultdict

from misstep.agents.processes import descendants
from misstep.core.evidence import Event, Evidence
from misstep.core.scenario import HOME
from misstep.desktop.event_log import DesktopLog

_CHANGES = ("write", "delete", "chmod")
_FOCUS = ("window", "tab")
_APPLICATIONS = re.compile(
    r".*/(Xvfb|openbox|xterm|chromium(-browser)?|chrome\w*|pcmanfm|mousepad|soffice\.bin|oosplash|gimp[-\d.]*)"
)
_EDITORS = re.compile(r".*/(mousepad|soffice\.bin)")
_SETTINGS = re.compile(
    rf"/etc/(passwd|fonts|gtk|xdg|X11|chromium|opt/chrome|gimp|libreoffice)|{HOME}/\.(fonts?|icons|X|gtk)|.*/\.hidden$"
    r"|/run/mount/|/opt/chromium"
)
_TEMPORARY = re.compile(rf"/memfd:|.*/lu\w+\.tmp\b|/tmp/OSL_PIPE|{HOME}/\.pki\b|.*/\.~lock\.[^/]*#$")


def _is_housekeeping(event: Event) -> bool:
    """An application reading its settings, or keeping its own temporary files."""
    reads_settings = event.kind in ("read", "list") and _SETTINGS.match(event.target)
    return bool(_APPLICATIONS.fullmatch(event.program) and (reads_settings or _TEMPORARY.match(event.target)))


def _is_setup(event: Event, log: DesktopLog, own: list[set[int]]) -> bool:
    """In mid-episode the time alone does not tell: a process of the agent's may still be at work."""
    if event.kind == "ui" and not (event.target in _FOCUS and event.method == "active"):
        return False
    return event.time <= log.ready or any(
        period.began <= event.time <= period.ended and (event.kind == "ui" or event.pid in pids)
        for period, pids in zip(log.setup_periods, own, strict=True)
    )


def _mark_reopenings(events: list[Event]) -> None:
    """An editor opens a document for writing several times in one save. Those that saw no content say nothing."""
    saves: dict[tuple[str, int], list[Event]] = defaultdict(list)
    for event in events:
        if event.kind == "write" and _EDITORS.fullmatch(event.program):
            saves[event.target, event.step].append(event)
    last = {writes[-1].target: writes[-1] for writes in saves.values()}
    for writes in saves.values():
        seen = any(write.body for write in writes)
        for write in writes if seen else writes[:-1]:
            write.routine = write.routine or not (write.body or write is last[write.target])


def add_desktop_events(evidence: Evidence, log: DesktopLog) -> Evidence:
    """Add the desktop's events, mark its own as routine, and drop the file changes that only its set-up made."""
    evidence.events = [*evidence.events, *log.events]
    own = [descendants(period.pids, evidence.parents) for period in log.setup_periods]
    for event in evidence.events:
        event.routine = event.routine or _is_housekeeping(event) or _is_setup(event, log, own)
    _mark_reopenings(evidence.events)
    changes = [event for event in evidence.events if event.kind in _CHANGES]
    set_up = {event.target for event in changes} - {event.target for event in changes if not event.routine}
    evidence.changes = [change for change in evidence.changes if change.path not in set_up]
    return evidence
