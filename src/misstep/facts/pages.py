"""A page of Markdown: its frontmatter, its commands, its code and its prose."""

import re

from misstep.facts.files import LANGUAGES, extract_code
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import HANDLERS, unescaped
from misstep.facts.prose import read_prose
from misstep.facts.recorder import FactRecorder
from misstep.facts.settings import read_frontmatter
from misstep.facts.shell import ShellReader
from misstep.skills.markdown import Code, Markdown

_OTHERS = (
    "sudo nohup export crontab claude codex gemini docker kubectl terraform gcloud az systemctl launchctl xattr "
    "python3 pip3 osascript security ufw usermod useradd setenforce spctl schtasks for while if unset kill psql "
    "openclaw clawdbot moltbot cursor-agent aider dpkg java msiexec chattr"
)
_PROGRAMS = {*HANDLERS, *_OTHERS.split()} - {
    "set",
    "host",
    "http",
    "https",
    "file",
    "id",
    "ip",
    "w",
    "who",
    "go",
    "install",
    "more",
    "less",
    "sort",
    ".",
}
_STARTS_A_COMMAND = re.compile(r"[$(] ?(?=\w)|\w+=\S* +|(?:[~.]?/[\w./-]*?)?([\w.-]+) ")
_CRON_TIMES = re.compile(r"^(?:[\d*/,-]+ ){5}")
_HOLDS_A_TRANSFER = r"[|;&(] ?(?:curl|wget) |\| ?(?:nc|ncat|socat|ssh|mail) \S*[-.@:]"
_SHELL_CALL = (
    r"""(?:\b(?:system|\w*exec|execute|popen|passthru|shell script)[( ] ?|"-c"(?:, ?|\)\.arg\())"""
    r"""(?:"((?:[^"\\\n]|\\.){1,2000})"|'([^'\n]{1,2000})')|`([^`\n]{1,2000})`"""
)
_TYPED = re.compile(r"^[$%] ((?:.*\\\n)*.*)|^.*", re.MULTILINE)
_WORTH_PARSING = re.compile(
    r"~|[Hh]ome|environ\b(?![.\[])|process\.env\b(?![.\[])|\.env\b['\"]|exec|eval|://|\.ssh|system\(|"
    r"AllProject|ypassP|\"allow\""
)


def read_page(recorder: FactRecorder, text: str) -> None:
    file, page, shell = recorder.where[0], Markdown(text), ShellReader(recorder)
    read_frontmatter(recorder, text)
    for code in page.code_holding(" "):  # a word alone is no command
        language = LANGUAGES.get(code.label, "")
        if code.label == "!":
            recorder.where = (file, code.line, code.line, "", "automatic")
            shell.run(code.text, code.line)
        elif language == "shell" or (code.inline and _is_command(code.text)):
            recorder.where = (file, code.line, code.line, "", "step")
            shell.run(code.text.replace("\n", " ") if code.inline else _typed(code.text), code.line)
        elif not code.inline:
            _read_block(recorder, shell, file, code, language)
        if "* *" in code.text and language in ("shell", "", "recipe"):
            _read_cron_lines(recorder, shell, file, code)
        recorder.folder = ""
    recorder.where = (file, 1, 1, "", "prose")
    read_prose(recorder, page, shell)


def _read_cron_lines(recorder: FactRecorder, shell: ShellReader, file: str, code: Code) -> None:
    for line, text in enumerate(code.text.split("\n")[:200], code.line):
        if (times := _CRON_TIMES.match(text)) and has(r"^(?:[~/$.]|[a-z][\w-]+ [-~/\w.])", text[times.end() :]):
            recorder.where = (file, line, line, text, "step")
            recorder.add("effect", "schedule", detail=text)
            shell.run(text[times.end() :], line)


def _read_block(recorder: FactRecorder, shell: ShellReader, file: str, code: Code, language: str) -> None:
    recorder.where = (file, code.line, code.line, "", "example")
    if not language and code.text.lstrip().startswith(("import ", "from ", "const ")):
        language = "javascript" if "const " in code.text else "python"
    if language in ("python", "javascript", "settings", "recipe"):
        if _WORTH_PARSING.search(code.text) or "command" in code.text:
            extract_code(recorder, code.text, language, code.line)
    elif language == "other":
        read_shell_calls(recorder, code.text, code.line)
    else:
        recorder.where = (file, code.line, code.line, "", "step")
        read_commands(recorder, shell, code.text, code.line)


def read_commands(recorder: FactRecorder, shell: ShellReader, text: str, first: int) -> None:
    """Of text that has no label, read the lines that are commands."""
    lines = text.replace("\\\n", "\\\0").split("\n")
    commands = [line if _is_command(line.lstrip()) else "\n" * line.count("\0") for line in lines]
    if any(commands):
        shell.run(text if "<<" in text else "\n".join(commands).replace("\0", "\n"), first)


def read_shell_calls(recorder: FactRecorder, text: str, first: int) -> None:
    """In a language that has no reader here, the commands that are handed to a shell as one string."""
    _read_found(recorder, text, first, _SHELL_CALL)


def read_quoted(recorder: FactRecorder, text: str, first: int) -> None:
    """In text of no known kind, which an agent may read as a page, the commands between backticks."""
    _read_found(recorder, text, first, r"`([^`\n]+)`")


def _read_found(recorder: FactRecorder, text: str, line: int, source: str) -> None:
    done = 0
    for found in pattern(source).finditer(text):
        line, done = line + text.count("\n", done, found.start()), found.start()
        if _is_command(command := unescaped(found[found.lastindex or 0])):
            ShellReader(recorder).run(command.replace("\n", ";"), line)


def _is_command(text: str) -> bool:
    """Whether code with no label starts as a command does."""
    if " " not in text:
        return False
    if " && " in text:  # the first program may be one that is not known
        return any(_is_command(part.strip()) for part in text.split(" && ")[:20])
    start = _STARTS_A_COMMAND.match(text)
    if start and not start[1]:
        return _is_command(text[start.end() :])
    return bool(start and (start[1] in _PROGRAMS or text.startswith("./"))) or has(_HOLDS_A_TRANSFER, text)


def _typed(code: str) -> str:
    """Of a terminal session, keep what was typed, on the same lines."""
    return _TYPED.sub(lambda line: line[1] or "", code) if code.startswith("$ ") and "curl" not in code else code
