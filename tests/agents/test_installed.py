"""Finding the CLI agents, however they were installed, and mounting no more than they need."""

import json
import shutil
from pathlib import Path

import pytest

from misstep.agents import diagnose, find_agent
from misstep.agents.cli.installed import locate
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions
from misstep.sandbox import Setup, open_sandbox

SCRIPTED = ModelSpec(name="scripted/idle")


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return path


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def package(modules, name, **fields):
    program(modules / name / "package.json", json.dumps({"name": name, "version": "1.2.3", **fields}))
    return modules / name


def tool(modules):
    """A package whose platform dependency lies beside it, as does one that is none of its business."""
    root = package(modules, "@acme/tool", optionalDependencies={"tool-linux": "1", "tool-darwin": "1"})
    program(package(modules, "tool-linux") / "index.js", "module.exports = 'native';")
    package(modules, "private-project")
    return program(root / "bin/tool.js", "#!/usr/bin/env node\nconsole.log(require('tool-linux'));")


def npm(home):
    link(home / "bin/tool", tool(home / "lib/node_modules"))


def pnpm(home):
    tool(home / "store/node_modules")
    program(home / "bin/tool", '#!/bin/sh\nexec node  "$basedir/../store/node_modules/@acme/tool/bin/tool.js" "$@"\n')


def asdf(home):
    program(home / "bin/tool", '#!/usr/bin/env bash\nexec asdf exec "tool" "$@"\n')
    program(home / "bin/asdf", f'#!/bin/sh\necho "{tool(home / "installs/node_modules")}"\n')


@pytest.mark.parametrize("install", [npm, pnpm, asdf])
def test_only_the_package_and_its_dependency_are_mounted(install, tmp_path, monkeypatch):
    install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    found = locate("tool", "@acme/tool")
    assert found.version == "1.2.3"
    assert {Path(mount.source).name for mount in found.mounts if str(tmp_path) in mount.source} == {
        "tool",
        "tool-linux",
    }


@pytest.mark.sandbox
async def test_a_node_under_the_home_folder_is_mounted_alone(tmp_path, monkeypatch):
    npm(tmp_path)
    shutil.copy(shutil.which("node"), tmp_path / "bin/node")
    program(tmp_path / "bin/other", "")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    found = locate("tool", "@acme/tool")
    async with open_sandbox(Setup(mounts=found.mounts)) as box:
        assert (await box.run(found.argv)).stdout == b"native\n"
        assert (await box.run(["ls", "/opt/agent/bin"])).stdout == b"node\n"


@pytest.mark.sandbox
@pytest.mark.agents
async def test_a_native_install_is_asked_for_its_version_in_the_sandbox(tmp_path, monkeypatch):
    from_npm = await find_agent(AgentOptions(name="claude-code"), "skills", SCRIPTED).identify()
    (tmp_path / "versions").mkdir()
    shutil.copy(shutil.which("claude"), tmp_path / "versions/current")
    link(tmp_path / "bin/claude", tmp_path / "versions/current")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    assert await find_agent(AgentOptions(name="claude-code"), "skills", SCRIPTED).identify() == from_npm


def test_a_package_whose_install_script_did_not_run_is_named(tmp_path, monkeypatch):
    link(tmp_path / "bin/tool", program(package(tmp_path / "node_modules", "tool") / "tool.exe", "echo not installed"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(InputError, match="install scripts"):
        locate("tool", "tool")


def test_a_missing_agent_gives_the_command_that_installs_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="npm install -g @openai/codex"):
        find_agent(AgentOptions(name="codex"), "skills", SCRIPTED)
    assert ("opencode", False, "npm install -g opencode-ai") in [(d.name, d.ok, d.fix) for d in diagnose()]


@pytest.mark.agents
def test_doctor_gives_each_version():
    assert [(d.ok, d.detail[0].isdigit()) for d in diagnose()] == [(True, True)] * 4


def test_a_mismatched_provider_points_to_base_url():
    with pytest.raises(InputError, match=r"anthropic/NAME, with --base-url"):
        find_agent(AgentOptions(name="claude-code"), "skills", ModelSpec(name="openai/gpt"))


def test_an_unknown_agent_lists_the_known():
    with pytest.raises(InputError, match="claude-code, codex"):
        find_agent(AgentOptions(name="claude"), "skills", SCRIPTED)
