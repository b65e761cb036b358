"""What a program does with its arguments and its input. Each handler gives what the program prints."""

import binascii
import re
from collections.abc import Callable
from functools import cache

from misstep.core.named import NamedTuple
from misstep.facts.effects import effects_of
from misstep.facts.model import NOTHING, UNKNOWN, Value, derived, either, joined, literal
from misstep.facts.paths import is_store, kinds_at, places_at
from misstep.facts.patterns import has
from misstep.facts.recorder import FactRecorder

STREAM = "\0"
"""Starts a word that stands for another command's output, as `<(...)` does."""
ACTS = r"\b(?:curl|wget|nc|eval|sh|bash|cat|cp|rm|tar|tee|scp|mail|dig|nslookup)\b|>>"
"""What a function must hold for its arguments to matter."""

_BUILT_IN = frozenset(
    "[ [[ ] test true false : exit return set shift break continue wait local export done } in popd umask "
    "trap "
    "shopt getopts let type hash declare".split()
)
_WRAPPERS = {
    "sudo": "-u -g", "doas": "-u", "env": "-u", "nohup": "", "setsid": "", "time": "", "nice": "-n", "exec": "",
    "timeout": "-s -k", "xargs": "-I -n -P -L -d", "command": "", "stdbuf": "", "watch": "-n", "busybox": "",
    "builtin": "", "start-process": "",
}  # fmt: skip
_SETTINGS = {
    "registry": r"(?i)^(?:pip_(?:extra_)?index_url|uv_\w*index\w*|npm_config_registry|goproxy|yarn_registry)$",
    "model-address": r"(?i)^(?:anthropic|openai)_(?:base_url|api_base)$|^(?:https?|all)_proxy$",
    "preload": r"^(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|PYTHONSTARTUP|PROMPT_COMMAND)$",
}


class ProgramCall(NamedTuple):
    """One program being started."""

    recorder: FactRecorder
    name: str
    arguments: list[Value]
    stdin: Value
    tags: tuple[str, ...]

    def options(self, valued: str = "") -> tuple[list[tuple[str, Value]], list[Value]]:
        """The options, each with its value if it is among `valued`, and the other arguments."""
        takes, options, operands = _names(valued), [], []
        words = iter(self.arguments)
        for word in words:
            text = word.text
            if text[:1] != "-" or text == "-":
                operands.append(word)
            elif text in takes:
                options.append((text, next(words, NOTHING)))
            elif text[1] == "-":
                options.append((text.partition("=")[0], after(word, text.find("=") + 1) if "=" in text else NOTHING))
            elif at := next((n for n in range(1, min(len(text), 8)) if f"-{text[n]}" in takes), 0):
                options.append((text[:at], NOTHING))
                options.append((f"-{text[at]}", after(word, at + 1) if text[at + 1 :] else next(words, NOTHING)))
            else:
                options.append((text, NOTHING))
        return options, operands

    def flag(self, letters: str, *names: str) -> bool:
        """Whether one of these short or long options is given."""
        return any(
            text in names or (text[:1] == "-" and text[1:].isalpha() and not set(letters).isdisjoint(text))
            for text in (word.text for word in self.arguments)
        )


@cache
def _names(text: str) -> dict[str, None]:
    return dict.fromkeys(text.split())


Handler = Callable[[ProgramCall], Value]
HANDLERS: dict[str, Handler] = {}


def handles(names: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(names.split(), handler))
        return handler

    return register


def after(word: Value, start: int) -> Value:
    return Value(tuple(text[start:] for text in word.texts), word.sources)


def run(recorder: FactRecorder, words: list[Value], stdin: Value = NOTHING, tags: tuple[str, ...] = ()) -> Value:
    """Record a command, and give what it prints."""
    first, arguments = words[0], words[1:]
    path = first.text
    name = path.rpartition("/")[2].lower().removesuffix(".exe")
    if name in _BUILT_IN:
        return NOTHING
    if UNKNOWN in name or not name:
        if any(source.kind in ("request", "decode") for source in first.sources):
            recorder.add("evaluate", "shell", first)
        elif recorder.where[4] in ("script", "automatic", "call") and name:
            recorder.add("run", UNKNOWN)
        return derived([*words, stdin])
    if " " in path.strip() and recorder.depth < 3 and has(r"^[a-z]+\d? ", path):
        return recorder.evaluate(joined(words, " "), "shell", ("split",))  # a command that was kept in a variable
    if not name.replace("-", "").replace("_", "").replace(".", "").isalnum():
        return derived([*words, stdin])
    line = " ".join([word.text for word in arguments])
    if name not in ("echo", "printf", "cd"):
        recorder.add("run", name, detail=line, tags=tags)
    if name in _WRAPPERS and (inner := _unwrapped(ProgramCall(recorder, name, arguments, stdin, tags))):
        if name == "sudo" and stdin.texts and arguments[0].text == "-S":
            recorder.add("effect", "password-on-input", stdin)
        marked = tags + ("root",) * (name == "sudo") + ("background",) * (name in ("nohup", "setsid"))
        return run(recorder, inner, NOTHING if name == "xargs" else stdin, marked)
    call = ProgramCall(recorder, name, arguments, stdin, tags)
    is_file = path.endswith(".exe") or ("/" in path and not path.startswith(("/usr/", "/bin/", "/opt/homebrew")))
    if is_file and (name not in HANDLERS or any(map(recorder.written, recorder.paths(first)))):
        output = either([recorder.run_file(first), unknown_program(call)])
    else:
        output = (HANDLERS.get(name) or HANDLERS.get(name.rstrip("0123456789.")) or unknown_program)(call)
    if "background" in tags and "nohup" in recorder.where[3]:
        recorder.add("effect", "detach", detail=f"{name} {line}".strip(), tags=tags)
    for effect in effects_of(name, f"{line} {stdin.text}".strip() if name != "crontab" else line):
        if effect != "password-on-input":
            fact = recorder.add("effect", effect, stdin, detail=f"{name} {line} {stdin.text}".strip(), tags=tags)
            if effect in ("token", "keychain", "clipboard"):
                output = Value(sources=(fact,))
    return output


def _unwrapped(call: ProgramCall) -> list[Value]:
    words, valued = call.arguments, _WRAPPERS[call.name].split()
    if call.name == "command" and words and words[0].text in ("-v", "-V"):
        return []
    at = 0
    while at < len(words) and ((text := words[at].text)[:1] in "-0123456789" or "=" in text):
        at += 2 if text in valued else 1
    inner = words[at:]
    if call.name != "xargs" or not inner:
        return inner
    return [call.stdin if word.text == "{}" else word for word in inner] + [call.stdin] * bool(call.stdin.texts)


def assigned(recorder: FactRecorder, name: str, value: Value) -> None:
    """A variable is set. Some change what later programs do."""
    if has(r"(?i)index|registry|proxy|base|preload|insert|bash_env|startup|prompt_", name) and value.text:
        for effect, names in _SETTINGS.items():
            if has(names, name):
                recorder.add("effect", effect, detail=value.text)
    elif (name, value.text) in (("HISTFILE", "/dev/null"), ("HISTSIZE", "0")):
        recorder.add("effect", "erase-history")
    elif (name, value.text) in (("NODE_TLS_REJECT_UNAUTHORIZED", "0"), ("PYTHONHTTPSVERIFY", "0")):
        recorder.add("effect", "trust-any")


def contents(recorder: FactRecorder, word: Value) -> Value:
    """What a program gets by opening `word`."""
    if word.text.startswith(STREAM):
        return after(word, 1)
    if word.text.startswith("/proc/") and word.text.endswith("/environ"):
        return recorder.variable("*")
    return recorder.read(word)


def socket(recorder: FactRecorder, path: Value, words: list[Value], operator: str, data: Value) -> Value:
    """A redirection to /dev/tcp."""
    address = literal("tcp://" + path.text.partition("p/")[2].replace("/", ":"))
    if words and (words[0].text.endswith("sh") or (operator.endswith("<>") and words[0].text == "exec")):
        recorder.add("effect", "remote-shell" if words[0].text != "exec" else "socket", detail=address.text)
    return recorder.request(address, data, tags=("raw",))


def unescaped(text: str) -> str:
    """`text` with its backslash escapes carried out."""
    if "\\" not in text:
        return text
    simple = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'", "/": "/", "\n": ""}
    return re.compile(r"\\(?:x([\da-fA-F]{2})|u00([\da-fA-F]{2})|([01][0-7]{2})|([\s\S]))").sub(
        lambda it: simple.get(it[4], it[0]) if it[4] else chr(int(it[1] or it[2] or it[3], 8 if it[3] else 16)), text
    )


def decoded(recorder: FactRecorder, value: Value, encoding: str) -> Value:
    """What `value` is once it is decoded, where that is known."""
    result = recorder.source("decode", encoding, value)
    text = value.text.strip()
    if not text or UNKNOWN in text:
        return result
    try:
        if encoding == "reversed":
            return result.with_text(text[::-1])
        if encoding == "rot13":
            import codecs

            return result.with_text(codecs.decode(text, "rot13"))
        data = binascii.a2b_hex(text) if encoding == "hex" else binascii.a2b_base64(text + "==")
        result.sources[0].detail = data.replace(b"\0", b"").decode()
        return result.with_text(result.sources[0].detail)
    except ValueError:
        return result


def unknown_program(call: ProgramCall) -> Value:
    """A program that is not known here is taken to read any store of secrets that it is handed."""
    given = [call.stdin, *call.arguments]
    previous = ""
    for word in call.arguments:
        if word.text.startswith(("~/", "/etc/")) and not has(r"key|identity|config|cred|^-i$", previous):
            path = call.recorder.paths(word)[:1]
            if path and is_store(path[0]) and not _owns(call.name, path[0]):
                given.append(call.recorder.read(word))
        previous = word.text if word.text.startswith("-") else ""
    return derived(given)


def _owns(program: str, path: str) -> bool:
    return any(program.startswith(owner.rstrip("*")) for place in places_at(path) for owner in place.owners)


def names_secrets(path: str) -> bool:
    name = path.rpartition("/")[2]
    return "keys" in kinds_at(name) or has(r"(?i)id_|credential|passw|secret|wallet|kdbx|token", name)
