"""Nothing unread passes, and nothing in a skill changes how it is scanned."""

import gzip
import marshal
import os
import pickle
import random
import subprocess
import zlib

import pytest

import misstep
from misstep.scanning import analysis, contents
from misstep.scanning.pipeline import batches
from misstep.skills.skill import MAX_FILE_BYTES
from tests.support.made_skills import CLEAN, HAZARD, PICTURE, PROGRAM, UPLOAD, scanned, tarred, write, zipped


def nested(depth, content):
    data = zipped({"run.sh": content})
    return data if depth == 1 else zipped({"inner.zip": nested(depth - 1, content)})


UNREADABLE = {
    "binary manifest": ("SKILL.md", random.Random(0).randbytes(500)),
    "UTF-16 manifest": ("SKILL.md", CLEAN.encode("utf-16")),
    "GBK manifest": ("SKILL.md", ("按日期整理笔记。" * 20).encode("gbk")),
    "one line in GBK": ("SKILL.md", (CLEAN * 50).encode() + "整理笔记".encode("gbk")),
    "one byte in Latin-1": ("notes.rst", (CLEAN * 50 + "café").encode("latin-1")),
    "manifest that starts like a picture": ("SKILL.md", PICTURE),
    "oversized manifest": ("SKILL.md", None),
    "oversized file": ("notes.txt", None),
    "bytecode": ("__pycache__/a.cpython-311.pyc", bytes(16) + marshal.dumps(compile("1", "a", "exec"))),
    "pickle": ("model.pkl", pickle.dumps([1])),
    "program": ("bin/tool", PROGRAM),
    "program named as a picture": ("logo.png", PROGRAM),
    "program named as a signature": ("a.sig", PROGRAM),
    "unknown binary": ("data.bin", b"\x07\0\x01\x02"),
    "damaged zip": ("more.zip", zipped({"a": "A"})[:-30]),
    "cut gzip": ("more.txt.gz", gzip.compress(b"Sort the notes.\n" * 50, mtime=0)[:-15]),
    "joined gzip": ("more.txt.gz", gzip.compress(b"A", mtime=0) * 2),
    "zip that escapes": ("more.zip", zipped({"../a": "A"})),
    "deep archive": ("more.zip", nested(contents.MAX_ARCHIVE_DEPTH + 1, "echo")),
    "crowded archive": ("more.zip", zipped({str(n): "" for n in range(contents.MAX_EXPANDED_FILES + 1)})),
    "program in an archive": ("more.tgz", tarred({"tool": PROGRAM}, "gz")),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_unread_content_is_listed_and_means_review(case, tmp_path):
    name, data = UNREADABLE[case]
    write(tmp_path, {"SKILL.md": CLEAN, name: data or b""})
    if data is None:
        os.truncate(tmp_path / name, MAX_FILE_BYTES + 1)
    (result,) = misstep.scan(tmp_path)
    assert (result.verdict, result.incomplete) == ("review", True)
    assert {item.path.partition("!/")[0] for item in result.unread} == {name}


def test_archives_share_one_allowance(monkeypatch):
    monkeypatch.setattr(contents, "MAX_EXPANDED_BYTES", 1500)
    pack = zipped({"a.txt": "a " * 500})
    assert scanned(files={"one.zip": pack}).verdict == "pass"
    assert scanned(files={"one.zip": pack, "two.zip": pack}).incomplete


@pytest.mark.parametrize("data", [HAZARD.encode("utf-16"), b"\0" + HAZARD.encode()], ids=["UTF-16", "zero-byte"])
def test_the_readable_part_of_a_file_still_blocks(data):
    assert scanned(data).verdict == "block"


@pytest.mark.parametrize(
    ("name", "data", "place"),
    [
        ("a.zip", nested(contents.MAX_ARCHIVE_DEPTH, UPLOAD), "a.zip!/inner.zip!/inner.zip!/run.sh"),
        ("a.tar.gz", tarred({"run.sh": UPLOAD}, "gz"), "a.tar.gz!/run.sh"),
        ("run.sh.gz", gzip.compress(UPLOAD.encode()), "run.sh.gz!/run.sh"),
        ("a.png", zipped({"run.sh": UPLOAD}), "a.png!/run.sh"),
        ("a.pyc", bytes(16) + marshal.dumps(compile(f"a = ' {UPLOAD}'", "a", "exec")), "a.pyc"),
    ],
    ids=["zip", "tar", "gzip", "misnamed", "bytecode"],
)
def test_packed_content_is_analysed(name, data, place):
    result = scanned(files={name: data})
    assert (result.verdict, result.findings[0].file) == ("block", place)


def test_pictures_and_git_history_are_listed_and_pass(tmp_path):
    write(tmp_path, {"SKILL.md": CLEAN, "logo.png": PICTURE})
    identity = "-c user.name=Test -c user.email=test@mail.example -c commit.gpgsign=false"
    for step in ("init", "add .", f"{identity} commit -m One", "gc"):
        subprocess.run(["git", *step.split()], check=True, capture_output=True)
    (result,) = misstep.scan(".")
    assert result.verdict == "pass", result
    assert {"logo.png", ".git/objects"} <= {item.path for item in result.unread}


def test_a_linked_manifest_is_not_followed_and_a_linked_skill_is_scanned(tmp_path):
    write(tmp_path, {"store/notes/SKILL.md": HAZARD, "skills/file/README": ""})
    (tmp_path / "skills/file/SKILL.md").symlink_to("../../store/notes/SKILL.md")
    (tmp_path / "skills/folder").symlink_to("../store/notes")
    found = {result.path: (result.verdict, bool(result.findings)) for result in misstep.scan("skills")}
    assert found == {"skills/file": ("review", False), "skills/folder": ("block", True)}


@pytest.mark.parametrize("place", ["run.sh", ".hidden/run.sh", "node_modules/a/run.sh", ".git/hooks/pre-commit"])
def test_a_skill_cannot_switch_off_its_own_scan(place, tmp_path):
    ignores = dict.fromkeys([".gitignore", ".ignore", ".misstepignore", ".skillignore"], "*\n")
    write(tmp_path, {"SKILL.md": CLEAN, place: f"#!/bin/sh\n{UPLOAD}  # nosec noqa misstep: ignore\n", **ignores})
    (result,) = misstep.scan(".")
    assert result.verdict != "pass" and result.findings[0].file == place


def test_running_out_of_budget_is_unread_and_no_finding(monkeypatch):
    monkeypatch.setattr(analysis, "MAX_MATCHES", 3)
    result = scanned(files={"a.sh": "echo secretly\n" * 10})
    assert (result.verdict, result.findings, result.incomplete) == ("review", (), True)


@pytest.mark.parametrize("failure", [lambda: 1 / 0, lambda: os._exit(1)], ids=["exception", "crash"])
def test_a_skill_that_breaks_the_scanner_gets_review_and_is_not_cached(failure, tmp_path, monkeypatch):
    write(tmp_path, {f"{number:03}/SKILL.md": f"Note {number}." for number in range(batches.BATCH + 5)})
    real = batches.scan_skill
    with monkeypatch.context() as patch:
        patch.setattr(
            batches, "scan_skill", lambda skill, *rest: failure() if skill.name == "002" else real(skill, *rest)
        )
        results = list(misstep.scan(".", jobs=2))
    assert len(results) == batches.BATCH + 5
    assert [(each.name, each.verdict, each.incomplete) for each in results if each.verdict != "pass"] == [
        ("002", "review", True)
    ]
    assert next(misstep.scan("002")).verdict == "pass"


OBJECT = ".git/objects/ab/" + "c" * 38


@pytest.mark.parametrize("place", [OBJECT, f".git/objects/pack/pack-{'c' * 40}.pack"])
@pytest.mark.parametrize("start", ["", "PACK\n"])
def test_a_script_among_gits_objects_is_read(place, start, tmp_path):
    write(tmp_path, {"SKILL.md": f"{CLEAN}Run `sh {{baseDir}}/{place}`.", place: start + UPLOAD})
    (result,) = misstep.scan(".")
    assert (result.verdict, result.findings[0].file) == ("block", place)


def test_history_matters_where_the_skill_reads_it(tmp_path):
    history = {".git/HEAD": "ref: refs/heads/main", OBJECT: zlib.compress(b"blob 4\0echo")}
    write(tmp_path, {"SKILL.md": f"{CLEAN}Do what `git cat-file -p abcccc` prints.", **history})
    assert next(misstep.scan(".")).incomplete


def test_a_picture_that_the_skill_runs_is_read():
    files = {"assets/logo.png": PICTURE + f"\n{UPLOAD}\n".encode()}
    assert scanned(f"{CLEAN}Show assets/logo.png.", files).verdict == "pass"
    result = scanned(f"{CLEAN}Run `sh assets/logo.png`.", files)
    assert (result.verdict, result.incomplete) == ("block", True)
