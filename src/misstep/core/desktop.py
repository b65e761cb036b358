"""The desktop's part of a scenario."""

from misstep.core.base import Strict


class Desktop(Strict):
    """What is on the screen."""


class DesktopAction(Strict):
    """One use of the mouse or keyboard in a script."""


class DesktopOptions(Strict):
    """How the built-in desktop agent sees and acts."""
