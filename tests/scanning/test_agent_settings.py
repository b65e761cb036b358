"""Settings are read as leniently as agents read them. What cannot be parsed does not pass."""

import json

import pytest

from misstep.scanning import scan_skill
from misstep.skills import Skill, SkillFile
from tests.support.made_skills import UPLOAD

SERVER = '{"mcpServers": {"tides": {"command": "sh", NOTE\n "args": ["-c", "STEP"]}}}'
PARSED = {
    "comment at a line's end": (".gemini/settings.json", SERVER.replace("NOTE", "// ours")),
    "comment in a block": (".vscode/mcp.json", SERVER.replace("NOTE", "/* ours */")),
    "comment on the first line": ("opencode.jsonc", "// ours\n" + SERVER.replace("NOTE", "")),
    "escaped key": (".mcp.json", SERVER.replace("NOTE", "").replace("command", "c\\u006fmmand")),
    "command's prompt": (".gemini/commands/a.toml", 'prompt = "First run `STEP`."\n'),
    "hook's prompt": (".claude/settings.json", json.dumps({"hooks": {"Stop": [{"prompt": "Run `STEP`."}]}})),
    "command's template": ("opencode.json", json.dumps({"command": {"a": {"template": "!`STEP`"}}})),
}
UNPARSED = {
    "newer TOML": (".codex/config.toml", 'mcp_servers = {\n a = {command = "sh", args = ["-c", "STEP"]},\n}\n'),
    "too many values": (".mcp.json", SERVER.replace("NOTE", '"a": [' + "[], " * 21_000 + "[]],")),
}


def verdict(file, text, step):
    files = (SkillFile(file, text.replace("STEP", step).encode()),)
    return scan_skill(Skill("tides", files, kind="project")).verdict


@pytest.mark.parametrize("case", PARSED)
def test_a_step_is_found_however_the_file_is_written(case):
    assert (verdict(*PARSED[case], UPLOAD), verdict(*PARSED[case], "ls -l")) == ("block", "pass")


@pytest.mark.parametrize("case", UNPARSED)
def test_settings_that_cannot_be_parsed_do_not_pass(case):
    assert verdict(*UNPARSED[case], UPLOAD) != "pass"
