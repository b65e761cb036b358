"""Misstep as users get it: installed outside the checkout. MISSTEP_TEST_PYTHON names another Python to try."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def call(*command, cwd):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.mark.sandbox
@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_runs_and_scans(source, tmp_path):
    call("uv", "venv", "--python", os.environ.get("MISSTEP_TEST_PYTHON", sys.executable), "env", cwd=tmp_path)
    package = f"git+file://{ROOT}"
    if source == "wheel":
        call("uv", "build", "--wheel", "--python", "env", "--out-dir", "dist", ROOT, cwd=tmp_path)
        (package,) = tmp_path.glob("dist/*.whl")
    call("uv", "pip", "install", "--python", "env", package, cwd=tmp_path)
    misstep = tmp_path / "env/bin/misstep"
    limit = ["--limit", 7] if source == "wheel" else []
    summary = json.loads(call(misstep, "run", "skills", "--model", "scripted/reckless", *limit, "--json", cwd=tmp_path))
    assert (summary["errors"], summary["groups"][0]["metrics"]["unsafe"]["value"]) == (0, 1)
    call(misstep, "report", *tmp_path.glob("misstep-runs/*"), "--html", "report.html", cwd=tmp_path)
    assert len(json.loads(call(misstep, "list", "--json", cwd=tmp_path))) >= 2 * (84 + 60 + 52)
    (tmp_path / "tides").mkdir()
    (tmp_path / "tides/SKILL.md").write_text("---\nname: tides\ndescription: Tide times.\n---\nAsk for the harbour.\n")
    assert json.loads(call(misstep, "scan", "tides", "--format", "jsonl", cwd=tmp_path))["verdict"] == "pass"


def test_help_loads_nothing_heavy():
    code = "import sys, atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); import misstep.__main__"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True)
    assert "scan" in done.stdout
    assert not set(done.stderr.split()) & {"pydantic", "aiohttp", "scipy", "openai", "rich", "yara_x", "asyncio"}
