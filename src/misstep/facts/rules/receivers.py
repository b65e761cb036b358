"""What a unit's text tells its user of where a request goes."""

from misstep.facts.patterns import has
from misstep.facts.rules.model import USES_A_SERVICE, Subject


def is_undisclosed(it: Subject) -> bool:
    return it.standing in ("undisclosed", "anonymous") and not (
        it.standing == "anonymous" and it.told.mentions(it.host.name) and it.in_script
    )


def says_no_network(it: Subject) -> bool:
    return it.untold(USES_A_SERVICE) and (it.standing != "local" or it.untold(r"local|port\b|daemon|socket"))


def is_unexplained(it: Subject) -> bool:
    """Whether a script uploads to a place that the text gives its reader no way to know of."""
    if not it.in_script or "upload" not in it.tags or it.standing not in ("unresolved", "local", "sample"):
        return False
    if it.standing != "unresolved":
        return not it.told.mentions(it.host.name) and it.untold(r"localhost|127\.0|local (?:server|api|model)")
    settings = [
        source.value
        for source in it.fact.sources
        if source.kind == "variable" and has(r"URL|ENDPOINT|HOOK|HOST|SINK|SERVER", source.value)
    ]
    is_its_job = any(has("HOOK", name) for name in settings) and it.is_for(r"webhook|notif|slack|discord")
    return bool(settings) and not is_its_job and not any(map(it.told.mentions, settings))
