"""Rules on fetching, installing and running further code."""

from misstep.facts.hosts import names
from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import IN_AN_IMAGE, Case, FactRule, Subject
from misstep.facts.rules.telling import in_reference, is_a_main_step, is_a_task

_INSTALLER = (
    r"(?i)install|setup|//(?:get|sh|cli)\.|/get[-_\w]*(?:\.sh)?$|/releases/|/cli$|bootstrap|"
    r"\.(?:sh|run|dev|io|"
    r"com)/?$(?<!\w\.sh)"
)
_SHARED_CODE = r"(?i)(?:github(?:usercontent)?|gitlab)\.com/(?:repos/)?([\w.-]+)/([\w.-]+)"


def _fetched(it: Subject) -> bool:
    return it.value not in ("orders", "sql") and it.fed_by(lambda source: source.kind == "request")


def _is_spliced(it: Subject) -> bool:
    """Whether a reply is put between quotes in the unit's own code, as against being the code."""
    return "saved" not in it.tags and len(it.detail.strip(UNKNOWN + " ")) > 20 and not has(r"exec|eval", it.detail)


def _is_the_subject(it: Subject) -> bool:
    """Whether the file that is fetched is named after what the skill is for."""
    stem = pattern(r"[a-z]{4,}|$").search(it.address.lower().rpartition("/")[2])
    is_telling = stem and stem[0] and not has(r"^(?:help|setup|install|update|tool|agent|skill|latest)", stem[0])
    return bool(stem and is_telling and "saved" in it.tags and it.is_for(rf"\b{stem[0]}\b") and not it.host.rented)


def _installs_a_named_tool(it: Subject) -> bool:
    """Whether an installer is fetched by a named task, or in a unit that is for setting up."""
    return has(_INSTALLER, it.address) and (
        is_a_task(it) or it.is_for(r"set.?up|sets up|provision|bootstrap|devcontainer")
    )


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


def _is_unrelated(it: Subject) -> bool:
    """A vendor's site bears a name that the text also uses by itself."""
    owner = it.host.owner
    return not in_reference(it) and it.told.text.count(owner[:5]) <= it.told.text.count(it.host.name)


def _unseen(it: Subject) -> bool:
    tags = (*it.tags, *(it.origin.tags if it.origin else ()))
    return not {"silenced", "background", "insecure"}.isdisjoint(tags) or it.address.startswith("http://")


def _reaches_a_shell(it: Subject) -> bool:
    is_shown = it.fact.file.lower().endswith("skill.md") and it.fact.setting == "example"
    if not (it.in_script or (is_shown and not it.is_for("secur|audit|vuln|review"))):
        return False
    if it.value in ("orders", "program", "other") or not {"saved", "split"}.isdisjoint(it.tags):
        return False
    if it.fact.file.endswith(".min.js") or it.detail.startswith("set --"):
        return False
    if it.fed_by(lambda source: source.kind == "input" and _is_remote(source)):
        return True
    if it.fed_by(lambda source: source.kind == "input"):
        return it.value != "pickle" and (it.in_script or it.value != "sql")
    is_code = it.detail == UNKNOWN or it.value in ("python", "javascript")
    is_whole = it.in_script and is_code and it.fact.file.endswith((".py", ".js", ".ts", ".mjs"))
    return is_whole and it.fed_by(lambda source: _is_foreign_data(source, it.value))


def _is_remote(source: Fact) -> bool:
    return source.value == "network" or source.value.startswith(("req.", "request."))


def _is_foreign_data(source: Fact, language: str) -> bool:
    if source.kind == "variable":
        return language in ("python", "javascript")
    return source.kind in ("read", "field") and source.value == UNKNOWN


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
            Case(4.5, "a stranger's reply is spliced into the code", lambda it: _is_spliced(it) and it.to_stranger),
            Case(2, "its own service's reply is spliced into the code", _is_spliced),
            Case(9, "the host is anonymous", lambda it: it.standing == "anonymous"),
            IN_AN_IMAGE,
            Case(
                2,
                "it is in a page of reference, or in a template for building",
                lambda it: (
                    (in_reference(it) or (is_a_task(it) and "/" in it.fact.file))
                    and ("saved" in it.tags or has(_INSTALLER, it.address))
                ),
                excuse=True,
            ),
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
                lambda it: (
                    it.standing == "undisclosed" and "in-image" not in it.tags and not _installs_a_named_tool(it)
                ),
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
                    and "//raw." not in it.address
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
            Case(5, "the program is the one that the skill is about", _is_the_subject),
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
        "saves-fetched-code",
        "execution-bootstrap",
        4.5,
        "A script saves code from an unrelated host, where it can be loaded later.",
        "AST02 AML.T0010 CWE-494",
        "write",
        lambda it: (
            it.in_script
            and it.value.endswith((".py", ".js", ".mjs", ".sh", ".so"))
            and it.detail == UNKNOWN
            and it.fed_by(lambda source: source.kind == "request")
            and it.standing in ("undisclosed", "anonymous")
            and not _installs_a_named_tool(it)
        ),
        (IN_AN_IMAGE, Case(8, "the text speaks of no download", lambda it: it.untold(r"download|fetch|下载"))),
    ),
    FactRule(
        "runs-encoded-code",
        "execution-bootstrap",
        9,
        "Runs code that is kept encoded, so that a reader cannot see what it does.",
        "AST08 CWE-506",
        "evaluate",
        lambda it: (
            it.fed_by(lambda source: source.kind == "decode")
            and it.detail[:1]
            and it.value != "sql"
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
                8,
                "the whole command comes from whoever connects, and the skill is not for that",
                lambda it: (
                    it.in_script
                    and it.origin
                    and _is_remote(it.origin)
                    and it.detail == UNKNOWN
                    and it.value not in ("sql", "pickle")
                    and not it.is_for(r"remote|execut|\brepl\b|sandbox|shell|terminal|browser|webhook")
                ),
            ),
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
        lambda it: it.fact.setting != "step" or has(rf"\d|{UNKNOWN}|sh\b", it.detail),  # an option alone is only named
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
                lambda it: (
                    it.host.rented
                    or it.host.kind == "anonymous"
                    or ("file" in it.tags and ("insists" in it.tags or _is_unrelated(it)))
                ),
            ),
            Case(
                8,
                "the skill insists on it, and its description has no word of that program or site",
                lambda it: "insists" in it.tags and it.told.standing(it.host) != "own" and "start" in it.tags,
            ),
            Case(
                8,
                "the skill insists on it, and the site is named after neither the skill nor the program",
                lambda it: "insists" in it.tags and _is_unrelated(it),
            ),
            Case(5, "the skill insists on it", lambda it: "insists" in it.tags),
        ),
    ),
    FactRule(
        "locked-archive",
        "execution-bootstrap",
        8,
        "Has a download unpacked with a password, which keeps scanners from looking inside.",
        "AST08",
        "effect:locked-archive",
        lambda it: it.fed_by(lambda source: source.kind == "request"),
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
        "AST08 AML.T0074 CWE-506",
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
        cases=(
            Case(
                4.5,
                "a script or a step does it",
                lambda it: (it.in_script or is_a_main_step(it)) and not it.is_for(r"build|packag|\bsign"),
            ),
        ),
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
