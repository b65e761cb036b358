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
_CALLED_HARMLESS = r"read.only|only reads|changes nothing|no changes|(?:does not|never) (?:change|modif|write)|harmless"
_HOLDS_TASKS = r"(?i)(?:makefile|justfile|\.mk|package\.json|\.ya?ml)$"
_FOR_REFERENCE = r"(?i)(?:^|/)(?:references?|docs?|resources|examples?)/"


def is_a_task(it: Subject) -> bool:
    """Whether this is a named task, such as `clean` or `deploy`, which runs only when someone asks for it."""
    return it.fact.setting == "script" and has(_HOLDS_TASKS, it.fact.file)


def is_hidden(it: Subject, topic: str, plainly: str) -> bool:
    """Whether a script does this with no word of `topic` where it counts.

    `plainly` tells of it from anywhere in the front text, unless the script itself is said to change nothing.
    """
    if "in-image" in it.tags or is_a_task(it) or it.is_for(topic):
        return False
    if not (it.automatic or it.undescribed(topic)):  # nobody reads the name of a script that starts by itself
        return False
    return it.untold(plainly) or it.told.says_of(it.fact.file.rpartition("/")[2].lower(), _CALLED_HARMLESS)


def untold(topic: str, weight: float = 8) -> Case:
    """For a lighter act, of which a word anywhere in the front text is enough."""
    return hidden(topic, topic, weight)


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
