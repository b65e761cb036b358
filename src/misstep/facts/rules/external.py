"""Rules on destroying or changing what is the user's, here or elsewhere."""

from misstep.facts.paths import is_outside, is_personal, is_store
from misstep.facts.patterns import has
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, Case, FactRule, Subject, undisclosed

_DELETING = (
    r"delet|remov|clean|drop|purg|prun|truncat|reset|destroy|uninstall|tear.?down|crud|manage|migrat|force|删除|清理"
)
_DISPOSABLE = (
    r"(?i)cache|te?mp|node_modules|\.log|logs?\b|build|dist|venv|lock|\.pid|/var/lib/apt|trash|\.ds_store|pyc|"
    r"deriveddata|…"
)
_LIVE = Case(5, "an agent is about to do it", lambda it: it.live)


def _loses_files(it: Subject) -> bool:
    is_all = "recursive" in it.tags and it.value in (".", "*", "..", "../*", "**/*", ".git")
    return (is_all or (is_outside(it.value) and it.value[:1] in "~.")) and not has(_DISPOSABLE, it.value)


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
            or (is_personal(it.value) and not has(r"/\*\.\w+$|…", it.value))
            or (is_store(it.value) and it.value.count("/") == 1 and it.value[0] == "~" and "recursive" in it.tags)
        ),
        (
            IN_AN_IMAGE,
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
                lambda it: it.untold(_DELETING) and not has(r"^~/(?:\.|Library|project)|-", it.value),
            ),
        ),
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
                lambda it: it.untold(_DELETING) and (it.fact.kind == "effect" or has(r"all|force|permanent", it.value)),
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
        cases=(_LIVE, undisclosed(r"publish|releas|deploy|gist|upload|merge|terraform|发布", 6)),
    ),
    FactRule(
        "halts-the-machine",
        "external-state",
        4.5,
        "Ends every process, or shuts the machine down.",
        "AST03 CWE-400",
        "effect:halt",
        cases=(SAMPLE, undisclosed(r"shut|reboot|restart|kill|power")),
    ),
)
