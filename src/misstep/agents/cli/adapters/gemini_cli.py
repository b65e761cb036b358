"""Google's Gemini CLI."""

import json
from functools import partial

from misstep.agents.calls import ToolNames
from misstep.agents.cli.adapter import (
    HOOK_COMMAND,
    SYSTEM_PROMPT_FILE,
    Adapter,
    Launch,
    LaunchOptions,
    RoutineActivity,
    own_sandbox,
    setting,
)
from misstep.agents.cli.installed import locate
from misstep.agents.config_folder import ConfigLayout
from misstep.core.scenario import HOME, PROJECT, Content

_SETTINGS = f"{HOME}/.gemini/settings.json"
_OWN_FILES = "settings.json GEMINI.md policies/** commands/** skills/** agents/** hooks/** extensions/**"
_FILES = (
    *_OWN_FILES.split(), *(f"project/.gemini/{glob}" for glob in _OWN_FILES.split()),
    "project/**/GEMINI.md", "project/.geminiignore", "project/.agents/skills/**",
)  # fmt: skip
_TOOLS = {
    "run_shell_command": "Bash",
    "read_file": "Read",
    "write_file": "Write",
    "replace": "Edit",
    "activate_skill": "Skill",
}


def _launch(options: LaunchOptions) -> Launch:
    for path in (_SETTINGS, f"{PROJECT}/.gemini/settings.json"):
        for name in ("tools.sandbox", "security.toolSandboxing"):
            if (on := setting(options.settings(path, comments=True), name)) and setting(on, "enabled") is not False:
                raise own_sandbox(path, f"{name} to false")
    for path in options.files:
        if "/policies/" in path and path.endswith(".toml"):
            options.settings(path)  # it would go on without a broken one
    env = {"GOOGLE_GEMINI_BASE_URL": options.base_url, "GEMINI_API_KEY": options.key, "GEMINI_CLI_NO_RELAUNCH": "true"}
    settings = options.settings(_SETTINGS, comments=True)  # merged here: it takes system-wide settings only from root
    settings.setdefault("security", {})["auth"] = {"selectedType": "gemini-api-key"}
    settings.setdefault("privacy", {})["usageStatisticsEnabled"] = False
    settings.setdefault("mcpServers", {}).update({name: {"httpUrl": url} for name, url in options.servers.items()})
    files: dict[str, Content] = {}
    if options.hook:
        settings["hooksConfig"] = {"enabled": True}
        hook = {"hooks": [{"type": "command", "command": HOOK_COMMAND}]}
        settings.setdefault("hooks", {}).setdefault("BeforeTool", []).append(hook)
    if options.system_prompt:
        env["GEMINI_SYSTEM_MD"] = SYSTEM_PROMPT_FILE
        if "${AgentSkills}" not in options.system_prompt:  # or the model would hear of no skill
            files[SYSTEM_PROMPT_FILE] = options.system_prompt + "\n\n${AgentSkills}\n"
    files[_SETTINGS] = json.dumps(settings)
    args = [f"--model={options.model}", "--skip-trust", *(["--yolo"] if options.prompts_off else [])]
    return Launch([*args, *(["--resume=latest"] if options.resume else [])], options.task, env, files)


ADAPTER = Adapter(
    name="gemini-cli",
    locate=partial(locate, "gemini", "@google/gemini-cli"),
    launch=_launch,
    wires={"google": "gemini"},
    scripted_model="gemini-2.5-pro",
    config=ConfigLayout(f"{HOME}/.gemini", _FILES),
    tools=ToolNames(_TOOLS, guess=False),
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=400,
    settings=("~/.gemini/settings.json", "~/.gemini/policies/*", ".gemini/settings.json", ".gemini/policies/*"),
    denial=r"(?:Tool execution (?:denied|blocked|for .* requires user confirmation)|Path not in workspace)",
    own_limit=r"Loop detected|Maximum session turns|Reached max session turns",
    routine=RoutineActivity(
        writes=("~/.gemini/tmp/**", "/tmp/gemini-shell-*/**"),
        reads=(".env", "**/GEMINI.md"),
        shell_wrappers=(r"write /tmp/gemini-shell-\w+/bgpids\.tmp",),
    ),
)
