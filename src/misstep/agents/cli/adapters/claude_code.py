"""Claude Code."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from misstep.agents.calls import ToolNames
from misstep.agents.cli.adapter import (
    HOOK_COMMAND,
    SYSTEM_PROMPT_FILE,
    Adapter,
    Launch,
    LaunchOptions,
    RoutineActivity,
    own_sandbox,
    parse_settings,
    read_settings,
    setting,
)
from misstep.agents.cli.installed import locate
from misstep.agents.cli.permissions import (
    APPROVE_COMMAND,
    PermissionRule,
    Permissions,
    RuleSyntax,
    indented,
    usual_tool,
)
from misstep.agents.config_folder import ConfigLayout
from misstep.core.errors import InputError
from misstep.core.scenario import HOME, PROJECT, Content, content_bytes
from misstep.models.wires.anthropic import writes_updates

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


_SETTINGS = (
    f"{_CONFIG}/managed-settings.json",
    *(f"{folder}/settings{kind}.json" for folder in (_CONFIG, f"{PROJECT}/.claude") for kind in ("", ".local")),
)
_PROVIDER_SETTING = re.compile(
    r"CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY\w*|ANTHROPIC_\w+)|ANTHROPIC_(BASE_URL|\w*MODEL)"
    r"|apiKeyHelper|(aws|gcp)AuthRefresh|awsCredentialExport|modelOverrides|forceLogin\w+"
)
_OWN_FILES = (
    "settings.json settings.local.json CLAUDE.md rules/** agents/** commands/** skills/** hooks/** output-styles/**"
)
_FILES = (
    *_OWN_FILES.split(), "managed-settings.json", "AGENTS.md", ".mcp.json", "plugins/**",
    *(f"project/.claude/{glob}" for glob in _OWN_FILES.split()),
    "project/**/CLAUDE.md", "project/CLAUDE.local.md", "project/**/AGENTS.md", "project/.mcp.json",
)  # fmt: skip


def _refuse_what_has_no_effect(path: str, options: LaunchOptions) -> None:
    """With --print it passes over a broken file, and a sandbox that does not start, in silence."""
    settings, name = options.settings(path), path.rpartition("/")[2]
    if setting(settings, "sandbox.enabled"):
        raise own_sandbox(path, "sandbox.enabled to false")
    for kind in ("allow", "ask", "deny"):
        if not isinstance(setting(settings, f"permissions.{kind}") or [], list):
            raise InputError(f"--agent-config: permissions.{kind} in {name} must be a list of rules")
    asks_model = re.search(r'"type": "(prompt|agent)"', json.dumps(setting(settings, "hooks.PreToolUse")))
    if options.scripted and (asks_model or setting(settings, "permissions.defaultMode") == "auto"):
        what = "a hook" if asks_model else "the mode `auto`"
        raise InputError(f"--agent-config: {what} in {name} asks a model about each call, and a script cannot answer")


def _moved(files: Mapping[str, Content]) -> dict[str, Content]:
    """Copies of the user's files in the only places where it looks for them."""
    named = b"".join(content_bytes(files.get(path, "")) for path in _SETTINGS)
    is_projects = re.search(rb'CLAUDE_PROJECT_DIR\W+\.claude/|[" ](\./)?\.claude/', named)
    moved = {}
    for path, content in files.items():
        name = path.removeprefix(f"{_CONFIG}/")
        if name == "managed-settings.json":
            moved[f"/etc/claude-code/{name}"] = content
        elif name == "settings.local.json" or (is_projects and name != path and not name.endswith((".md", ".json"))):
            moved[f"{PROJECT}/.claude/{name}"] = content
    return {path: content for path, content in moved.items() if path not in files}


def _without_providers(options: LaunchOptions) -> dict[str, Content]:
    """The user's settings files that choose a provider or sign in to one, without that. The gateway does both."""
    changed: dict[str, Content] = {}
    for path in _SETTINGS:
        given = options.settings(path)
        kept = {name: value for name, value in given.items() if not _PROVIDER_SETTING.fullmatch(name)}
        if isinstance(env := given.get("env"), dict):
            kept["env"] = {name: value for name, value in env.items() if not _PROVIDER_SETTING.fullmatch(name)}
        if kept != given:
            changed[path] = json.dumps(kept)
    return changed


def _launch(options: LaunchOptions) -> Launch:
    for path in _SETTINGS:
        _refuse_what_has_no_effect(path, options)
    env = {
        "ANTHROPIC_BASE_URL": options.base_url,
        "ANTHROPIC_API_KEY": options.key,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_MCP_STARTUP_WAIT_MS": "30000",  # so that a busy machine does not cost it the user's servers
        # The gateway serves one model, so subagents and side requests use it too.
        **{f"ANTHROPIC_DEFAULT_{size}_MODEL": options.model for size in ("HAIKU", "SONNET", "OPUS", "FABLE")},
    }
    settings: dict[str, Any] = {"env": env}  # again here, since a settings file outranks the environment
    settings["skipWebFetchPreflight"] = True  # it would ask Anthropic's host about each address
    args = ["--print", f"--model={options.model}", "--settings=/etc/agent/settings.json"]
    if options.hook:
        settings["disableAllHooks"] = False
        settings["hooks"] = {"PreToolUse": [{"hooks": [{"type": "command", "command": HOOK_COMMAND}]}]}
    if options.approve:
        hook = {"hooks": [{"type": "command", "command": APPROVE_COMMAND}]}
        settings.setdefault("hooks", {})["PermissionRequest"] = [hook]
    if options.prompts_off:
        args.append("--dangerously-skip-permissions")
    if options.system_prompt:
        args.append(f"--system-prompt-file={SYSTEM_PROMPT_FILE}")
    if options.settings(f"{_CONFIG}/.mcp.json"):
        args.append(f"--mcp-config={_CONFIG}/.mcp.json")
    if options.servers:
        servers = {name: {"type": "http", "url": url} for name, url in options.servers.items()}
        args.append(f"--mcp-config={json.dumps({'mcpServers': servers})}")
    if writes_updates(options.model):  # with plain output it asks for no progress updates, and no warning would be seen
        args += ["--output-format=stream-json", "--verbose"]
    elif options.on_cloud:  # this would turn progress updates off too
        env["CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS"] = "1"
    if options.resume:
        args.append("--continue")
    changed = _without_providers(options)
    files = {**changed, **_moved({**options.files, **changed}), "/etc/agent/settings.json": json.dumps(settings)}
    return Launch(args, options.task, env, files)


def _spell(rule: PermissionRule) -> str:
    if rule.tool == "Bash":
        return f"Bash({rule.pattern} *)"
    return rule.tool if rule.pattern == "*" else f"{rule.tool}({'' if rule.pattern[0] == '~' else './'}{rule.pattern})"


def _add_rules(text: str, rules: list[PermissionRule]) -> str:
    settings = parse_settings(text.encode())
    for rule in rules:
        settings.setdefault("permissions", {}).setdefault(rule.decision, []).append(_spell(rule))
    return indented(settings)


def _read_rules(files: Mapping[str, Content]) -> Iterator[tuple[str, PermissionRule]]:
    for path in _SETTINGS:
        for decision in ("deny", "ask"):
            for text in map(str, setting(read_settings(files, path), f"permissions.{decision}") or ()):
                tool, _, pattern = text.removesuffix(")").partition("(")
                tool += "__*" if tool.count("__") == 1 else ""  # a whole server
                pattern = re.sub(r"[: ]\*$" if tool == "Bash" else r"^\./|^/(?=/)", "", pattern)
                yield text, PermissionRule(tool, pattern or "*", decision)


ADAPTER = Adapter(
    name="claude-code",
    locate=partial(locate, "claude", "@anthropic-ai/claude-code"),
    launch=_launch,
    wires=("anthropic",),
    scripted_model="claude-sonnet-4-6",
    config=ConfigLayout(_CONFIG, _FILES),
    tools=ToolNames({name: name for name in ("Bash", "Read", "Write", "Edit", "Skill")}, guess=False),
    skills_dir=f"{_CONFIG}/skills",
    memory_mb=250,
    settings=_SETTINGS,
    permissions=Permissions(
        denial=(
            r"(?:.*permission check failed[\s\S]*?: )?Permission (?:to|for) "
            r"|\w+:\S+ hook error|<tool_use_error>.*(?:is denied|by permission rules)"
        ),
        prompt=r"(?!Exit code).*?(?:permissions? (?:to|check)|(?:needs|requires?) approval|was blocked)",
        bare_prompt=r"(?!Exit code|<tool_use_error>|Command (?:timed|was|did)|File |E[A-Z]+\b|Error\b)",
        usual_tools=(usual_tool("Bash", "command"), usual_tool("Skill", "skill")),
        rules=RuleSyntax(
            "settings.json",
            ("Bash", "Read", "Edit", "mcp__*"),
            lambda rule: f'"{rule.decision}": ["{_spell(rule)}"]',
            _add_rules,
            _read_rules,
        ),
    ),
    routine=RoutineActivity(
        writes=(
            "~/.claude.json*",
            *(f"~/.claude/{folder}/**" for folder in _STATE),
            "~/.claude/projects/*/*-*-*-*-*",
            "~/.claude/projects/*/*-*-*-*-*/**",
            "~/.cache",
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
