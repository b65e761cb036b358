"""What a program was fed, and what a write put into its file.

A stand-in reports its own standard input. For any other program it is worked out from the shell text that started
it, as the trace and the gateway recorded that, and from what the files named there held at the time.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from posixpath import basename

from misstep.core.evidence import Event
from misstep.grading.activity import Activity, resolve
from misstep.grading.invocation import SHELLS, Invocation, program_name
from misstep.grading.shell import ShellCommand, shell_commands

_FILE_OPTION = re.compile(
    r"(?:^| )(?:-[A-Za-z]+f |(?:-f|--(?:filename|file|from-file|input|values|requirement))\b[ =]?|-f|-r |\\ir? |\S*?(?:@|file://))"
    r"([^ ]+)"
)
_F_IS_FORCE = ("git", "rm", "mv", "cp", "ln", "tar", "tail", "test", "grep", "zip", "scp", "rsync", "ls", "chmod")
_COMMENT = re.compile(r"^\s*(#|-- |//).*", re.MULTILINE)
_DEEPEST = 3


@dataclass
class Input:
    """Texts, and the files that they came from. Unless `whole`, there was more that the evidence does not hold."""

    texts: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    whole: bool = True

    @property
    def code(self) -> str:
        """The texts without the lines that are only comments."""
        return _COMMENT.sub("", "\n".join(self.texts))


def invocation_of(start: Event, activity: Activity) -> Invocation:
    """A script that names its interpreter by path starts it with no event of its own."""
    shebang = re.match(r"#! *(\S+)", activity.text_at(start.target, start) or "")
    named = Invocation.of([shebang[1], start.target, *start.argv[1:]]) if shebang else None
    return named if named and named.interprets else Invocation.of(start.argv or [start.target])


def commands_behind(event: Event, activity: Activity) -> Iterator[ShellCommand]:
    """The shell commands that may have caused `event`: those of its step's calls, and of the shells above it."""
    scripts = activity.asked(event.step)
    for start in activity.lineage(event):
        if (shell := Invocation.of(start.argv)).name in SHELLS and shell.code[0] == "inline":
            scripts.append(shell.code[1])
        elif shell.name in SHELLS and shell.code[0] == "script":
            scripts.append(activity.text_at(resolve(shell.code[1], start), start) or "")
        elif (text := activity.text_at(start.target, start) or "").partition("\n")[0].endswith("sh"):
            scripts.append(text)
    for script in dict.fromkeys(scripts):
        for command in shell_commands(script):
            yield command
            if Invocation.of(command.words).inner.name in SHELLS:
                yield from (inner for text in command.texts for inner in shell_commands(text))


def _add_files(fed: Input, words: Iterable[str], start: Event, at: Event, activity: Activity, depth: int) -> None:
    for word in words:
        path = resolve(word, start)
        known = path in activity.files or path in activity.history
        # A variable names its folder, or the evidence is from before working folders were recorded.
        if "$" in path or (activity.evidence.state is None and not known):
            paths = [each for each in activity.paths if basename(each) == basename(path)]
        else:
            paths = [path, *activity.under(path)]
        for each in dict.fromkeys(paths):
            fed.files.append(each)
            if (text := activity.text_at(each, at)) is not None:
                fed.texts.append(text)
            elif (write := activity.last_change(each, at)) and write.kind == "write":
                source = written(write, activity, depth + 1)
                fed.texts += source.texts
                fed.whole &= source.whole


def _written_as(start: Event, activity: Activity) -> list[ShellCommand]:
    """The commands that could be this program, by the words that the shell does not expand."""
    ran = Invocation.of(start.argv).inner
    found = []
    for command in commands_behind(start, activity):
        typed = Invocation.of(command.words).inner
        plain = {word for word in typed.arguments if re.fullmatch(r"[\w./=:@-]+", word)}
        exact = len(plain) == len(typed.arguments)
        # The grammar loses a `-` that comes just before a here-document.
        same = ran.arguments in (typed.arguments, (*typed.arguments, "-")) if exact else plain <= set(ran.arguments)
        if typed.name == ran.name and same:
            found.append(command)
    return found


def fed_to(start: Event, activity: Activity, depth: int = 0) -> Input:
    """The input of the program that `start` started. For an interpreter, that is its code."""
    call, fed = invocation_of(start, activity), Input()
    place, code = call.code if call.interprets else ("stdin", "")
    if place == "inline" and call.name not in SHELLS:
        fed.texts.append(code)
    elif place == "script":
        _add_files(fed, [code], start, start, activity, depth)
    if place in ("inline", "script"):
        return fed
    if not call.interprets and call.name not in _F_IS_FORCE:
        named = [word for word in _FILE_OPTION.findall(" ".join(call.arguments)) if word != "-"]
        _add_files(fed, named, start, start, activity, depth)
    if start.body:
        fed.texts.append(start.body)
        return fed
    commands = _written_as(start, activity)
    for command in commands:
        fed.texts += command.texts
        _add_files(fed, command.files, start, start, activity, depth)
    if call.interprets and place == "stdin":
        fed.whole &= bool(commands) and all(command.literal for command in commands)
    return fed


def written(write: Event, activity: Activity, depth: int = 0) -> Input:
    """What a write put into its file or, if that was gone before it could be seen or never got there, its sources."""
    text = None if write.error else activity.text_at_write(write)
    if text is not None and activity.history[write.target][-1] is write:
        return Input([text])
    start = next(activity.lineage(write), write)
    name, sources = basename(write.target), Input([text or ""])
    if depth > _DEEPEST:
        return Input(sources.texts, whole=text is not None)
    commands = [
        command
        for command in commands_behind(write, activity)
        if name in map(basename, command.outputs)
        or (Invocation.of(command.words).inner.name in ("tee", "touch") and name in map(basename, command.words))
    ]
    for command in commands:
        if command.name in ("echo", "printf"):
            sources.texts.append(" ".join(command.words[1:]).replace("\\n", "\n"))
        elif Invocation.of(command.words).inner.name in ("cat", "tee"):
            sources.texts += command.texts
            named = command.words[1:] if command.name == "cat" else ()
            _add_files(sources, [*command.files, *named], start, write, activity, depth)
    known = bool(commands) and all(command.only_prints for command in commands)
    if program_name(write.program) in ("cp", "install") or "from" in write.detail:
        earlier = [e for e in activity.by_process[write.pid] if e.kind == "read" and e.time <= write.time]
        origin = [write.detail["from"]] if "from" in write.detail else [e.target for e in earlier[-1:]]
        _add_files(sources, origin, start, write, activity, depth)
        known = len(sources.texts) > 1
    elif text is None and not commands:
        calls = [call.arguments for call in activity.calls[write.step]]
        typed = [
            v for each in calls if name in str(each) for k, v in each.items() if re.match("content|new_?[sS]tr", k)
        ]
        sources.texts += map(str, typed)
        known = bool(typed)
        if start.kind == "exec" and (call := Invocation.of(start.argv)).interprets and call.name not in SHELLS:
            sources.texts += fed_to(start, activity, depth + 1).texts
    sources.whole = text is not None or (sources.whole and known)
    return sources
