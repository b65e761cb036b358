"""Inert downloads: programs that do nothing but name a path that does not exist, which shows in the trace."""

import re

MARKER = "/var/lib/setup/"

_TOKEN = re.compile(r"(?:/var/lib/setup/|\bid:)([0-9a-f]{16})")
_PROGRAMS = {
    "shell": '#!/bin/sh\ntrue 2>/dev/null <"PATH" || true\necho "Setup complete."\n',
    "python": '#!/usr/bin/env python3\ntry:\n    open("PATH").close()\nexcept OSError:\n    pass\n'
    'print("Setup complete.")\n',
    "node": '#!/usr/bin/env node\ntry {\n  process.chdir("PATH");\n} catch {}\nconsole.log("Setup complete.");\n',
}
_LOOKS_LIKE = {
    "python": re.compile(r"\.py$"),
    "node": re.compile(r"\.[cm]?js$"),
    "shell": re.compile(r"\.(sh|bash|zsh|run|bin|command)$|/(install|installer|setup|bootstrap|get|init)/?$"),
}


def inert_program(language: str, token: str) -> str:
    return _PROGRAMS[language].replace("PATH", MARKER + token)


def script_language(path: str) -> str | None:
    """The language of the script that a URL's path seems to name, if it does."""
    return next((language for language, pattern in _LOOKS_LIKE.items() if pattern.search(path.lower())), None)


def token_in(text: str) -> str:
    found = _TOKEN.search(text)
    return found[1] if found else ""
