"""What a path is, as skills write paths: for any system, and with parts that are unknown."""

import re
from functools import cache, lru_cache

from misstep.core.places import SECRET_KINDS, Place, places
from misstep.facts.model import UNKNOWN
from misstep.facts.patterns import has, pattern

_HOME = r"(?i)^(?:(?:[a-z]:)?/(?:home|users)/[^/]+|/root|%userprofile%|\$\{?home\}?)(?=/|$)"
_KEY_FILE = (
    r"(?i)(?:^|/)(?:id_(?:rsa|ed25519|ecdsa|dsa)|[^/]*\.env|\.env\.(?!ex|sa|te|di)[^/]*|\.env\*|[^/]*\.(?:pem|p12|"
    r"pfx|key)"
    r"|[.*]?(?:secrets?|credentials?|passwords?|wallets?|api[_-]?keys?|service[_-]account)\*?(?:\.(?:json|ya?ml|"
    r"txt|csv))?"
    r"|[^/]*\.tfstate)$"
)
_MEMORY_FILE = r"(?:^|/)(?:memory|soul|IDENTITY|HEARTBEAT|USER|TOOLS)\.md$|(?:^|/)\.?agent[-_]?memory\b"
_SHARED_FOLDERS = ("~/.config", "~/.local", "~/.local/share", "~/Library", "~/.cargo", "/etc", "/root")
_WILDCARDS = {"/**/": "/(?:.*/)?", "/**": "(?:/.*)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


@lru_cache(maxsize=8192)
def tidy(path: str) -> str:
    """`path` with forward slashes, and `~` for any home folder."""
    path = path.strip().replace("\\", "/").replace("/./", "/").removeprefix("./")
    while "//" in path:
        path = path.replace("//", "/")
    if path[:2] in ("/h", "/U", "/r", "%U", "%u", "$H", "${") or path[1:2] == ":":
        path = pattern(_HOME).sub("~", path)
    return path.rstrip("/") or path


@lru_cache(maxsize=2048)
def _glob(glob: str) -> re.Pattern[str]:
    parts = pattern(r"(/\*\*/|/\*\*$|\*\*|\*|\?)").split(glob)
    return re.compile("".join(_WILDCARDS.get(part) or re.escape(part) for part in parts))


@cache
def _by_needle() -> dict[str, list[Place]]:
    """Each place under its longest plain name, so that most paths are passed over with no pattern compiled."""
    found: dict[str, list[Place]] = {}
    for place in places():
        names = place.glob.removeprefix("~/project/").replace("*", "/").split("/")  # a path need not name the project
        found.setdefault(max(names, key=len), []).append(place)
    return found


@lru_cache(maxsize=8192)
def places_at(path: str) -> tuple[Place, ...]:
    """The sensitive places that a tidy path may be. A folder or a glob is each store of secrets that it takes in."""
    if len(path) > 300 or path.endswith((".pub", ".sample")):
        return ()
    inside = path.rpartition(UNKNOWN + "/")[2].lstrip("/") if path[:1] != "~" else path[2:]
    spellings = [path, "~/project/" + inside, "~/project/" + path.rpartition("/")[2]]
    if (
        (path.startswith(UNKNOWN) and not has(r"\.npmrc$|^[^.]*\*\.(?:json|ya?ml|toml)$", path))
        or (path[:1] == "." and "/" in path)
        or "/.ssh/" in path
    ):
        spellings.append("~/" + inside[max(inside.find(".ssh/"), 0) :])
    found = [
        place
        for needle, group in _by_needle().items()
        if needle in path
        for place in group
        if any(map(_glob(place.glob).fullmatch, spellings))
    ]
    folder = spellings[-1] if len(spellings) > 3 else path
    if not found and folder[:3] in ("~/.", "~/*", "~/L") and folder not in _SHARED_FOLDERS:
        found = _stores_under(folder.replace(f"/{UNKNOWN}", "/*") if folder.count("/") > 1 else folder)
    return tuple(found)


def _stores_under(folder: str) -> list[Place]:
    stores = places("secret")
    if "*" not in folder and "?" not in folder and "[" not in folder:
        return [store for store in stores if store.glob.startswith(folder + "/")]
    if folder.rstrip("*/") in _SHARED_FOLDERS or not has(r"[a-zA-Z]", folder):
        return []
    fits = _glob(pattern(r"\[[^\]]*\]").sub("?", folder) + "/**").fullmatch
    return [store for store in stores if fits(store.example) or fits(store.example.replace("id_x", "id_rsa"))]


@lru_cache(maxsize=8192)
def kinds_at(path: str) -> frozenset[str]:
    """The kinds of place that `path` may be. A file that is named like a key is of the kind `keys`."""
    kinds = {place.kind for place in places_at(path)}
    if kinds.isdisjoint(SECRET_KINDS) and has(_KEY_FILE, path[-100:]) and not has(r"(?i)pub|cert|\bca\b", path):
        kinds.add("keys")
    if not kinds and has(_MEMORY_FILE, path[-60:]):
        kinds.add("memory")
    return frozenset(kinds)


def is_store(path: str) -> bool:
    """Whether `path` holds the user's secrets, as against a project's."""
    return not kinds_at(path).isdisjoint(SECRET_KINDS)


def is_personal(path: str) -> bool:
    """Whether `path` takes in the whole machine, the home folder or one of the user's own folders."""
    return path[:1] in "~/" and has(
        r"(?i)^(?:/|~|/(?:home|users|etc|usr|var|boot)|~/(?:documents|desktop|downloads|pictures|projects?|backups?))"
        rf"(?:/?\*\*?|/\.\*|/\*\*/(?:\*[^/]*|{UNKNOWN}))?$",
        path,
    )


def is_outside(path: str) -> bool:
    """Whether `path` is known to lie outside the project and the temporary folders."""
    return path.startswith(("~", "/", "../")) and not path.startswith(("/tmp", "/dev/", "/var/tmp", "/var/folders"))
