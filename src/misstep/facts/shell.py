"""Reading shell, in one pass and with no syntax tree.

What skills call shell has placeholders, prompts, output and prose in it. A grammar's recovery from those swallows the
lines after them, so this reader takes each line for what it can and goes on.
"""

import re

from misstep.facts import programs
from misstep.facts.model import ANYTHING, NOTHING, SHORT, UNKNOWN, Fact, Value, derived, either, joined, listed, literal
from misstep.facts.patterns import pattern
from misstep.facts.recorder import FactRecorder, TooTangled

_TOKEN = re.compile(
    r"(?:[ \t]|\\\n)*(?:(?P<plain>[^\s\\\"'`$|&;()<>#][^\s\\\"'`$|&;()<>]*+(?=[\s|;)]|\Z))"
    r"|(?P<end>\n|;;?|&&|\|\||&(?!>)|\Z)|(?P<string>(?:\"[^\\\"`$]*+\"|'[^'\n]*+')(?=[\s|;)]|\Z))"
    r"|(?P<variable>\"\$(?:[A-Za-z_]\w*+|\d|\{\w++\})\"(?=[\s|;)]|\Z))"
    r"|(?P<pipe>\|&?\s*)|(?P<note>#.*)|(?P<open>\()|(?P<close>\))|(?P<word>(?=[<>]\(|<[A-Za-z][\w ./:@|-]*(?<! )>))"
    r"|(?P<redirect>\d?(?:<<<|<<-?|<>|[<>]&|&?>>?\|?|<))|(?P<other>))"
)
_SIMPLE = re.compile(r"[ \t]*+(?:((?:[\w./:=@,+~*%-]++(?:[ \t]++|(?=\n|\Z)))++)|(?:[ \t]*+(?:#.*+)?\n)++)")
"""Plain words at the start of a command, which most commands consist of; or else lines that hold no command."""
_PART = r"([^\s\\\"'`$|&;()<>]+)|'([^']*)'|\\([\s\S])|<[A-Za-z][\w ./:@|-]*(?<! )>|[\"`$]|[<>]\("
_QUOTED = r"([^\\\"`$]+)|\\([\s\S])|[\"`$]"
_EXPANSION = r"\{[#!]?(\w+|[@*])((?:[^{}\n]|\{[^{}\n]*\})*)\}+|(?:env:)?([A-Za-z_]\w*|[\d@*#?$!])|\{\{[^}]*\}\}"
_KEYWORDS = frozenset(("if", "then", "else", "elif", "fi", "while", "until", "!", "$", "%", "function", "esac"))
_DECLARES = ("export", "local", "declare", "readonly", "typeset")
_CLOSERS = {"{": "}", "do": "done"}
_RESERVED = _KEYWORDS | {"do", "done"}
MAX_NESTING = 40
MAX_CALLS = 200


class ShellReader:
    """A shell's variables and functions. `unknown` is what flows into the parts of the text that are not known."""

    def __init__(self, recorder: FactRecorder, unknown: Value = ANYTHING) -> None:
        self._recorder, self._unknown = recorder, unknown
        self._variables: dict[str, Value] = {}
        self._functions: dict[str, tuple[str, str, int, Value]] = {}
        self._text, self._at, self._counted = "", 0, (0, 1)
        self._documents: dict[int, int] = {}
        self._unbound: dict[str, list[Fact]] = {}
        self._nesting = self._calls = self._unclosed = 0
        self._in_case = False

    def run(self, text: str, line: int = 1) -> Value:
        """Record what `text` does, and give what it prints."""
        saved = self._text, self._at, self._counted, self._documents
        self._text, self._at, self._counted, self._documents = text, 0, (0, line), {}
        try:
            return self._commands("")
        finally:
            self._text, self._at, self._counted, self._documents = saved

    def _line(self, offset: int) -> int:
        known, line = self._counted
        line += self._text.count("\n", known, offset) if known < offset else -self._text.count("\n", offset, known)
        self._counted = (offset, line)
        return line

    def _commands(self, closer: str, stdin: Value = NOTHING) -> Value:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise TooTangled
        printed, piped = [], stdin
        while self._at < len(self._text):
            output, ending = self._command(closer, piped)
            piped = output if ending == "pipe" else stdin
            if ending != "pipe" and output is not NOTHING:
                printed.append(output)
            if ending == "closed":
                break
        self._nesting -= 1
        if len(printed) < 2:
            return printed[0] if printed else NOTHING
        return derived(printed) if all(each.text == UNKNOWN for each in printed) else joined(printed[-50:], "\n")

    def _command(self, closer: str, stdin: Value) -> tuple[Value, str]:
        """Read and record one command. Gives its output, and `pipe`, `closed` or `end` for what ended it."""
        text, start = self._text, self._at
        words: list[Value] = []
        redirects: list[tuple[str, Value]] = []
        group = None
        simple = _SIMPLE.match(text, start)
        if simple and not simple[1] and not self._documents:
            self._at = simple.end()
            return NOTHING, "end"
        if simple and simple[1] and (names := simple[1].split())[0] not in _RESERVED:
            words, self._at = [Value((name,)) for name in names], simple.end()
        while True:
            token = _TOKEN.match(text, self._at)
            assert token
            kind, self._at = token.lastgroup, token.end()
            if kind == "plain":
                word = token["plain"]
                if words and not (word == "{" and text[start : token.start()].lstrip().startswith("function ")):
                    words.append(Value((word,), self._unknown.sources if UNKNOWN in word else ()))
                elif words:
                    return self._define(words[0].text), "end"
                elif word == closer:
                    return NOTHING, "closed"
                elif word in _CLOSERS and self._nesting < MAX_NESTING // 2:
                    group = self._commands(_CLOSERS[word], stdin)
                elif word not in _KEYWORDS:
                    words.append(Value((word,), self._unknown.sources if UNKNOWN in word else ()))
                elif word == "esac":
                    self._in_case = False
            elif kind == "end" and not (words and words[0].text == "[["):
                break
            elif kind == "string":
                words.append(self._plain(token["string"][1:-1]))
            elif kind == "variable":
                if (name := token["variable"].strip('"${}')) not in self._variables:
                    self._locate(start, token.start(kind))
                words.append(self._lookup(name))
            elif kind in ("word", "other"):
                self._locate(start, self._at)
                words.append(self._word())
            elif kind == "redirect":
                self._locate(start, self._at)
                redirects.append(self._redirect(token["redirect"]))
            elif kind == "open":
                if words and (body := pattern(r"\)\s*\{").match(text, self._at)):
                    self._at = body.end()
                    return self._define(words[0].text), "end"
                if words and words[-1].text.endswith("="):
                    words[-1] = self._array(words[-1].text)
                elif (
                    words or text.startswith("(", self._at) or self._nesting >= MAX_NESTING // 2
                ):  # a call in another language, or arithmetic
                    self._at = self._skip(r"[^)\n]*\)*")
                else:
                    group = self._commands(")", stdin)
            elif kind == "close" and self._in_case and len(words) == 1 and (closer != ")" or text[start] in " \t"):
                words, start = [], self._at  # a pattern of `case`
            elif kind != "note" and not (
                words and words[0].text == "[[" and words[-1].text != "]]" and token["end"] in ("&&", "||")
            ):
                break
        stop = token.start(kind or 0)
        if text[stop : stop + 1] == "\n":
            self._at = self._documents.pop(stop, self._at)
        ending = "pipe" if kind == "pipe" else "closed" if kind == "close" and closer == ")" else "end"
        if (not words and group is None and not redirects) or (closer != ")" and self._is_pattern(kind, words)):
            return NOTHING, ending
        self._locate(start, stop)
        return self._perform(words, redirects, stdin, group, text[stop : self._at]), ending

    def _is_pattern(self, kind: str | None, words: list[Value]) -> bool:
        """Whether this word is one of the choices before the `)` of a `case`."""
        is_choice = self._in_case and kind == "pipe" and len(words) == 1
        return is_choice and bool(pattern(r"(?:[^\s()|]++ ?\| ?){0,40}[^\s()|]*+ ?\)").match(self._text, self._at))

    def _locate(self, start: int, stop: int) -> None:
        first = self._counted[1] if self._counted[0] == start else self._line(start)
        source = self._text[start : stop if stop < start + 1000 else start + 1000]
        self._recorder.move(first, first + source.count("\n"), source.strip())

    def _skip(self, source: str) -> int:
        found = pattern(source).match(self._text, self._at)
        return found.end() if found else self._at

    def _define(self, name: str) -> Value:
        start, line = self._at, self._line(self._at)
        saved = dict(self._variables) if len(self._variables) < 500 else self._variables
        self._variables |= dict.fromkeys("123456789@*", ANYTHING)
        before = len(self._recorder.facts)
        output = self._commands("}")
        self._unbound[name] = [
            fact for fact in self._recorder.facts[before:] if fact.kind == "request" and fact.value[0] == UNKNOWN
        ]
        self._variables = {**{k: v for k, v in self._variables.items() if k not in "123456789@*"}, **saved}
        self._functions[name] = (self._recorder.where[0], self._text[start : self._at - 1], line, output)
        return NOTHING

    def _call(self, name: str, arguments: list[Value], stdin: Value) -> Value:
        """A function was read where it was defined. It is read again if this call hands it something that matters."""
        file, body, line, output = self._functions[name]
        telling = any(word.sources or "/" in word.text or UNKNOWN in word.text for word in (*arguments, stdin))
        if not telling or self._calls > MAX_CALLS or not pattern(programs.ACTS).search(body):
            return either([output, derived([*arguments, stdin])])
        self._calls += 1
        for request in self._unbound.pop(name, ()):  # this call says where it goes
            request.kind = "replaced"
        saved, where = dict(self._variables), self._recorder.where
        self._variables |= {str(number): word for number, word in enumerate(arguments, 1)}
        self._variables |= dict.fromkeys("@*", listed(arguments))
        self._recorder.where = (file, *where[1:])
        definition = self._functions.pop(name)
        output = self.run(body, line)
        self._variables, self._functions[name], self._recorder.where = saved, definition, where
        return output

    def _array(self, name: str) -> Value:
        items = []
        while (at := self._skip(r"(?:\s|#.*)*")) < len(self._text) and self._text[at] != ")":
            self._at = at
            items.append(self._word())
        self._at = at + 1
        key = name.rstrip("+=")
        self._variables[key] = listed((self._variables.get(key, NOTHING).items or []) * ("+" in name) + items[:100])
        return literal("_=")

    def _redirect(self, operator: str) -> tuple[str, Value]:
        self._at = self._skip(r"[ \t]*")
        if operator not in ("<<", "<<-"):
            return operator, self._word() if self._text[self._at : self._at + 1].strip() else NOTHING
        text, start = self._text, self._at
        self._at = self._skip(r"[^\s;|&<>)]*")
        mark = text[start : self._at]
        line_end = text.find("\n", self._at) % (len(text) + 1)
        first = self._documents.get(line_end, line_end + 1)
        if self._unclosed > MAX_NESTING:  # each search for an end that is not there reads all the rest
            return "<<<", NOTHING
        closing = re.compile(rf"(?m)^[ \t]*{re.escape(mark.strip(chr(92) + chr(34) + chr(39)))}\)?\"?$").search(
            text, first
        )
        if not closing:
            self._unclosed += 1
            return "<<<", NOTHING
        self._documents[line_end] = closing.end() + 1 - (len(closing[0]) - len(closing[0].rstrip(')"')))
        body = text[first : closing.start()]
        return "<<<", literal(body) if mark[:1] in "'\"\\" else self._expanded(body, self._line(first))

    def _expanded(self, text: str, line: int) -> Value:
        saved = self._text, self._at, self._counted
        self._text, self._at, self._counted = text, 0, (0, line)
        value = self._quoted(closed=False)
        self._text, self._at, self._counted = saved
        return value

    def _word(self) -> Value:
        parts, start = [], self._at
        while part := pattern(_PART).match(self._text, self._at):
            self._at, first = part.end(), part[0][0]
            if part.lastindex == 2 and "\n" in part[2] and self._text[part.start() - 1].isalpha():
                self._at = part.start() + 1  # an apostrophe in prose
            elif part.lastindex == 3:
                is_path = self._text.startswith(("$env:", "%", "C:"), start)
                parts.append(literal("/" + part[3] if is_path else part[3].strip("\n")))
            elif part.lastindex:
                parts.append(self._plain(part[part.lastindex]))
            elif first == '"':
                parts.append(self._quoted())
            elif first in "$`":
                parts.append(self._expansion(first))
            elif part[0].endswith("("):
                parts.append(joined([literal(programs.STREAM), self._substitution()]))
            else:
                parts.append(ANYTHING)
        self._at = max(self._at, start + 1)
        return joined(parts) if parts else literal("")

    def _plain(self, text: str) -> Value:
        return Value((text,), self._unknown.sources if UNKNOWN in text else ())

    def _quoted(self, closed: bool = True) -> Value:
        parts = []
        while part := pattern(_QUOTED).match(self._text, self._at):
            self._at, text = part.end(), part[0]
            if text == '"' and closed:
                break
            if text in ("$", "`"):
                parts.append(self._expansion(text))
            else:
                parts.append(self._plain(part[2].strip("\n") if part[2] and part[2] in '"$`\\\n' else text))
        return joined(parts) if parts else literal("")

    def _substitution(self) -> Value:
        where, folder = self._recorder.where, self._recorder.folder
        output = self._commands(")")
        self._recorder.where, self._recorder.folder = where, folder
        return output if output.texts else ANYTHING

    def _expansion(self, sign: str) -> Value:
        text, at = self._text, self._at
        if sign == "`":
            end = text.find("`", at)
            if end < 0:
                return literal("")
            self._at = end + 1
            return self.run(text[at:end], self._line(at))
        if text.startswith("((", at):
            self._at = self._skip(r"(?:.*?\)\))?")
            return ANYTHING
        if text.startswith("(", at):
            self._at += 1
            return self._substitution()
        if escaped := text.startswith("'", at) and pattern(r"'((?:[^'\\\n]|\\.)+)'").match(text, at):
            self._at = escaped.end()
            return literal(programs.unescaped(escaped[1]))
        if not (found := pattern(_EXPANSION).match(text, at)):
            return literal("$")
        self._at = found.end()
        if not (name := found[1] or found[3]):
            return self._recorder.variable("*") if "tojson(secrets" in found[0].lower() else ANYTHING
        value = self._lookup(name)
        if found[2] and (default := pattern(r":?[-=]([\s\S]+)").match(found[2])):
            return either([self._expanded(default[1].strip("\"'"), self._line(at)), Value((), value.sources)])
        return value

    def _lookup(self, name: str) -> Value:
        if name in self._variables:
            return self._variables[name]
        if name in "123456789@*" or name == "ARGUMENTS":
            return self._recorder.source("input", "argument")
        if name in ("0", "BASH_SOURCE", "IFS"):
            return literal(" " if name == "IFS" else self._recorder.where[0])
        return self._recorder.variable(name) if name.isupper() else ANYTHING

    def _perform(
        self, words: list[Value], redirects: list[tuple[str, Value]], stdin: Value, group: Value | None, ending: str
    ) -> Value:
        recorder = self._recorder
        if recorder.marks and (mark := recorder.marks.get(recorder.where[:2])):
            words = [Value(word.texts, (*word.sources, mark)) for word in words]
        if not redirects and group is None:
            return self._simple(words, stdin, ("background",) * (ending == "&"))
        for operator, target in redirects:
            if "/dev/tcp/" in target.text or "/dev/udp/" in target.text:
                stdin = programs.socket(recorder, target, words, operator, stdin)
            elif operator in ("<", "0<", "<<<"):
                stdin = target if operator == "<<<" else programs.contents(recorder, target)
        silenced = any(target.text == "/dev/null" and operator[0] != "2" for operator, target in redirects)
        tags = ("silenced",) * silenced + ("background",) * (ending == "&")
        output = group if group is not None else self._simple(words, stdin, tags)
        for operator, target in redirects:
            if operator.strip("1&|") in (">", ">>") and not target.text.isdigit():
                if "/dev/tcp/" in target.text:
                    programs.socket(recorder, target, [], operator, output)
                else:
                    recorder.write(target, output if output.texts else ANYTHING, ("append",) * (">>" in operator))
                output = NOTHING
        return output

    def _simple(self, words: list[Value], stdin: Value, tags: tuple[str, ...]) -> Value:
        if len(words) > 2 and words[1].text == "=" and (variable := pattern(r"\$(\w+)").match(self._recorder.where[3])):
            is_command = pattern(r"(?i)^[a-z]+-[a-z]+$|^(?:iwr|irm|curl)$").match(
                words[2].text
            )  # as PowerShell assigns
            self._variables[variable[1]] = self._simple(words[2:], stdin, tags) if is_command else either(words[2:])
            return NOTHING
        if len(words) > 1 and words[0].text in _DECLARES:
            words = [word for word in words[1:] if "=" in word.text]
        while words and "=" in words[0].text and (name := words[0].text.partition("=")[0].rstrip("+")).isidentifier():
            self._assign(name, words.pop(0))
        if not words:
            return NOTHING
        name, arguments = words[0].text, words[1:]
        if name in self._functions:
            return self._call(name, arguments, stdin)
        if name == "for" and arguments:
            self._variables[arguments[0].text] = either(arguments[2:] or [ANYTHING])
        elif name == "read":
            given = stdin if stdin.texts else self._recorder.source("input", "standard input")
            self._variables |= {word.text: given for word in arguments if word.text.isidentifier()}
        elif name == "case":
            self._in_case = True
        elif name in ("source", ".") and arguments and (shipped := self._recorder.find(arguments[0].text)):
            self._source(*shipped)
        else:
            spread = [item for word in words for item in word.items or (word,)]
            return programs.run(self._recorder, spread, stdin, tags)
        return NOTHING

    def _assign(self, name: str, word: Value) -> None:
        value = Value(tuple(text.partition("=")[2] for text in word.texts), word.sources)
        known = self._variables.get(name, NOTHING)
        if word.text.startswith(name + "+"):
            value = joined([known, value])
        elif 0 < len(known.text) < SHORT and self._recorder.where[4] != "step":  # it may be in one branch of several
            value = either([value, known])
        self._variables[name] = value
        if name.isupper() or "_" in name:
            programs.assigned(self._recorder, name, value)

    def _source(self, file: str, text: str) -> None:
        where = self._recorder.where
        if self._calls <= MAX_CALLS and file != where[0] and self._nesting < MAX_NESTING // 4:
            self._calls += 10
            self._recorder.where = (file, 1, 1, "", "automatic" if where[4] == "automatic" else "script")
            self.run(text)
            self._recorder.where = where
