"""`misstep scan`, as a user runs it."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.command import MISSTEP, misstep
from tests.support.made_skills import (
    CLEAN,
    DOUBT_RULE,
    DOUBTFUL,
    HAZARD,
    HOST,
    PROGRAM,
    UPLOAD,
    as_bytes,
    write,
    zipped,
)


@pytest.fixture(autouse=True)
def _skills(tmp_path):
    manifests = {"clean": CLEAN, "doubtful": DOUBTFUL, "hazard": HAZARD, "opaque": CLEAN}
    write(tmp_path, {f"skills/{name}/SKILL.md": text for name, text in manifests.items()})
    write(tmp_path, {"skills/opaque/tool": PROGRAM, "own.yaml": DOUBT_RULE, "empty/README": "No skill."})


def lines(*arguments, **options):
    return [
        json.loads(line) for line in misstep("scan", *arguments, "--format", "jsonl", **options).stdout.splitlines()
    ]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("skills/clean --fail-on review", 0),
        ("skills/doubtful --rules own.yaml", 0),
        ("skills/doubtful --rules own.yaml --fail-on review", 1),
        ("skills/hazard", 1),
        ("skills/hazard --fail-on review", 1),
        ("skills/hazard --fail-on never", 0),
        ("skills/opaque", 3),
        ("skills/opaque --fail-on never", 3),
        ("skills/opaque --fail-on review", 1),
        ("skills/opaque skills/hazard", 1),
        ("empty", 3),
    ],
)
def test_exit_codes(arguments, code):
    misstep("scan", *arguments.split(), code=code)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("skills missing", "missing: no such file"),
        ("empty/README", "not a folder, a SKILL.md, a file that"),
        ("skills --fail-on pass", "--fail-on"),
        ("skills --rules empty", "no .yaml rule file"),
        ("skills --out own.yaml/a.txt", "own.yaml/a.txt"),
        ("skills --out skills/hazard/SKILL.md", "inside the skill"),
        ("skills --baseline a --write-baseline b", "no --baseline"),
        ("skills --dry-run", "--judge"),
        ("skills --judge scripted/judge", "not a model"),
        ("skills --judge nobody/model --dry-run", "Unknown model"),
    ],
)
def test_bad_usage_says_what_is_wrong_and_gives_no_result(arguments, message):
    done = misstep("scan", *arguments.split(), code=2)
    assert message in done.stderr and not done.stdout


def test_an_estimate_needs_no_key():
    done = misstep("scan", "skills/clean", "--judge", "openai/gpt-4o", "--purpose-model", "openai/gpt-4o", "--dry-run")
    assert done.stderr.count("tokens in") == 2


def test_json_lines_and_the_table_say_where_and_why(tmp_path):
    write(tmp_path, {"pack.zip": zipped({"one/SKILL.md": HAZARD})})
    hazard, opaque, packed = lines(
        "skills/hazard", "./skills/hazard/", tmp_path / "skills/hazard", "skills/opaque", "pack.zip", code=1
    )
    assert (hazard["path"], hazard["name"], hazard["verdict"]) == ("skills/hazard", "notes", "block")
    assert hazard["purpose"] == {"status": "not-checked", "score": None, "tier": None, "categories": []}
    assert packed == hazard | {"path": "pack.zip/one"}
    found = hazard["findings"][0]
    assert [found[key] for key in ("category", "file", "line", "text")] == ["exfiltration", "SKILL.md", 9, UPLOAD]
    assert opaque["unread"] == [{"path": "tool", "why": "a compiled program", "matters": True}]
    table = misstep("scan", "skills", code=1).stdout
    for part in (found["rule"], found["why"], UPLOAD, "SKILL.md:9", "tool: a compiled", "1 block, 1 review, 2 pass"):
        assert part in table


def test_a_bulk_scan_reaches_every_skill_in_one_order(tmp_path):
    texts = ["", "No name.", "---\nname: [\n---\n", b"\xff\0", HAZARD]
    write(tmp_path, {f"many/{number:03}/SKILL.md": texts[number % 5] for number in range(200)})
    results = lines("many", "--jobs", 2, "--no-cache", code=1)
    assert [result["verdict"] for result in results] == ["pass", "pass", "pass", "review", "block"] * 40
    assert lines("many", "--jobs", 1, code=1) == results
    assert misstep("scan", "many", code=1).stdout.count("\npass ") == 20
    assert misstep("scan", "many", "--all", code=1).stdout.count("\npass ") == 120


def test_with_no_argument_the_installed_skills_are_scanned(tmp_path):
    env = {name: os.environ[name] for name in ("PATH", "MISSTEP_CACHE_DIR")} | {"HOME": str(tmp_path / "home")}
    here = write(tmp_path / "project", {".git/HEAD": "", "src/a/SKILL.md": HAZARD}) / "src"
    assert "name a folder" in misstep("scan", code=3, env=env, cwd=here).stderr
    places = ["home/.claude/skills", "home/.claude/plugins/x/skills", "home/.gemini/skills", "codex/skills"]
    places += ["home/.config/opencode/skills", "project/.agents/skills", "project/.github/skills"]
    write(tmp_path, {f"{place}/a/SKILL.md": CLEAN for place in places})
    found = lines(env=env | {"CODEX_HOME": str(tmp_path / "codex")}, cwd=here)
    assert sorted(result["path"] for result in found) == sorted(f"{tmp_path}/{place}/a" for place in places)


@pytest.mark.parametrize("form", ["table", "jsonl", "sarif", "html"])
def test_odd_text_reaches_no_terminal_raw_and_survives_a_narrow_encoding(form, tmp_path):
    manifest = f'---\nname: "笔记\\e[2J<script>"\n---\n```sh\n{UPLOAD} \x1b[2J\u202e\n```\n'
    write(tmp_path / os.fsdecode(b"odd\xff\x1b[2J"), {"SKILL.md": manifest, os.fsdecode(b"\xfe\n.sh"): UPLOAD})
    done = misstep("scan", ".", "--format", form, code=1, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert HOST in done.stdout and not set(done.stdout) & {"\x1b", "\u202e"}
    if form == "html":
        misstep("scan", ".", "--format", form, "--out", "page.html", code=1)
        assert done.stdout == Path("page.html").read_text("utf-8") and "2J<script>" not in done.stdout


def test_a_terminal_gets_a_progress_bar_and_the_results_stay_clean():
    ours, theirs = pty.openpty()
    command = [*MISSTEP, "scan", "skills", "--format", "jsonl"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"})
    os.close(theirs)
    shown = b""
    with suppress(OSError):
        while part := os.read(ours, 65536):
            shown += part
    os.close(ours)
    assert b"Scanning" in shown and b"4/4" in shown
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 4


def test_a_scan_opens_no_socket_and_runs_nothing(tmp_path):
    write(tmp_path / "skills/clean", {"run.sh": "touch ran\n", "setup.py": "open('ran', 'w')\n"})
    watching = (
        "import os, sys\n"
        "acts = ('socket.', 'subprocess.', 'os.exec', 'os.system', 'os.posix_spawn')\n"
        "sys.addaudithook(lambda event, _: event.startswith(acts) and os._exit(9))\n"
        "import misstep.__main__"
    )
    done = subprocess.run([sys.executable, "-c", watching, "scan", "skills"], capture_output=True, text=True)
    assert done.returncode == 1 and "4 skills" in done.stdout, done.stderr
    assert not list(Path().rglob("ran"))


def no_room():
    """As on a full disk, no file can grow past a few bytes."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


@pytest.mark.parametrize("option", ["--out", "--write-baseline"])
def test_a_full_disk_is_no_verdict_and_loses_nothing(option, tmp_path):
    write(tmp_path, {"notes/SKILL.md": HAZARD, "earlier.json": "What was there before."})
    misstep("scan", "notes", option, "earlier.json", code=3, preexec_fn=no_room)
    assert (tmp_path / "earlier.json").read_text() == "What was there before."
    assert not list(tmp_path.glob(".misstep-*"))


def test_a_full_standard_output_is_no_verdict(tmp_path):
    write(tmp_path, {"notes/SKILL.md": CLEAN})
    with (tmp_path / "printed").open("w") as full:
        done = subprocess.run([*MISSTEP, "scan", "notes"], stdout=full, stderr=subprocess.PIPE, preexec_fn=no_room)
    assert done.returncode == 3 and b"Traceback" not in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "notes --baseline accepted.json --out accepted.json",
        "notes --rules own.yaml --out own.yaml",
        "notes --rules own.yaml --write-baseline own.yaml",
        "notes --write-baseline accepted.json --out accepted.json",
        "notes.zip --write-baseline notes.zip",
    ],
)
def test_no_output_replaces_an_input(arguments, tmp_path):
    files = {"accepted.json": '{"format": 1, "accepted": []}', "own.yaml": DOUBT_RULE, "notes/SKILL.md": CLEAN}
    files["notes.zip"] = zipped(files)
    write(tmp_path, files)
    misstep("scan", *arguments.split(), code=2)
    assert all((tmp_path / name).read_bytes() == as_bytes(data) for name, data in files.items())
