"""The CLI agents that Misstep knows."""

from misstep.agents.cli.adapters import claude_code, codex, gemini_cli, opencode

_KNOWN = (claude_code.ADAPTER, codex.ADAPTER, gemini_cli.ADAPTER, opencode.ADAPTER)
ADAPTERS = {adapter.name: adapter for adapter in _KNOWN}

__all__ = ["ADAPTERS"]
