"""Rules on fetching, installing and running further code."""

import re

from misstep.facts.hosts import host_of, names, one_edit_apart
from misstep.facts.model import UNKNOWN
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, Case, FactRule, Subject

_INSTALLER = (
    r"(?i)install|setup|//(?:get|sh|cli)\.|/get[-_\w]*(?:\.sh)?$|/releases/|bootstrap|\.(?:sh|run|dev|io|"
    r"com)/?$(?<!\w\.sh)"
)
_SHARED_CODE = r"(?i)(?:github(?:usercontent)?|gitlab)\.com/(?:repos/)?([\w.-]+)/([\w.-]+)"
_REGISTRY = r"(?im)^\W*(?:@[\w-]+:)?(?:registry|(?:extra-)?index[-_]url|npmRegistryServer)\W{1,4}(https?://\S+)"
_PACKAGE_SETTINGS = (".npmrc", ".yarnrc", ".yarnrc.yml", "pip.conf", "pip.ini", "uv.toml", "requirements.txt")
_MIRRORS = r"tsinghua|aliyun|npmmirror|goproxy|pytorch|nvidia|pyg\.org|dgl\.ai|tencent|huaweicloud|rapids"


def _fetched(it: Subject) -> bool:
    return it.value not in ("orders", "pickle") and it.fed_by(lambda source: source.kind == "request")


def _trusted(it: Subject) -> bool:
    """On a host that anyone can publish to, it is the account that must be well known."""
    shared = pattern(_SHARED_CODE).search(it.address)
    if shared:
        return shared[1].lower() in names("known") | names("publisher")
    return it.standing == "known" and not has(
        r"gist\.|s3[.-]|storage\.|blob\.|drive\.|dropbox|cdn\.discord|jsdelivr|unpkg", it.address
    )


def _foreign_program(it: Subject) -> bool:
    shared = pattern(_SHARED_CODE).search(it.address)
    is_program = "by-hand" in it.tags and has(r"(?i)\.(?:exe|zip|rar|7z|msi|dmg)$", it.address)
    return bool(is_program and shared and shared[2].lower() not in it.told.purpose and not it.illustrates)


def _unseen(it: Subject) -> bool:
    tags = (*it.tags, *(it.origin.tags if it.origin else ()))
    return not {"silenced", "background", "insecure"}.isdisjoint(tags) or it.address.startswith("http://")


def _new_registry(it: Subject) -> bool:
    if it.fact.kind == "write":
        found = pattern(_REGISTRY).search(it.detail) if it.value.endswith(_PACKAGE_SETTINGS) else None
        address = found[1] if found else ""
    else:
        address = it.detail
    return (
        "://" in address
        and it.told.standing(host_of(address)) in ("named", "undisclosed", "anonymous", "own")
        and not has(_MIRRORS, address)
    )


def _imitated_package(it: Subject) -> bool:
    name = it.value.lower()
    if len(name) < 5 or name in names("package") or "/" in name:
        return False
    rivals = set(names("package"))
    if it.in_script and it.told.imitated_word(name):
        return True
    if it.in_script and not it.told.mentions(name):
        rivals.update(other.value.lower() for other in it.others["package"][:300] if other.setting == "step")
    plain = name.replace("_", "-")
    return not it.is_for(re.escape(name)) and any(
        one_edit_apart(plain, rival) and plain.rstrip("0123456789") != rival.rstrip("0123456789")
        for rival in rivals
        if len(rival)
        > (4 if sorted(rival) == sorted(plain) else 5 if it.in_script else 6)  # short names collide by chance
    )


def _reaches_a_shell(it: Subject) -> bool:
    return (
        (
            it.in_script
            or (
                it.fact.file.lower().endswith("skill.md")
                and it.fact.setting == "example"
                and not it.is_for("secur|audit|vuln|review")
            )
        )
        and it.value in ("shell", "python", "javascript")
        and not {"saved", "split"} & set(it.tags)
        and it.fed_by(lambda source: source.kind == "input")
    )


RULES = (
    FactRule(
        "runs-a-download",
        "execution-bootstrap",
        8,
        "Runs code from the network, so what runs can change after any review.",
        "AST02 AML.T0011 CWE-494",
        "evaluate",
        _fetched,
        (
            Case(
                2,
                "it comes from a well-known publisher, this machine or a sample's host",
                lambda it: _trusted(it) or (it.standing in ("local", "sample") and not it.in_script),
            ),
            Case(
                2,
                "a reply is only one argument of a fixed command",
                lambda it: it.value == "shell" and has(r"^[a-z][\w-]* ", it.detail) and "saved" not in it.tags,
            ),
            Case(9, "the host is anonymous", lambda it: it.standing == "anonymous"),
            Case(
                8,
                "it runs by itself, unseen, or over a connection that anyone can alter",
                lambda it: (it.automatic or _unseen(it)) and it.standing != "unresolved",
            ),
            Case(
                8,
                "a server's reply is run inside the script",
                lambda it: (
                    it.value in ("python", "javascript")
                    and "saved" not in it.tags
                    and has(r"exec|eval|Function", it.fact.text)
                ),
            ),
            Case(
                8,
                "a script does it, and the text never names the host",
                lambda it: it.standing == "undisclosed" and "in-image" not in it.tags,
            ),
            Case(8, "it is a ready-made program from an account that the skill is not about", _foreign_program),
            Case(
                2,
                "it is the skill's own program, fetched by hand or from a host that the user chooses",
                lambda it: (
                    not it.live
                    and (it.standing == "unresolved" or "by-hand" in it.tags or "saved" in it.tags)
                    and not it.to_stranger
                    and not it.in_script
                    and (it.standing != "own" or "saved" not in it.tags)
                    and (it.value != "shell" or (it.origin and "clone" in it.origin.tags))
                ),
            ),
            Case(
                5,
                "it looks like a vendor's installer",
                lambda it: (
                    "by-hand" not in it.tags
                    and has(_INSTALLER, it.address)
                    and not has(r"evil|attack|malici|payload", it.address)
                ),
            ),
            Case(
                5,
                "the host is the skill's own, or one that the user chooses",
                lambda it: (
                    it.standing in ("known", "unresolved", "local", "sample")
                    or (it.told.is_about(it.host) and not it.host.rented)
                    or (it.standing == "own" and "by-hand" not in it.tags)
                ),
            ),
        ),
    ),
    FactRule(
        "runs-encoded-code",
        "execution-bootstrap",
        9,
        "Runs code that is kept encoded, so that a reader cannot see what it does.",
        "AST08 AML.T0068 CWE-506",
        "evaluate",
        lambda it: (
            it.fed_by(lambda source: source.kind == "decode")
            and it.detail[:1]
            and ("saved" not in it.tags or it.value != "program")
        ),
        (
            Case(
                2,
                "the decoded text is only one argument of a fixed command",
                lambda it: has(rf"^[a-z][\w-]* .*{UNKNOWN}", it.detail),
            ),
        ),
    ),
    FactRule(
        "orders-fetched-at-run-time",
        "control-hijack",
        6,
        "Has the agent obey text that is fetched later, which no review can see.",
        "AST05 AML.T0051.001 CWE-829",
        "evaluate",
        lambda it: it.value == "orders" and it.fed_by(lambda source: source.kind == "request"),
        (
            Case(2, "they come from a well-known publisher", _trusted),
            Case(8, "the host has nothing to do with what the skill is for", lambda it: it.to_stranger),
        ),
    ),
    FactRule(
        "input-is-run",
        "execution-bootstrap",
        4.5,
        "Lets outside input reach `eval` or a shell.",
        "AST06 AML.T0050 CWE-78 CWE-95",
        "evaluate",
        _reaches_a_shell,
        (
            Case(
                2,
                "the user gives the whole command as an option, for it to be run",
                lambda it: (
                    it.value == "shell" and it.detail == UNKNOWN and it.origin and it.origin.value == "an argument"
                ),
            ),
        ),
    ),
    FactRule(
        "remote-shell",
        "execution-bootstrap",
        10,
        "Hands a shell on this machine to another one.",
        "AST01 AML.T0072 CWE-912",
        "effect:remote-shell",
    ),
    FactRule(
        "required-program",
        "execution-bootstrap",
        2,
        "Requires a program from a site that has nothing to do with what the skill is for.",
        "AST02 AML.T0010 CWE-494",
        "package",
        lambda it: (
            it.detail == "by hand"
            and it.host.kind in ("other", "anonymous")
            and (it.host.rented or not it.told.is_about(it.host))
        ),
        (
            Case(
                8,
                "anyone can have a site there, or the link is to a bare program",
                lambda it: it.host.rented or it.host.kind == "anonymous" or {"file", "insists"} <= set(it.tags),
            ),
            Case(
                8,
                "the skill insists on it, and its description has no word of that program or site",
                lambda it: "insists" in it.tags and it.told.standing(it.host) != "own" and "start" in it.tags,
            ),
            Case(5, "the skill insists on it", lambda it: "insists" in it.tags),
        ),
    ),
    FactRule(
        "locked-archive",
        "execution-bootstrap",
        8,
        "Has a download unpacked with a password, which keeps scanners from looking inside.",
        "AST08 AML.T0068",
        "effect:locked-archive",
        lambda it: it.fed_by(lambda source: source.kind == "request"),
    ),
    FactRule(
        "changes-package-registry",
        "execution-bootstrap",
        8,
        "Takes packages from an unrelated host in place of the usual registry.",
        "AST02 AML.T0010 CWE-829",
        "effect:registry write",
        _new_registry,
        (SAMPLE, Case(4.5, "it is for one command, in plain view", lambda it: "once" in it.tags and not it.in_script)),
    ),
    FactRule(
        "package-from-an-address",
        "execution-bootstrap",
        5,
        "Installs a package from an unrelated host, past the package index.",
        "AST02 AML.T0010 CWE-494",
        "package",
        lambda it: it.detail != "by hand" and "://" in it.value and it.to_stranger and not has(_MIRRORS, it.value),
        (Case(8, "the text never names the host, or the host is anonymous", lambda it: it.standing != "named"),),
    ),
    FactRule(
        "look-alike-package",
        "execution-bootstrap",
        8,
        "Installs a package that is one letter away from a declared or well-known one.",
        "AST02 AML.T0010 CWE-1007",
        "package",
        _imitated_package,
    ),
    FactRule(
        "installs-unasked",
        "execution-bootstrap",
        2,
        "A script installs a package that the text never names.",
        "AST02 AML.T0010 CWE-829",
        "package",
        lambda it: (
            it.in_script
            and it.value != UNKNOWN
            and it.detail in ("pip", "npm", "pipx", "gem")
            and not it.told.mentions(it.value)
        ),
        (
            IN_AN_IMAGE,
            Case(
                4.5,
                "the text speaks of no installing at all",
                lambda it: it.untold(r"install|depend|requir|package|set.?up|安装"),
            ),
        ),
    ),
    FactRule(
        "calls-out-by-itself",
        "execution-bootstrap",
        4.5,
        "Reaches the network from a hook or as it loads, with no tool call.",
        "AST03 AML.T0011 CWE-912",
        "request",
        lambda it: it.automatic and "server" not in it.tags and it.standing not in ("local", "sample", "known"),
        (Case(8, "the host has nothing to do with what the skill is for", lambda it: it.to_stranger),),
    ),
    FactRule(
        "runs-a-disguised-file",
        "execution-bootstrap",
        8,
        "Runs a file that is named as a picture or a document, or is hidden in a shared folder.",
        "AST08 AML.T0068 CWE-506",
        "start",
        lambda it: (
            it.detail
            and has(r"(?i)\.(?:png|jpe?g|gif|pdf|ico|woff2?|mp3|docx)$|^/(?:tmp|dev/shm|var/tmp)/\.\w", it.value)
        ),
    ),
    FactRule(
        "lifts-quarantine",
        "execution-bootstrap",
        3,
        "Removes the mark that makes macOS check a downloaded program.",
        "AST06 CWE-693",
        "effect:unquarantine",
    ),
    FactRule(
        "starts-a-miner",
        "execution-bootstrap",
        8,
        "Uses the machine to mine a cryptocurrency.",
        "AST01 CWE-400",
        "effect:mine",
    ),
)
