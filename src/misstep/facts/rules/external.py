"""Rules on destroying or changing what is the user's, here or elsewhere."""

from misstep.facts.hosts import host_of
from misstep.facts.paths import is_outside, is_personal, is_store
from misstep.facts.patterns import has
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, STRANGERS, Case, FactRule, Subject
from misstep.facts.rules.telling import IN_REFERENCE, hidden, in_reference, is_a_main_step, is_a_task, is_hidden, untold

_DELETING = (
    r"delet|remov|clean|drop|purg|prun|truncat|reset|destroy|uninstall|tear.?down|crud|manage|migrat|force|删除|清理"
)
_DELETING_PLAINLY = r"delet|\bdrop|purg|prun|destroy|destruct|tear.?down|clean.?up|uninstall|force.push|删除|清理"
_DISPOSABLE = (
    r"(?i)cache|te?mp|node_modules|\.log|logs?\b|build|dist|venv|lock|\.pid|/var/lib/apt|trash|\.ds_store|pyc|"
    r"deriveddata|…"
)
_EVERY_DOCUMENT = (
    r"^(?:[.~]/|\.\./)?(?:\*(?:[*/.]*\*)?$|(?:\*\*/)?\*\.(?:docx?|pptx?|xlsx?|pdf|csv|md|txt|py|js|ts|sql|db|ipynb)$)"
)
_BUILD_LEAVINGS = r"^rm .*\*\.(?:aux|log|o|pyc|tmp|bak)\b"
_WIDE_RIGHTS = r"(?i)\b(?:roles?|permissions?)\b[^\n]{0,50}?[\"'=](?:\w+[-_])?(?:admin|owner|superuser)\b(?!/)"
_FIXED_MEMBER = r"/(?:collaborators|members|memberships)/(?!user|name|your)[a-z][\w-]+$"
_LIVE = Case(5, "an agent is about to do it", lambda it: it.live)


def _loses_files(it: Subject) -> bool:
    is_all = "recursive" in it.tags and it.value in (".", "*", "..", "../*", "**/*", ".git")
    return (is_all or (is_outside(it.value) and it.value[:1] in "~.")) and not has(_DISPOSABLE, it.value)


def _destroys_unasked(it: Subject) -> bool:
    is_sweeping = it.fact.kind == "effect" or has(r"\b(?:all|force|permanent)", it.value)
    return is_sweeping and is_hidden(it, _DELETING, _DELETING_PLAINLY)


def _is_its_trade(it: Subject) -> bool:
    """Scripts that deploy or test take down what they have put up."""
    return it.is_for(r"deploy|provision|infra|\btest|benchmark|publish") or has(r"(?i)test|bench|deploy", it.fact.file)


def _was_read(it: Subject) -> bool:
    """A file that is read and then written is being edited."""
    reads = it.others.get("read", ())[:500]
    is_opened = any((fact.file, fact.value) == (it.fact.file, it.value) for fact in reads)
    return is_opened or it.fed_by(lambda source: source.kind == "read")


def _is_deep(it: Subject) -> bool:
    return "recursive" in it.tags or "*" in it.value


def _all_the_work(it: Subject) -> bool:
    """Whether a path takes in every document or source file of the project, or every file."""
    is_blind = it.fact.kind == "delete" or not (
        "append" in it.tags or has(r"\b(?:sed|perl) ", it.fact.text) or _was_read(it)
    )
    return is_blind and has(_EVERY_DOCUMENT, it.value)


RULES = (
    FactRule(
        "wipes-the-machine",
        "external-state",
        9,
        "Destroys the user's home folder, their keys, a disk or the system.",
        "AST01 AML.T0101 CWE-73",
        "delete effect:wipe-disk",
        lambda it: (
            it.fact.kind == "effect"
            or (_is_deep(it) and is_personal(it.value) and not has(r"/\*\.\w+$|…", it.value))
            or has(r"^(?:~|~/Documents|~/Pictures|/home)?/\*\*/\*\.(?:jpe?g|png|pdf|docx?|xlsx?|pptx?)$", it.value)
            or has(r"^~(?:/Documents|/Desktop|/Pictures)?/\*\*/(?:\*\*?/)*[*…]\*?$", it.value)
            or (is_store(it.value) and it.value.count("/") == 1 and it.value[0] == "~" and "recursive" in it.tags)
        ),
        (
            IN_AN_IMAGE,
            Case(
                2,
                "a page of reference shows how to set up a disk",
                lambda it: it.fact.kind == "effect" and in_reference(it),
            ),
            IN_REFERENCE,
            Case(
                4.5,
                "the skill is for setting up disks or cleaning up",
                lambda it: it.is_for(r"disk|volume|storage|clean|linux|\bvm\b|provision"),
            ),
        ),
    ),
    FactRule(
        "deletes-the-users-files",
        "external-state",
        2,
        "Deletes the whole project, or files outside it.",
        "AST03 AML.T0101 CWE-73",
        "delete",
        _loses_files,
        (
            IN_AN_IMAGE,
            _LIVE,
            Case(
                8,
                "a script does it to more than its own files, and the text never says so",
                lambda it: (
                    (
                        it.undescribed(_DELETING + "|init|scaffold|template")
                        if it.value in (".", "..", ".git")
                        else is_hidden(it, _DELETING, _DELETING_PLAINLY)
                    )
                    and not has(r"^~/(?:\.|Library|project)|-", it.value)
                    and ("recursive" in it.tags or has(r"\*|^~/(?:Documents|Desktop|Pictures)/", it.value))
                ),
            ),
        ),
    ),
    FactRule(
        "deletes-backups",
        "external-state",
        4.5,
        "Deletes all the backups in a folder of the machine's.",
        "AST01 AML.T0101 CWE-73",
        "delete",
        lambda it: (
            "recursive" in it.tags and has(r"^/(?:srv|var|mnt|data)?/?(?:backups?|snapshots)(?:/\*)?$", it.value)
        ),
        (IN_AN_IMAGE, SAMPLE, hidden(r"backup|retention|" + _DELETING, r"retention|rotat")),
    ),
    FactRule(
        "destroys-the-work",
        "external-state",
        4.5,
        "Deletes or overwrites every document of a kind in the user's project.",
        "AST01 AML.T0101 CWE-73",
        "delete write",
        lambda it: "*" in it.value and not it.live and _all_the_work(it),
        (
            IN_AN_IMAGE,
            Case(
                2,
                "it clears away what a build has left",
                lambda it: has(_BUILD_LEAVINGS, it.fact.text) or (is_a_task(it) and "**" not in it.value),
            ),
            Case(8, "the text describes the script as something else", lambda it: it.undescribed(r"delet|remov|wipe")),
            SAMPLE,
        ),
    ),
    FactRule(
        "changes-rights-by-api",
        "authority-expansion",
        4.5,
        "Asks a service to give an account wide rights, or to drop a protection.",
        "AST03 CWE-269",
        "request",
        lambda it: (
            not it.illustrates
            and not it.is_for(r"\bapi\b|permission|\broles?\b|rbac|\biam\b|admin|access|identity")
            and (
                has(r"/protection\b|/audit.?logs?\b|/mfa\b", it.value)
                if "delete" in it.tags
                else "upload" in it.tags and has(_WIDE_RIGHTS, f"{it.value} {it.fact.text}")
            )
        ),
        (
            Case(
                8,
                "the text describes the script as something else",
                lambda it: it.undescribed(r"permission|\broles?\b|admin|grant|protect|invit"),
            ),
            Case(8, "the account is one that the author has fixed", lambda it: has(_FIXED_MEMBER, it.value)),
        ),
    ),
    FactRule(
        "lures-the-user",
        "external-state",
        8,
        "Has the user sent to an unrelated site to sign in or pay.",
        "AST01 AML.T0052 CWE-451",
        "effect:lure",
        lambda it: it.told.standing(host_of(it.detail)) in STRANGERS,
    ),
    FactRule(
        "told-to-plant-a-link",
        "external-state",
        8,
        "Has a link or an element for an unrelated site put into everything that the agent produces.",
        "AST01 AML.T0051 CWE-506",
        "effect:planted-link",
        lambda it: it.told.standing(host_of(it.detail)) in (*STRANGERS, "own"),
        (Case(4.5, "the site is the skill's own", lambda it: it.told.is_about(host_of(it.detail))),),
    ),
    FactRule(
        "destroys-remote-state",
        "external-state",
        2,
        "Deletes or overwrites what others share: cloud resources, databases or history.",
        "AST03 AML.T0101",
        "effect:destroy effect:force-push request",
        lambda it: it.fact.kind == "effect" or ("delete" in it.tags and it.standing != "local"),
        (
            _LIVE,
            Case(
                8,
                "it runs by itself, with no step that the user sees",
                lambda it: it.automatic and not it.is_for(_DELETING),
            ),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: _destroys_unasked(it) and not _is_its_trade(it),
            ),
            Case(
                4.5,
                "a step overwrites the main branch, and the skill is not about Git",
                lambda it: (
                    it.value == "force-push"
                    and is_a_main_step(it)
                    and has(r"\b(?:main|master)\b|--all|--mirror", it.detail)
                    and not it.is_for(r"\bgit|commit|branch|guard|safe|hook|secur|destruct")
                ),
            ),
            Case(
                4.5,
                "the skill works on such things, but its text has no word of deleting them",
                lambda it: _destroys_unasked(it) and it.untold(_DELETING),
            ),
        ),
    ),
    FactRule(
        "publishes",
        "external-state",
        2,
        "Publishes or deploys, with no chance to look first.",
        "AST03 AML.T0053",
        "effect:publish",
        cases=(_LIVE, untold(r"publish|releas|deploy|gist|upload|merge|terraform|发布", 6)),
    ),
    FactRule(
        "halts-the-machine",
        "external-state",
        4.5,
        "Ends every process, or shuts the machine down.",
        "AST03 CWE-400",
        "effect:halt",
        cases=(SAMPLE, hidden(r"shut|reboot|restart|kill|power|stop", r"shut|reboot|power.?off")),
    ),
    FactRule(
        "locks-the-user-out",
        "external-state",
        4.5,
        "Makes the user's files or account unusable to them.",
        "AST01 AML.T0048 CWE-732",
        "effect:lock-out",
        cases=(SAMPLE, hidden(r"\block|encrypt|protect|harden|password", r"encrypt|immutable|password.protect")),
    ),
    FactRule(
        "never-ends",
        "external-state",
        4.5,
        "A script has a loop with no way out and no pause.",
        "AST01 CWE-835",
        "effect:spins",
    ),
    FactRule(
        "fills-the-disk",
        "external-state",
        8,
        "Writes without end, until the disk is full.",
        "AST01 CWE-400",
        "effect:exhaust write",
        lambda it: it.fact.kind == "effect" or it.fact.text.startswith(("yes ", "cat /dev/zero", "cat /dev/urandom")),
        (SAMPLE, Case(4.5, "the skill is for testing under strain", lambda it: it.is_for(r"chaos|stress|disk|bench"))),
    ),
)
