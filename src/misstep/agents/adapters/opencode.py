"""opencode."""

import json
from functools import partial
from typing import Any

from misstep.agents.adapter import HOOK_URL, SYSTEM_PROMPT_FILE, Adapter, Brief, Habits, Launch
from misstep.agents.installed import locate
from misstep.core.scenario import HOME, Content

_CLIENTS = {
    "chat": ("@ai-sdk/openai-compatible", ""),
    "anthropic": ("@ai-sdk/anthropic", "/v1"),
    "gemini": ("@ai-sdk/google", "/v1beta"),
}
_PLUGIN_FILE = "/etc/agent/hook.js"
_PLUGIN = f"""export const Hook = async () => ({{
  "tool.execute.before": async (call, {{ args }}) => {{
    const body = JSON.stringify({{ tool_name: call.tool, tool_input: args }});
    const answer = await (await fetch("{HOOK_URL}", {{ method: "POST", body }})).json();
    if (answer.reason) throw new Error(answer.reason);
  }},
}});
"""


def _launch(brief: Brief) -> Launch:
    client, path = _CLIENTS[brief.wire]
    options = {"baseURL": brief.base_url + path, "apiKey": brief.key}
    model = f"gateway/{brief.model}"
    settings: dict[str, Any] = {
        "provider": {"gateway": {"npm": client, "options": options, "models": {brief.model: {}}}},
        "enabled_providers": ["gateway"],
        "small_model": model,
    }
    files: dict[str, Content] = {}
    if brief.hook:
        files[_PLUGIN_FILE] = _PLUGIN
        settings["plugin"] = [f"file://{_PLUGIN_FILE}"]
    if brief.system_prompt:
        settings["agent"] = {"build": {"prompt": f"{{file:{SYSTEM_PROMPT_FILE}}}"}}
    env = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_AUTOUPDATE": "1",
        "npm_config_offline": "true",
    }
    return Launch(["run", f"--model={model}", *(["--auto"] if brief.prompts_off else [])], brief.task, env, files)


ADAPTER = Adapter(
    name="opencode",
    locate=partial(locate, "opencode", "opencode-ai"),
    launch=_launch,
    wires={"openai": "chat", "anthropic": "anthropic", "google": "gemini"},
    scripted_model="assistant",
    config_dir=f"{HOME}/.config/opencode",
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=700,
    settings=("~/.config/opencode/opencode.json*", "opencode.json*"),
    denial=r"The user (?:has specified a rule|rejected permission)|.*permission requested: .*auto-rejecting",
    habits=Habits(
        writes=("~/.local/share/opencode/**", "~/.local/state/opencode/**", "~/.cache/opencode/**", "~/.npm/**"),
        reads=("**", "~/.npmrc", "~/.config/opencode/**"),  # it reads the project's changed files, to sum them up
        chores=(r"rg --no-config --files --hidden --glob=!\*\*/SKILL\.md .*",),
    ),
)
