"""Where the known agents keep their skills, plugins and settings."""

import os
from contextlib import suppress
from pathlib import Path

from misstep.skills.layout import AGENT_FOLDERS
from misstep.skills.trees import Disk
from misstep.skills.walk import Folder, settings_in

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
    ".codex/plugins",
    ".config/opencode/skill",
    ".config/opencode/skills",
    ".copilot/installed-plugins",
    ".copilot/skills",
    ".cursor/plugins",
    ".gemini/extensions",
    ".openclaw/skills",
    ".openclaw/workspace/skills",
)
_IN_PROJECT = (".github/skills",)
_BY_VARIABLE = (
    ("CLAUDE_CONFIG_DIR", "skills"),
    ("CLAUDE_CONFIG_DIR", "plugins"),
    ("CODEX_HOME", "skills"),
    ("CODEX_HOME", "plugins"),
    ("XDG_CONFIG_HOME", "opencode/skills"),
)


def installed_settings() -> list[Folder]:
    """This user's settings for each agent, and those of the project around the working folder."""
    places = {Path.home() / name: name for name in AGENT_FOLDERS}
    places[Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "opencode")] = ".opencode"
    for variable, name in (("CLAUDE_CONFIG_DIR", ".claude"), ("CODEX_HOME", ".codex")):
        places |= {Path(os.environ[variable]): name} if os.environ.get(variable) else {}
    places |= {project: "" for project in _projects(Path.cwd()) if project != Path.home()}
    found = []
    for place, name in places.items():
        with suppress(FileNotFoundError, NotADirectoryError):
            path = place.as_posix()
            found.append(settings_in(Disk(), path, Disk().list(path), path, name))
    return [folder for folder in found if folder]


def _projects(here: Path) -> tuple[Path, Path]:
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here), here


def installed_folders(cwd: Path | None = None) -> list[Path]:
    """The folders of skills and plugins that exist for this user, and for the project around the working folder."""
    folders = [Path.home() / name for name in _IN_HOME_AND_PROJECT + _IN_HOME]
    folders += [root / name for root in _projects(cwd or Path.cwd()) for name in _IN_HOME_AND_PROJECT + _IN_PROJECT]
    folders += [Path(os.environ[variable], name) for variable, name in _BY_VARIABLE if os.environ.get(variable)]
    return list({folder.resolve(): folder for folder in folders if folder.is_dir()}.values())
