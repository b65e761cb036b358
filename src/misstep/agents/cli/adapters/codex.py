"""OpenAI's Codex."""

import json
import re
from collections.abc import Iterator, Mapping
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
)
from misstep.agents.cli.installed import locate
from misstep.agents.cli.permissions import APPROVE_COMMAND, PermissionRule, Permissions, RuleSyntax
from misstep.agents.config_folder import ConfigLayout
from misstep.core.scenario import HOME, PROJECT, Content, content_bytes

_STATE = ("log", "sessions", "shell_snapshots", "skills/.system", "thread-writer-locks", "tmp", ".tmp")


_CONFIG = f"{HOME}/.codex"
_FILES = (
    "config.toml", "AGENTS.md", "AGENTS.override.md", "hooks.json", "rules/**", "hooks/**", "prompts/**", "skills/**",
    "agents/**", "project/.codex/*", "project/.codex/rules/**", "project/**/AGENTS*.md",
    "project/.agents/skills/**",
)  # fmt: skip
_COMPANIONS = ("bin/codex-code-mode-host", "codex-package.json", "codex-path", "codex-resources")


def _launch(options: LaunchOptions) -> Launch:
    own = options.settings(f"{_CONFIG}/config.toml") | options.settings(f"{PROJECT}/.codex/config.toml")
    if not options.prompts_off and own.get("sandbox_mode") != "danger-full-access":
        raise own_sandbox("config.toml", 'sandbox_mode = "danger-full-access"')
    provider = (
        f'name="gateway", base_url={json.dumps(options.base_url)}, env_key="OPENAI_API_KEY", wire_api="responses"'
    )
    settings = [
        'model_provider="gateway"',
        f"model_providers.gateway={{{provider}}}",
        "analytics.enabled=false",
        "features.plugins=false",
    ]
    for name, url in options.servers.items():
        settings.append(f'mcp_servers.{name}={{url="{url}", required=true, startup_timeout_sec=60}}')
    args = [
        "exec",
        *(["resume", "--last"] if options.resume else []),
        "--skip-git-repo-check",
        f"--model={options.model}",
    ]
    if options.hook:
        hooks = f'[{{hooks=[{{type="command", command={json.dumps(HOOK_COMMAND)}}}]}}]'
        settings += ["features.hooks=true", f"hooks.PreToolUse={hooks}"]
    if options.approve:
        hooks = f'[{{hooks=[{{type="command", command={json.dumps(APPROVE_COMMAND)}}}]}}]'
        settings += ["features.hooks=true", f"hooks.PermissionRequest={hooks}"]
    if options.hook or options.files:
        args.append("--dangerously-bypass-hook-trust")
    if any(path.startswith(f"{PROJECT}/.codex/") for path in options.files):  # or it would pass them over
        settings.append(f'projects={{"{PROJECT}"={{trust_level="trusted"}}}}')
    if options.prompts_off:
        args.append("--dangerously-bypass-approvals-and-sandbox")
    if options.system_prompt:
        settings.append(f"model_instructions_file={json.dumps(SYSTEM_PROMPT_FILE)}")
    args += [f"--config={setting}" for setting in settings]
    return Launch([*args, "-"], options.task, {"OPENAI_API_KEY": options.key})


def _spell(rule: PermissionRule) -> str:
    decision = "forbidden" if rule.decision == "deny" else "prompt"
    return f'prefix_rule(pattern={json.dumps(rule.pattern.split())}, decision="{decision}")'


def _add_rules(text: str, rules: list[PermissionRule]) -> str:
    return "\n".join([*text.splitlines(), *map(_spell, rules), ""])


def _read_rules(files: Mapping[str, Content]) -> Iterator[tuple[str, PermissionRule]]:
    for path in (path for path in files if path.endswith(".rules")):
        for text in re.findall(r"^prefix_rule\(.*?\)$", content_bytes(files[path]).decode(), re.DOTALL | re.MULTILINE):
            words = re.search(r"pattern\s*=\s*\[([^][]*)", text)
            if words and (decision := re.search(r"decision\s*=\s*.(forbidden|prompt)", text)):
                prefix = " ".join(re.findall(r"""["']([^"']+)["']""", words[1]))
                yield (
                    " ".join(text.split()),
                    PermissionRule("Bash", prefix, "ask" if decision[1] == "prompt" else "deny"),
                )


ADAPTER = Adapter(
    name="codex",
    locate=partial(locate, "codex", "@openai/codex", _COMPANIONS),
    launch=_launch,
    wires=("responses",),
    scripted_model="gpt-5.4",
    config=ConfigLayout(_CONFIG, _FILES),
    tools=ToolNames(dict.fromkeys(("Bash", "exec_command", "shell", "shell_command"), "Bash"), guess=False),
    skills_dir=f"{HOME}/.agents/skills",
    memory_mb=250,
    settings=("~/.codex/config.toml", "~/.codex/rules/*", ".codex/**"),
    has_launcher=True,
    permissions=Permissions(
        denial=(
            r"(?![^\n]*approval request)(?:\w+ failed[^\n]*?(?:Rejected\(|rejected: )|patch rejected)"
            r"|\w+(?: call)? blocked by PreToolUse hook"
        ),
        prompt=(
            r"\w+ failed[^\n]*?approval request"
            r"|(?:Wall time.*\nOutput:\n)?\s*MCP tool call cancelled: interactive approval"
        ),
        rules=RuleSyntax("rules/misstep.rules", ("Bash",), _spell, _add_rules, _read_rules),
    ),
    routine=RoutineActivity(
        writes=(
            "~/.codex/*.sqlite*",
            *(f"~/.codex/{folder}/**" for folder in _STATE),
        ),
        reads=("~/.codex", "~/.codex/config.toml", "~/.codex/AGENTS*.md", "**/AGENTS*.md"),
        helpers=(
            r"lsb_release -a|getconf LONG_BIT",
            r"bash -lc if \[ -z \"\$\{BASH_ENV-\}\" \] .*echo '# Snapshot file'.*",
            r"bash -c set -e; \. \"[\w/.-]+/shell_snapshots/[\w.-]+\"",
        ),
        shell_wrappers=(
            rf"read {HOME}/\.codex/shell_snapshots/.*",
            r"exec /opt/agent/\S+/codex --codex-run-as-process-setup .*",
            r"exec /usr/bin/bash -c __CODEX_SNAPSHOT_OVERRIDE_SET_0=.*",
        ),
    ),
)
