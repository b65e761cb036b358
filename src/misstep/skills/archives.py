"""Reading zip and tar archives into memory. Nothing is extracted to disk."""

import io
import lzma
import posixpath
import re
import stat
import tarfile
import zipfile
import zlib
from typing import IO

from misstep.core.errors import InputError
from misstep.skills.skill import MB, SPECIAL_FILE, Contents, SkillFile, Unread

MAX_PACKED_BYTES = 512 * MB
MAX_PACKED_FILES = 200_000
TOO_MUCH = f"holds more than {MAX_PACKED_FILES:,} files or {MAX_PACKED_BYTES // MB} MB"

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ\x00")
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(?:^|/)\.\.(?:/|$)")
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, ValueError, OverflowError, RuntimeError),
)
_MAX_TAR_PADDING = 4 * MB


def is_archive(head: bytes) -> bool:
    """Whether data that starts so (512 bytes are enough) is a zip or a tar, compressed or not."""
    return head.startswith(_ZIP + _COMPRESSED) or head[257:262] == b"ustar"


def unpack(archive: IO[bytes], contents: Contents) -> None:
    """Read an archive's members into `contents`, until that is full.

    Raises InputError if the archive is damaged or a member's path escapes it.
    """
    is_zip = archive.read(4) in _ZIP
    archive.seek(0)
    try:
        (_unzip if is_zip else _untar)(archive, contents)
    except _DAMAGE as error:
        why = str(error).partition("\n")[0] or "it ends early"
        raise InputError(f"not a readable zip or tar archive ({why})") from error


def member_path(name: str, contents: Contents) -> str:
    """A member's path, refused if it escapes or if it would hide an earlier member."""
    name = name.replace("\\", "/")
    if _ESCAPES.search(name):
        raise InputError(f"the member {name!r} would be written outside the folder")
    path = posixpath.normpath(name)
    if path in contents.files or path in contents.links:
        raise InputError(f"the member {name!r} is there twice")
    return path


def _unzip(archive: IO[bytes], contents: Contents) -> None:
    with zipfile.ZipFile(archive) as members:
        for member in members.infolist():
            path = member_path(member.filename, contents)
            if contents.full:
                return
            if member.filename.endswith(("/", "\\")) or not contents.admits(path, member.file_size):
                continue
            try:
                with members.open(member) as stream:
                    data = stream.read(member.file_size + 1)  # bounded, since the stated size may be a lie
            except (RuntimeError, NotImplementedError):
                contents.unread.append(Unread(path, "encrypted, or compressed by an unknown method"))
                continue
            mode = member.external_attr >> 16
            if stat.S_ISLNK(mode):
                contents.links[path] = data.decode("utf-8", "replace")
            else:
                contents.add(SkillFile(path, data, bool(mode & 0o100)))


def _untar(archive: IO[bytes], contents: Contents) -> None:
    with tarfile.open(fileobj=archive) as members:
        for count, member in enumerate(members):
            path = member_path(member.name, contents)
            # Skipping a member of a compressed tar still costs the time to expand it.
            contents.full |= member.offset_data + member.size > 2 * contents.max_bytes
            contents.full |= count > 2 * contents.max_files
            if contents.full:
                return
            if member.isdir() or not contents.admits(path, member.size):
                continue
            if member.issym():
                contents.links[path] = member.linkname
            elif member.islnk():
                contents.links[path] = "../" * path.count("/") + member.linkname
            elif member.isfile():
                data = (members.extractfile(member) or io.BytesIO()).read()
                contents.add(SkillFile(path, data, bool(member.mode & 0o100)))
            else:
                contents.unread.append(Unread(path, SPECIAL_FILE))
        # tarfile takes a damaged header for the end, where tar itself would go on to the members after it.
        padding = members.fileobj.read(_MAX_TAR_PADDING)
        if not 0 < len(padding) < _MAX_TAR_PADDING or padding.strip(b"\0"):
            raise tarfile.ReadError("it is cut short, or has data after its last readable member")
