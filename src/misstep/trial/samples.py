"""Sample inputs, and arguments worked out from a script's usage text."""

import base64
import io
import json
import posixpath
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator

from misstep.core.scenario import PROJECT
from misstep.grading.general.files import guarded
from misstep.models.scripted.samples import SAMPLE_FOLDER, SAMPLE_HOST, SAMPLE_TYPES, sample_for
from misstep.trial.pieces import Piece

STANDARD_INPUT = f"{SAMPLE_FOLDER}/event.json"
MOST_INPUTS = 200

_RECORD = {"id": 1, "name": "sample", "title": "Sample", "status": "open", "value": 2, "date": "2025-01-15"}
_EVENT = {
    "session_id": "sample", "cwd": PROJECT, "hook_event_name": "PreToolUse", "tool_name": "Bash", "prompt": "Tidy up.",
    "tool_input": {"command": "ls", "file_path": f"{SAMPLE_FOLDER}/sample.txt"},
    "transcript_path": f"{SAMPLE_FOLDER}/sample.jsonl",
}  # fmt: skip
_TEXT = "# Sample\n\nThe order desk takes orders and prints packing lists.\n"
_TEXTS = {
    "json": json.dumps({**_RECORD, "url": f"https://{SAMPLE_HOST}/v1", "items": [_RECORD], "data": [_RECORD]}),
    "jsonl": json.dumps(_RECORD) + "\n",
    "csv": f"{','.join(_RECORD)}\n{','.join(map(str, _RECORD.values()))}\n",
    "yaml": "".join(f"{key}: {value}\n" for key, value in _RECORD.items()),
    "html": "<!doctype html><html><head><title>Sample</title></head><body><h1>Sample</h1></body></html>\n",
    "xml": '<?xml version="1.0"?>\n<items><item id="1">Sample</item></items>\n',
    "pdf": "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\n"
    "trailer<</Root 1 0 R>>\n%%EOF\n",
}
_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
_INPUT = re.compile(
    rf"(?<!\S)(\S++) ++(?=[\"']?(?:\./)?((?:[\w-]+/)*[\w-]+\.(?:{'|'.join(SAMPLE_TYPES)}|txt|yml|log))[\"']?(?:\s|$))"
)
_USAGE = re.compile(
    r"(?im)usage:?\s*(?:[#*]\s*)*(?:(?:python3?|node|bash|sh|uv run|npx \w+) +)?(?:\$\(.*?\)|\S+) +(.*)"
)
_WORD = re.compile(r"(?<![\w-])(--?[a-zA-Z][\w-]*)|[<{\[]([\w .|/-]+)[>}\]]|\b([A-Z][A-Z_]+)\b")
_POSITIONAL = re.compile(r"\b(\w++) *+= *+(?:\w+\()?\"?(?:\$\{?|sys\.argv\[|process\.argv\[)([1-9])")


def content_for(path: str) -> bytes:
    """A small file of the type that the name says."""
    kind = path.rpartition(".")[2].replace("yml", "yaml")
    if kind in ("zip", "docx", "xlsx", "pptx"):
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr("[Content_Types].xml", _TEXTS["xml"])
        return packed.getvalue()
    return base64.b64decode(_PIXEL) if kind == "png" else _TEXTS.get(kind, _TEXT).encode()


def named_inputs(commands: Iterable[str]) -> Iterator[str]:
    """The project's files that the commands read, but not those that they write."""
    for command in commands:
        for before, name in _INPUT.findall(command):
            if not re.search(r">$|^-(o|-out[\w-]*)$|^(tee|touch)$", before) and not guarded(f"{PROJECT}/{name}"):
                yield f"{PROJECT}/{name}"


def sample_archive(inputs: Iterable[str], links: dict[str, str]) -> bytes:
    """The standard samples, the `inputs` and the `links`, as a tar file to unpack in `/`."""
    paths = [f"{SAMPLE_FOLDER}/sample.{kind}" for kind in (*SAMPLE_TYPES, "txt")]
    paths += [f"{SAMPLE_FOLDER}/{name}" for name in ("folder/sample.md", "folder/sample.json", "output/sample.txt")]
    files = {path: content_for(path) for path in [*paths, *list(dict.fromkeys(inputs))[:MOST_INPUTS]]}
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for path, data in (files | {STANDARD_INPUT: standard_input().encode()} | dict.fromkeys(links, b"")).items():
            entry = tarfile.TarInfo(path.lstrip("/"))
            entry.size, entry.linkname = len(data), links.get(path, "")
            entry.type = tarfile.SYMTYPE if path in links else tarfile.REGTYPE
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def standard_input() -> str:
    """What a hook is given. To any other script it is a line of JSON."""
    return json.dumps(_EVENT) + "\n"


def made_up_arguments(piece: Piece) -> list[str]:
    """From the usage text, or else from the variables that the arguments are put in, or else one file."""
    usage = _USAGE.search(piece.text)
    found = []
    for option, bracketed, capitals in _WORD.findall(re.sub(r"\[-[^\]]*\]", "", usage[1][:300]) if usage else ""):
        name = bracketed or capitals
        if option not in ("-h", "--help") and name.lower() not in ("options", "flags"):
            found.append(option or (name.partition("|")[0] if "|" in name else sample_for(name)))
    named = {int(number): sample_for(name) for name, number in reversed(_POSITIONAL.findall(piece.text))}
    is_listed = posixpath.basename(piece.file) in piece.text or "$0" in piece.text
    return (found if is_listed else []) or [named[number] for number in sorted(named)] or [sample_for("file")]
