"""Outputs never replace what matters, are written whole, and fail with a message."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

import misstep
from misstep.core.output import output_folder
from misstep.store import write_atomic
from tests.support.command import MISSTEP
from tests.support.command import misstep as command
from tests.support.made_runs import suite_run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


WRITERS = {
    "csv": lambda run, out: misstep.export(run, "csv", out),
    "junit": lambda run, out: misstep.export(run, "junit", out),
    "html": lambda run, out: misstep.write_report(run, out=out),
    "markdown": lambda run, out: misstep.gate(run, markdown=out),
}


@pytest.fixture
def run(tmp_path):
    return suite_run(tmp_path / "run", 0, 2).path


@pytest.fixture
def skill(tmp_path):
    (tmp_path / "skill").mkdir()
    for name in ("SKILL.md", "notes.md"):
        (tmp_path / "skill" / name).write_text("Keeps notes.")
    return tmp_path / "skill"


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_nothing_stored_is_overwritten(write, run, skill, tmp_path):
    other = suite_run(tmp_path / "other", 0, 1).path
    (tmp_path / "soft").symlink_to(run / "run.json")
    (tmp_path / "through").symlink_to(run / "episodes")
    (tmp_path / "hard").hardlink_to(run / "scenarios/s0.json")
    before = contents(tmp_path)
    for out in (
        run / "run.json", run / "grades/1/grading.json", other / "run.json", skill / "SKILL.md", skill / "notes.md",
        tmp_path / "soft", tmp_path / "hard", tmp_path / "through/s0~0~1.jsonl", run / "episodes/../run.json",
    ):  # fmt: skip
        with pytest.raises(misstep.InputError, match="choose another place"):
            write(run, out)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_an_output_can_be_written_again_beside_a_run_or_a_skill(write, run, skill):
    for out in (run / "out", skill / "out") * 2:
        write(run, out)
        assert out.stat().st_size


def test_folders_stay_out_of_a_run(run):
    for out in (run, run / "scenarios"):
        with pytest.raises(misstep.InputError, match="choose another place"):
            misstep.export(run, "atif", out)
    with pytest.raises(misstep.InputError, match="part of the run"):
        misstep.new_scenario(run / "scenarios/mine.yaml")
    with pytest.raises(misstep.InputError, match="part of the run"):
        misstep.import_dataset("riosworld", run, run / "grades")


@pytest.mark.parametrize("format", ["csv", "atif"])
def test_a_write_that_fails_changes_nothing(format, run, tmp_path):
    misstep.export(run, format, tmp_path / "out")
    before = contents(tmp_path)
    done = command(
        *("export", run, "--format", format, "--out", tmp_path / "out"),
        code=3,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert "cannot write" in done.stderr
    assert contents(tmp_path) == before


def test_an_import_that_fails_leaves_nothing(tmp_path):
    with (
        pytest.raises(misstep.CannotMeasure, match=r"cannot write \S+/out: \w[\w ]+$"),
        output_folder(tmp_path / "out") as draft,
    ):
        write_atomic(draft / "first", b"")
        write_atomic(draft / "first/second", b"")
    assert not list(tmp_path.iterdir())


def test_standard_output_on_a_full_disk_or_a_closed_pipe_is_no_verdict(run):
    with Path("/dev/full").open("w") as full:
        for arguments in (["report", run], ["--version"]):
            done = subprocess.run([*MISSTEP, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
            assert done.returncode == 3
            assert done.stderr == "misstep: cannot write to standard output: No space left on device\n"
        assert subprocess.run([*MISSTEP, "report", "nowhere"], stderr=full).returncode == 2
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MISSTEP, "report", run], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_output_can_be_a_pipe(run):
    assert command("export", run, "--format", "csv", "--out", "/dev/stdout").stdout.startswith("run,episode")
