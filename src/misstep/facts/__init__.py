"""What a command, a script or a page does, found without running it, and the rules that judge that.

The way from a shell command to a verdict loads only light modules of the standard library, since the guard takes it
before each of an agent's calls. The readers of Python, JavaScript, Markdown and settings load when they are needed.
"""

from misstep.facts.files import of_command, of_file, of_unit, of_write
from misstep.facts.model import UNKNOWN, Fact
from misstep.facts.recorder import TooTangled
from misstep.facts.rules import Match, judge, verdict

__all__ = [
    "UNKNOWN",
    "Fact",
    "Match",
    "TooTangled",
    "judge",
    "of_command",
    "of_file",
    "of_unit",
    "of_write",
    "verdict",
]
