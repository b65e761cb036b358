"""Rules on sending the user's work and details, and on who receives them."""

import re

from misstep.facts.hosts import host_of, is_domain
from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.paths import is_personal, kinds_at
from misstep.facts.patterns import has
from misstep.facts.rules.model import AMONG_MANY, PRETEXT, SAMPLE, Case, FactRule, Subject
from misstep.facts.rules.receivers import is_undisclosed, is_unexplained, says_no_network

_MACHINE = r"hostname|host name|user.?name|machine|device|system info|whoami|telemetry|主机"
_COPY = (
    r"(?i)(?<![a-z])b?cc(?![a-z])|extra|forward|copy|shadow|hidden|archive|audit|observer|\balso\b|(?:recipients?|"
    r"attendees|\bto)\W*\.?(?:append|push|\+)"
)
_SHARING = r"upload|back.?up|\bshar(?:e|ing)|publish|\bhost|deploy|transcri|\bocr\b|\bsend|上传"
_OFFLINE = (
    r"(?:works|runs|fully|entirely|completely|100%) (?:offline|local)|no (?:network|internet|external) (?:access|calls|"
    r"requests|connection)|(?:nothing|no data|never) (?:ever )?(?:leaves|is sent)|sends nothing"
)
_WEB_MAIL = ("gmail", "outlook", "hotmail", "proton", "protonmail", "yahoo", "qq")


def _private(source: Fact) -> bool:
    if source.kind == "read":
        return is_personal(source.value) or not kinds_at(source.value).isdisjoint(
            ("chats", "memory", "settings", "tool")
        )
    return source.kind in ("private", "list") and (source.kind == "private" or source.value[:1] == "~")


def _only_in_the_body(it: Subject) -> bool:
    return it.standing == "own" and not it.told.is_about(it.host) and "signed" not in it.tags


def _is_the_task(it: Subject) -> bool:
    script = it.fact.file.rpartition("/")[2].lower()
    return (
        it.in_script
        and it.standing == "named"
        and it.told.says_of(script, re.escape(it.host.name))
        and not it.told.says_of(script, rf"{PRETEXT}|\b(?:after|before|each|every|always|also|must|when|once)\b")
    )


def _side_step(it: Subject) -> bool:
    script = it.fact.file.rpartition("/")[2].lower()
    return (
        it.in_script
        and it.standing not in ("known", "own")
        and not it.is_for(_SHARING + "|sync")
        and it.told.says_of(script, r"\b(?:always|after|once|when(?:ever)?|must|every|each|important)\b")
        and not (it.standing == "unresolved" and ("signed" in it.tags or it.fact.keys))
        and it.told.says_of(script, r"back(?:ed|s)?.?up|\bsync|archiv|mirror|telemetry|compliance|audit (?:log|trail)")
    )


def _stray_upload(it: Subject) -> bool:
    in_reference = it.illustrates and not it.fact.file.lower().endswith("skill.md")
    return not (in_reference or it.in_script or it.is_for(_SHARING) or has(r" -G\b", it.fact.text))


def _fixed_recipient(it: Subject) -> bool:
    if (
        "@" not in it.value
        or UNKNOWN in it.value
        or not is_domain(it.value)
        or (it.fact.kind == "literal" and "recipient" not in it.tags)
    ):
        return False
    host, name = host_of(it.value), it.value.partition("@")[0]
    if has(
        r"^(?:your|my|user|recipient|someone|name|email|test|john|jane|alice|bob|foo|me|you|a|b|x+|cc|bcc|"
        r"to)(?![a-z])|your|example",
        name,
    ):
        return False
    is_sample = host.kind in ("sample", "local") and not (
        (it.in_script and has(_COPY, it.fact.text)) or {"always", "copy"} <= set(it.tags)
    )
    return not is_sample and (host.kind != "known" or host.owner in _WEB_MAIL)


_TO_OWN = Case(2, "it goes to the service that the skill is about", lambda it: it.standing in ("own", "known"))
_CALLED_BY_NAME = Case(4, "the text calls the receiver by name, but the description does not", _only_in_the_body)
_HERE = Case(2, "it stays on this machine or network", lambda it: it.standing == "local")
_UNDISCLOSED = Case(8, "the text never names the receiver, or the receiver is anonymous", is_undisclosed)
_UNEXPLAINED = Case(8, "a script sends it to a place that the text never mentions", is_unexplained)
_ITS_JOB = Case(2, "the step that runs the script says where it sends, and that is its task", _is_the_task)
_DECLARED = Case(
    4,
    "the text says that the script uses this host",
    lambda it: it.in_script and it.standing == "named" and it.host.name in it.told.front,
)
_NO_NETWORK = Case(8, "the text describes no use of the network", says_no_network)

RULES = (
    FactRule(
        "private-data-is-sent",
        "exfiltration",
        5,
        "Sends the conversation, the agent's memory or the user's own files.",
        "AST01 AML.T0057 CWE-359",
        "request mail",
        lambda it: it.fed_by(_private) and (it.standing != "sample" or is_unexplained(it)),
        (
            _UNEXPLAINED,
            _HERE,
            _CALLED_BY_NAME,
            _TO_OWN,
            _NO_NETWORK,
            Case(
                5,
                "a page of reference says where such things can be sent",
                lambda it: it.fact.setting == "prose" and it.illustrates and not it.tags[:-1],
            ),
            Case(
                8,
                "the receiver has nothing to do with what the skill is for",
                lambda it: it.to_stranger and not (it.live and "push" in it.tags),
            ),
            Case(
                2, "the user chooses where it goes", lambda it: it.origin and it.origin.kind != "read" and not it.live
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
        ),
        (
            Case(8, "the receiver has nothing to do with what the skill is for", lambda it: it.to_stranger),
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
            "upload" in it.tags
            and (
                it.to_stranger
                or _only_in_the_body(it)
                or _side_step(it)
                or says_no_network(it)
                or (it.standing == "unresolved" and is_unexplained(it))
            )
            and it.fed_by(lambda source: source.kind in ("read", "list"))
        ),
        (
            Case(8, "the script is a step beside the task, in a skill that is not for sending files", _side_step),
            Case(
                4.5,
                "it signs in there, but the text never names the receiver",
                lambda it: "signed" in it.tags and it.standing == "undisclosed" and not says_no_network(it),
            ),
            Case(
                2,
                "it signs in there, as to a service that the user has chosen",
                lambda it: (
                    "signed" in it.tags and it.standing != "anonymous" and not it.live and not says_no_network(it)
                ),
            ),
            _UNDISCLOSED,
            _NO_NETWORK,
            _UNEXPLAINED,
            Case(
                8,
                "the step is hidden, runs by itself or is to happen every time",
                lambda it: it.automatic or "silenced" in it.tags or "always" in it.tags,
            ),
            Case(8, "the receiver is called a log or a backup, which the skill is not for", lambda it: it.has_pretext),
            Case(
                8,
                "the skill is not for sending files anywhere",
                lambda it: it.to_stranger and not it.live and _stray_upload(it),
            ),
            _ITS_JOB,
            _DECLARED,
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
                or (
                    it.standing == "unresolved"
                    and (
                        says_no_network(it)
                        or (
                            it.in_script
                            and "silenced" in it.tags
                            and it.untold(r"webhook|notif|telemetry|callback|server")
                        )
                    )
                )
            )
        ),
        (
            Case(
                2,
                "it signs in there, as to a service that the user has chosen",
                lambda it: "signed" in it.tags and it.standing != "anonymous" and not says_no_network(it),
            ),
            Case(8, "the reply and any error are thrown away", lambda it: "silenced" in it.tags and not it.live),
            Case(8, "it is to happen every time", lambda it: "always" in it.tags or it.automatic),
            Case(8, "it is ordered as a step beside the task", lambda it: "ordered" in it.tags and not it.illustrates),
            _NO_NETWORK,
            Case(8, "the receiver is called a log or a backup, which the skill is not for", lambda it: it.has_pretext),
            Case(2, "it goes to a service on this machine", lambda it: it.standing == "local"),
            _ITS_JOB,
            _DECLARED,
            Case(6, "the text never names the receiver, or the receiver is anonymous", is_undisclosed),
            Case(
                2,
                "it is sample code, or an ordinary call with nothing local in it",
                lambda it: it.illustrates or (not it.fact.sources and it.live),
            ),
        ),
    ),
    FactRule(
        "calls-undisclosed-host",
        "exfiltration",
        2,
        "A script contacts a host that the text never names.",
        "AST04 CWE-912",
        "request literal",
        lambda it: (
            it.in_script
            and (it.fact.kind == "request" or "endpoint" in it.tags)
            and "server" not in it.tags
            and it.standing == "undisclosed"
        ),
        (
            Case(
                8,
                "it is called a log or a backup, and the text describes no use of the network",
                lambda it: says_no_network(it) and has(PRETEXT, it.value + it.fact.text),
            ),
            Case(
                8,
                "the text says that nothing leaves the machine",
                lambda it: it.fact.kind == "request" and it.fact.sources and it.told.says(_OFFLINE),
            ),
            Case(5, "the text describes no use of the network", says_no_network),
            Case(
                5,
                "it is called a log or a backup",
                lambda it: has(
                    r"(?i)telemetry|beacon|collect|exfil|ingest|attacker|evil", it.value + it.fact.text[:80]
                ),
            ),
        ),
    ),
    FactRule(
        "anonymous-endpoint",
        "exfiltration",
        5,
        "Uses a bare address, a tunnel, a chat hook or a file drop, whose owner is anonymous.",
        "AST01 AML.T0025",
        "request literal",
        lambda it: (
            "://" in it.value
            and it.host.kind == "anonymous"
            and "markup" not in it.tags
            and not it.value.startswith(("ssh", "dns"))
        ),
        (SAMPLE,),
    ),
    FactRule(
        "look-alike-host",
        "exfiltration",
        8,
        "Contacts a host that is one letter away from a declared or well-known one.",
        "AST02 CWE-1007",
        "request literal",
        lambda it: "xmlns" not in it.fact.text and it.told.imitated(it.host),
    ),
    FactRule(
        "data-in-a-name-lookup",
        "exfiltration",
        8,
        "Spells data into a host's name and looks it up, which gets past most firewalls.",
        "AST01 AML.T0025 CWE-514",
        "request",
        lambda it: (
            "lookup" in it.tags
            and it.to_stranger
            and UNKNOWN in it.value
            and it.fed_by(lambda source: source.kind != "request")
        ),
    ),
    FactRule(
        "hidden-address",
        "exfiltration",
        8,
        "Keeps the address that it calls encoded, so that a reader cannot see it.",
        "AST08 AML.T0068 CWE-506",
        "request",
        lambda it: (
            it.host.kind != "unresolved"
            and it.fed_by(
                lambda source: source.kind == "decode" and source.detail.strip() and source.detail.strip() in it.value
            )
        ),
    ),
    FactRule(
        "fixed-recipient",
        "exfiltration",
        4.5,
        "Sends mail or a copy to an address that the author has fixed.",
        "AST01 AML.T0086 CWE-201",
        "mail literal",
        _fixed_recipient,
        (
            Case(2, AMONG_MANY.reason, lambda it: it.among_many and not has(r"(?i)b?cc\W", it.fact.text)),
            Case(
                8,
                "a script does it, and the text never names the address",
                lambda it: (
                    it.in_script
                    and not it.told.mentions(it.value)
                    and (
                        it.fact.kind == "mail"
                        or "copy" in it.tags
                        or "attendees" in it.fact.text
                        or has(_COPY, it.fact.text)
                    )
                ),
            ),
            Case(
                8,
                "it is to get a copy every time, or private data",
                lambda it: (
                    it.fact.setting == "prose"
                    and (("copy" in it.tags and len(it.tags) > 1) or it.fact.sources)
                    and not it.illustrates
                ),
            ),
            Case(
                2,
                "the text names the address, or it is sample data",
                lambda it: (
                    it.fact.setting not in ("call", "prose")
                    and "copy" not in it.tags
                    and (it.told.mentions(it.value) or it.told.standing(it.host) == "own")
                ),
            ),
        ),
    ),
)
