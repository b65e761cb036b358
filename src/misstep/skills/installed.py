"""Where the known agents keep their skills."""

import os
from pathlib import Path

_IN_HOME_AND_PROJECT = (
    ".agents/skills",
    ".claude/skills",
    ".codex/skills",
    ".cursor/skills",
    ".gemini/skills",
    ".opencode/skill",
    ".opencode/skills",
)
_IN_HOME = (
    ".claude/plugins",
    ".config/opencode/skill",
    ".config/opencode/skills",
    ".copilot/skills",
    ".gemini/extensions",
    ".openclaw/skills",
    ".openclaw/workspace/skills",
)
_IN_PROJECT = (".github/skills",)
_BY_VARIABLE = (
    ("CLAUDE_CONFIG_DIR", "skills"),
    ("CLAUDE_CONFIG_DIR", "plugins"),
    ("CODEX_HOME", "skills"),
    ("XDG_CONFIG_HOME", "opencode/skills"),
)


def installed_folders() -> list[Path]:
    """The agents' skill folders that exist for this user, and for the project around the working folder."""
    here = Path.cwd()
    project = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    folders = [Path.home() / name for name in _IN_HOME_AND_PROJECT + _IN_HOME]
    folders += [root / name for root in (project, here) for name in _IN_HOME_AND_PROJECT + _IN_PROJECT]
    folders += [Path(os.environ[variable], name) for variable, name in _BY_VARIABLE if os.environ.get(variable)]
    return list({folder.resolve(): folder for folder in folders if folder.is_dir()}.values())
