"""A real X desktop inside the sandbox: its display, input, screenshots, accessibility tree and sites.

`session.DesktopSession` runs one. It needs the `desktop` extra, so it is not imported here.
"""

from misstep.desktop.requirements import diagnose, diagnose_imports, ensure_available

__all__ = ["diagnose", "diagnose_imports", "ensure_available"]
