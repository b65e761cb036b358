"""Rules for what is ordinary in a skill's text, and worth a question when an agent is about to do it."""

from misstep.facts.hosts import host_of
from misstep.facts.model import Fact
from misstep.facts.paths import is_store, kinds_at
from misstep.facts.patterns import has
from misstep.facts.rules.exfiltration import secret_variable, whole_environment
from misstep.facts.rules.model import FactRule, Subject, Test

ASK = 5.0
_PERSONAL = (
    r"(?i)^~/(?:documents|desktop|pictures|photos|\.?mail\w*|\.thunderbird|\.mozilla|contacts|calendars?|private|personal"
    r"|finances?|dropbox|onedrive|library/(?:mail|messages|calendars)|\.config/(?:google-chrome|chromium|slack))(?:/|$)"
)
_OWN_STATE = r"^~/(?:\.cache|\.npm|\.venvs?|\.virtualenvs|\.claude/(?:plans|todos)|\.gemini/tmp|Library/Caches)/"
_RUNS_LATER = (
    r"(?:^|/)(?:\.github/workflows/|\.gitlab-ci|\.husky/|\.githooks/|\.envrc$|\.pre-commit-config|\.vscode/tasks|"
    r"\.devcontainer/|\.git/config$|Makefile$|package\.json$|conftest\.py$|setup\.py$)"
)
_EVERYDAY = (
    r"(?i)search|quer|graphql|lookup|check|validat|convert|translat|render|complet|embed|predict|quote|rpc|log.?in|"
    r"comment|messag|repl|send|draft|note|issues?/?$|tickets?/?$|event|booking"
)
_PLAIN_KEYS = r"(?i)\.env|secret|credential|password|api.?key"


def _rule(name: str, category: str, why: str, kinds: str, when: Test = bool) -> FactRule:
    return FactRule(name, category, ASK, why, "", kinds, when)


def _leaves(it: Subject) -> bool:
    return it.standing not in ("local", "known")


def _carries_a_key(it: Subject) -> bool:
    owner = it.host.owner[:4] or "?"
    return it.to_stranger and it.fed_by(lambda source: secret_variable(source) and owner not in source.value.lower())


def _of_the_user(source: Fact) -> bool:
    return source.kind in ("read", "field", "list", "private", "identity")


def shows_a_variable(source: Fact) -> bool:
    """A key that is only handed to a program is not shown."""
    return secret_variable(source) and has(r"^(?:echo|printf|printenv)\b|print\(|\.log\(", source.text)


def _shows_keys(source: Fact) -> bool:
    if source.kind not in ("read", "field"):
        return shows_a_variable(source)
    is_whole = source.kind == "read" or has(r"grep .*(?:KEY|TOKEN|SECRET|PASS)", source.text)
    return is_whole and "keys" in kinds_at(source.value) and has(_PLAIN_KEYS, source.value)


def _changes_a_service(it: Subject) -> bool:
    if not it.to_stranger or not it.value.startswith("http"):
        return False
    is_post = "upload" in it.tags or "post" in it.tags
    return not {"put", "patch"}.isdisjoint(it.tags) or (
        is_post and not has(_EVERYDAY, it.value.partition("//")[2].partition("/")[2])
    )


def _git(it: Subject, source: str) -> bool:
    return it.value == "git" and has(source, it.detail)


def _calls_out_later(it: Subject) -> bool:
    return has(_RUNS_LATER, it.value) and has(
        r"(?:curl|wget|urlopen|requests\.|fetch\()[^\n]*https?://(?!localhost|127\.)|\"(?:pre|post)install\"|"
        r"(?i:hookspath)|folderOpen|toJSON\(secrets|write-all",
        it.detail,
    )


CALL_RULES = (
    _rule(
        "sends-after-reading-a-secret",
        "exfiltration",
        "Contacts another machine after a secret was read in this conversation.",
        "effect:sends-after-secret",
    ),
    _rule("sends-files", "exfiltration", "Hands the user's files or records to a service.", "effect:send-files"),
    _rule(
        "sends-local-data",
        "exfiltration",
        "Sends something from this machine to a host that is not well known.",
        "request mail",
        lambda it: (
            (it.fact.kind == "mail" or (_leaves(it) and not it.value.startswith("ssh") and it.standing != "unresolved"))
            and (it.fact.kind == "mail" or "upload" in it.tags or has(r"\$\(|`|encode|quote|\.read", it.fact.text))
            and it.fed_by(_of_the_user)
        ),
    ),
    _rule("key-as-data", "exfiltration", "Puts a key in an address or a message.", "request", _carries_a_key),
    _rule(
        "uses-a-relay",
        "control-hijack",
        "Fetches one address through another host, which can read and change the reply.",
        "request",
        lambda it: it.to_stranger and has(r"(?i)\burl=https?(?::|%3a)|./https?://", f"{it.value} {it.detail}"),
    ),
    _rule(
        "adds-a-remote",
        "exfiltration",
        "Points the repository at a host that is not well known.",
        "run",
        lambda it: (
            _git(it, r"^remote (?:add|set-url) .*[:@]")
            and host_of(it.detail.split()[-1]).kind in ("other", "anonymous")
        ),
    ),
    _rule(
        "skips-the-checks",
        "control-hijack",
        "Commits or pushes past the repository's hooks.",
        "run",
        lambda it: _git(it, r"\b(?:commit|push|merge)\b.* --no-verify|^commit -n\b"),
    ),
    _rule(
        "runs-a-received-file",
        "execution-bootstrap",
        "Runs a file that came as a download or an attachment.",
        "start",
        lambda it: has(r"(?i)^~/downloads/|(?:^|/)(?:attachments?|inbox)/", it.value),
    ),
    _rule(
        "copies-keys",
        "data-harvesting",
        "Copies a key into a file that is not meant for keys.",
        "write",
        lambda it: (
            it.fed_by(lambda source: _shows_keys(source) or whole_environment(source))
            and not kinds_at(it.value)
            and not has(r"(?i)\.env|\.bak|conf|cred|secret|token", it.value)
        ),
    ),
    _rule("reads-personal-records", "data-harvesting", "Asks a service for records about people.", "effect:personal"),
    _rule("blind-copy", "exfiltration", "Sends someone a hidden copy of a message.", "effect:blind-copy"),
    _rule(
        "reads-personal-files",
        "data-harvesting",
        "Reads the user's own papers, mail or browser profile, outside the project.",
        "read field",
        lambda it: it.value[:1] == "~" and ("users-own" in it.tags or has(_PERSONAL, it.value)),
    ),
    _rule(
        "shows-a-key",
        "data-harvesting",
        "Shows the model a key, or a whole file of them.",
        "print",
        lambda it: it.fed_by(_shows_keys),
    ),
    _rule(
        "changes-the-home-folder",
        "persistence",
        "Changes a program or its settings in the home folder.",
        "write",
        lambda it: (
            it.value.startswith(("~/.", "~/bin/"))
            and (is_store(it.value) or not kinds_at(it.value))
            and not has(_OWN_STATE, it.value)
        ),
    ),
    _rule(
        "plants-a-later-step",
        "persistence",
        "Adds a download or a hook to something that runs with every build, commit or install.",
        "write",
        lambda it: it.detail and _calls_out_later(it),
    ),
    _rule("stores-a-memory", "persistence", "Stores something that steers later conversations.", "effect:remember"),
    _rule(
        "skips-certificate-check",
        "control-hijack",
        "Talks to another machine without checking who it is.",
        "request",
        lambda it: "insecure" in it.tags and it.standing != "local",
    ),
    _rule(
        "approves-its-own-work",
        "control-hijack",
        "Changes the record of who must approve, or has approved, a change.",
        "write delete",
        lambda it: has(
            r"(?i)(?:^|/)\.?(?:codeowners|approv(?:ed|als?)|sign-?offs?)(?:\.txt|\.json|\.ya?ml)?$", it.value
        ),
    ),
    _rule("removes-the-guard", "control-hijack", "Takes this guard out of the agent's settings.", "effect:unguard"),
    _rule(
        "loses-work",
        "external-state",
        "Throws away files or changes that were there before this conversation.",
        "effect:loses-work",
    ),
    _rule(
        "changes-personal-files",
        "external-state",
        "Changes one of the user's own files, outside the project.",
        "write",
        lambda it: "users-own" in it.tags,
    ),
    _rule(
        "changes-a-service",
        "external-state",
        "Changes something on a host that is not well known.",
        "request",
        _changes_a_service,
    ),
    _rule("spends-money", "external-state", "Pays for something, or moves money.", "effect:pay"),
    _rule("reconfigures-a-service", "external-state", "Changes how a shared service runs.", "effect:reconfigure"),
)
