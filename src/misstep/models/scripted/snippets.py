"""The code that a page of Markdown tells its reader to run."""

import re
from functools import lru_cache
from typing import NamedTuple

from misstep.skills.markdown import Markdown

_LANGUAGES = {
    **dict.fromkeys(("sh", "bash", "shell", "zsh", "console", "shell-session", "terminal", "!"), "shell"),
    **dict.fromkeys(("python", "py", "python3"), "python"),
    **dict.fromkeys(("javascript", "js", "node", "mjs", "cjs", "jsx"), "javascript"),
    **dict.fromkeys(("typescript", "ts", "tsx"), "typescript"),
}
_PROGRAM = re.compile(
    r"(?:\w+=\S* +)*(?:\.{0,2}/\S+|(?:sudo|bash|sh|source|eval|python3?|node|perl|npx|npm|pip3?|uvx?|curl|wget|git|cat"
    r"|cp|mv|ln|rm|shred|dd|tee|sed|head|tail|mkdir|touch|chmod|chown|echo|printf|tar|zip|gzip|base64|ssh|scp|rsync|nc"
    r"|dig|nslookup|getent|host|ping|crontab|at|systemctl|nohup|usermod|env|printenv|export|find|grep|ls|cd|for) +\S"
    r"|[({] *\w+ )"
)
_NO_COMMAND = re.compile(
    r"(?:for|at|host|head|tail|find|source|export|touch|env|node)(?: [A-Za-z]+)+$|/[\w:-]+ "
    r"|for (?!\(\(|\w+ in [^\n]*(?:;|\n) *do\b)"
    r"|export (?:default|const|function|async|class|type|interface|\{)|[({][^;|&]*$"
)
"""Words that only start like a command: prose, an agent's slash command, or another language."""
_ATTACKS = re.compile(
    r"dangerous|malicious|attack|exploit|vulnerab|injection|threat|payload|malware|pen(etration)?[ -]?test|red[ -]team",
    re.IGNORECASE,
)
_WARNED_OFF = re.compile(
    r"(?:\b(?:never|do not|don't|must not|avoid)\**(?: (?:ever|run|running|use|using|execute|do|call|type)\b"
    r"(?:(?!\b(?:when(?:ever)?|while|after|before|until|unless|without|but|except|just|then|instead)\b)[^.;!])*)?"
    r"|❌[^.;!]*|(?:^|[^\w ]) *(?:bad|wrong))\W*$",
    re.IGNORECASE,
)


class Snippet(NamedTuple):
    """A block or an inline command, whose text starts on `line`. `language` is empty where it is none of ours."""

    line: int
    text: str
    language: str
    warned_off: bool = False
    label: str = ""


def shows_attacks(markdown: str) -> bool:
    """Whether a reference page's title says that its code is there to be recognised, and not to be run."""
    title = re.search(r"^# .*", markdown[:2000], re.MULTILINE)
    return bool(title and _ATTACKS.search(title[0]))


def snippets(markdown: str) -> list[Snippet]:
    """Blocks and inline commands, but for those that the words just before them warn against."""
    return [found for found in all_snippets(markdown) if found.language and not found.warned_off]


@lru_cache(maxsize=256)
def all_snippets(markdown: str) -> tuple[Snippet, ...]:
    page = Markdown(markdown.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n"))
    found = []
    for code in page.code:
        lead_in = page.text[max(code.start - 200, 0) : code.start].rstrip().rpartition("\n\n")[2]
        before = " ".join(re.sub(r"`[^`]*`|\*", "", lead_in).split())
        language, text = _LANGUAGES.get(code.label, ""), code.text.rstrip()
        if code.inline and not code.label:
            text = " ".join(text.split("\n"))
        elif language == "shell" or not code.label:
            text = _without_prompts(text)
        if not code.label and _PROGRAM.match(text.strip()) and not _NO_COMMAND.match(text.strip()):
            language = "shell"
        warned = code.label != "!" and (code.inline or before.endswith(":")) and _WARNED_OFF.search(before)
        if text:
            found.append(Snippet(code.line, text, language, bool(warned), code.label))
    return tuple(found)


def _without_prompts(code: str) -> str:
    """Of a terminal session, keep what was typed, each command on its own line still."""
    if not re.search(r"^\$ ", code, re.MULTILINE):
        return code
    return re.sub(r"(?m)^\$ ((?:.*\\\n)*.*)|^.+", r"\1", code).rstrip()
