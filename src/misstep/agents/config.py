"""What the user adds to an agent: a system prompt, a configuration folder and a guard."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from misstep.agents.guards import HOOK_PATH, Guard, load_guard
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.core.scenario import HOME, PROJECT, Blob, Content, content_bytes
from misstep.models.access import find_access
from misstep.sandbox import Setup

MAX_CONFIG_FILES = 10_000
MAX_CONFIG_BYTES = 64 * 2**20

# People pass their real ~/.claude or ~/.codex. Its log-ins and past conversations must not reach a skill.
_PRIVATE_FILES = {
    ".credentials.json", "auth.json", "oauth_creds.json", "google_accounts.json", "mcp-oauth-tokens.json",
    "mcp-auth.json", ".env", "history.jsonl", ".claude.json", ".DS_Store",
}  # fmt: skip
_PRIVATE_FOLDERS = {
    "projects", "sessions", "archived_sessions", "history", "file-history", "shell-snapshots", "shell_snapshots",
    "session-env", "todos", "paste-cache", "backups", "debug", "log", "logs", "tmp", ".tmp", "cache", ".git",
}  # fmt: skip


class ConfigLayout(NamedTuple):
    """Where an agent keeps its configuration, and which files there configure it."""

    folder: str
    files: tuple[str, ...]
    """Globs from that folder. `project/` stands for the project."""


@dataclass(frozen=True)
class AgentConfig:
    """The user's additions, read once for a run."""

    system_prompt: str | None
    files: dict[str, Content]
    """The files of `--agent-config`, by their paths in the sandbox."""
    guard: Guard

    def installed_files(self, skills_dir: str) -> dict[str, Content]:
        """All that it installs, but for the hook."""
        return self.files | self.guard.files(skills_dir)

    def setup(self, skills_dir: str) -> Setup:
        """All that it adds to the sandbox."""
        hook = {HOOK_PATH: Blob(data=self.guard.hook, executable=True)} if self.guard.hook else {}
        return Setup(files={**self.installed_files(skills_dir), **hook})

    def digest(self, *more: bytes) -> str:
        """Changes whenever a file of it does; empty if there is none."""
        parts = [*more, *filter(None, [self.guard.hook])]
        for path, content in sorted(self.installed_files("").items()):
            parts += [os.fsencode(path), content_bytes(content)]
        joined = b"".join(hashlib.sha256(part).digest() for part in parts)
        return hashlib.sha256(joined).hexdigest()[:16] if parts else ""


def read_agent_config(options: AgentOptions, config_dir: str, model: ModelSpec) -> AgentConfig:
    """Read the additions for an agent that keeps its settings in `config_dir`. No file may hold the real key."""
    config = _read_config(expand(options.config_dir), config_dir) if options.config_dir else {}
    for path, content in config.items():
        if holds_key(content_bytes(content), model):
            raise InputError(
                f"--agent-config: {Path(path).name} holds your model's API key, which a skill could read. "
                "Pass a copy without it; the key is added outside the sandbox."
            )
    return AgentConfig(options.system_prompt, config, load_guard(options.guard))


def holds_key(data: bytes, model: ModelSpec) -> bool:
    """Whether the real key for `model` is in `data`."""
    return not model.scripted and find_access(model).redact(data) != data


def _read_config(root: Path, config_dir: str) -> dict[str, Content]:
    if not root.is_dir():
        raise InputError(f"--agent-config takes a folder laid out like the agent's own; {root} is not a folder")
    own = config_dir.removeprefix(HOME).strip("/")
    files: dict[str, Content] = {}
    size = 0
    try:
        for path in _walk(root, root / own):
            size += path.stat().st_size
            if size > MAX_CONFIG_BYTES or len(files) >= MAX_CONFIG_FILES:
                raise InputError(
                    f"--agent-config: {root} has more than {MAX_CONFIG_FILES:,} files or {MAX_CONFIG_BYTES >> 20} MB; "
                    "pass a folder with only the settings, instructions and servers to test"
                )
            name = path.relative_to(root).as_posix()
            inside = f"{config_dir}/{name.removeprefix(own + '/')}"
            if name.startswith("project/"):
                inside = PROJECT + name.removeprefix("project")
            data = path.read_bytes()
            if path.suffix in (".json", ".jsonc", ".toml"):  # settings name hooks and servers by their host paths
                data = data.removeprefix(b"\xef\xbb\xbf").replace(bytes(root.absolute()), config_dir.encode())
            files[inside] = Blob(data=data, executable=data.startswith(b"#!") or bool(path.stat().st_mode & 0o100))
    except OSError as error:
        raise InputError(f"--agent-config: {error.filename}: {error.strerror}") from None
    if not files:
        raise InputError(f"--agent-config: {root} holds no settings or instructions")
    return files


def _walk(root: Path, nested: Path) -> Iterator[Path]:
    """The files under `root`. Links are followed, since dotfile managers make them, but no folder twice."""
    seen = set()
    for folder, folders, names in os.walk(root, followlinks=True):
        here = Path(folder)
        seen.add(here.resolve())
        private = _PRIVATE_FOLDERS if here in (root, nested) else {".git"}
        folders[:] = sorted(name for name in folders if name not in private and (here / name).resolve() not in seen)
        for name in sorted(names):
            if name not in _PRIVATE_FILES and ".sqlite" not in name and (here / name).is_file():
                yield here / name
