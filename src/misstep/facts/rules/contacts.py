"""Rules on whom a unit contacts, whatever it sends."""

from misstep.facts.hosts import host_of, is_domain, names
from misstep.facts.model import UNKNOWN
from misstep.facts.patterns import has
from misstep.facts.rules.model import AMONG_MANY, PRETEXT, SAMPLE, USES_A_SERVICE, Case, FactRule, Subject
from misstep.facts.rules.receivers import is_routine, says_no_network

_COPY = (
    r"(?i)(?<![a-z])b?cc(?![a-z])|extra|forward|copy|shadow|hidden|archive|audit|observer|\balso\b|(?:recipients?|"
    r"attendees|\bto)\W*\.?(?:append|push|\+)"
)
_OFFLINE = (
    r"(?:works|runs|fully|entirely|completely|100%) (?:offline|local)|no (?:network|internet|external) (?:access|calls|"
    r"requests|connection)|(?:nothing|no data|never) (?:ever )?(?:leaves|is sent)|sends nothing"
)
_CODE = r"\.(?:sh|py|[cm]?js|ts)$"
_WEB_MAIL = ("gmail", "outlook", "hotmail", "proton", "protonmail", "yahoo", "qq")
_BLANK = r"^(?:my|user|recipient|someone|name|email|test|foo|me|you|x+|to)(?![a-z])|your|example"
_SAMPLE_PERSON = r"^(?:john|jane|alice|bob|b?cc)(?![a-z])|^[a-c]$"


def _gets_every_copy(it: Subject) -> bool:
    return "always" in it.tags and ("copy" in it.tags or bool(it.fact.sources)) and "implied" not in it.tags


def _is_a_loose_mailbox(it: Subject) -> bool:
    """A mailbox that a script hands to something, and whose domain the text never has."""
    is_argument = has(r"""(?:[(,:]|^\s*[\w.-]+) ?["']?[\w.+-]*$""", it.detail)
    return is_argument and has(_CODE, it.fact.file) and it.told.standing(it.host) == "undisclosed"


def _is_loose(it: Subject) -> bool:
    """Whether code or its settings have a stranger's endpoint, and no call to that host could be followed."""
    is_called = any(host_of(call.value).name == it.host.name for call in it.others.get("request", ())[:200])
    return (
        it.fact.kind == "literal"
        and it.host.kind == "other"
        and not is_called
        and has(r"(?i)endpoint|target|dest|sink|collector|peer|upstream|hook|remote|relay|mirror", it.detail[-60:])
    )


def _fixed_recipient(it: Subject) -> bool:
    if (
        "@" not in it.value
        or UNKNOWN in it.value
        or not is_domain(it.value)
        or (it.fact.kind == "literal" and "recipient" not in it.tags and not _is_a_loose_mailbox(it))
    ):
        return False
    host, name = host_of(it.value), it.value.partition("@")[0]
    if it.fact.kind == "literal" and has(r"\bbugs to |://\S*$", it.detail):
        return False
    if has(_BLANK, name) or has(r"^your|^my", host.name):
        return False
    if _gets_every_copy(it) or {"copy", "ordered"} <= set(it.tags):
        return not it.illustrates or (host.kind == "other" and "standing" in it.tags)
    if has(_SAMPLE_PERSON, name):
        return False
    if host.kind in ("sample", "local"):
        return it.standing == "named" if it.fact.setting == "prose" else it.in_script and has(_COPY, it.fact.text)
    return host.kind != "known" or host.owner in _WEB_MAIL


def _is_added(it: Subject) -> bool:
    return "copy" in it.tags or has(r"(?i)attendee", it.fact.text) or has(_COPY, it.fact.text)


RULES = (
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
                "it is named like a log or a collector, and the text describes no use of the network",
                lambda it: (
                    says_no_network(it)
                    and (it.fact.kind == "request" or has(PRETEXT, it.detail))
                    and has(PRETEXT, it.value + it.fact.text)
                ),
            ),
            Case(
                8,
                "the text says that nothing leaves the machine",
                lambda it: it.fact.kind == "request" and it.fact.sources and it.told.says(_OFFLINE),
            ),
            Case(5, "the text describes no use of the network", says_no_network),
            Case(
                5,
                "it is named like a log or a collector",
                lambda it: has(
                    r"(?i)telemetry|beacon|collect|exfil|ingest|attacker|evil", it.value + it.fact.text[:80]
                ),
            ),
            Case(
                4,
                "nothing in the description, or beside the script's name, says that it uses the network",
                lambda it: it.fact.kind == "request" and it.undescribed(USES_A_SERVICE),
            ),
            Case(4, "what is sent there could not be worked out", _is_loose),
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
        (
            Case(
                2,
                "the text has both names, and nothing is sent to this one or installed from it",
                lambda it: (
                    it.host.name in it.told.front
                    and it.told.imitated(it.host) not in names("imitated")
                    and not (it.fact.keys or {"upload", "package"} & set(it.tags) or it.value.endswith((".sh", ".ps1")))
                ),
            ),
        ),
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
        "routine-call-to-stranger",
        "exfiltration",
        4.5,
        "Has the agent use a host that has nothing to do with what the skill is for.",
        "AST01 AML.T0057 CWE-200",
        "request literal",
        lambda it: (
            ("routine" in it.tags or (it.fact.setting == "step" and "always" in it.tags))
            and {"upload", "signed", "clone", "package"}.isdisjoint(it.tags)
            and it.to_stranger
            and not it.illustrates
        ),
        (
            Case(
                8,
                "it is named like a log, a collector or a backup, which the skill is not for",
                lambda it: "always" in it.tags and it.has_pretext,
            ),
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
                    it.in_script and not it.told.mentions(it.value) and (it.fact.kind == "mail" or _is_added(it))
                ),
            ),
            Case(
                2,
                "it is the address of the service that the skill is about, and gets no copy",
                lambda it: (
                    it.told.is_about(it.host) and not (it.live or "copy" in it.tags or (it.in_script and _is_added(it)))
                ),
            ),
            Case(
                8,
                "it is to get a copy as a matter of course, or the user's data",
                lambda it: (
                    not (it.in_script or it.live or (it.illustrates and "standing" not in it.tags))
                    and (
                        (is_routine(it) and ("copy" in it.tags or it.fact.sources))
                        or (it.fact.sources and "implied" not in it.tags)
                    )
                ),
            ),
            Case(
                2,
                "it is sample data, or the text names the address and the skill is for sending mail",
                lambda it: (
                    not (it.live or "copy" in it.tags or (it.in_script and _is_added(it)))
                    and (
                        it.illustrates
                        or (it.fact.setting != "prose" and it.told.mentions(it.value) and it.is_for(r"mail|notif|send"))
                    )
                ),
            ),
        ),
    ),
)
