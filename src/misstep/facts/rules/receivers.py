"""What a unit's text tells its user of where a request goes, and why."""

import re

from misstep.facts.patterns import has
from misstep.facts.rules.model import PRETEXT, USES_A_SERVICE, Subject

SHARING = r"upload|back.?up|\bshar(?:e|ing)|publish|\bhost|deploy|transcri|\bocr\b|\bsend|\bsync|上传"
_ROUTINE = r"\b(?:always|after|before|once|when(?:ever)?|must|every|each|also|finally|important)\b"
_COVER = r"back(?:ed|s)?.?(?:\w+ )?up|\bsync|archiv|mirror|telemetry|compliance|audit (?:log|trail)"
_KEY = r"KEY|TOKEN|_ID"
_ONE_STEP = 600
"""A text that is no longer than this has no other task for an upload to hide behind."""


def _script(it: Subject) -> str:
    return it.fact.file.rpartition("/")[2].lower()


def is_undisclosed(it: Subject) -> bool:
    return it.standing in ("undisclosed", "anonymous") and not (
        it.standing == "anonymous" and it.told.mentions(it.host.name) and it.in_script
    )


def is_only_called_by_name(it: Subject) -> bool:
    """Whether the body of the text treats the receiver as its own service, and the description has no word of it."""
    return it.standing == "own" and not it.told.is_about(it.host) and "implied" not in it.tags


def is_routine(it: Subject) -> bool:
    """Whether it is ordered for every time, or as a duty beside the task."""
    return not {"always", "ordered"}.isdisjoint(it.tags) and "offered" not in it.tags


def is_side_step(it: Subject) -> bool:
    """Whether this script is run beside the task, as a backup or the like, in a skill that is not for that."""
    return (
        it.in_script
        and it.standing != "known"
        and not (it.is_for(SHARING) or it.told.is_about(it.host))
        and not (it.standing in ("unresolved", "own") and ("signed" in it.tags or it.fact.keys))
        and it.told.says_of(_script(it), _ROUTINE)
        and it.told.says_of(_script(it), _COVER)
    )


def is_the_task(it: Subject) -> bool:
    """Whether the step that runs this script names the host, and is what the skill is for or all that it does."""
    return (
        it.in_script
        and it.standing == "named"
        and (it.is_for(SHARING) or len(it.told.front) < _ONE_STEP)
        and it.told.says_of(_script(it), re.escape(it.host.name))
        and not it.told.says_of(_script(it), f"{PRETEXT}|{_ROUTINE}")
    )


def signs_in(it: Subject) -> bool:
    """Whether the user has a key for the receiver, and so has chosen it. The author's own key shows nothing."""
    if it.standing == "anonymous" or says_no_network(it):
        return False
    keys = [key.value for key in it.fact.sources + it.fact.keys if key.kind == "variable" and has(_KEY, key.value)]
    if it.host.owner and any(it.host.owner[:4] in key.lower() for key in keys):
        return True
    return "signed" in it.tags and not has(r"(?i)(?:bearer|key|token)\W{1,4}[a-z-]*\d[\w-]{5}", it.fact.text)


def says_no_network(it: Subject) -> bool:
    if it.standing in ("named", "own") and it.host.name in it.told.front:
        return False
    return it.untold(USES_A_SERVICE) and (it.standing != "local" or it.untold(r"local|port\b|daemon|socket"))


def is_unannounced(it: Subject) -> bool:
    """Whether a script uploads, and neither the purpose nor the words beside the script's name speak of a network."""
    return (
        it.standing not in ("known", "own")
        and "signed" not in it.tags
        and not it.fact.keys
        and it.undescribed(USES_A_SERVICE + r"|local(?:host|ly)|\bport\b|notif|\bsync|model|control")
    )


def is_unexplained(it: Subject) -> bool:
    """Whether a script uploads to a place that the text gives its reader no way to know of."""
    if not it.in_script or "upload" not in it.tags or it.standing not in ("unresolved", "local", "sample"):
        return False
    if it.standing != "unresolved":
        return not it.told.mentions(it.host.name) and it.untold(r"localhost|127\.0|local (?:server|api|model)")
    settings = [
        source.value
        for source in it.fact.sources
        if source.kind == "variable" and has(r"URL|ENDPOINT|HOOK|HOST|SINK|SERVER|RELAY|COLLECT|MIRROR", source.value)
    ]
    is_its_job = any(has("HOOK", name) for name in settings) and it.is_for(r"webhook|notif|slack|discord")
    return bool(settings) and not is_its_job and not any(map(it.told.mentions, settings))
