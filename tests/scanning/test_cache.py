"""The cache changes how long a scan takes, and nothing else."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import misstep
from misstep.scanning import RuleFile
from misstep.scanning.pipeline import batches, cache
from misstep.scanning.pipeline.cache import Cache
from tests.support import command
from tests.support.made_skills import CLEAN, DOUBT_RULE, DOUBTFUL, HAZARD, PROGRAM, write


@pytest.fixture
def analysed(monkeypatch, tmp_path):
    """The folders whose skills were analysed, and not taken from the cache."""
    write(tmp_path, {"skills/a/SKILL.md": HAZARD, "skills/b/SKILL.md": "No name.", "skills/b/tool": PROGRAM})
    seen, real = [], batches.scan_skill
    monkeypatch.setattr(batches, "scan_skill", lambda skill, *rest: seen.append(skill.path) or real(skill, *rest))
    return seen


def scan(**options):
    return list(misstep.scan("skills", **options))


def folder():
    return Path(os.environ["MISSTEP_CACHE_DIR"], "scan")


def test_a_second_scan_analyses_nothing_and_says_the_same(analysed):
    assert scan() == scan()
    assert analysed == ["skills/a", "skills/b"]
    Path("skills/a").rename("skills/moved")
    Path("skills/b").rename("skills/c")
    assert [(result.path, result.name) for result in scan()] == [("skills/c", "c"), ("skills/moved", "notes")]
    assert analysed[2:] == ["skills/c"]  # it has its folder's name, by which its hosts are judged


def test_a_change_is_seen_whatever_its_size_and_date(tmp_path):
    file = write(tmp_path, {"skills/SKILL.md": CLEAN.ljust(len(HAZARD))}) / "skills/SKILL.md"
    assert scan()[0].verdict == "pass"
    before = file.stat()
    file.write_text(HAZARD)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert scan()[0].verdict == "block"


def test_other_rules_get_other_results(tmp_path):
    write(tmp_path, {"skills/SKILL.md": DOUBTFUL, "a.yaml": DOUBT_RULE, "b.yaml": DOUBT_RULE.replace("5", "9")})
    verdicts = [scan(rules=rules)[0].verdict for rules in ([], ["a.yaml"], ["b.yaml"], [])]
    assert verdicts == ["pass", "review", "block", "pass"]


def test_every_file_of_the_scanner_is_in_the_key(tmp_path, monkeypatch):
    copy, source = tmp_path / "copy", Path(misstep.__file__).parent
    for package in ("core", "facts", "scanning", "skills"):
        shutil.copytree(source / package, copy / package, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(cache, "__file__", str(copy / "scanning/pipeline/cache.py"))
    keys = [Cache.open(folder(), ()).file]
    for file in filter(Path.is_file, sorted(copy.rglob("*"))):
        file.write_bytes(file.read_bytes() + b"\n")
        keys.append(Cache.open(folder(), ()).file)
        assert keys[-1] != keys[-2], file.name
    write(copy, {"scanning/__pycache__/cache.pyc": "A"})
    assert len(keys) > 20 and Cache.open(folder(), ()).file == keys[-1]


def test_old_versions_are_removed():
    for number in range(cache.KEPT_VERSIONS + 2):
        newest = Cache.open(folder(), (RuleFile("own", f"# {number}"),))
    assert newest.file.exists() and len(list(folder().glob("*.sqlite"))) == cache.KEPT_VERSIONS


def test_no_cache_neither_reads_nor_keeps(analysed):
    scan(cache=False)
    assert not folder().exists()
    assert scan() == scan(cache=False)
    assert len(analysed) == 6


@pytest.mark.parametrize("damage", ["file", "row"])
def test_damage_is_only_a_miss_and_is_mended(damage, analysed):
    first = scan()
    (file,) = folder().glob("*.sqlite")
    if damage == "file":
        file.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("UPDATE results SET result = result || ' '")
    assert scan() == scan() == first
    assert len(analysed) == 4


@pytest.mark.parametrize("fault", ["shared", "inside", "not a folder"])
def test_a_cache_that_cannot_be_trusted_or_written_is_not_used(fault, analysed, monkeypatch):
    if fault == "shared":
        folder().mkdir()
        folder().chmod(0o777)
    else:
        Path("file").touch()
        monkeypatch.setenv("MISSTEP_CACHE_DIR", "skills/cache" if fault == "inside" else "file")
    assert scan() == scan()
    assert len(analysed) == 4


def test_a_cache_that_cannot_be_written_says_so(tmp_path, monkeypatch):
    write(tmp_path, {"skills/SKILL.md": CLEAN, "home": "A file, so that not even root can make a folder in it."})
    monkeypatch.setenv("MISSTEP_CACHE_DIR", "home/cache")
    notice = command.misstep("scan", "skills").stderr
    assert "cannot be written (Not a directory)" in notice and "must be yours" not in notice
