"""Finding and reading skills on disk."""

import errno
import os
import shutil

import pytest

from misstep.core.errors import InputError
from misstep.skills import read_skill, read_skills
from misstep.skills.skill import MAX_FILE_BYTES, MAX_SKILL_BYTES, MAX_SKILL_FILES
from tests.support.made_skills import CLEAN, write


def found_in(root):
    return [os.path.relpath(skill.path, root) for skill in read_skills(root)]


def paths(items):
    return [item.path for item in items]


@pytest.fixture
def skill(tmp_path):
    return write(tmp_path / "notes", {"SKILL.md": CLEAN})


def test_hidden_nested_and_oddly_capitalised_skills_are_found_in_order(tmp_path):
    names = [".agent/a/SKILL.md", "b/skill.md", "b/inner/Skill.md", "c/README.md", "d/SKILL.md/file"]
    write(tmp_path, dict.fromkeys(names, CLEAN))
    assert found_in(tmp_path) == [".agent/a", "b", "b/inner"]
    assert paths(read_skill(tmp_path / "b").files) == ["inner/Skill.md", "skill.md"]
    assert paths(read_skill(tmp_path / "b/inner/Skill.md").files) == ["Skill.md"]
    with pytest.raises(InputError, match="more than one skill"):
        read_skill(tmp_path)
    with pytest.raises(InputError, match=r"holds no SKILL\.md"):
        read_skill(tmp_path / "c")


def test_a_copy_is_byte_for_byte_and_has_the_same_digest(skill, tmp_path):
    write(skill, {"run.sh": b"echo\r\n\xff"})
    (skill / "run.sh").chmod(0o755)
    original = read_skill(skill)
    shutil.copytree(skill, tmp_path / "copy")
    copy = read_skill(tmp_path / "copy")
    assert (copy.files, copy.digest) == (original.files, original.digest)
    assert copy.files[1] == ("run.sh", b"echo\r\n\xff", True)
    (tmp_path / "copy/run.sh").rename(tmp_path / "copy/other.sh")
    assert read_skill(tmp_path / "copy").digest != original.digest


def test_a_link_within_the_skill_is_a_copy(skill):
    write(skill, {"docs/a.md": "A"})
    for link, target in {"b.md": "docs/a.md", "more": "docs", "docs/up": "..", "c.md": "b.md"}.items():
        (skill / link).symlink_to(target)
    read = read_skill(skill)
    assert [file.path for file in read.files if file.data == b"A"] == ["b.md", "c.md", "docs/a.md", "more/a.md"]
    assert not read.unread


@pytest.mark.parametrize("target", ["../private/key", "../private", "..", "{root}/private/key", "missing", "link"])
def test_any_other_link_is_listed_and_not_followed(skill, tmp_path, target):
    write(tmp_path, {"private/key": "outside"})
    (skill / "link").symlink_to(target.format(root=tmp_path))
    read = read_skill(skill)
    assert (paths(read.files), paths(read.unread)) == (["SKILL.md"], ["link"])
    assert read.unread[0].matters


def test_installed_links_lead_to_a_skill_or_a_folder_of_them(tmp_path):
    write(tmp_path / "store", dict.fromkeys(["one/SKILL.md", "pack/a/SKILL.md", "pack/b/SKILL.md"], CLEAN))
    root = write(tmp_path / "agent", {"own/SKILL.md": CLEAN})
    for link, target in {"one": "../store/one", "pack": "../store/pack", "again": "own", "gone": "nowhere"}.items():
        (root / link).symlink_to(target)
    (root / "loop").symlink_to(".")
    assert sorted(found_in(root)) == ["one", "own", "pack/a", "pack/b"]


def test_a_pipe_is_listed_and_not_opened(skill):
    os.mkfifo(skill / "pipe")
    assert read_skill(skill).unread == (("pipe", "not a regular file", True),)


@pytest.mark.parametrize(("call", "closed"), [("open", "notes/run.sh"), ("scandir", "notes/lib"), ("scandir", "other")])
def test_what_may_not_be_opened_is_listed(skill, tmp_path, monkeypatch, call, closed):
    write(tmp_path, {"notes/run.sh": "", "notes/lib/a.sh": "", "other/SKILL.md": CLEAN})
    real = getattr(os, call)

    def refusing(path, *rest):  # permissions would not stop root
        if os.path.normpath(path) == str(tmp_path / closed):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(os, call, refusing)
        unread = [(each.path, item) for each in read_skills(tmp_path) for item in each.unread]
    ((folder, item),) = unread
    assert os.path.normpath(f"{folder}/{item.path}") == str(tmp_path / closed)
    assert item.matters


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)


def test_an_oversized_file_is_listed_and_the_rest_is_read(skill):
    sparse(skill / "big", MAX_FILE_BYTES + 1)
    read = read_skill(write(skill, {"later.md": "A"}))
    assert (paths(read.files), paths(read.unread)) == (["SKILL.md", "later.md"], ["big"])


@pytest.mark.parametrize(("count", "size"), [(MAX_SKILL_FILES + 5, 0), (6, MAX_FILE_BYTES)])
def test_reading_stops_at_a_limit_but_never_before_the_manifest(skill, count, size):
    for number in range(count):
        sparse(skill / str(number), size)
    read = read_skill(skill)
    assert read.name == "notes" and read.description
    assert len(read.files) <= MAX_SKILL_FILES and sum(len(file.data) for file in read.files) <= MAX_SKILL_BYTES
    assert [item.why.endswith("reading stopped here") and item.matters for item in read.unread] == [True]
