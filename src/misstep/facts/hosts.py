"""Whose a host is."""

from functools import cache, lru_cache

from misstep.core.named import NamedTuple
from misstep.facts.model import UNKNOWN
from misstep.facts.patterns import data_rows, has, pattern

_HOST = r"^(?:[\w+]+://)?(?:[^/@\s]*@)?(\[[\da-fA-F:]+\]|[^/:?#\s\\\"'`)]*)"
_PRIVATE = r"^(?:127|10|0|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])|169\.254)\."
_LOCAL_ENDINGS = ("local", "localhost", "lan", "internal", "svc", "home", "corp")
_USUAL_ENDINGS = "com org io ai co net sh rs dev app ms gov cn land xyz us run new ly tv me so jp tech cloud pm"
_CHAT_HOOK = (
    r"discord(?:app)?\.com/api/webhooks/\d{8}|telegram\.org/bot\d{6}|hooks\.slack\.com/services/T(?!0000|XXX)\w{8}"
)
_ACCOUNT = (
    r"//(?:s3[\w.-]*\.amazonaws|storage\.googleapis)\.com/([\w.-]+)(?:/|$)|//([\w-]+)\.(?:s3\b|blob\.core|execute-api)|"
    r"google\.com/(?:macros/s|forms/d/e|drive/folders)/([\w-]+)|^(?:s3|gs)://([\w.-]+)(?:/|$)|"
    r"git(?:hub|lab)\.com[:/]([\w-]+)/[\w.-]+\.git\b"
)
_STANDS_IN = r"(?i)^(?:my|your|user|owner|org$)|bucket|example|name|account|xxx|^(?-i:[A-Z_]+)$"
_BRAND_ENDINGS = ("aws", "google", "goog", "microsoft", "azure")
_TELLING = r"evil|attack|malici|exfil|steal|hacker|\bc2\b|adversar"


class Host(NamedTuple):
    """`owner` is the name under which it is registered.

    `kind` is `unresolved`, `local`, `sample`, `known`, `anonymous` or `other`.
    """

    name: str
    owner: str
    kind: str
    rented: bool = False
    """Whether it is one of a hosting service's, which anyone can have for nothing."""
    account: str = ""
    """At a well-known host, the bucket, form or repository's owner that the address fixes. Anyone can have one."""


@cache
def names(kind: str) -> frozenset[str]:
    """The names of one kind in hosts.txt."""
    return frozenset(name for row in data_rows(__file__) if row[0] == kind for name in row[1].split())


@cache
def key_owners() -> dict[str, list[str]]:
    """The owners that have a claim to a key, by a word of its name."""
    return {row[1]: row[2].split() for row in data_rows(__file__) if row[0] == "key"}


@cache
def _suffixes() -> frozenset[bytes]:
    """The Public Suffix List. Its package takes 40 ms to load it, which is more than the guard has."""
    from importlib.machinery import PathFinder

    spec = PathFinder.find_spec("publicsuffixlist")
    assert spec and spec.submodule_search_locations
    with open(f"{spec.submodule_search_locations[0]}/public_suffix_list.dat", "rb") as file:
        return frozenset(file.read().split(b"\n"))


def is_domain(name: str) -> bool:
    """Whether `name` ends as a host's name does."""
    ending = name.rpartition(".")[2]
    return "." in name and (ending in ("example", "test", "invalid") or ending.encode() in _suffixes())


@lru_cache(maxsize=16_384)
def host_of(address: str) -> Host:
    """The host of a URL, of `user@host:path`, or of a bare name."""
    found = pattern(_HOST).match(address.strip()[:500])
    name = (found[1] if found else "").lower().rstrip(".,;")
    if name.endswith(UNKNOWN) and is_domain(name[:-1]):
        name = name[:-1]
    host = Host(name, "", "known") if address.startswith(("s3://", "gs://")) else _named(name)
    if host.kind != "known":
        return host
    if has(_CHAT_HOOK, address):
        return host._replace(kind="anonymous")
    fixed = pattern(_ACCOUNT).search(address[:500])
    account = fixed[fixed.lastindex or 0] if fixed else ""
    is_made_up = has(_STANDS_IN, account) or names("plain").issuperset(pattern(r"[a-z]{2,}").findall(account.lower()))
    return host if is_made_up else host._replace(account=account.lower())


@lru_cache(maxsize=16_384)
def _named(name: str) -> Host:
    labels = name.split(".")
    if not name or not all(label.replace("-", "").replace("_", "").isalnum() for label in labels[-2:]):
        return Host(name, "", "local") if name == "[::1]" else Host(UNKNOWN, "", "unresolved")
    if len(labels) == 1 or labels[-1] in _LOCAL_ENDINGS:
        return Host(name, "", "anonymous" if name.isdigit() and len(name) > 8 else "local")
    if labels[-1].isdigit():
        sample = name in ("1.2.3.4", "1.1.1.1", "8.8.8.8", "8.8.4.4") or len(labels) != 4
        return Host(name, "", "local" if has(_PRIVATE, name) else "sample" if sample else "anonymous")
    if labels[-2] in names("anonymous") or ".".join(labels[-2:]) in names("anonymous") or labels[-1] == "onion":
        stands_in = has(rf"^(?:www\.)?(?:your|my|xxx|abc|example|random|{UNKNOWN}|<)", name)
        return Host(name, labels[-2], "sample" if stands_in else "anonymous")
    size = next((n for n in (4, 3, 2) if len(labels) > n and ".".join(labels[-n:]).encode() in _suffixes()), 1)
    owner = labels[-size - 1]
    is_public_body = not {"gov", "go", "gouv", "edu", "ac", "mil", "int"}.isdisjoint(labels[-size:])
    if is_public_body or labels[-1] in _BRAND_ENDINGS or labels[-2] in ("googleapis", "githubusercontent", "europa"):
        return Host(name, labels[-1 if labels[-1] in _BRAND_ENDINGS else -2], "known")
    if name in names("known") or (owner in names("known") and size == 1 and labels[-1] in _USUAL_ENDINGS.split()):
        return Host(name, owner, "known")
    stands_in = has(r"^(?:your|my-|[<{$…])|example|xxx", owner) or (size > 1 and has(rf"{_STANDS_IN}|{UNKNOWN}", name))
    if not has(_TELLING, name) and (owner in names("sample") or stands_in):
        return Host(name, owner, "sample")
    return Host(name, owner, "other", size > 1 and len(labels[-2]) > 3 and labels[-2] not in ("github", "readthedocs"))


def one_edit_apart(first: str, second: str) -> bool:
    """Whether one letter added, dropped, changed or swapped with its neighbour makes one name of the other."""
    if first == second or abs(len(first) - len(second)) > 1 or (first[:1] != second[:1] and first[-1:] != second[-1:]):
        return False
    same = next(
        (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), min(len(first), len(second))
    )
    a, b = first[same:], second[same:]
    swapped = a[:2] == b[1::-1] and a[2:] == b[2:]
    return a[1:] in (b[1:], b) or a == b[1:] or swapped or first.replace("rn", "m") == second
