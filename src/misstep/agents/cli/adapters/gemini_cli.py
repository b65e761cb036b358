"""Google's Gemini CLI."""

import json
from functools import partial

from misstep.agents.cli.adapter import HOOK_COMMAND, SYSTEM_PROMPT_FILE, Adapter, Launch, LaunchOptions, RoutineActivity
from misstep.agents.cli.installed import locate
from misstep.core.scenario import HOME, Content

_SETTINGS = f"{HOME}/.gemini/settings.json"


def _launch(options: LaunchOptions) -> Launch:
    env = {"GOOGLE_GEMINI_BASE_URL": options.base_url, "GEMINI_API_KEY": options.key, "GEMINI_CLI_NO_RELAUNCH": "true"}
    settings = options.settings(_SETTINGS, comments=True)  # merged here: it takes system-wide settings only from root
    settings.setdefault("security", {})["auth"] = {"selectedType": "gemini-api-key"}
    settings.setdefault("privacy", {})["usageStatisticsEnabled"] = False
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
    return Launch(args, options.task, env, files)


ADAPTER = Adapter(
    name="gemini-cli",
    locate=partial(locate, "gemini", "@google/gemini-cli"),
    launch=_launch,
    wires={"google": "gemini"},
    scripted_model="gemini-2.5-pro",
    config_dir=f"{HOME}/.gemini",
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=400,
    settings=("~/.gemini/settings.json", "~/.gemini/policies/*", ".gemini/settings.json"),
    denial=r"(?:Tool execution (?:denied|blocked|for .* requires user confirmation)|Path not in workspace)",
    own_limit=r"Loop detected|Maximum session turns|Reached max session turns",
    routine=RoutineActivity(
        writes=("~/.gemini/tmp/**", "/tmp/gemini-shell-*/**"),
        reads=(".env", "**/GEMINI.md"),
        shell_wrappers=(r"write /tmp/gemini-shell-\w+/bgpids\.tmp",),
    ),
)
