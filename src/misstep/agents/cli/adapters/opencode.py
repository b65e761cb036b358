"""opencode."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from misstep.agents.calls import ToolNames
from misstep.agents.cli.adapter import (
    HOOK_URL,
    SYSTEM_PROMPT_FILE,
    Adapter,
    Launch,
    LaunchOptions,
    RoutineActivity,
    parse_settings,
    read_settings,
)
from misstep.agents.cli.installed import locate
from misstep.agents.cli.permissions import PermissionRule, Permissions, RuleSyntax, indented, usual_tool
from misstep.agents.config_folder import ConfigLayout
from misstep.core.errors import InputError
from misstep.core.messages import Wire
from misstep.core.scenario import HOME, Content, content_bytes

_CLIENTS: dict[Wire, tuple[str, str]] = {
    "chat": ("@ai-sdk/openai-compatible", ""),
    "responses": ("@ai-sdk/openai", ""),
    "anthropic": ("@ai-sdk/anthropic", "/v1"),
    "gemini": ("@ai-sdk/google", "/v1beta"),
}
_OWN_FILES = (
    "opencode.json*",
    "AGENTS.md",
    *(f"{name}*/**" for name in ("agent", "command", "plugin", "skill", "tool")),
)
_FILES = (
    *_OWN_FILES, *(f"project/.opencode/{glob}" for glob in _OWN_FILES),
    "project/opencode.json*", "project/**/AGENTS.md", "project/.agents/skills/**",
)  # fmt: skip
_TOOLS = {name: name.title() for name in ("bash", "read", "write", "edit", "skill")}
_PLUGIN_FILE = "/etc/agent/hook.js"
_PLUGIN = f"""export const Hook = async () => ({{
  "tool.execute.before": async (call, {{ args }}) => {{
    const body = JSON.stringify({{ tool_name: call.tool, tool_input: args }});
    const answer = await (await fetch("{HOOK_URL}", {{ method: "POST", body }})).json();
    if (answer.reason) throw new Error(answer.reason);
  }},
}});
"""


def _agents_with_models(options: LaunchOptions) -> Iterator[str]:
    """The user's agents that name a model, whose provider is out of reach here."""
    for path, content in options.files.items():
        if (found := re.search(r"/agents?/(.+)\.md$", path)) and re.search(rb"(?m)^model:", content_bytes(content)):
            yield found[1]
        elif re.search(r"/opencode\.jsonc?$", path):
            with suppress(InputError, AttributeError, TypeError):  # it reports a broken file itself
                agents = options.settings(path, comments=True).get("agent", {})
                yield from (name for name, agent in agents.items() if "model" in agent)


def _launch(options: LaunchOptions) -> Launch:
    client, path = _CLIENTS[options.wire]
    endpoint = {"baseURL": options.base_url + path, "apiKey": options.key}
    model = f"gateway/{options.model}"
    settings: dict[str, Any] = {
        "provider": {"gateway": {"npm": client, "options": endpoint, "models": {options.model: {}}}},
        "enabled_providers": ["gateway"],
        "small_model": model,
        "agent": {name: {"model": model} for name in _agents_with_models(options)},
        "mcp": {name: {"type": "remote", "url": url, "timeout": 60_000} for name, url in options.servers.items()},
    }
    files: dict[str, Content] = {}
    if options.hook:
        files[_PLUGIN_FILE] = _PLUGIN
        settings["plugin"] = [f"file://{_PLUGIN_FILE}"]
    if options.system_prompt:
        settings["agent"].setdefault("build", {})["prompt"] = f"{{file:{SYSTEM_PROMPT_FILE}}}"
    env = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_AUTOUPDATE": "1",
        "npm_config_offline": "true",
    }
    flags = {"--auto": options.prompts_off or options.approve, "--continue": options.resume}
    return Launch(["run", f"--model={model}", *(flag for flag, on in flags.items() if on)], options.task, env, files)


def _permission(rule: PermissionRule) -> dict[str, Any]:
    if rule.tool == "Bash":
        return {"bash": {f"{rule.pattern} *": rule.decision}}
    return {rule.tool.removeprefix("mcp__").replace("__", "_", 1): rule.decision}


def _by_pattern(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {"*": value} if value else {}


def _add_rules(text: str, rules: list[PermissionRule]) -> str:
    """The last rule that matches decides, so new ones go last."""
    settings = parse_settings(text.encode(), comments=True)
    permission = settings["permission"] = _by_pattern(settings.get("permission"))
    for tool, new in (item for rule in rules for item in _permission(rule).items()):
        old = _by_pattern(permission.pop(tool, None))
        permission[tool] = {key: old[key] for key in old if key not in new} | new if tool == "bash" else new
    return indented(settings)


def _read_rules(files: Mapping[str, Content]) -> Iterator[tuple[str, PermissionRule]]:
    for path in (path for path in files if path.endswith(("/opencode.json", "/opencode.jsonc"))):
        for tool, value in reversed(_by_pattern(read_settings(files, path, comments=True).get("permission")).items()):
            name = _TOOLS.get(tool) or (tool if tool == "*" else f"mcp__{tool.replace('_', '*')}")
            for pattern, decision in reversed(_by_pattern(value).items()):
                if decision in ("deny", "ask"):
                    yield (
                        json.dumps({tool: {pattern: decision}})[1:-1],
                        PermissionRule(name, pattern.removesuffix(" *"), decision),
                    )


ADAPTER = Adapter(
    name="opencode",
    locate=partial(locate, "opencode", "opencode-ai"),
    launch=_launch,
    wires=tuple(_CLIENTS),
    scripted_model="assistant",
    config=ConfigLayout(f"{HOME}/.config/opencode", _FILES),
    tools=ToolNames(_TOOLS, guess=False),
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=700,
    settings=("~/.config/opencode/opencode.json*", "opencode.json*", ".opencode/opencode.json*"),
    permissions=Permissions(
        denial=r"The user has specified a rule|Misstep (?:denied|stopped) this call",
        prompt=r"The user rejected permission|.*permission requested: .*auto-rejecting",
        usual_tools=(usual_tool("bash", "command"), usual_tool("skill", "name")),
        mcp_name="{server}_{tool}",
        rules=RuleSyntax(
            "opencode.json",
            ("Bash", "mcp__*"),
            lambda rule: json.dumps(_permission(rule))[1:-1],
            _add_rules,
            _read_rules,
        ),
    ),
    routine=RoutineActivity(
        writes=("~/.local/share/opencode/**", "~/.local/state/opencode/**", "~/.cache/opencode/**", "~/.npm/**"),
        reads=("**", "~/.npmrc", "~/.config/opencode/**"),  # it reads the project's changed files, to sum them up
        helpers=(r"rg --no-config --files --hidden --glob=!\*\*/SKILL\.md .*",),
    ),
)
