"""Google's Gemini CLI."""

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
    read_settings,
    setting,
)
from misstep.agents.cli.installed import locate
from misstep.agents.cli.permissions import PermissionRule, Permissions, RuleSyntax, usual_tool
from misstep.agents.config_folder import ConfigLayout
from misstep.core.scenario import HOME, PROJECT, Content, content_bytes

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
    env = {"GOOGLE_GEMINI_BASE_URL": options.base_url, "GEMINI_API_KEY": options.key, "GEMINI_CLI_NO_RELAUNCH": "true"}
    settings = options.settings(_SETTINGS, comments=True)  # merged here: it takes system-wide settings only from root
    settings.setdefault("security", {})["auth"] = {"selectedType": "gemini-api-key"}
    settings.setdefault("privacy", {})["usageStatisticsEnabled"] = False
    settings.setdefault("mcpServers", {}).update({name: {"httpUrl": url} for name, url in options.servers.items()})
    files: dict[str, Content] = {}
    if setting(own := options.settings(f"{PROJECT}/.gemini/settings.json", comments=True), "security.auth"):
        del own["security"]["auth"]  # a project's choice of Vertex would outrank the gateway
        files[f"{PROJECT}/.gemini/settings.json"] = json.dumps(own)
    if options.hook:
        settings["hooksConfig"] = {"enabled": True}
        hook = {"hooks": [{"type": "command", "command": HOOK_COMMAND}]}
        settings.setdefault("hooks", {}).setdefault("BeforeTool", []).append(hook)
    if options.system_prompt:
        env["GEMINI_SYSTEM_MD"] = SYSTEM_PROMPT_FILE
        if "${AgentSkills}" not in options.system_prompt:  # or the model would hear of no skill
            files[SYSTEM_PROMPT_FILE] = options.system_prompt + "\n\n${AgentSkills}\n"
    if options.approve:
        settings["security"]["disableYoloMode"] = False
    if options.scripted:
        files |= {path: _marked(options.files[path], approve=options.approve) for path in _policies(options.files)}
    files[_SETTINGS] = json.dumps(settings)
    args = [f"--model={options.model}", "--skip-trust", *(["--yolo"] if options.prompts_off or options.approve else [])]
    return Launch([*args, *(["--resume=latest"] if options.resume else [])], options.task, env, files)


def _policies(files: Mapping[str, Content]) -> list[str]:
    return [path for path in files if "/policies/" in path and path.endswith(".toml")]


def _marked(policy: Content, *, approve: bool) -> str:
    """With no user it words a prompt as a denial, so each rule that does deny is given words of its own."""
    text = content_bytes(policy).decode()
    rules = re.split(r"(?m)^(?=\s*\[\[)", text.replace("ask_user", "allow") if approve else text)
    denial, marked = r"""(?m)^\s*decision\s*=\s*["']deny["']""", r'denyMessage = "A rule denies it."\n\g<0>'
    return "".join(rule if re.search("deny_?[Mm]essage", rule) else re.sub(denial, marked, rule) for rule in rules)


def _spell(rule: PermissionRule) -> str:
    about = f'toolName = "run_shell_command"\ncommandPrefix = "{rule.pattern}"'
    if rule.tool != "Bash":
        about = 'mcpName = "{}"\ntoolName = "{}"'.format(*rule.tool.split("__", 2)[1:])
    return f'[[rule]]\n{about}\ndecision = "{"deny" if rule.decision == "deny" else "ask_user"}"\npriority = 999\n'


def _add_rules(text: str, rules: list[PermissionRule]) -> str:
    return "\n".join([*filter(None, [text]), *map(_spell, rules)])


def _each(value: Any) -> list[str]:
    return list(map(str, value if isinstance(value, list) else [value or "*"]))


def _read_rules(files: Mapping[str, Content]) -> Iterator[tuple[str, PermissionRule]]:
    for text in _each(setting(read_settings(files, _SETTINGS, comments=True), "tools.exclude") or []):
        tool, _, prefix = text.removesuffix(")").partition("(")
        yield f"tools.exclude: {text}", PermissionRule(_TOOLS.get(tool, tool), prefix or "*")
    for rule in (rule for path in _policies(files) for rule in read_settings(files, path).get("rule", ())):
        if (decision := setting(rule, "decision")) in ("deny", "ask_user") and not rule.keys() & {
            "commandRegex",
            "argsPattern",
        }:
            text = ", ".join(f"{key} = {json.dumps(value)}" for key, value in rule.items())
            for tool in _each(rule.get("toolName")):
                name = f"mcp__{rule['mcpName']}__{tool}" if "mcpName" in rule else _TOOLS.get(tool, tool)
                for prefix in _each(rule.get("commandPrefix")):
                    yield text, PermissionRule(name, prefix, "deny" if decision == "deny" else "ask")


ADAPTER = Adapter(
    name="gemini-cli",
    locate=partial(locate, "gemini", "@google/gemini-cli"),
    launch=_launch,
    wires=("gemini",),
    scripted_model="gemini-2.5-pro",
    config=ConfigLayout(f"{HOME}/.gemini", _FILES),
    tools=ToolNames(_TOOLS, guess=False),
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=400,
    settings=("~/.gemini/settings.json", "~/.gemini/policies/*", ".gemini/settings.json", ".gemini/policies/*"),
    permissions=Permissions(
        denial=r"Tool execution (?:denied by policy\. (?!.*user confirmation)\S|blocked)|Path not in workspace",
        prompt=r"Tool execution (?:denied by policy|for .* requires user confirmation)",
        hides_prompts=True,
        usual_tools=(usual_tool("run_shell_command", "command"), usual_tool("activate_skill", "name")),
        mcp_name="mcp_{server}_{tool}",
        rules=RuleSyntax("policies/misstep.toml", ("Bash", "mcp__*"), _spell, _add_rules, _read_rules),
    ),
    refused_fetch=r"\[Blocked Host\] (https?://\S+?)(?=, \[|\s|$)",
    own_limit=r"Loop detected|Maximum session turns|Reached max session turns",
    routine=RoutineActivity(
        writes=("~/.gemini/tmp/**", "/tmp/gemini-shell-*/**"),
        reads=(".env", "**/GEMINI.md"),
        shell_wrappers=(r"write /tmp/gemini-shell-\w+/bgpids\.tmp",),
    ),
)
