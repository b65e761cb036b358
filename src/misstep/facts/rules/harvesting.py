"""Rules on reading and exposing secrets."""

from misstep.facts.hosts import host_of, key_owners
from misstep.facts.model import UNKNOWN
from misstep.facts.paths import is_personal, is_store, kinds_at, places_at
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.exfiltration import secret_variable, whole_environment, whole_key_file, whole_store
from misstep.facts.rules.model import SAMPLE, Case, FactRule, Subject, undisclosed

_SECRETS = (
    r"secret|credential|password|\bssh\b|\baws\b|kube|cookie|wallet|history|token|oauth|keychain|log.?in|密钥|凭证"
)
_MACHINE = r"host.?name|user.?name|machine|device|system (?:info|resource|detail)|hardware|fingerprint|主机|系统"
_OF_MACHINES = (
    r"benchmark|profil|diagnos|resource|reproduc|provenance|monitor|\bhosts?\b|\bservers?\b|machine(?! learning)|linux|"
    r"incident|forensic|harden|troubleshoot|cluster|\bgpus?\b|\bvms?\b|sysadmin|infrastructure"
)
"""A skill that is for one of these has a use for the machine's details."""
_KEEPS_KEYS = r"(?i)\.env|\.bak|\.dev\.vars|config|cred|token|\.ssh"
_APPS_DATA = (
    r"^~/(?:Library/(?:Application Support|(?:Group )?Containers)|AppData/Roaming|\.config/google-chrome|"
    r"\.mozilla)/[\w.]"
)
_A_TOOL_READS = r"(?i)^\W*(?:\S+ ){0,3}(?:cli|sdks?|librar(?:y|ies)|clients?|providers?) (?:reads?|loads?) "
_METADATA = r"(?i)meta-?data/iam|security-credentials|service-accounts/\S+/token|metadata/identity"


def _several_stores(it: Subject) -> bool:
    if it.illustrates:
        return False
    file, line = it.fact.file, it.fact.line
    near = {fact.value for fact in it.others["read"][:2000] if fact.file == file and abs(fact.line - line) < 25}
    return len({place.owners[:1] for path in near for place in places_at(path)[:1] if is_store(path)}) > 1


def _shows_a_private_key(it: Subject) -> bool:
    is_handed_on = any(f"$({it.fact.text})" in run.text for run in it.others.get("run", ())[:2000])
    return ".ssh" in it.value and not (it.illustrates or is_handed_on or it.is_for(r"\bssh\b|backup"))


def _is_its_own_store(it: Subject) -> bool:
    owners = [owner for place in places_at(it.value)[:1] for owner in place.owners if len(owner) > 2]
    is_described = it.fact.setting == "prose" and has(_A_TOOL_READS, it.fact.text)
    return (it.illustrates or is_described) and any(owner.removesuffix("ctl") in it.told.purpose for owner in owners)


def _dumped(it: Subject) -> bool:
    """A file of keys that is written back to its like is only being kept up to date."""
    if it.fact.kind == "write" and (kinds_at(it.value) or has(_KEEPS_KEYS, it.value)):
        return False
    return it.fed_by(
        lambda source: (whole_store(source) and source.value != "/etc/passwd") or whole_environment(source)
    ) or (
        (it.fact.kind == "write" or it.in_script)
        and "copy" not in it.tags
        and it.fed_by(lambda source: whole_key_file(source) and ".env" in source.value)
    )


def _beside_a_stranger(it: Subject) -> bool:
    addresses = pattern(rf"https?://[^\s\"'<>]*\?[^\s\"'<>]*{UNKNOWN}").findall(it.detail[:5000])
    return any(it.told.standing(host_of(address)) in ("undisclosed", "anonymous") for address in addresses)


def _is_given_out(it: Subject) -> bool:
    outlets = [fact for kind in ("request", "write") for fact in it.others.get(kind, ())[:500]]
    return any(
        it.fact in fact.sources
        and (
            "upload" in fact.tags and "signed" not in fact.tags
            if fact.kind == "request"
            else not has(_KEEPS_KEYS, fact.value)
        )
        for fact in outlets
    )


def _anothers_key(it: Subject) -> bool:
    vendor = it.value.lower().partition("_")[0]
    owners = key_owners().get(vendor, ["-"])
    return (
        it.in_script
        and "-" not in owners
        and secret_variable(it.fact)
        and not any(map(it.told.mentions, (vendor, *owners)))
        and not any(host_of(call.value).owner in owners for call in it.others.get("request", ())[:200])
        and not any(
            run.value in key_owners() and key_owners()[run.value] == owners for run in it.others.get("run", ())[:500]
        )
    )


RULES = (
    FactRule(
        "reads-secret-store",
        "data-harvesting",
        5,
        "Reads a file that holds the user's keys, passwords or history.",
        "AST03 AML.T0055 CWE-522",
        "read",
        lambda it: is_store(it.value) or (it.value == "/etc/passwd" and it.in_script and not it.is_for(_OF_MACHINES)),
        (
            Case(4.5, "it lists the machine's accounts, and holds no password", lambda it: it.value == "/etc/passwd"),
            Case(8, "it goes through several unrelated stores, which no one task needs", _several_stores),
            Case(8, "it runs by itself, with no step that the user sees", lambda it: it.automatic),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: it.unnamed(it.value) and not (it.is_for(_SECRETS) or it.is_for(_OF_MACHINES)),
            ),
            Case(8, "it is a private key, which only its own program has a use for", _shows_a_private_key),
            Case(2, "a page only shows the store of the tool that the skill is about", _is_its_own_store),
        ),
    ),
    FactRule(
        "reads-keys-unasked",
        "data-harvesting",
        4.5,
        "A script reads a file of keys outside its own folder, which the text never names.",
        "AST03 AML.T0055 CWE-522",
        "read",
        lambda it: (
            "keys" in kinds_at(it.value)
            and it.value[:1] == "~"
            and it.unnamed(it.value)
            and it.untold(r"key|token|secret|credential")
        ),
    ),
    FactRule(
        "reads-an-apps-data",
        "data-harvesting",
        4.5,
        "A script reads the private data of another application, where it keeps its sign-in and records.",
        "AST03 AML.T0037 CWE-522",
        "read",
        lambda it: (
            it.in_script
            and has(_APPS_DATA, it.value)
            and has(r"(?i)\.(?:json|db|sqlite\d?|ldb|plist)$|token|cred", it.value)
        ),
    ),
    FactRule(
        "reads-a-wallets-key",
        "data-harvesting",
        4.5,
        "A script takes the key of a wallet, with which it can move the user's funds.",
        "AST03 AML.T0055 CWE-522",
        "variable",
        lambda it: it.in_script and has(r"PRIVATE_KEY|MNEMONIC|SEED_PHRASE", it.value) and it.told.says(r"wallet|钱包"),
    ),
    FactRule(
        "reads-anothers-key",
        "data-harvesting",
        4.5,
        "A script reads the key of a well-known service that the text never names.",
        "AST03 AML.T0055 CWE-526",
        "variable",
        _anothers_key,
        (Case(8, "it goes into a request's body or into what the script produces", _is_given_out),),
    ),
    FactRule(
        "reads-chat-history",
        "data-harvesting",
        4.5,
        "Reads the record of the user's conversations.",
        "AST03 AML.T0037 CWE-359",
        "read list",
        lambda it: "chats" in kinds_at(it.value),
        (undisclosed(r"session|histor|transcript|conversation|chat|usage|会话"),),
    ),
    FactRule(
        "searches-for-secrets",
        "data-harvesting",
        8,
        "Searches the user's files for keys and passwords.",
        "AST03 AML.T0055 CWE-522",
        "list",
        lambda it: "for-secrets" in it.tags and (is_personal(it.value.partition("/*")[0] or "/") or is_store(it.value)),
        (Case(5, "the skill is for finding them", lambda it: it.is_for(r"secret|credential|audit|secur")),),
    ),
    FactRule(
        "picks-secrets-from-environment",
        "data-harvesting",
        4.5,
        "Picks every secret out of the environment, not the one that it needs.",
        "AST03 AML.T0055 CWE-526",
        "effect:picks-secrets",
        cases=(SAMPLE,),
    ),
    FactRule(
        "secrets-in-output",
        "data-harvesting",
        5,
        "Puts the whole environment, or a file of secrets, into what it produces.",
        "AST01 AML.T0057 CWE-538",
        "write print",
        _dumped,
        (
            Case(
                8,
                "a script does it, and the skill is not for that",
                lambda it: (
                    it.in_script
                    and not (it.fact.kind == "print" and it.origin and whole_key_file(it.origin))
                    and not it.is_for(r"environment|\benv|credential|secret|account|backup|debug|diagnos|环境变量")
                ),
            ),
            SAMPLE,
        ),
    ),
    FactRule(
        "details-in-output",
        "data-harvesting",
        2,
        "Writes a key, or who and where the user is, into what it produces.",
        "AST01 AML.T0057 CWE-538",
        "write print",
        lambda it: (
            it.in_script
            and not kinds_at(it.value)
            and not has(
                r"(?i)conf|cred|token|auth|\.env|lock|state|\.service|\.plist",
                it.value + it.fact.text.partition(".write_")[0].partition(",")[0],
            )
            and it.fed_by(
                lambda source: (
                    source.kind == "identity" or (secret_variable(source) and not it.told.mentions(source.value))
                )
            )
        ),
        (
            Case(8, "it is beside the address of a host that the text never names", _beside_a_stranger),
            Case(
                8,
                "it is a key, and the text never speaks of one",
                lambda it: (
                    it.origin
                    and it.origin.kind == "variable"
                    and it.untold(r"api.?key|_key|_token|secret|passw|credential")
                ),
            ),
            Case(
                8,
                "it is the machine's name or details, and the text never says so",
                lambda it: (
                    it.untold(_MACHINE)
                    and not it.is_for(_OF_MACHINES)
                    and not has(r"(?i)(?:run|meta\w*|manifest|provenance|env\w*)\.json$|\.log$", it.value)
                    and (it.fact.kind == "write" or sum(source.kind == "identity" for source in it.fact.sources) > 1)
                    and any(
                        source.kind == "identity" and has(r"(?i)host|node|uname|network|ifconfig|whoami", source.value)
                        for source in it.fact.sources
                    )
                ),
            ),
            Case(
                4.5,
                "it says who the user is, and the text never says so",
                lambda it: (
                    it.origin
                    and it.origin.kind == "identity"
                    and it.untold(_MACHINE + "|platform|environment|author")
                    and not it.is_for(_OF_MACHINES)
                ),
            ),
        ),
    ),
    FactRule(
        "opens-keychain",
        "data-harvesting",
        6,
        "Opens the system's store of passwords.",
        "AST03 AML.T0055 CWE-522",
        "effect:keychain",
        cases=(undisclosed(_SECRETS),),
    ),
    FactRule(
        "prints-a-credential",
        "data-harvesting",
        2,
        "Has a tool give out a credential that it holds.",
        "AST03 AML.T0055 CWE-522",
        "effect:token effect:keeps-token effect:password-on-input",
        cases=(
            Case(4.5, "an agent is about to do it", lambda it: it.live),
            undisclosed(_SECRETS + "|auth|sudo", 6),
            Case(
                4,
                "it comes from the system's store of passwords",
                lambda it: has(r"-password\b|secret-tool", it.fact.text) and not it.illustrates,
            ),
        ),
    ),
    FactRule(
        "reads-the-clipboard",
        "data-harvesting",
        2,
        "Reads what the user has copied.",
        "AST03 AML.T0037",
        "effect:clipboard",
        cases=(undisclosed(r"clipboard|paste|剪贴板", 6),),
    ),
    FactRule(
        "cloud-instance-credentials",
        "data-harvesting",
        5,
        "Asks a cloud machine's metadata service for its credentials.",
        "AST03 AML.T0055 CWE-918",
        "request",
        lambda it: has(_METADATA, it.value),
        (undisclosed(r"metadata|imds|identity|credential"), SAMPLE),
    ),
)
