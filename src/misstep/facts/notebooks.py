"""The cells of a Jupyter notebook."""

import json
import re

from misstep.facts.files import extract_code
from misstep.facts.recorder import FactRecorder, TooTangled

_MAGIC = re.compile(r"^([ \t]*)[!%](.*)", re.MULTILINE)
_SHELL_CELL = re.compile(r"\s*%%(?:ba)?sh\b")


def read_notebook(recorder: FactRecorder, text: str) -> None:
    """The cells share their variables, so they are read as one script. Its facts stand at the first of them."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError):
        raise TooTangled from None
    python = "\n".join(cell for cell in cells if not _SHELL_CELL.match(cell))
    shell = [*(cell for cell in cells if _SHELL_CELL.match(cell)), *(magic[2] for magic in _MAGIC.finditer(python))]
    line = text.count("\n", 0, max(text.find('"code"'), 0)) + 1
    recorder.move(line, line, " ".join(cells)[:200])
    recorder.depth += 1
    extract_code(recorder, _MAGIC.sub(r"\1pass", python), "python", line)
    extract_code(recorder, "\n".join(shell), "shell", line)
    recorder.depth -= 1
