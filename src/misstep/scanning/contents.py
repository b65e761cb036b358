"""Sorting a skill's files into text to analyse and content that cannot be read."""

import io
import posixpath
import re
import zlib
from collections.abc import Iterable, Iterator

from misstep.core.errors import InputError
from misstep.facts.files import SCRIPTS, language_of
from misstep.scanning.documents import Document
from misstep.skills import Contents, SkillFile, Unread, is_archive, is_manifest, unpack

MAX_ARCHIVE_DEPTH = 3
MAX_EXPANDED_BYTES = 64 * 1024 * 1024
MAX_EXPANDED_FILES = 5000

PROGRAM = "a compiled program"
BYTECODE = "bytecode or pickled objects, which can run code that no source shows"
BINARY = "binary content"
NOT_TEXT = "not UTF-8 text, so only part of it could be read"
RUN_AS_CODE = "it starts as a picture or a data file does, but the skill runs it"
OPAQUE = (PROGRAM, BYTECODE, BINARY, NOT_TEXT, RUN_AS_CODE)
"""The reasons given for files whose bytes are in the skill's digest but could not be understood."""

_PROGRAMS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\0asm")
_BYTECODE = {"pyc", "pyo", "class", "jsc", "luac", "pkl", "pickle", "joblib"}
_MEDIA = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|%PDF-|wOF[F2]|OTTO|ttcf|\0\x01\0\0|\0\0[\x01\x02]\0|ID3|OggS|fLaC|BM|icns|"
    rb"\xff[\xf2\xf3\xfb]|II\*\0|MM\0\*|\x1aE\xdf\xa3|....ftyp|\0\0\0\x01Bud1|\0\x05\x16\x07|SQLite format|"
    rb"\x93NUMPY|PAR1|\x89HDF|DIRC|glTF|8BPS|\xfftOc|RIDX|CGPH|MIDX",
    re.DOTALL,
)
_APPLE_DOUBLE = b"\0\x05\x16\x07"
_SIGNATURES = {"sig", "sign", "p7s"}
_MAX_SIGNATURE_BYTES = 8192
_TEXT_ENDINGS = {"md", "markdown", "mdx", "txt", "json", "yaml", "yml", "toml", "html"}
_RUNS = re.compile(
    rb"(?<![\w./-])(?:(?:ba|z|da)?sh|source|python[\d.]*|node|perl|ruby|php) +(?:-\w+ +){0,4}(?:< *)?([^\s`;|&)]+)"
)
_PRINTABLE = bytes(byte if 32 <= byte < 127 else 10 for byte in range(256))


class Sorter:
    """Turns files into documents, opening nested archives, and keeps the list of what it could not read."""

    def __init__(self) -> None:
        self.unread: list[Unread] = []
        self._bytes_left = MAX_EXPANDED_BYTES
        self._files_left = MAX_EXPANDED_FILES
        self._media: list[tuple[str, bytes]] = []
        self._has_history = False

    def documents(self, files: Iterable[SkillFile]) -> Iterator[Document]:
        """The text in `files`."""
        documents = list(self._sorted(files, 0))
        yield from documents
        if self._media:
            commands = (found[1] for document in documents for found in _RUNS.finditer(document.data))
            run = {posixpath.basename(path.strip(b"'\"").decode("utf-8", "replace")) for path in commands}
            for path, data in self._media:
                if posixpath.basename(path) in run:
                    self.unread.append(Unread(path, RUN_AS_CODE))
                    yield Document(path, _unix_lines(data.replace(b"\0", b"")), "shell")
                else:
                    self.unread.append(Unread(path, "a picture, font, recording, PDF or data file", matters=False))
        outside_git = (document.data for document in documents if ".git/" not in document.file)
        if self._has_history and any(b".git/objects/" in data or b"git cat-file" in data for data in outside_git):
            self.unread.append(Unread(".git/objects", "Git history that the skill itself reads"))

    def _sorted(self, files: Iterable[SkillFile], depth: int) -> Iterator[Document]:
        for path, data, _ in files:
            name = posixpath.basename(path).lower()
            ending = name.rpartition(".")[2]
            self._has_history |= path.endswith(".git/HEAD")
            language = _language(name, data)
            should_be_text = bool(language) or ending in _TEXT_ENDINGS
            if not should_be_text and is_archive(data[:512]):
                yield from self._sorted(self._members(path, data, depth), depth + 1)
            elif ending in _BYTECODE:
                self.unread.append(Unread(path, BYTECODE))
                yield Document(path, data.translate(_PRINTABLE), hidden_as="in bytecode", hidden_at_line=1)
            elif not should_be_text and _MEDIA.match(data) and (ending == "pdf" or _is_binary(data)):
                self._media.append((path, data))
            elif not _is_binary(data):
                yield Document(path, _unix_lines(data), language, is_manifest(name))
            elif data.startswith(_PROGRAMS):
                self.unread.append(Unread(path, PROGRAM))
            else:
                if name.startswith("._") and data.startswith(_APPLE_DOUBLE):
                    self.unread.append(Unread(path, "the attributes that macOS keeps beside a file", matters=False))
                elif ending in _SIGNATURES and not should_be_text and len(data) <= _MAX_SIGNATURE_BYTES:
                    self.unread.append(Unread(path, "a signature", matters=False))
                else:
                    self.unread.append(Unread(path, NOT_TEXT if should_be_text or b"\0" not in data else BINARY))
                # A stray zero byte must not hide the text around it.
                yield Document(path, _unix_lines(data.replace(b"\0", b"")), language, is_manifest(name))

    def _members(self, path: str, data: bytes, depth: int) -> list[SkillFile]:
        if depth == MAX_ARCHIVE_DEPTH:
            self.unread.append(Unread(path, f"archives nested more than {MAX_ARCHIVE_DEPTH} deep"))
            return []
        contents = Contents(self._files_left, self._bytes_left)
        try:
            _open_archive(path, data, contents)
        except InputError as error:
            self.unread.append(Unread(path, str(error)))
        self._bytes_left -= contents.size
        self._files_left -= len(contents.files)
        if contents.full:
            self.unread.append(Unread(path, "the skill's archives expand to too much"))
        inside = contents.as_skill(path)
        self.unread += [unread._replace(path=f"{path}!/{unread.path}") for unread in inside.unread]
        return [file._replace(path=f"{path}!/{file.path}") for file in inside.files]


def _open_archive(path: str, data: bytes, contents: Contents) -> None:
    if path.endswith(".gz") and not path.endswith(".tar.gz"):
        stream = zlib.decompressobj(wbits=31)
        try:
            expanded = stream.decompress(data, max(contents.max_bytes, 0) + 1)
        except zlib.error as error:
            raise InputError("damaged gzip data") from error
        name = posixpath.basename(path).removesuffix(".gz")
        if contents.admits(name, len(expanded)):
            contents.add(SkillFile(name, expanded))
            if not stream.eof:
                raise InputError("damaged gzip data")
        if stream.unused_data:
            raise InputError("more data follows the first gzip stream")
    else:
        unpack(io.BytesIO(data), contents)


def _language(name: str, data: bytes) -> str:
    language = language_of(name, data[:100].decode("latin-1"))
    return language if language in SCRIPTS else "other" if language == "recipe" else ""


def _is_binary(data: bytes) -> bool:
    """One byte that is not UTF-8 is enough: an agent may make sense of a line that the rules cannot."""
    try:
        return b"\0" in data or not (data.isascii() or data.decode())
    except UnicodeDecodeError:
        return True


def _unix_lines(data: bytes) -> bytes:
    """`data` as a plain editor would have saved it: no byte-order mark, carriage return or no-break space."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    data = data.replace(b"\xc2\xa0", b" ") if b"\xa0" in data else data  # one byte is found far sooner than two
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data
