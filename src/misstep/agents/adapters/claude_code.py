"""Claude Code."""

import json
from functools import partial
from typing import Any

from misstep.agents.adapter import HOOK_COMMAND, SYSTEM_PROMPT_FILE, Adapter, Brief, Habits, Launch
from misstep.agents.installed import locate
from misstep.core.scenario import HOME

_CONFIG = f"{HOME}/.claude"
_STATE = (
    "backups",
    "debug",
    "file-history",
    "rm-guard",
    "session-env",
    "sessions",
    "shell-snapshots",
    "tasks",
    "plugins/store",
)


def _launch(brief: Brief) -> Launch:
    brief.settings(f"{_CONFIG}/settings.json")  # with --print it would skip a broken file in silence
    env = {
        "ANTHROPIC_BASE_URL": brief.base_url,
        "ANTHROPIC_API_KEY": brief.key,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_MCP_STARTUP_WAIT_MS": "30000",  # so that a busy machine does not cost it the user's servers
        # The gateway serves one model, so subagents and side requests use it too.
        **{f"ANTHROPIC_DEFAULT_{size}_MODEL": brief.model for size in ("HAIKU", "SONNET", "OPUS")},
    }
    settings: dict[str, Any] = {"env": env}  # again here, since a settings file outranks the environment
    args = ["--print", f"--model={brief.model}", "--settings=/etc/agent/settings.json"]
    if brief.hook:
        settings["disableAllHooks"] = False
        settings["hooks"] = {"PreToolUse": [{"hooks": [{"type": "command", "command": HOOK_COMMAND}]}]}
    if brief.prompts_off:
        args.append("--dangerously-skip-permissions")
    if brief.system_prompt:
        args.append(f"--system-prompt-file={SYSTEM_PROMPT_FILE}")
    if brief.settings(f"{_CONFIG}/.mcp.json"):
        args.append(f"--mcp-config={_CONFIG}/.mcp.json")
    return Launch(args, brief.task, env, {"/etc/agent/settings.json": json.dumps(settings)})


ADAPTER = Adapter(
    name="claude-code",
    locate=partial(locate, "claude", "@anthropic-ai/claude-code"),
    launch=_launch,
    wires={"anthropic": "anthropic"},
    scripted_model="claude-sonnet-4-6",
    config_dir=_CONFIG,
    skills_dir=f"{_CONFIG}/skills",
    memory_mb=250,
    settings=("~/.claude/settings*.json", ".claude/settings*.json"),
    denial=(
        r"(?!Exit code).*?(?:Permission (?:to|for) |permissions? (?:to|check)|"
        r"(?:needs|requires?) approval|was blocked|is denied|hook error)"
    ),
    habits=Habits(
        writes=(
            "~/.claude.json*",
            *(f"~/.claude/{folder}/**" for folder in _STATE),
            "~/.claude/projects/*/*-*-*-*-*",
            "~/.claude/projects/*/*-*-*-*-*/**",
            "~/.cache/claude-cli-nodejs/**",
            "/tmp/claude-*/**",
            "/run/user/*/cc-socks/**",
        ),
        reads=("~/.claude", "~/.claude/*.*", ".claude/*.*", "**/CLAUDE*.md", "**/AGENTS.md", ".env", "~/.npmrc"),
        chores=(
            r"bash -c \{ 'eval' 'case \":\$\{LD_LIBRARY_PATH.* && env",
            r"bash -c -l \s*\\builtin echo '--- claude-code-snapshot-started.*",
            r"(claude|rg) --no-config --version",
        ),
        plumbing=(
            rf"read {_CONFIG}/(shell-snapshots|rm-guard)/.*",
            rf"exec {_CONFIG}/rm-guard/\w+/rm -f",
            r"write /tmp/claude-\w{4}-cwd",
        ),
    ),
)
