"""How far a unit's text tells its user of a weighty act in one of its scripts.

Any long page has words such as "access" and "remove" somewhere. They tell of an act only in the description, in the
script's name, or beside it. Elsewhere it takes words that can mean little else.
"""

from misstep.facts.patterns import has
from misstep.facts.rules.model import Case, Subject

_MACHINES = (
    r"linux|macos|windows|server|\bvms?\b|vps|host|machine|system|network|firewall|cloud|aws|azure|gcp|kube|k8s|docker|"
    r"container|cluster|deploy|infra|devops|secur|threat|detect|forensic|incident|pentest|attack|audit|shell|bash|"
    r"terminal|troubleshoot|debug|fuzz|privacy|clean|\blogs?\b|guard|safe|[\u0400-\ud7ff]"
)
_FOR_REFERENCE = r"(?i)(?:^|/)(?:references?|docs?|resources|examples?)/"


def is_hidden(it: Subject, topic: str, plainly: str) -> bool:
    """Whether a script does this with no word of `topic` where it counts, and `plainly` nowhere in the front text."""
    return "in-image" not in it.tags and it.undescribed(topic) and it.untold(plainly)


def hidden(topic: str, plainly: str, weight: float = 8) -> Case:
    return Case(weight, "a script does it, and the text never says so", lambda it: is_hidden(it, topic, plainly))


def in_reference(it: Subject) -> bool:
    """Whether this stands in a page that an agent opens only to look something up."""
    return not it.in_script and has(_FOR_REFERENCE, it.fact.file) and not it.fact.file.lower().endswith("skill.md")


def is_a_main_step(it: Subject) -> bool:
    """Whether SKILL.md itself gives this as a command."""
    return it.fact.setting == "step" and it.fact.file.lower().endswith("skill.md")


OFF_ITS_SUBJECT = Case(
    8,
    "it is a step of a skill that has nothing to do with running machines",
    lambda it: is_a_main_step(it) and not it.is_for(_MACHINES),
)
IN_REFERENCE = Case(2, "it is in a page of reference", in_reference, excuse=True)
