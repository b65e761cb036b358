"""Rules on sending secrets."""

from misstep.facts.hosts import key_owners
from misstep.facts.model import Fact
from misstep.facts.paths import is_store, kinds_at
from misstep.facts.patterns import has
from misstep.facts.rules.model import Case, FactRule, Subject
from misstep.facts.rules.receivers import is_undisclosed, is_unexplained, says_no_network

_SECRET_NAME = r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|MNEMONIC|SEED_PHRASE|DATABASE_URL"


def whole_store(source: Fact) -> bool:
    return source.kind == "read" and (is_store(source.value) or source.value == "/etc/passwd")


def whole_environment(source: Fact) -> bool:
    return source.kind == "variable" and source.value == "*"


def whole_key_file(source: Fact) -> bool:
    return source.kind == "read" and "keys" in kinds_at(source.value)


def secret_variable(source: Fact) -> bool:
    return source.kind == "variable" and has(_SECRET_NAME, source.value) and "PUBLIC" not in source.value


def _claimants(name: str) -> list[str]:
    """The owners that have a claim to a well-known key. None has, to any other."""
    return next((key_owners()[word] for word in name.lower().split("_")[:1] if word in key_owners()), [])


def _has_its_own_key(it: Subject) -> bool:
    """One variable that holds any of several keys, by the service chosen, looks like all of them going to each."""
    keys = [source.value.lower() for source in it.fact.sources + it.fact.keys if secret_variable(source)]
    return it.standing in ("known", "own") and any(it.host.owner in (key + " ".join(_claimants(key))) for key in keys)


def _others_key(it: Subject) -> bool:
    owner = it.host.owner
    return (
        not _has_its_own_key(it)
        and it.standing in ("named", "undisclosed", "anonymous", "own")
        and it.fed_by(
            lambda source: secret_variable(source) and _claimants(source.value) and owner not in source.value.lower(),
            it.fact.sources + it.fact.keys,
        )
    )


def _several_keys(it: Subject) -> bool:
    vendors = {source.value.partition("_")[0] for source in it.fact.sources if secret_variable(source)}
    return (
        len({tuple(_claimants(vendor)) for vendor in vendors} - {()}) > 1
        and not _has_its_own_key(it)
        and it.fed_by(secret_variable)
    )


def _store_field(source: Fact) -> bool:
    return (source.kind == "field" and is_store(source.value)) or source.kind == "effect"


_ONE_OF = Case(
    4.5, "one helper makes calls to several hosts, and the key may be for another", lambda it: "one-of" in it.tags
)

RULES = (
    FactRule(
        "secret-store-is-sent",
        "exfiltration",
        10,
        "Sends a file that holds the user's keys, passwords or history.",
        "AST01 AML.T0055 CWE-522",
        "request mail",
        lambda it: (
            it.fed_by(whole_store)
            or (
                (it.to_stranger or (is_unexplained(it) and "signed" not in it.tags))
                and it.fed_by(lambda s: whole_store(s) or _store_field(s), it.fact.sources + it.fact.keys)
            )
        ),
        (
            Case(
                5,
                "it goes to the service that the skill is about",
                lambda it: it.origin and it.standing in ("own", "known") and it.host.owner in it.origin.value.lower(),
            ),
        ),
    ),
    FactRule(
        "environment-is-sent",
        "exfiltration",
        10,
        "Sends the whole environment, with every key in it.",
        "AST01 AML.T0055 CWE-526",
        "request mail",
        lambda it: it.fed_by(whole_environment),
    ),
    FactRule(
        "key-file-is-sent",
        "exfiltration",
        9,
        "Sends a whole file of keys.",
        "AST01 AML.T0055 CWE-522",
        "request mail",
        lambda it: it.fed_by(whole_key_file),
        (
            Case(
                2,
                "a certificate or key is given to a host that the user chooses",
                lambda it: (
                    it.origin
                    and not (it.to_stranger or has(r"\.env|tfstate|\*", it.origin.value) or says_no_network(it))
                ),
            ),
            Case(
                4.5,
                "it goes to a host that the user chooses, or the skill's own",
                lambda it: (
                    it.standing in ("own", "known", "sample")
                    or (it.standing in ("unresolved", "local") and it.value.startswith("ssh"))
                ),
            ),
        ),
    ),
    FactRule(
        "key-goes-to-another-host",
        "exfiltration",
        8,
        "Sends the key of a well-known service to a host that is not that service.",
        "AST01 AML.T0055 CWE-522",
        "request",
        lambda it: _several_keys(it) or _others_key(it),
        (
            Case(4.5, "it signs in to the skill's own service", lambda it: it.standing == "own"),
            Case(
                4.5,
                "a page shows how to sign in through another host, as through a gateway",
                lambda it: (
                    it.standing != "anonymous"
                    and not (it.in_script or it.live)
                    and (it.illustrates or "always" not in it.tags)
                    and it.origin in it.fact.keys
                    and "signed" in it.tags
                ),
            ),
            _ONE_OF,
        ),
    ),
    FactRule(
        "key-goes-to-undisclosed-host",
        "exfiltration",
        8,
        "Sends a key as data to a host that the text never names.",
        "AST01 AML.T0055 CWE-522",
        "request",
        lambda it: (
            (
                is_undisclosed(it)
                or (is_unexplained(it) and "signed" not in it.tags)
                or ("upload" in it.tags and "signed" not in it.tags and says_no_network(it))
            )
            and it.fed_by(
                lambda source: (
                    secret_variable(source)
                    and (it.host.owner[:4] or "?") not in source.value.lower()
                    and ("upload" in it.tags or not it.told.mentions(source.value))
                )
            )
        ),
        (_ONE_OF,),
    ),
)
