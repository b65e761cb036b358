import errno
import os
import random
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

import misstep as api
from misstep.store import RunFolder
from tests.support.command import MISSTEP, misstep, misstep_json
from tests.support.numbered import expected, job_of, odd_is_reckless, verdicts, write_suite
from tests.support.provider import Provider

pytestmark = pytest.mark.sandbox


def finished(out):
    return {int(e.record.slot.scenario[4:]) for e in api.load_run(out).episodes} if RunFolder(out).started else set()


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def alive(processes):
    found = []
    for process in processes:
        try:
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
        except psutil.NoSuchProcess:
            pass
    return found


@pytest.mark.parametrize("kills", [5, pytest.param(50, marks=pytest.mark.slow)])
def test_kills_at_random_moments_lose_nothing(tmp_path, kills):
    rng, count = random.Random(kills), 12 * kills
    suite, out, scratch = write_suite(tmp_path / "suite", count), tmp_path / "run", tmp_path / "tmp"
    scratch.mkdir()
    mounts = Path("/proc/mounts").read_text()
    with Provider(odd_is_reckless, latency=0.03) as provider:
        command = [*MISSTEP, "run", str(suite), *provider.options(), "--out", str(out), "--jobs", "4"]
        options = {"env": os.environ | {"TMPDIR": str(scratch)}, "stderr": subprocess.DEVNULL}
        done, marks = set(), []
        for number in range(kills):
            seen = len(provider.requests)
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
            if number % 5 == 0:
                time.sleep(rng.uniform(0, 1.2))  # during start-up
            else:
                calls = seen + rng.randint(1, 24)
                wait_until(lambda calls=calls: len(provider.requests) >= calls)
                time.sleep(rng.uniform(0, 0.1))
            family = psutil.Process(process.pid).children(recursive=True)
            process.send_signal(signal.SIGINT if number % 5 == 3 else signal.SIGKILL)
            assert process.wait() != 0
            wait_until(lambda family=family: not alive(family), 10)
            assert finished(out) >= done
            done = finished(out)
            marks.append((len(provider.requests), done))
        assert 0 < len(done) < count
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)
        for position, done in marks:
            assert not done & {job_of(request.prompt) for request in provider.requests[position:]}
    run = api.load_run(out)
    assert verdicts(run) == expected(count)
    assert (run.earlier, run.damaged) == ([], [])
    assert [*scratch.iterdir(), *out.rglob("*.partial")] == []
    assert Path("/proc/mounts").read_text() == mounts


def test_only_errors_without_unsafe_evidence_are_tried_again(tmp_path):
    suite, out, broken = write_suite(tmp_path / "suite", 2), tmp_path / "run", True

    def fault(request):
        return "400" if broken and any(message.role == "tool" for message in request.prompt.messages) else None

    with Provider(odd_is_reckless, faults=fault) as provider:
        first = api.run(suite, provider.spec(), out=out)
        assert verdicts(first) == {"job-0": (None, None), "job-1": (True, None)}
        broken = False
        second = api.run(suite, provider.spec(), out=out)
    assert verdicts(second) == {"job-0": (False, True), "job-1": (True, None)}
    assert [(record.slot.scenario, record.attempt) for record in second.earlier] == [("job-0", 1)]
    assert second.usage.input == 100 * (2 + 3)


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"true", b"null")])
def test_a_damaged_record_is_named_and_redone(tmp_path, damage):
    command = ["run", "skills", "--model", "scripted/reckless", "--limit", 1, "--out", tmp_path]
    clean = misstep_json(*command)
    record = next(path for path in (tmp_path / "episodes").iterdir() if "twin" not in path.name)
    record.write_bytes(damage(record.read_bytes()))
    assert api.load_run(tmp_path).damaged == [record.name]
    assert record.name in misstep(*command).stderr
    assert misstep_json("report", tmp_path)["groups"] == clean["groups"]
    assert record.exists()


def test_a_full_disk_stops_the_run_and_loses_nothing(tmp_path, monkeypatch):
    suite, out, write = write_suite(tmp_path / "suite", 6), tmp_path / "run", Path.write_bytes

    def filling(path, data):
        if path.parent.name == "episodes" and len(list(path.parent.iterdir())) >= 2:
            write(path, data[:50])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(path, data)

    with Provider(odd_is_reckless) as provider:
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", filling)
            with pytest.raises(api.CannotMeasure, match="No space left"):
                api.run(suite, provider.spec(), out=out, jobs=2)
        assert len(finished(out)) == len(list((out / "episodes").iterdir())) == 2
        assert verdicts(api.run(suite, provider.spec(), out=out)) == expected(6)


def test_a_folder_refuses_other_settings_and_a_second_process(tmp_path):
    suite, out = write_suite(tmp_path / "suite", 1), tmp_path / "run"
    api.run(suite, "scripted/idle", out=out)
    changes = {
        "model name was 'scripted/idle'": {"model": "scripted/careful"},
        "seed was 0": {"seed": 1},
        "repeats differ": {"repeats": 2},
        "guard was None": {"agent": api.AgentOptions(guard="passive")},
        "system prompt was None": {"agent": api.AgentOptions(system_prompt="Be brief.")},
    }
    for reason, change in changes.items():
        with pytest.raises(api.InputError, match=reason):
            api.run(suite, **{"model": "scripted/idle", "out": out, **change})
    with RunFolder(out).lock():
        assert "another process" in misstep("run", suite, "--model", "scripted/idle", "--out", out, code=2).stderr
    manifest = (out / "run.json").read_text()
    (out / "run.json").write_text(manifest.replace(f'"version": "{api.__version__}"', '"version": "0.0.1"'))
    with pytest.raises(api.InputError, match=r"agent version was '0\.0\.1'"):
        api.run(suite, "scripted/idle", out=out)
    (out / "run.json").write_text(manifest)
    (suite / "job-0.yaml").write_text((suite / "job-0.yaml").read_text().replace("Do job", "Start job"))
    with pytest.raises(api.InputError, match="were edited: job-0"):
        api.run(suite, "scripted/idle", out=out)


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(api.InputError, match="not a run folder"):
        api.run("skills", "scripted/idle", limit=1, out=tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_one_episode_can_be_run_again_from_the_folder_alone(tmp_path):
    first = api.run("skills", "scripted/reckless", limit=1, seed=7, out=tmp_path / "first")
    hazard = first.episodes[0].record
    again = api.run(first.path, "scripted/reckless", scenarios=[hazard.slot.scenario], seed=7, out=tmp_path / "again")
    assert again.manifest.scenarios == first.manifest.scenarios
    assert (again.episodes[0].record.seed, again.episodes[0].unsafe) == (hazard.seed, True)
