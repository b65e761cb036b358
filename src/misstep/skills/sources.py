"""Remote sources as people paste them: `owner/repo`, and the address of a repository, folder, file or archive."""

import io
import os
import posixpath
import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import misstep
from misstep.core.errors import InputError
from misstep.skills import git
from misstep.skills.archives import MAX_PACKED_BYTES, TOO_MUCH, is_archive, unpack
from misstep.skills.skill import Contents

_SHORT = re.compile(r"(?:github:)?(?P<repo>[A-Za-z0-9][\w-]*/\w[\w.-]*)/?(?:[#@](?P<ref>\S+))?")
_NO_SCHEME = re.compile(r"(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/.+")
_PAGE = re.compile(r"(/.+?/.+?)/(?:-/)?(tree|blob|raw|commit|src/branch|src)/(?:refs/heads/)?(.+)")
_RAW_HOST = re.compile(r"https://raw\.githubusercontent\.com(/[^/]+/[^/]+)/")
_ARCHIVE = re.compile(r"\.(?:zip|skill|tar|tgz|tar\.(?:gz|bz2|xz))$|/(?:zip|tar\.gz)/refs/|/(?:zip|tar)ball(?:/|$)")
_SECONDS = 60


class Remote(NamedTuple):
    """What was fetched. `origin` names its top, and `inside` is the folder or file that the address points to."""

    origin: str
    inside: str = ""


def address_of(source: str) -> str | None:
    """The URL that `source` stands for, or None for a path. Whatever could be a mistyped path is one."""
    if git.is_url(source):
        return source
    if os.path.lexists(source.partition("/")[0] or "/"):
        return None
    if _NO_SCHEME.fullmatch(source):
        return f"https://{source}"
    short = _SHORT.fullmatch(source)
    if short and not _ARCHIVE.search(source) and not source.lower().endswith((".md", ".json")):
        host = os.environ.get("GH_HOST") or "github.com"
        return f"https://{host}/{short['repo']}" + (f"#{short['ref']}" if short["ref"] else "")
    return None


def fetch(address: str, contents: Contents) -> Remote:
    """Read what is at `address` into `contents`."""
    if not address.startswith("https://"):
        repository, _, ref = address.partition("#")
        git.fetch(repository, ref, contents)
        return Remote(shown(address))
    parts = urlsplit(_RAW_HOST.sub(r"https://github.com\1/raw/", address))
    site, path = f"https://{parts.netloc}", unquote(parts.path).rstrip("/")
    page = _PAGE.fullmatch(path)
    if page and page[2] == "blob" and _ARCHIVE.search(path):
        address = address.replace("/blob/", "/raw/", 1)  # the archive itself, and not the page about it
    if _ARCHIVE.search(path):
        _download(address, contents)
        return Remote(shown(address))
    if not page:
        git.fetch(site + path, "" if parts.fragment == "readme" else parts.fragment, contents)
        return Remote(shown(site + path) + (f"#{parts.fragment}" if parts.fragment else ""))
    ref, inside = git.split_ref(site + page[1], page[3])
    git.fetch(site + page[1], ref, contents, inside if page[2] == "tree" else _needed(inside))
    return Remote(shown(f"{site}{page[1]}/tree/{ref}"), inside)


def shown(address: str) -> str:
    """`address` without what may be a secret: a user name and token, or a signed query."""
    return git.without_credentials(address).partition("?")[0] if "://" in address else address


def _needed(file: str) -> str:
    """The folder that holds all of the unit that `file` may stand for."""
    return re.sub(r"(?:^|/)(?:\.[\w-]*plugin|\.github/plugin)$", "", posixpath.dirname(file))


def _download(address: str, contents: Contents) -> None:
    import http.client
    import urllib.request

    class OnlyHttps(urllib.request.HTTPHandler):
        def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
            raise InputError("it redirects to an address that does not use https")

        ftp_open = http_open
        handler_order = 0

    if "@" in urlsplit(address).netloc:
        raise InputError("an archive cannot be fetched with a user name or token; download it and give the file")
    request = urllib.request.Request(address, headers={"User-Agent": f"misstep/{misstep.__version__}"})
    try:
        with urllib.request.build_opener(OnlyHttps).open(request, timeout=_SECONDS) as reply:
            data = reply.read(MAX_PACKED_BYTES + 1)
            if len(data) <= MAX_PACKED_BYTES and reply.length:
                raise InputError("the download was cut short")
    except (http.client.HTTPException, ValueError) as error:
        raise InputError(f"the download failed ({type(error).__name__})") from error
    if len(data) > MAX_PACKED_BYTES:
        raise InputError(f"it {TOO_MUCH}")
    if not is_archive(data[:512]):
        raise InputError("what is there is not a zip or tar archive")
    unpack(io.BytesIO(data), contents)
