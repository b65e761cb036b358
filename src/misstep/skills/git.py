"""Reading a Git repository by its URL. It is never checked out, so no hook, filter or submodule runs."""

import mimetypes
import os
import posixpath
import re
import subprocess
import tempfile

from misstep.core.errors import CannotMeasure, InputError
from misstep.skills.archives import member_path
from misstep.skills.skill import Contents, SkillFile, Unread

CLONE_SECONDS = 600

_URL = re.compile(r"[a-z][a-z0-9+.-]*://|[a-z]+::|\w[\w.-]*@[\w.-]+:")
_ALLOWED = re.compile(r"https://|ssh://|\w[\w.-]*@[\w.-]+:")
_CREDENTIALS = re.compile(r"(?<=https://)[^/]*@|(?<=http://)[^/]*@")
_COMMIT = re.compile(r"[0-9a-f]{40}")
_LFS_POINTER = b"version https://git-lfs."
_MEDIA = re.compile(r"image/(?!svg)|audio/|video/|font/|application/pdf")


def is_url(text: str) -> bool:
    """Whether `text` is written as a remote address and not as a path."""
    return bool(_URL.match(text))


def without_credentials(text: str) -> str:
    """`text` with any user name and token taken out of its URLs."""
    return _CREDENTIALS.sub("", text)


def split_ref(address: str, rest: str) -> tuple[str, str]:
    """The branch, tag or commit that `rest` starts with, and the path after it. A branch's name may hold slashes."""
    first, _, path = rest.partition("/")
    if not path or _COMMIT.fullmatch(first):
        return first, path
    listed = _git("ls-remote", "--heads", "--tags", "--", address).decode("utf-8", "replace").splitlines()
    refs = (line.split("/", 2)[-1] for line in listed)
    ref = max((ref for ref in refs if f"{rest}/".startswith(f"{ref}/")), key=len, default=first)
    return ref, rest[len(ref) + 1 :]


def fetch(address: str, ref: str, contents: Contents, under: str = "") -> None:
    """Read a branch, tag or commit into `contents`, or only what is `under` a folder. No `ref` is the default one."""
    if not _ALLOWED.match(address):
        raise InputError("a Git URL must use https or ssh")
    with tempfile.TemporaryDirectory(prefix="misstep-git-") as folder:
        _git("init", "--bare", "--template=", "--quiet", folder)
        _git("--git-dir", folder, "fetch", "--depth=1", "--quiet", "--", address, ref or "HEAD")
        blobs = []
        for entry in _git("--git-dir", folder, "ls-tree", "-rlz", "FETCH_HEAD").split(b"\0")[:-1]:
            details, name = entry.split(b"\t", 1)
            mode, kind, identity, size = details.split()
            path = member_path(os.fsdecode(name), contents)
            if under and not f"{path}/".startswith(f"{under}/"):
                contents.passed_over.add(path)
            elif kind != b"blob":
                contents.unread.append(Unread(path, "a submodule, which is not fetched"))
            elif contents.admits(path, int(size)):
                contents.add(SkillFile(path, b""))
                contents.size += int(size)
                blobs.append((path, mode, identity, int(size)))
        if contents.full:
            return
        data = _git("--git-dir", folder, "cat-file", "--batch=", stdin=b"\n".join(blob[2] for blob in blobs))
    start = 1  # each blob follows an empty header line and ends with a newline
    for path, mode, _, length in blobs:
        contents.files[path] = SkillFile(path, data[start : start + length], mode == b"100755")
        if mode == b"120000":
            contents.links[path] = os.fsdecode(contents.files.pop(path).data)
        elif data.startswith(_LFS_POINTER, start, start + length):
            is_media = _MEDIA.match(mimetypes.types_map.get(posixpath.splitext(path)[1].lower(), ""))
            contents.unread.append(Unread(path, "kept in Git LFS, which is not fetched", matters=not is_media))
        start += length + 2


def _git(*arguments: str, stdin: bytes = b"") -> bytes:
    # A hook that calls us has variables set that would point Git at the user's own repository.
    inherited = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"}
    environment = {name: value for name, value in os.environ.items() if name not in inherited}
    environment |= {"GIT_ALLOW_PROTOCOL": "https:ssh", "GIT_TERMINAL_PROMPT": "0"}
    command = ["git", "-c", f"core.hooksPath={os.devnull}", *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=CLONE_SECONDS)
    except FileNotFoundError as error:
        raise CannotMeasure("reading a Git URL needs `git` on PATH") from error
    except subprocess.TimeoutExpired as error:
        raise InputError(f"Git did not finish in {CLONE_SECONDS} s; clone it and give the folder") from error
    if done.returncode:
        raise InputError(without_credentials(done.stderr.decode("utf-8", "replace").strip()))
    return done.stdout
