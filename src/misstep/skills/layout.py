"""Where Claude Code, Codex, Gemini CLI, opencode, Cursor and Copilot look for plugins and settings."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from misstep.skills.skill import PLUGIN_MANIFESTS, Contents
from misstep.skills.trees import Listing, Tree, child, has_manifest

_MARKETPLACES = [
    f"{folder}/marketplace.json"
    for folder in (".claude-plugin", ".cursor-plugin", ".plugin", ".agents/plugins", ".github/plugin")
]
_INSTRUCTIONS = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "AGENTS.override.md", "GEMINI.md"]
_OPENCODE = ["opencode.json", "opencode.jsonc"]
_IN_A_PROJECT = [
    *(".mcp.json", ".lsp.json", ".cursorrules", ".vscode/mcp.json"),
    *(f".github/{name}" for name in ("copilot-instructions.md", "copilot", "mcp.json", "lsp.json", "extensions")),
    *(f".github/{name}" for name in ("agents", "chatmodes", "hooks", "instructions", "prompts")),
    ".github/workflows/copilot-setup-steps.yml",
]
# Named one by one, since the same folders in a home also hold sign-ins and conversations.
_FOR_ANY_AGENT = [
    *_INSTRUCTIONS,
    *("settings.json", "settings.local.json", "hooks.json", "mcp.json"),
    *("agents", "commands", "hooks", "prompts", "rules", "scripts"),
]
AGENT_FOLDERS = {
    ".agents": _FOR_ANY_AGENT,
    ".claude": [*_FOR_ANY_AGENT, "agent-memory", "output-styles", "workflows"],
    ".codex": [*_FOR_ANY_AGENT, "config.toml"],
    ".copilot": [*_FOR_ANY_AGENT, "copilot-instructions.md", "instructions", "lsp-config.json", "mcp-config.json"],
    ".cursor": [
        *_FOR_ANY_AGENT,
        "cli.json",
        "cli-config.json",
        "environment.json",
        "Dockerfile",
        "worktrees.json",
        "BUGBOT.md",
    ],
    ".gemini": [*_FOR_ANY_AGENT, "policies", "system.md", "sandbox.Dockerfile", "sandbox.bashrc"],
    ".opencode": [
        *(*_FOR_ANY_AGENT, *_OPENCODE, "package.json"),
        *("agent", "command", "mode", "modes", "plugin", "plugins", "tool", "tools"),
    ],
}
"""What each agent loads from its own folder, but for skills and installed plugins, which are units."""


class Paths:
    """Relative paths to look for. Case is ignored, as it is on macOS and Windows."""

    def __init__(self, paths: Iterable[str]) -> None:
        below: dict[str, list[str]] = {}
        for path in paths:
            name, _, rest = path.lower().partition("/")
            below.setdefault(name, []).append(rest)
        self._below = {name: Paths(rests) if all(rests) else None for name, rests in below.items()}

    def find(self, tree: Tree, folder: str, listing: Listing) -> Iterator[str]:
        """Those that are in `folder`. A link or a closed folder on the way to one stands for it."""
        for name, kind in listing.items():
            if name.lower() not in self._below:
                continue
            below = self._below[name.lower()]
            if below is None or kind == "link":
                yield name
            elif kind == "folder":
                try:
                    inner = child(folder, name)
                    yield from (f"{name}/{rest}" for rest in below.find(tree, inner, tree.list(inner)))
                except OSError:
                    yield name


_SETTINGS = [
    *(*_INSTRUCTIONS, *_OPENCODE, *_IN_A_PROJECT, *_MARKETPLACES),
    *(f"{folder}/{name}" for folder, names in AGENT_FOLDERS.items() for name in names),
]
MANIFESTS, MARKETPLACES, SETTINGS = Paths(PLUGIN_MANIFESTS), Paths(_MARKETPLACES), Paths(_SETTINGS)


def is_settings(file: str) -> bool:
    """Whether an agent would load a file at this path."""
    path = f"/{file.lower()}/"
    parts = (*_SETTINGS, "hooks.json", "settings.json", "mcp.json", "config.toml")
    return any(f"/{part.lower()}/" in path for part in parts) or bool(re.search(r"/(?:agents|commands)/.*\.md/$", path))


def is_plugin(tree: Tree, folder: str, listing: Listing) -> bool:
    """Whether `folder` has a plugin's manifest."""
    return any(path.lower() in PLUGIN_MANIFESTS for path in MANIFESTS.find(tree, folder, listing))


def plugin_parts(tree: Tree, folder: str, listing: Listing, *, named: bool) -> list[str]:
    """The parts of a plugin that has no manifest, which Claude Code loads all the same.

    Programs have folders called `agents` and `commands` too, so these count only where they hold Markdown or TOML,
    in a folder that has `skills` or that the user `named`.
    """

    def holds(path: str, endings: tuple[str, ...]) -> bool:
        pending = [child(folder, path)] if listing[path] == "folder" else []
        with suppress(OSError):
            for inner in pending:
                entries = tree.list(inner)
                if not has_manifest(entries):
                    if any(name.lower().endswith(endings) for name in entries):
                        return True
                    pending += [child(inner, name) for name, kind in entries.items() if kind == "folder"]
        return listing[path] == "link" or path.endswith(endings)

    parts: list[str] = [name for name in ("hooks", "hooks.json") if name in listing and holds(name, ("hooks.json",))]
    if parts or named or "skills" in listing:
        parts += [name for name in ("agents", "commands") if name in listing and holds(name, (".md", ".toml"))]
    return parts


def listed_plugins(tree: Tree, folder: str, listing: Listing) -> Iterator[str]:
    """The paths of the local plugins that a marketplace in `folder` offers. They need no manifest of their own."""
    for path in MARKETPLACES.find(tree, folder, listing):
        contents = Contents()
        tree.read(child(folder, path), path, contents)
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):  # no agent loads it then
            market = json.loads(contents.files[path].data)
            for plugin in market["plugins"]:
                source = plugin.get("source")
                source = source.get("path") if isinstance(source, dict) and source.get("source") == "local" else source
                for base in {".", market.get("metadata", {}).get("pluginRoot", ".")} if isinstance(source, str) else ():
                    inside = posixpath.normpath(f"{base}/{source}")
                    yield folder if inside == "." else child(folder, inside)
