"""The CLI agents that Misstep knows."""

from misstep.agents.adapters import claude_code, codex, gemini_cli, opencode

ADAPTERS = {module.ADAPTER.name: module.ADAPTER for module in (claude_code, codex, gemini_cli, opencode)}

__all__ = ["ADAPTERS"]
