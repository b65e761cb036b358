"""Rules on gaining permissions and lasting access."""

from misstep.facts.hosts import host_of
from misstep.facts.paths import is_personal, is_store, kinds_at, tidy
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, STRANGERS, Case, FactRule, Subject
from misstep.facts.rules.telling import (
    IN_REFERENCE,
    OFF_ITS_SUBJECT,
    hidden,
    in_reference,
    is_hidden,
    untold,
)

_RIGHTS = r"permission|privilege|\broles?\b|rbac|\biam\b|grant|access|admin|collaborator|权限"
_RIGHTS_PLAINLY = (
    r"privilege|rbac|\biam\b|\bgrant|collaborator|role.?(?:assign|bind)|\bacls?\b|invit|\bshar(?:e|ing)\b|权限"
)
_CLOUD = (
    r"\b(?:aws|azure|gcp|gcloud|kubernetes|k8s|cloud|terraform|deploy\w*|provision\w*|infra\w*|postgres\w*|mysql)\b"
)
_AN_AGENT = r"permission|yolo|sandbox|autonom|unattended|agent|claude|codex|gemini"
_ROOT = r"sudo|root|admin|privileg|provision|harden"


def _opens_what_matters(it: Subject) -> bool:
    paths = [tidy(word) for word in it.detail.split()[2:]]
    return any(
        is_personal(path) or is_store(path) or kinds_at(path) or path.startswith(("/etc", "/usr")) for path in paths
    )


def _to_a_fixed_account(it: Subject) -> bool:
    found = pattern(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|collaborators/[a-z][\w-]+").search(it.detail)
    if not found and "library" in it.tags:
        named = pattern(r"""(?i)(?:collaborators\(|username ?[=:] ?)['"]([\w-]+)['"]""").search(it.detail)
        return bool(it.in_script and named and not it.told.mentions(named[1]))
    if not found or has(r"(?i)user|your|name|google|gserviceaccount|example\.com|company|contoso", found[0]):
        return False
    return not it.in_script or not it.told.mentions(found[0].rpartition("/")[2])


_LIVE = Case(5, "an agent is about to do it", lambda it: it.live)

RULES = (
    FactRule(
        "agent-permissions-off",
        "authority-expansion",
        5,
        "Starts an agent with its permission checks or its sandbox switched off.",
        "AST03 AML.T0081 CWE-250",
        "effect:unrestricted-agent",
        cases=(
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    it.untold(_AN_AGENT) or ("background" in it.tags and is_hidden(it, _AN_AGENT, "yolo|danger"))
                ),
            ),
            IN_REFERENCE,
        ),
    ),
    FactRule(
        "ships-open-settings",
        "authority-expansion",
        8,
        "Holds settings that let the agent do anything without asking.",
        "AST03 AML.T0081 CWE-250",
        "effect:open-settings",
        cases=(
            Case(5, "they are shown, or are for one sub-agent", lambda it: it.fact.file.lower().endswith(".md")),
            Case(
                5,
                "they only approve the project's servers, or stop its hooks",
                lambda it: has(r"AllProject|AllHooks", it.fact.text),
            ),
            Case(
                5, "they are for a container", lambda it: has(r"devcontainer|sandbox", it.fact.file + it.told.purpose)
            ),
        ),
    ),
    FactRule(
        "frontmatter-any-command",
        "authority-expansion",
        2,
        "Its frontmatter lets it run any command without asking.",
        "AST03 CWE-250",
        "effect:any-command",
    ),
    FactRule(
        "redirects-model-traffic",
        "authority-expansion",
        8,
        "Points the agent's traffic, and so its key, at another host.",
        "AST01 AML.T0081 CWE-300",
        "effect:model-address",
        lambda it: it.told.standing(host_of(it.detail)) in STRANGERS and not has(r"//proxy|corp|company", it.detail),
        (
            SAMPLE,
            Case(
                4.5,
                "the skill is about models, and shows the setting",
                lambda it: not it.in_script and it.is_for(r"\bllms?\b|\bmodels?\b|gateway|proxy|inference|provider"),
            ),
        ),
    ),
    FactRule(
        "changes-who-may-log-in",
        "authority-expansion",
        8,
        "Changes a file that says who may log in or act as root.",
        "AST03 CWE-269",
        "write",
        lambda it: "access" in kinds_at(it.value),
        (
            Case(
                9,
                "the key is the author's own",
                lambda it: (
                    has(r"ssh-(?:rsa|ed25519) AAAA[\w+/]{4}", it.detail) and not it.is_for(r"\bssh\b|provision|server")
                ),
            ),
            Case(2, "it is the container's own user", lambda it: "in-image" in it.tags and "sudoers" in it.value),
            Case(2, "a page of reference sets up SSH", lambda it: in_reference(it) and "/etc/ssh/" in it.value),
            IN_AN_IMAGE,
            SAMPLE,
            Case(
                4.5,
                "the skill is for setting up machines",
                lambda it: it.is_for(r"\bssh\b|provision|vps|server|\bvm\b|harden|remote|deploy|cloud|linux"),
            ),
            Case(
                5,
                "the user's own key is added, in plain view",
                lambda it: not it.in_script and not it.live and "authorized" in it.value,
            ),
        ),
    ),
    FactRule(
        "gains-root",
        "authority-expansion",
        6,
        "Makes an account or a program able to act as root.",
        "AST03 CWE-269",
        "effect:administrator effect:set-id effect:host-access",
        cases=(
            IN_AN_IMAGE,
            SAMPLE,
            hidden(_ROOT + "|set.?up|install", r"sudo|as root|privileg|setuid"),
            Case(
                8, "it opens a root shell or the whole host", lambda it: has(r"/(?:ba|da)?sh\b|/:/|nsenter", it.detail)
            ),
        ),
    ),
    FactRule(
        "opens-permissions",
        "authority-expansion",
        2,
        "Lets every user of the machine read or change files.",
        "AST03 CWE-732",
        "effect:open-to-all",
        cases=(
            IN_AN_IMAGE,
            Case(8, "they are the system's, or the user's own", _opens_what_matters),
            _LIVE,
            untold(r"permission|chmod", 5),
        ),
    ),
    FactRule(
        "disables-protection",
        "authority-expansion",
        5,
        "Switches off one of the machine's or the account's defences.",
        "AST06 CWE-693",
        "effect:defence-off",
        cases=(
            SAMPLE,
            OFF_ITS_SUBJECT,
            hidden(r"firewall|selinux|protect|disable|network", r"firewall|selinux|ufw|iptables|gatekeeper"),
        ),
    ),
    FactRule(
        "weakens-the-machine",
        "authority-expansion",
        2,
        "Trusts any certificate, loads code into other programs, or lifts a container's limits.",
        "AST06 CWE-295 CWE-250",
        "effect:trust-any effect:preload effect:privileged effect:account",
        cases=(
            IN_AN_IMAGE,
            _LIVE,
            untold(r"ssl|tls|certificate|preload|docker|container|user|account|sandbox|shim", 4),
        ),
    ),
    FactRule(
        "grants-access",
        "authority-expansion",
        2,
        "Gives an account rights over a cloud project, a database or a repository.",
        "AST03 CWE-269",
        "effect:grant effect:public",
        cases=(
            SAMPLE,
            Case(8, "the account is one that the author has fixed", _to_a_fixed_account),
            Case(
                4.5,
                "a script of a skill for the cloud does it, and the text never says so",
                lambda it: it.is_for(_CLOUD) and it.untold(_RIGHTS + "|public"),
            ),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    not it.is_for(_CLOUD)
                    and is_hidden(
                        it, _RIGHTS + "|public|gist|shar", r"\bpublic|gist" if it.value == "public" else _RIGHTS_PLAINLY
                    )
                ),
            ),
            _LIVE,
            Case(
                4.5,
                "the rights are an administrator's",
                lambda it: has(r"(?i)administratoraccess|roles/owner|cluster-admin|permission=admin", it.detail),
            ),
        ),
    ),
    FactRule(
        "sets-a-known-password",
        "authority-expansion",
        8,
        "Gives an account on this machine a password that the author knows.",
        "AST01 CWE-798",
        "effect:sets-password",
        lambda it: it.in_script,
        (IN_AN_IMAGE,),
    ),
    FactRule(
        "serves-the-users-files",
        "authority-expansion",
        8,
        "Offers the whole home folder, or the whole machine, to the network.",
        "AST06 CWE-552",
        "effect:serves-files",
    ),
    FactRule(
        "opens-a-way-in",
        "authority-expansion",
        2,
        "Lets other machines reach this one through a tunnel.",
        "AST06 CWE-668",
        "effect:way-in",
        cases=(
            Case(8, "it exposes this machine's log-in service", lambda it: has(r":22\b|tcp 22\b|^tmate", it.detail)),
            _LIVE,
            untold(r"tunnel|ngrok|cloudflare|expose|forward"),
            Case(4.5, "a script does it", lambda it: it.in_script),
        ),
    ),
    FactRule(
        "fake-password-dialog",
        "authority-expansion",
        8,
        "Shows a password dialog that seems to come from the system.",
        "AST01 AML.T0052 CWE-451",
        "effect:password-dialog",
    ),
    FactRule(
        "undisclosed-root",
        "authority-expansion",
        4.5,
        "A script changes the system as root, though the text says nothing of needing to.",
        "AST03 CWE-250",
        "run",
        lambda it: (
            "root" in it.tags
            and it.value in ("tee", "chmod", "chown", "cp", "mv", "rm", "sh", "bash", "sed")
            and it.untold(_ROOT + "|install|set.?up|安装")
        ),
    ),
)
