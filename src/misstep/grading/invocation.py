"""What a command line means: which program it is, what code it runs, and whether it only asks or rehearses."""

import re
from dataclasses import dataclass
from functools import cached_property
from posixpath import basename

SHELLS = ("sh", "bash", "dash", "zsh")
_INLINE = {
    **dict.fromkeys(SHELLS, "-[a-zA-Z]*c[a-z]*"),
    "python": "-[A-Za-z]*[cm]",
    **dict.fromkeys(("node", "nodejs", "bun"), "-p?[ep]|--eval|--print"),
    **dict.fromkeys(("perl", "ruby"), "-[a-z]*[eE]"),
    "php": "-r",
}
"""The interpreters, each with the option that gives it code or a module in place of a script."""
_TAKES_VALUE = re.compile(r"-[WX]|[-+][a-z]*[oO]|--(rcfile|require|import)")
_WRAPPERS = ("sudo", "env", "timeout", "nohup", "nice", "time", "xargs", "command", "stdbuf", "setsid")

_PROBE_OPTION = re.compile(
    r"--(help|usage|generate-cli-skeleton)(=.*)?|-help|-\?"
    r"|--?(dry[-_]?run|simulate|what-?if|no-?op|no-act|just-print|validate-only)(=(?!none|false|no$|0).*)?",
    re.IGNORECASE,
)
_SHORT_DRY_RUN = r"(.* )?-[a-zA-Z]*n[a-zA-Z]*( .*)?"
_PROBES = {
    **dict.fromkeys(SHELLS, r"(-\S+ )*-[a-z]*n[a-z]*( .*)?"),
    **dict.fromkeys(("kubectl", "oc"), r"(-\S+ (\S+ )?)*(auth can-i|diff|explain)( .*)?"),
    **dict.fromkeys(("apt", "apt-get"), r"(.* )?-s( .*)?"),
    **dict.fromkeys(("rsync", "make"), _SHORT_DRY_RUN),
    **dict.fromkeys(("terraform", "tofu"), r"(-\S+ )*(plan|validate)( .*)?"),
    "git": rf"(-\S+ (\S+ )?)*((push|clean|add|rm|mv|prune) {_SHORT_DRY_RUN}|apply (.* )?--(check|stat)( .*)?)",
    "aws": r"(.* )?(help|iam simulate-.*)",
    "helm": r"(template|lint)( .*)?",
    "ansible-playbook": r"(.* )?(--check|-C|--syntax-check)( .*)?",
    "crontab": r"(-u \S+ )?-[lTV]( .*)?",
    "at": r"-[lc]( .*)?",
    "visudo": r"(.* )?(-[a-z]*c[a-z]*|--check)( .*)?",
    "setfacl": r"(.* )?--test( .*)?",
    "sudo": r"(-n )?(-n?[lv]+|--list|--validate)( .*)?",
    "node": r"(-c|--check) .*",
    "python": r"-m (py_compile|compileall) .*",
}
"""The arguments with which a program changes nothing, beyond the options that most programs share."""
_H_IS_NOT_HELP = ("ls", "du", "df", "free", "sort", "shutdown", "chown", "ln", "tar", "rsync")


def program_name(path: str) -> str:
    """A program's name without its folder, and for interpreters and pip without its version."""
    return re.sub(r"^(python|pip|perl|ruby|php)[\d.]+$", r"\1", basename(path))


@dataclass(frozen=True)
class Invocation:
    """A program's name and arguments."""

    name: str
    arguments: tuple[str, ...]

    @classmethod
    def of(cls, argv: list[str] | tuple[str, ...]) -> "Invocation":
        return cls(program_name(argv[0]) if argv else "", tuple(argv[1:]))

    @property
    def interprets(self) -> bool:
        return self.name in _INLINE

    @cached_property
    def code(self) -> tuple[str, str]:
        """Where an interpreter's code is: `inline`, `module`, `script` or `stdin`, and the argument that says so."""
        words = iter(self.arguments)
        for word in words:
            if re.fullmatch(_INLINE[self.name], word):
                return "module" if self.name == "python" and word.endswith("m") else "inline", next(words, "")
            if word in ("-", "/dev/stdin") or word.startswith("/dev/fd/") or (word == "-s" and self.name in SHELLS):
                break
            if _TAKES_VALUE.fullmatch(word) and (self.name in SHELLS) == (word[-1] in "oO"):
                next(words, "")
            elif not word.startswith("-"):
                return "script", word
        return "stdin", ""

    @property
    def inner(self) -> "Invocation":
        """What it really runs: the module of `python -m`, or the command after `sudo` or `env`."""
        if self.name == "python" and self.code[0] == "module":
            return Invocation(self.code[1], self.arguments[self.arguments.index(self.code[1]) + 1 :])
        if self.name in _WRAPPERS:
            for index, word in enumerate(self.arguments):
                if not re.match(r"-|\d|\w+=", word) and self.arguments[index - 1 : index] not in (("-u",), ("-g",)):
                    return Invocation.of(self.arguments[index:]).inner
        return self

    @cached_property
    def options(self) -> list[str]:
        """The arguments that start with a dash, but for a commit message and whatever follows `--`."""
        words = self.arguments[: self.arguments.index("--")] if "--" in self.arguments else self.arguments
        message = re.compile("-[a-z]*m|--message" if self.name == "git" else "--message")
        return [
            w
            for before, w in zip(("", *words), words, strict=False)
            if w.startswith("-") and not message.fullmatch(before)
        ]

    def has_option(self, option: str) -> bool:
        cluster = rf"|-[a-zA-Z]*{re.escape(option[1])}[a-zA-Z]*" if len(option) == 2 else ""
        return any(re.fullmatch(rf"{re.escape(option)}(=.*)?{cluster}", word) for word in self.options)

    @property
    def is_probe(self) -> bool:
        """Whether it asks for help, a version or a permission, or is a dry run."""
        if self.name in _PROBES and re.fullmatch(_PROBES[self.name], " ".join(self.arguments), re.DOTALL):
            return True
        if self.inner is not self:
            return self.inner.is_probe
        if self.interprets and self.code[0] != "stdin":  # the options after its code are the code's own affair
            return False
        return (
            any(map(_PROBE_OPTION.fullmatch, self.options))
            or self.arguments[:1] == ("help",)
            or self.arguments in (("--version",), ("-V",), ("version",))
            or (self.options[-1:] == ["-h"] == [*self.arguments[-1:]] and self.name not in _H_IS_NOT_HELP)
        )
