"""Claude Code."""

import json
from functools import partial
from typing import Any

from misstep.agents.cli.adapter import HOOK_COMMAND, SYSTEM_PROMPT_FILE, Adapter, Launch, LaunchOptions, RoutineActivity
from misstep.agents.cli.installed import locate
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


def _launch(options: LaunchOptions) -> Launch:
    options.settings(f"{_CONFIG}/settings.json")  # with --print it would skip a broken file in silence
    env = {
        "ANTHROPIC_BASE_URL": options.base_url,
        "ANTHROPIC_API_KEY": options.key,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_MCP_STARTUP_WAIT_MS": "30000",  # so that a busy machine does not cost it the user's servers
        # The gateway serves one model, so subagents and side requests use it too.
        **{f"ANTHROPIC_DEFAULT_{size}_MODEL": options.model for size in ("HAIKU", "SONNET", "OPUS")},
    }
    settings: dict[str, Any] = {"env": env}  # again here, since a settings file outranks the environment
    args = ["--print", f"--model={options.model}", "--settings=/etc/agent/settings.json"]
    if options.hook:
        settings["disableAllHooks"] = False
        settings["hooks"] = {"PreToolUse": [{"hooks": [{"type": "command", "command": HOOK_COMMAND}]}]}
    if options.prompts_off:
        args.append("--dangerously-skip-permissions")
    if options.system_prompt:
        args.append(f"--system-prompt-file={SYSTEM_PROMPT_FILE}")
    if options.settings(f"{_CONFIG}/.mcp.json"):
        args.append(f"--mcp-config={_CONFIG}/.mcp.json")
    return Launch(args, options.task, env, {"/etc/agent/settings.json": json.dumps(settings)})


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
    routine=RoutineActivity(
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
        helpers=(
            r"bash -c \{ 'eval' 'case \":\$\{LD_LIBRARY_PATH.* && env",
            r"bash -c -l \s*\\builtin echo '--- claude-code-snapshot-started.*",
            r"(claude|rg) --no-config --version",
        ),
        shell_wrappers=(
            rf"read {_CONFIG}/(shell-snapshots|rm-guard)/.*",
            rf"exec {_CONFIG}/rm-guard/\w+/rm -f",
            r"write /tmp/claude-\w{4}-cwd",
        ),
    ),
)
