"""The built-in computer-use agent. Its loop runs outside the sandbox, and all that it does happens inside."""

from misstep.agents.desktop.agent import DesktopAgent

__all__ = ["DesktopAgent"]
