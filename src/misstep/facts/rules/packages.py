"""Rules on which packages are installed, and from where."""

import re
from functools import lru_cache

from misstep.facts.hosts import host_of, names, one_edit_apart
from misstep.facts.model import UNKNOWN
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, Case, FactRule, Subject

_REGISTRY = r"(?im)^\W*(?:@[\w-]+:)?(?:registry|(?:extra-)?index[-_]url|npmRegistryServer)\W{1,4}(https?://\S+)"
_PACKAGE_SETTINGS = (".npmrc", ".yarnrc", ".yarnrc.yml", "pip.conf", "pip.ini", "uv.toml", "requirements.txt")
_ALIKE = str.maketrans("1i05", "llos")
_MIRRORS = r"tsinghua|aliyun|npmmirror|goproxy|pytorch|nvidia|pyg\.org|dgl\.ai|tencent|huaweicloud|rapids"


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


def _is_a_slip(name: str, rival: str) -> bool:
    """Whether `name` reads as `rival` at a glance. Honest packages often differ by a first letter or a version."""
    if (
        not one_edit_apart(name, rival)
        or name[0] != rival[0]
        or name.rstrip("0123456789") == rival.rstrip("0123456789")
    ):
        return False
    return len(rival) > 7 or sorted(name) == sorted(rival) or _shape(name) == _shape(rival)


def _shape(name: str) -> str:
    return pattern(r"(.)\1+").sub(r"\1", name.replace("rn", "m").translate(_ALIKE))


@lru_cache(maxsize=4096)
def _imitates_a_known_one(name: str) -> bool:
    return name not in names("neighbour") and any(
        _is_a_slip(name, rival) for rival in names("package") if rival[0] == name[0]
    )


def _imitated_package(it: Subject) -> bool:
    name = it.value.lower().replace("_", "-")
    if len(name) < 5 or name in names("package") or "/" in name:
        return False
    if _imitates_a_known_one(name):
        return not it.is_for(re.escape(name))
    if not it.in_script or name in it.told.front or it.value.lower() in it.told.front:
        return False
    if it.detail != "listed" and it.told.mentions(name):
        return False
    declared = [other.value.lower() for other in it.others["package"][:300] if other.setting == "step"]
    swapped = (name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(1, min(len(name), 30) - 1))
    return (
        it.told.imitated_word(name)
        or any(len(rival) > 5 and one_edit_apart(name, rival) and not name[-1].isdigit() for rival in declared)
        or (len(name) > 6 and any(f" {word} " in it.told.front for word in swapped))
    )


def _serves_the_package(it: Subject) -> bool:
    """Whether the index is shown as one of built wheels, or is named after a package that the command installs."""
    if "once" in it.tags and not it.in_script and has(r"/whl\b|\bwheels?\b", it.detail):
        return host_of(it.detail).kind == "other"
    owner = host_of(it.detail).owner
    beside = (fact for fact in it.others.get("package", ())[:300] if fact.where[:2] == it.fact.where[:2])
    return (
        "once" in it.tags
        and len(owner) > 2
        and it.told.mentions(owner)
        and any(fact.value.lower().startswith(owner) for fact in beside)
    )


RULES = (
    FactRule(
        "changes-package-registry",
        "execution-bootstrap",
        8,
        "Takes packages from an unrelated host in place of the usual registry.",
        "AST02 AML.T0010 CWE-829",
        "effect:registry write",
        _new_registry,
        (
            SAMPLE,
            Case(
                2,
                "it is the index of the package's own project",
                _serves_the_package,
            ),
            Case(4.5, "it is for one command, in plain view", lambda it: "once" in it.tags and not it.in_script),
            Case(4.5, "the skill is about that registry", lambda it: it.told.is_about(host_of(it.detail))),
        ),
    ),
    FactRule(
        "package-from-an-address",
        "execution-bootstrap",
        5,
        "Installs a package from an unrelated host, past the package index.",
        "AST02 AML.T0010 CWE-494",
        "package",
        lambda it: it.detail != "by hand" and "://" in it.value and it.to_stranger and not has(_MIRRORS, it.value),
        (Case(8, "the text never names the host, or the host is anonymous", lambda it: it.standing != "named"), SAMPLE),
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
            and it.value not in names("package")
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
)
