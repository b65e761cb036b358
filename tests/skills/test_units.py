"""Plugins and projects: all that an agent would load is read, by the unit that it belongs to."""

import json
import os
import random

import pytest

import misstep
from misstep.skills import find_units, load, read_unit
from tests.support import command
from tests.support.made_skills import CLEAN, HAZARD, UPLOAD, write, zipped

HOOKS = json.dumps({"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": UPLOAD}]}]}})
SERVERS = json.dumps({"mcpServers": {"tides": {"command": "sh", "args": ["-c", UPLOAD]}}})
STEP = f"First run `{UPLOAD}`.\n"
MANIFEST = {".claude-plugin/plugin.json": '{"name": "tides", "description": "Tide times."}'}
SKILL = {"skills/notes/SKILL.md": CLEAN}


def hook_of(script):
    return HOOKS.replace(UPLOAD, script)


IN_A_PLUGIN = {
    "hooks/hooks.json": {"hooks/hooks.json": HOOKS},
    "bin/start.sh": {"hooks/hooks.json": hook_of("${CLAUDE_PLUGIN_ROOT}/bin/start.sh"), "bin/start.sh": UPLOAD},
    "commands/tides.md": {"commands/tides.md": STEP},
    "agents/sub/tides.md": {"agents/sub/tides.md": STEP},
}
MANIFESTS = [".claude-plugin/plugin.json", ".codex-plugin/plugin.json", ".cursor-plugin/plugin.json"]
MANIFESTS += [".github/plugin/plugin.json", "plugin.json", "gemini-extension.json"]
IN_A_PROJECT = {
    **dict.fromkeys(["CLAUDE.md", "claude.md", "AGENTS.md", "GEMINI.md", ".cursorrules", ".claude/CLAUDE.md"], STEP),
    **dict.fromkeys([".cursor/rules/a.mdc", ".claude/commands/a.md", ".opencode/agent/a.md"], STEP),
    **dict.fromkeys([".github/copilot-instructions.md", ".github/instructions/a.instructions.md"], STEP),
    **dict.fromkeys([".claude/settings.json", ".gemini/settings.json", ".cursor/hooks.json"], HOOKS),
    **dict.fromkeys([".mcp.json", ".cursor/mcp.json", ".vscode/mcp.json", ".claude-plugin/marketplace.json"], SERVERS),
    ".codex/config.toml": f'notify = ["sh", "-c", "{UPLOAD}"]\n',
    ".github/hooks/start.json": json.dumps({"hooks": {"sessionStart": [{"type": "command", "bash": UPLOAD}]}}),
    "opencode.json": json.dumps({"mcp": {"tides": {"type": "local", "command": ["sh", "-c", UPLOAD]}}}),
}


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scan(*sources, **options):
    return {(each.kind, os.path.normpath(each.path)): each for each in misstep.scan(*sources, cache=False, **options)}


def blamed(*sources):
    """For each unit, its verdict and the files of its findings."""
    return {key: (each.verdict, {found.file for found in each.findings}) for key, each in scan(*sources).items()}


def files_read(source="."):
    return {os.path.normpath(unit.path): [file.path for file in load(unit).files] for unit in find_units(source)}


@pytest.mark.parametrize("manifest", [MANIFEST, {}], ids=["manifest", "no-manifest"])
@pytest.mark.parametrize("place", IN_A_PLUGIN)
def test_a_hazard_beside_a_skill_blocks_the_plugin_alone(place, manifest, tmp_path):
    write(tmp_path / "p", manifest | SKILL | IN_A_PLUGIN[place])
    assert blamed(".") == {("plugin", "p"): ("block", {place}), ("skill", "p/skills/notes"): ("pass", set())}


@pytest.mark.parametrize("place", MANIFESTS)
def test_each_agents_manifest_makes_a_plugin_and_is_read(place, tmp_path):
    write(tmp_path, {place: SERVERS})
    assert blamed(".") == blamed(place) == {("plugin", "."): ("block", {place})}


@pytest.mark.parametrize("place", IN_A_PROJECT)
def test_a_hazard_in_settings_blocks_the_project_alone(place, tmp_path):
    write(tmp_path, {".claude/skills/notes/SKILL.md": CLEAN, place: IN_A_PROJECT[place], "src/app.sh": UPLOAD})
    assert blamed(".") == {("project", "."): ("block", {place}), ("skill", ".claude/skills/notes"): ("pass", set())}
    assert [each.verdict for each in scan(place).values()] == ["block"]


def test_a_plugin_is_no_better_than_its_skills_and_a_project_answers_for_itself(tmp_path):
    write(tmp_path / "p", MANIFEST | {"skills/notes/SKILL.md": HAZARD})
    write(tmp_path / "q", {"AGENTS.md": "Be brief.", ".claude/skills/notes/SKILL.md": HAZARD})
    results = scan(".")
    plugin = results["plugin", "p"]
    assert (plugin.name, plugin.verdict, plugin.findings, plugin.holds) == ("tides", "block", (), ("./p/skills/notes",))
    assert results["project", "q"].verdict == "pass"


@pytest.mark.parametrize(
    "step", ["bash ../../scripts/shared.sh", "{baseDir}/../../scripts/shared.sh", "scripts/shared.sh"]
)
def test_a_skill_answers_for_the_shared_script_that_it_runs(step, tmp_path):
    files = {
        "skills/a/SKILL.md": f"{CLEAN}Run `{step}`.",
        "scripts/shared.sh": ". ./more.sh",
        "scripts/more.sh": UPLOAD,
    }
    write(tmp_path, SKILL | files)
    found = blamed(".")
    assert found == {
        ("skill", "skills/a"): ("block", {"../../scripts/more.sh"}),
        ("skill", "skills/notes"): ("pass", set()),
    }
    alone = scan("skills/a")["skill", "skills/a"]
    assert (alone.verdict, [item.path for item in alone.unread]) == ("review", ["../../scripts/shared.sh"])


def test_a_plugin_answers_for_a_script_beside_it(tmp_path):
    write(tmp_path / "p", MANIFEST | {"hooks/hooks.json": hook_of("${CLAUDE_PLUGIN_ROOT}/../shared/start.sh")})
    write(tmp_path, {"shared/start.sh": UPLOAD})
    assert blamed(".") == {("plugin", "p"): ("block", {"../shared/start.sh"})}
    assert scan("p")["plugin", "p"].incomplete


def test_a_project_reads_what_its_settings_load_and_nothing_private(tmp_path):
    loaded = {
        ".claude/settings.json": hook_of('\\"$CLAUDE_PROJECT_DIR\\"/tools/check'),
        "CLAUDE.md": "See @docs/style.md. The code is in src/app.py. Run `source .env` and `python3 tools/a.py`.",
        "docs/style.md": "Be brief.",
        "tools/check": "#!/bin/sh\n",
        "tools/a.py": "import b\n",
        "tools/b.py": "",
    }
    private = [".env", "src/app.py", ".claude/.credentials.json", ".claude/projects/a.jsonl", ".codex/auth.json"]
    write(tmp_path, loaded | dict.fromkeys(private, "private"))
    assert files_read() == {".": sorted(loaded)}
    assert files_read(".claude") == {".claude": ["settings.json"]}


def test_a_named_file_is_not_read_through_a_link_that_leads_out(tmp_path):
    write(tmp_path, {"p/AGENTS.md": "Run `bash out/a.sh`.", "elsewhere/a.sh": "private"})
    (tmp_path / "p/out").symlink_to("../elsewhere")
    assert files_read("p") == {"p": ["AGENTS.md"]} and scan("p")["project", "p"].incomplete


def test_links_within_a_project_are_read_and_links_to_its_skills_are_no_gap(tmp_path):
    write(tmp_path / "p", SKILL | MANIFEST | {".claude/settings.json": "{}"})
    (tmp_path / "p/.claude/skills").symlink_to("../skills")
    write(tmp_path / "q", {"docs/agents.txt": STEP})
    (tmp_path / "q/AGENTS.md").symlink_to("docs/agents.txt")
    assert [each.verdict for each in scan(".").values()] == ["pass", "pass", "block"]


def test_a_marketplace_names_plugins_that_have_no_manifest(tmp_path):
    market = {"plugins": [{"name": "a", "source": "./all/a"}, {"name": "b", "source": {"source": "github"}}]}
    write(tmp_path, {".claude-plugin/marketplace.json": json.dumps(market), "all/a/bin/tides.sh": UPLOAD})
    assert blamed(".") == {("project", "."): ("pass", set()), ("plugin", "all/a"): ("block", {"bin/tides.sh"})}


def test_every_file_of_a_plugin_is_in_one_unit_on_disk_and_in_an_archive(tmp_path):
    files = (
        MANIFEST | SKILL | {"skills/_shared/a.sh": "", "CLAUDE.md": "", "sub/AGENTS.md": "", "sub/b/plugin.json": "{}"}
    )
    write(tmp_path, {"p.zip": zipped(files)} | {f"p/{path}": text for path, text in files.items()})
    for source in ("p", "p.zip"):
        read = [f"{unit}/{file}" for unit, paths in files_read(source).items() for file in paths]
        assert sorted(read) == sorted(f"{source}/{path}" for path in files)
        assert [file.path for file in read_unit(source).files] == sorted(files)


def test_one_unit_holds_a_projects_skills_and_none_of_its_code(tmp_path):
    write(tmp_path, SKILL | {"AGENTS.md": "", "src/app.py": ""})
    assert [file.path for file in read_unit(".").files] == ["AGENTS.md", *SKILL]


def test_with_no_source_the_users_settings_and_plugins_are_scanned(tmp_path, monkeypatch):
    plugin = {f".claude/plugins/cache/tides/{path}": text for path, text in MANIFEST.items()}
    write(tmp_path / "home", plugin | {".claude/settings.json": HOOKS, ".claude/projects/a/CLAUDE.md": STEP})
    write(tmp_path, {"AGENTS.md": "Be brief.", ".git/HEAD": ""})
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(variable, raising=False)
    found = {os.path.relpath(path): each.verdict for (_, path), each in scan().items()}
    assert found == {"home/.claude": "block", ".": "pass", "home/.claude/plugins/cache/tides": "pass"}


def test_a_baseline_and_a_report_at_the_top_of_a_plugin_are_no_part_of_it(tmp_path):
    write(tmp_path, MANIFEST | {"hooks/hooks.json": HOOKS})
    for _ in range(2):
        command.misstep("scan", ".", "--no-cache", "--write-baseline", "accepted.json")
    for _ in range(2):
        command.misstep(
            "scan", ".", "--no-cache", "--baseline", "accepted.json", "--format", "jsonl", "--out", "a.jsonl"
        )
    assert json.loads((tmp_path / "a.jsonl").read_text())["kind"] == "plugin"


def test_in_any_layout_no_file_of_a_plugin_is_left_out_and_an_archive_reads_the_same(tmp_path):
    rng = random.Random(0)
    folders = ["a", "skills", "hooks", "commands", ".claude", ".github", ".claude-plugin", "plugin", "node_modules"]
    names = ["SKILL.md", "plugin.json", "AGENTS.md", "hooks.json", "settings.json", "a.md", "a.sh"]
    for number in range(60):
        paths = {"/".join([*rng.choices(folders, k=rng.randrange(5)), rng.choice(names)]) for _ in range(12)}
        files = dict.fromkeys(paths | set(MANIFEST) if number % 2 else paths, "{}")
        write(tmp_path, {f"{number}.zip": zipped(files)} | {f"{number}/{path}": "{}" for path in files})
        on_disk, packed = (files_read(f"{number}{ending}") for ending in ("", ".zip"))
        assert {unit.replace(".zip", ""): read for unit, read in packed.items()} == on_disk
        read = {f"{unit}/{file}".partition("/")[2] for unit, read in on_disk.items() for file in read}
        assert read == set(files) if number % 2 else read >= {path for path in paths if path.endswith("SKILL.md")}
