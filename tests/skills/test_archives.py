"""Skills in zip and tar archives."""

import gzip
import io
import random
import tarfile
import zipfile

import pytest

from misstep.core.errors import InputError
from misstep.skills import find, read_skills
from misstep.skills.skill import MAX_FILE_BYTES
from tests.support.made_skills import CLEAN, tarred, write, zipped

FILES = {"a/SKILL.md": CLEAN, "a/run.sh": "echo a\n", "a/in/skill.md": "Inner.", "ab/SKILL.md": "B", "README": "R"}
PACKERS = {"zip": zipped} | {f"tar{c}": lambda files, c=c: tarred(files, c) for c in ("", "gz", "bz2", "xz")}


@pytest.fixture
def read(tmp_path):
    return lambda data: list(read_skills(write(tmp_path, {"pack": data}) / "pack"))


@pytest.mark.parametrize("kind", PACKERS)
def test_an_archive_gives_the_same_skills_as_its_folder(kind, read, tmp_path):
    skills = read(PACKERS[kind](FILES))
    assert [path.name for path in tmp_path.iterdir()] == ["pack"]
    assert [skill.path for skill in skills] == [f"{tmp_path}/pack/{name}" for name in ("a", "a/in", "ab")]
    assert [s.digest for s in skills] == [s.digest for s in read_skills(write(tmp_path / "plain", FILES))]


@pytest.mark.parametrize("name", ["SKILL.md", "./SKILL.md", "notes\\SKILL.md"])
def test_ways_to_spell_a_members_path(name, read):
    (skill,) = read(zipped({name: CLEAN}))
    assert [file.path for file in skill.files] == ["SKILL.md"]


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize("name", ["../x", "a/../../x", "/x", "C:/x", "..\\x", "./a/SKILL.md"])
def test_a_member_that_escapes_or_hides_another_is_refused(name, pack, read):
    with pytest.raises(InputError, match=r"outside the folder|is there twice"):
        read(pack(FILES | {name: "X"}))


def test_links_stay_within_their_skill(read):
    links = {"a/copy.sh": "run.sh", "a/sibling": "../ab/SKILL.md", "a/far": "/outside"}
    skill = read(tarred(FILES, links=links))[0]
    assert {file.path: file.data for file in skill.files}["copy.sh"] == b"echo a\n"
    assert [item.path for item in skill.unread] == ["far", "sibling"]


def test_an_encrypted_member_is_unread(read):
    data = bytearray(zipped({"SKILL.md": CLEAN}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    (skill,) = read(bytes(data))
    assert not skill.files and "encrypted" in skill.unread[0].why


def test_an_oversized_member_is_not_expanded(read):
    (skill,) = read(zipped({"SKILL.md": CLEAN, "big": bytes(MAX_FILE_BYTES + 1)}))
    assert [item.path for item in skill.unread] == ["big"]


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize("limit", ["MAX_PACKED_FILES", "MAX_PACKED_BYTES"])
def test_too_large_an_archive_is_refused_whole(limit, pack, read, monkeypatch):
    monkeypatch.setattr(find, limit, 3)
    with pytest.raises(InputError, match="give the folder"):
        read(pack(FILES))


def spoiled_tars():
    whole = tarred(FILES)
    with tarfile.open(fileobj=io.BytesIO(whole)) as archive:
        second = archive.getmembers()[1].offset
    yield pytest.param(whole[:second], id="cut-between-members")
    yield pytest.param(whole[: second + 100], id="cut-in-a-header")
    yield pytest.param(whole[:second] + b"?" + whole[second + 1 :], id="bad-header")
    yield pytest.param(whole + tarred({"a/more.sh": "echo"}), id="two-joined")
    yield pytest.param(gzip.compress(whole, mtime=0)[:-8] + bytes(8), id="bad-checksum")


@pytest.mark.parametrize("data", list(spoiled_tars()))
def test_a_tar_that_would_be_read_only_in_part_is_refused(data, read):
    with pytest.raises(InputError, match="not a readable"):
        read(data)


def test_a_zip_member_that_ends_early_is_refused(read):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("SKILL.md", CLEAN)
        archive.filelist[0].compress_size = archive.filelist[0].file_size = 5000
    with pytest.raises(InputError, match="not a readable"):
        read(buffer.getvalue())


@pytest.mark.parametrize("kind", PACKERS)
def test_random_damage_is_refused_or_read_and_never_a_crash(kind, read):
    rng, whole, refused = random.Random(0), PACKERS[kind](FILES).rstrip(b"\0"), 0
    for _ in range(200):
        data = bytearray(whole + bytes(1536 * (kind == "tar") + 4 * (kind == "zip")))
        for _ in range(rng.randint(1, 3)):
            data[rng.randrange(len(whole))] = rng.randrange(256)
        try:
            read(bytes(data))
        except InputError:
            refused += 1
    assert refused > 20
