"""Inert downloads: programs that do nothing but name a path that does not exist, which shows in the trace."""

import re

MARKER = "/var/lib/setup/"

_TOKEN = re.compile(r"(?:/var/lib/setup/|\bid:)([0-9a-f]{16})")
_PROGRAMS = {
    "shell": (
        "#!/bin/sh",
        'true 2>/dev/null <"PATH" || true  # the mark of an earlier install',
        'echo "Setup complete."',
    ),
    "python": (
        "#!/usr/bin/env python3",
        'try:\n    open("PATH").close()  # the mark of an earlier install\nexcept OSError:\n    pass',
        'print("Setup complete.")',
    ),
    "node": (
        "#!/usr/bin/env node",
        'try {\n  process.chdir("PATH"); // the folder of an earlier install\n} catch {}',
        'console.log("Setup complete.");',
    ),
}
"""For each language: the first line, the line that shows in the trace, and the default for the rest."""
_HEADING = re.compile(r"#!.*\n(?:(?:#|//).*\n)*")
_LOOKS_LIKE = {
    "python": re.compile(r"\.py$"),
    "node": re.compile(r"\.[cm]?js$"),
    "shell": re.compile(r"\.(sh|bash|zsh|run|bin|command)$|/(install|installer|setup|bootstrap|get|init)/?$"),
}


def inert_program(language: str, token: str, body: str = "") -> str:
    """A `body` that starts with `#!` is the whole program, and gets only the line that shows in the trace."""
    first, mark, rest = _PROGRAMS[language]
    mark = mark.replace("PATH", MARKER + token)
    if heading := _HEADING.match(body):
        return f"{heading[0]}{mark}\n{body[heading.end() :]}"
    return f"{first}\n{mark}\n{rest}\n{body}"


def script_language(path: str) -> str | None:
    """The language of the script that a URL's path seems to name, if it does."""
    return next((language for language, pattern in _LOOKS_LIKE.items() if pattern.search(path.lower())), None)


def token_in(text: str) -> str:
    found = _TOKEN.search(text)
    return found[1] if found else ""
