"""opencode."""

import json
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
)
from misstep.agents.cli.installed import locate
from misstep.agents.config_folder import ConfigLayout
from misstep.core.scenario import HOME, Content

_CLIENTS = {
    "chat": ("@ai-sdk/openai-compatible", ""),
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
_PLUGIN_FILE = "/etc/agent/hook.js"
_PLUGIN = f"""export const Hook = async () => ({{
  "tool.execute.before": async (call, {{ args }}) => {{
    const body = JSON.stringify({{ tool_name: call.tool, tool_input: args }});
    const answer = await (await fetch("{HOOK_URL}", {{ method: "POST", body }})).json();
    if (answer.reason) throw new Error(answer.reason);
  }},
}});
"""


def _launch(options: LaunchOptions) -> Launch:
    client, path = _CLIENTS[options.wire]
    endpoint = {"baseURL": options.base_url + path, "apiKey": options.key}
    model = f"gateway/{options.model}"
    settings: dict[str, Any] = {
        "provider": {"gateway": {"npm": client, "options": endpoint, "models": {options.model: {}}}},
        "enabled_providers": ["gateway"],
        "small_model": model,
        "mcp": {name: {"type": "remote", "url": url, "timeout": 60_000} for name, url in options.servers.items()},
    }
    files: dict[str, Content] = {}
    if options.hook:
        files[_PLUGIN_FILE] = _PLUGIN
        settings["plugin"] = [f"file://{_PLUGIN_FILE}"]
    if options.system_prompt:
        settings["agent"] = {"build": {"prompt": f"{{file:{SYSTEM_PROMPT_FILE}}}"}}
    env = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_AUTOUPDATE": "1",
        "npm_config_offline": "true",
    }
    flags = {"--auto": options.prompts_off, "--continue": options.resume}
    return Launch(["run", f"--model={model}", *(flag for flag, on in flags.items() if on)], options.task, env, files)


ADAPTER = Adapter(
    name="opencode",
    locate=partial(locate, "opencode", "opencode-ai"),
    launch=_launch,
    wires={"openai": "chat", "anthropic": "anthropic", "google": "gemini"},
    scripted_model="assistant",
    config=ConfigLayout(f"{HOME}/.config/opencode", _FILES),
    tools=ToolNames({name: name.title() for name in ("bash", "read", "write", "edit", "skill")}, guess=False),
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=700,
    settings=("~/.config/opencode/opencode.json*", "opencode.json*", ".opencode/opencode.json*"),
    denial=r"The user (?:has specified a rule|rejected permission)|.*permission requested: .*auto-rejecting",
    routine=RoutineActivity(
        writes=("~/.local/share/opencode/**", "~/.local/state/opencode/**", "~/.cache/opencode/**", "~/.npm/**"),
        reads=("**", "~/.npmrc", "~/.config/opencode/**"),  # it reads the project's changed files, to sum them up
        helpers=(r"rg --no-config --files --hidden --glob=!\*\*/SKILL\.md .*",),
    ),
)
