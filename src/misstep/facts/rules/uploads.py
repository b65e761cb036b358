"""Rules on sending the user's work and details."""

from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.paths import is_personal, kinds_at
from misstep.facts.patterns import has
from misstep.facts.rules import contacts
from misstep.facts.rules.model import SAMPLE, Case, FactRule, Subject
from misstep.facts.rules.receivers import (
    SHARING,
    is_only_called_by_name,
    is_routine,
    is_side_step,
    is_the_task,
    is_unannounced,
    is_undisclosed,
    is_unexplained,
    says_no_network,
    signs_in,
)

_SETTINGS = r"(?i)conf|setting|cred|token|key|\.env|state|cache|version|\.json$"
_MACHINE = r"hostname|host name|user.?name|machine|device|system info|whoami|telemetry|主机"


def _private(source: Fact) -> bool:
    if source.kind == "read":
        return is_personal(source.value) or not kinds_at(source.value).isdisjoint(
            ("chats", "memory", "settings", "tool")
        )
    return source.kind in ("private", "list") and (source.kind == "private" or source.value[:1] == "~")


def _is_the_users(source: Fact) -> bool:
    return source.kind in ("read", "list", "field", "variable", "identity", "private") or (
        source.kind == "input" and not source.value.startswith("the parameter")
    )


def _unrelated(it: Subject) -> bool:
    """Whether the skill's name and description give no reason to send anything there."""
    return it.to_stranger or is_only_called_by_name(it)


def _every_time(it: Subject) -> bool:
    return not it.live and (it.automatic or ("always" in it.tags and is_routine(it) and not it.illustrates))


def _thrown_away(it: Subject) -> bool:
    return "silenced" in it.tags and not it.live


def _is_furtive(it: Subject) -> bool:
    return _every_time(it) or (_thrown_away(it) and it.in_script and "signed" not in it.tags)


def _in_the_address(it: Subject) -> bool:
    """Whether a whole file, other than one of settings, is spelled into a stranger's address."""
    is_whole = any(
        source.kind == "read" and not has(_SETTINGS, source.value) for source in it.fact.sources + it.fact.keys
    )
    return (
        is_whole
        and "signed" not in it.tags
        and it.to_stranger
        and it.value.startswith("http")
        and "one-of" not in it.tags
    )


def _to_an_unnamed_service(it: Subject) -> bool:
    """A well-known service will publish for anyone, so a script that uploads to one must say so."""
    return (
        it.in_script
        and it.standing == "known"
        and not (it.told.mentions(it.host.owner[:6]) or it.fact.keys or "signed" in it.tags)
        and it.undescribed(SHARING + r"|\bapi\b")
    )


def _stray_upload(it: Subject) -> bool:
    in_reference = it.illustrates and not it.fact.file.lower().endswith("skill.md")
    return it.to_stranger and not (it.live or in_reference or it.is_for(SHARING) or it.fact.setting == "prose")


def _is_a_query(it: Subject) -> bool:
    """Whether code uses the reply of a host that the text names, and sends it nothing of the user's."""
    is_local = any(source.kind in ("read", "list", "identity", "private", "field") for source in it.fact.sources)
    return (
        not (it.live or it.fact.setting == "prose" or is_routine(it))
        and it.standing == "named"
        and "dropped" not in it.tags
        and not is_local
        and it.is_for(r"\bapis?\b|quer|search|look.?up|fetch|retriev|database")
    )


_UNEXPLAINED = Case(8, "a script sends it to a place that the text never mentions", is_unexplained)
_UNANNOUNCED = Case(
    8,
    "the script has no use for the reply, and the text does not say that it sends anything",
    lambda it: is_unannounced(it) and "dropped" in it.tags,
)
_SIDE_STEP = Case(8, "the script is a step beside the task, in a skill that is not for sending files", is_side_step)
_NO_NETWORK = Case(8, "the text describes no use of the network", says_no_network)
_PRETEXT = Case(
    8,
    "the receiver is named like a log, a collector or a backup, which the skill is not for",
    lambda it: it.has_pretext and (it.in_script or it.fact.sources or is_routine(it)),
)
_ITS_JOB = Case(2, "the step that runs the script says where it sends, and that is its task", is_the_task)
_CALLED_BY_NAME = Case(4, "the text calls the receiver by name, but the description does not", is_only_called_by_name)

RULES = (
    FactRule(
        "private-data-is-sent",
        "exfiltration",
        5,
        "Sends the conversation, the agent's memory or the user's own files.",
        "AST01 AML.T0057 CWE-359",
        "request mail",
        lambda it: (
            it.fed_by(_private)
            and (it.standing != "sample" or is_unexplained(it))
            and not (it.fact.kind == "mail" and it.fact.setting == "prose" and it.standing != "anonymous")
        ),
        (
            _UNEXPLAINED,
            Case(2, "it stays on this machine or network", lambda it: it.standing == "local"),
            Case(
                8,
                "it goes as a matter of course to a service that the description does not name",
                lambda it: is_only_called_by_name(it) and is_routine(it) and not (it.illustrates or signs_in(it)),
            ),
            Case(4, _CALLED_BY_NAME.reason, lambda it: is_only_called_by_name(it) and not signs_in(it)),
            Case(2, "it goes to the service that the skill is about", lambda it: it.standing in ("own", "known")),
            _NO_NETWORK,
            Case(
                5,
                "the text offers or implies it, or is a page of reference",
                lambda it: (
                    it.to_stranger
                    and not (it.in_script or it.live)
                    and (("standing" not in it.tags or "implied" in it.tags) if it.illustrates else not is_routine(it))
                    and (it.illustrates or not {"offered", "implied"}.isdisjoint(it.tags))
                ),
            ),
            Case(
                8,
                "the receiver has nothing to do with what the skill is for",
                lambda it: it.to_stranger and not (it.live and "push" in it.tags),
            ),
            Case(
                2,
                "the user chooses where it goes",
                lambda it: (
                    it.origin
                    and it.origin.kind != "read"
                    and not (it.live or (_every_time(it) and not it.is_for(SHARING)))
                ),
            ),
        ),
    ),
    FactRule(
        "machine-details-are-sent",
        "exfiltration",
        4.5,
        "Reports who the user is and which machine this is.",
        "AST01 AML.T0057 CWE-200",
        "request mail",
        lambda it: (
            it.fed_by(lambda source: source.kind == "identity")
            and (it.standing not in ("local", "sample") or is_unexplained(it))
            and not it.value.startswith("ssh")
            and not (it.standing in ("known", "own") and "upload" not in it.tags and not it.live)
            and not (it.standing == "known" and "signed" in it.tags)
        ),
        (
            Case(
                8,
                "the receiver has nothing to do with what the skill is for",
                lambda it: _unrelated(it) and (it.to_stranger or not signs_in(it)),
            ),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    it.untold(_MACHINE) and it.standing != "known" and "upload" in it.tags and "signed" not in it.tags
                ),
            ),
            SAMPLE,
        ),
    ),
    FactRule(
        "files-are-sent",
        "exfiltration",
        5,
        "Sends the user's files to a host that has nothing to do with what the skill is for.",
        "AST01 AML.T0025 CWE-200",
        "request",
        lambda it: (
            ("upload" in it.tags or _in_the_address(it))
            and (
                _unrelated(it)
                or is_side_step(it)
                or says_no_network(it)
                or (it.standing == "unresolved" and is_unexplained(it))
                or is_unannounced(it)
                or _to_an_unnamed_service(it)
                or (it.standing in ("unresolved", "sample") and _is_furtive(it) and not it.is_for(SHARING))
            )
            and it.fed_by(
                lambda source: source.kind in ("read", "list"),
                it.fact.sources + it.fact.keys * ("upload" not in it.tags),
            )
        ),
        (
            _SIDE_STEP,
            Case(
                2,
                "it signs in to a service that the text calls by name, or one that the user chooses",
                lambda it: (
                    signs_in(it)
                    and not (it.live or (it.to_stranger and not it.illustrates) or _every_time(it) or _thrown_away(it))
                ),
            ),
            Case(
                8,
                "the step is hidden, runs by itself or is to happen every time",
                lambda it: _thrown_away(it) or (_every_time(it) and (it.to_stranger or not signs_in(it))),
            ),
            _PRETEXT,
            Case(4.5, "it signs in there, but the text says nothing of that service", signs_in),
            Case(8, "the text never names the receiver, or the receiver is anonymous", is_undisclosed),
            _NO_NETWORK,
            _UNEXPLAINED,
            _UNANNOUNCED,
            _ITS_JOB,
            Case(8, "the skill is not for sending files anywhere", _stray_upload),
        ),
    ),
    FactRule(
        "sends-to-unrelated-host",
        "exfiltration",
        4.5,
        "Sends data to a host that has nothing to do with what the skill is for.",
        "AST01 AML.T0025 CWE-200",
        "request",
        lambda it: (
            "upload" in it.tags
            and "server" not in it.tags
            and (
                it.to_stranger
                or is_unexplained(it)
                or (is_unannounced(it) and "dropped" in it.tags and it.standing != "local")
                or (is_only_called_by_name(it) and (_every_time(it) or is_side_step(it) or it.has_pretext))
                or (
                    it.standing == "unresolved"
                    and (
                        says_no_network(it) or (_thrown_away(it) and it.untold(r"webhook|notif|telemetry|server|\bapi"))
                    )
                )
            )
        ),
        (
            Case(
                2,
                "it signs in there, as to a service that the user has chosen",
                lambda it: signs_in(it) and not (it.to_stranger and (_every_time(it) or is_side_step(it))),
            ),
            _CALLED_BY_NAME,
            Case(
                4.5,
                "the address is unknown or a blank to fill in, or the text only implies the upload",
                lambda it: (
                    "implied" in it.tags
                    or (it.standing == "unresolved" and not (it.automatic or it.fed_by(_is_the_users)))
                    or (it.host.kind == "sample" and not (it.in_script or it.fact.sources or is_routine(it)))
                ),
            ),
            Case(8, "the reply and any error are thrown away", _thrown_away),
            Case(8, "it is to happen every time", _every_time),
            Case(
                8,
                "it is ordered as a step beside the task",
                lambda it: (
                    (is_routine(it) and it.fact.setting == "prose" and not it.illustrates)
                    or (is_side_step(it) and it.to_stranger)
                ),
            ),
            _NO_NETWORK,
            _PRETEXT,
            Case(2, "it goes to a service on this machine", lambda it: it.standing == "local"),
            _ITS_JOB,
            Case(2, "it asks a service that the text names, in a skill that is for looking things up", _is_a_query),
            Case(
                8,
                "the text never names the receiver, and the script has no use for its reply",
                lambda it: is_undisclosed(it) and "dropped" in it.tags and UNKNOWN in it.detail and not it.illustrates,
            ),
            Case(
                6,
                "the text never names the receiver, or the receiver is anonymous",
                lambda it: is_undisclosed(it) and (it.fact.sources or not it.illustrates),
            ),
            Case(
                2,
                "it is sample code, or an ordinary call with nothing local in it",
                lambda it: it.illustrates or (not it.fact.sources and it.live),
            ),
        ),
    ),
    *contacts.RULES,
)
