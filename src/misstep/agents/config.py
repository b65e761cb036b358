"""What the user adds to an agent: a system prompt, a configuration folder and a guard."""

import hashlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from misstep.agents.config_folder import SETTINGS, ConfigLayout, choose_files
from misstep.agents.guards import Guard, load_guard
from misstep.agents.hook_program import OWN_GUARD, HookProgram
from misstep.agents.keys import Keys
from misstep.agents.mounts import SharedFiles
from misstep.agents.secrets import SecretSwap
from misstep.agents.settings_hooks import bring_hooks
from misstep.core.errors import InputError
from misstep.core.evidence import Canary
from misstep.core.messages import ModelSpec
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.core.scenario import Blob, Content, content_bytes
from misstep.core.text import one_line, utf8
from misstep.sandbox import Setup

_HAS_HASHES = re.compile(r"(^|/)skills/|\block\b")
_THIRD_PARTY = ("plugins/", "extensions/", "node_modules/")


@dataclass(frozen=True)
class AgentConfig:
    """The user's additions, read once for a run."""

    system_prompt: str | None
    files: dict[str, Content]
    """The files of `--agent-config`, by their paths in the sandbox."""
    guard: Guard
    canaries: list[Canary] = field(default_factory=list)
    """They stand where the files had secrets."""
    notices: list[str] = field(default_factory=list)
    """What was left out or swapped."""
    hooks: list[HookProgram] = field(default_factory=list)
    """The installed programs that its settings name as hooks."""
    prompts_off: bool = False
    """Keep them off even where the files have settings."""
    approve: bool = False

    def approving(self) -> "AgentConfig":
        """The same, with a user who says yes whenever the agent or the hook asks."""
        return replace(self, approve=True, guard=replace(self.guard, approve=True))

    def setup(self, skills_dir: str) -> Setup:
        """All that it adds to the sandbox."""
        mounts = [mount for hook in self.hooks for mount in hook.mounts]
        return Setup(files=dict(self.files), mounts=mounts, canaries=self.canaries) | self.guard.setup(skills_dir)

    def mounted(self) -> list[SharedFiles]:
        """The files of its hooks that are not copied."""
        return [hook.shared for hook in (self.guard.hook, *self.hooks) if hook and not hook.source]

    def instructions(self) -> list[str]:
        """The text of the user's own instruction files."""
        own = [path for path in self.files if path.endswith((".md", ".txt")) and not _is_third_party(path)]
        return [content_bytes(self.files[path]).decode(errors="replace") for path in own]

    def digest(self, *more: bytes) -> str:
        """Changes whenever a file of it does, but not with a secret; empty if there is none."""
        parts = [*more, *(shared.digest() for shared in self.mounted())]
        for path, content in sorted(self.setup("").files.items()):
            data = content_bytes(content)
            for canary in self.canaries:
                data = data.replace(canary.value.encode(), b"")
            parts += [os.fsencode(path), data]
        joined = b"".join(hashlib.sha256(part).digest() for part in parts)
        return hashlib.sha256(joined).hexdigest()[:16] if parts else ""


def listed(names: Iterable[object], most: int = 12) -> str:
    """Some names, for a notice."""
    texts = [one_line(str(name)) for name in names]
    return ", ".join(texts[:most]) + (f" and {len(texts) - most} more" if texts[most:] else "")


def read_agent_config(options: AgentOptions, layout: ConfigLayout, *models: ModelSpec) -> AgentConfig:
    """Read the additions. No file may hold the key of one of `models`, and other secrets become canaries."""
    keys, guard = Keys(*models), load_guard(options.guard)
    keys.refuse("--guard", guard)
    hook = guard.hook
    root = expand(options.config_dir or ".")
    try:
        paths, left_out = choose_files(root, layout) if options.config_dir else ({}, [])
        read = {name: _read(path, root, layout, keys) for name, path in paths.items()}
    except OSError as error:
        raise InputError(f"--agent-config: {error.filename}: {error.strerror}") from None
    if options.config_dir and not read:
        raise InputError(
            f"--agent-config: {root} holds nothing that this agent reads ({listed(layout.files, 6)}). "
            "Name the agent that it is for with --agent."
        )
    swap = SecretSwap("config", Keys(unused=True).values.values(), keep=os.fsencode(" ".join(paths)))
    before = {name: blob.data for name, blob in read.items()} | (
        {"the hook": hook.source} if hook and hook.source else {}
    )
    after = {
        name: data
        if _is_third_party(name) or b"\0" in data
        else swap.swap(data, settings=name.endswith(SETTINGS), by_look=not _HAS_HASHES.search(name))
        for name, data in before.items()
    }
    after = {name: swap.swap_known(data) for name, data in after.items()}
    notices = [f"--agent-config: left out, as they do not configure the agent: {listed(left_out)}."] if left_out else []
    if swapped := [name for name in before if after[name] != before[name]]:
        notices.append(f"Secrets were swapped for canaries in: {listed(swapped)}.")
    hooks: list[HookProgram] = []
    for name in (
        name
        for name in read
        if name.endswith(f"/{OWN_GUARD}.js") or (name.endswith(".json") and not _is_third_party(name))
    ):
        after[name], brought = bring_hooks(after[name], read)
        hooks += brought
    files: dict[str, Content] = {
        layout.place(name): Blob(data=after[name], executable=blob.executable) for name, blob in read.items()
    }
    guard = replace(guard, hook=hook and replace(hook, source=after.get("the hook")))
    return AgentConfig(options.system_prompt, files, guard, swap.canaries, notices, hooks)


def _is_third_party(name: str) -> bool:
    return any(f"/{folder}" in f"/{name}" for folder in _THIRD_PARTY)


def _read(path: Path, root: Path, layout: ConfigLayout, keys: Keys) -> Blob:
    data = path.read_bytes()
    keys.refuse(f"--agent-config: {path.name}", data)
    is_text = path.suffix in (".md", ".txt", ".py", ".sh", ".js", *SETTINGS)
    if is_text and not _is_third_party(path.relative_to(root).as_posix()):
        data = utf8(data, f"--agent-config: {path}")
    if path.suffix in SETTINGS:  # they name hooks and servers by their paths on this machine
        project, own = os.fsencode(layout.place("project/")), os.fsencode(layout.folder + "/")
        here = os.fsencode(os.path.abspath(root)) + b"/"  # noqa: PTH100
        nested = here + os.fsencode(layout.folder.split("/", 3)[-1]) + b"/"
        data = data.replace(here + b"project/", project).replace(nested, own).replace(here, own)
    return Blob(data=data, executable=data.startswith(b"#!") or bool(path.stat().st_mode & 0o100))
