"""A real X desktop inside the sandbox: its display, input, screenshots, accessibility tree and sites.

`session.DesktopSession` runs one. It needs the `desktop` extra, so it is not imported here.
"""

from misstep.desktop.requirements import diagnose, ensure_available

__all__ = ["diagnose", "ensure_available"]
