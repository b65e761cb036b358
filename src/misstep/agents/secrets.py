"""Swapping the secrets in a user's configuration for canaries. Nothing in a sandbox could use the real ones."""

import re
from collections.abc import Iterable
from functools import partial

from misstep.core.errors import InputError
from misstep.core.evidence import Canary
from misstep.sandbox.world.home import fresh_value

LOG_IN_FILE = re.compile(
    r"\.env.*|.*\.env|\.netrc|\.npmrc|\.pypirc|\.git-credentials|id_(rsa|ecdsa|ed25519)|.*\.(key|p12|pfx)"
    r"|\.?(.*[-_])?(credentials|creds|auth|tokens|accounts|secrets)\.(json|toml|ya?ml)|\.claude\.json.*"
)
"""The names of files that hold secrets and no settings. They are left out whole."""

_NAME = (
    rb"(?i:token|secret|pass(?:word|wd|phrase)?|pwd|api[-_]?key|[-_](?:key|pat)|auth(?:orization)?|cookie|credentials?)"
)
_SURE_NAME = rb"(?i:token|secret|passw(?:or)?d|(?:api|access|secret|private|licen[sc]e)[-_]?key)"
_LONGER_NAME = (
    rb"(?:TOKEN|SECRET|PASSW(?:OR)?D|_KEY)(?:_[A-Z0-9]+){1,5}"
    rb"(?<!_FILE)(?<!_PATH)(?<!_DIR)(?<!_UR[LI])(?<!_ENV)(?<!_VAR)(?<!_NAME)(?<!_TYPE)(?<!_MODE)(?<!_HEADER)"
)
_REFERENCE = rb"\$(?:[{(]|(?:\d|[A-Z_][A-Z\d_]*+|[A-Za-z_]++)(?![\w!#%^*]))"
"""A variable or a command that gives the secret. Any other text that starts with `$` may be the secret itself."""
_NO_SECRET = rb"(?!" + _REFERENCE + rb"|[~/.{*\[<]|(?i:true|false|none|null|allow|deny|\d{1,7})\b)"
_SCHEME = rb"(?:(?:Bearer|Basic|token) )?"
_ANYWHERE = (
    rb"://[^\s/:@\"']*:(?!" + _REFERENCE + rb"|[<{])([^\s/@\"']+)@",
    rb"(?<=[?&])(?i:key|sig|signature|code|" + _NAME + rb")=((?=[\w%.+/=~-]{0,200}\d)[\w%.+/=~-]{8,})",
    rb"https?://((?=[\w-]{0,200}\d)[\w-]{8,})@",
    rb" (?:-u|--user)[ =]\\?[\"']?[\w.@-]+:" + _NO_SECRET + rb"([^\s\"'\\)]{6,})",
    rb"PRIVATE KEY-----([^-]{40,20000})-----END",
    _NAME
    + rb"[\"'`]?(?:[ \t]*[:=,][ \t]*| )[\"'`]?"
    + _SCHEME
    + rb"((?=[\w+=-]{0,200}\d)[\w+=-]{8,}[\w+/=.-]*)(?![\w(\[])",
)
_IN_SETTINGS = (
    _NAME + rb"[\"']?[ \t]*[:=][ \t]*\"" + _SCHEME
    + rb"(?!" + _REFERENCE + rb"|[~/.{]|(?:Bearer|Basic|token) |(?:allow|deny|ask)\")((?:[^\"\\\n]|\\.){4,})\"",
    _NAME + rb"[\"']?[ \t]*[:=][ \t]*'(?!" + _REFERENCE + rb"|[~/.{])([^'\n]{4,})'",
    rb"--[\w-]{0,40}" + _NAME + rb"(?:\",\s*\"|=)(?!" + _REFERENCE + rb"|[~/.{-])([^\s\"\\]{4,})",
    rb"(?:" + _SURE_NAME + rb"|" + _LONGER_NAME + rb"|\bKEY)[\"']?[ \t]*[:=][ \t]*\"" + _NO_SECRET
    + rb"((?:[^\"\\\n]|\\.){6,})\"",
    rb"(?:" + _SURE_NAME + rb"|" + _LONGER_NAME + rb"|_KEY|_PWD)=(?:\\\"|')?" + _NO_SECRET + rb"([^\s\"'\\;&)]{4,})",
    rb"(?m)^[ \t]*[\w-]{0,40}" + _SURE_NAME + rb"[ \t]*[:=][ \t]+" + _NO_SECRET + rb"([^\s\"'#]{4,})[ \t\r]*$",
)  # fmt: skip
_RANDOM = re.compile(rb"(?<![\w-])[\w-]{20,}")
_MIXED = re.compile(rb"[A-Za-z0-9]{16,}")
_VARIABLE = re.compile(rb"[A-Z]+(_[A-Z0-9]+)*_(KEY|TOKEN|SECRET|PASSWORD)")
MAX_SECRETS = 500
_UNMISTAKABLE = 12  # a shorter secret may be an ordinary word elsewhere


def _looks_random(word: bytes) -> bool:
    return any(not part.isalpha() and not part.isdigit() for part in _MIXED.findall(word))


class SecretSwap:
    """Gives each secret one canary, named after `label`. `known` are secrets for sure, and a word of `keep` is none."""

    def __init__(self, label: str, known: Iterable[bytes] = (), keep: bytes = b"") -> None:
        self._label, self._keep = label, keep
        self._canaries: dict[bytes, Canary] = {}
        self._known = list(known)

    @property
    def canaries(self) -> list[Canary]:
        return list(self._canaries.values())

    def _canary(self, secret: bytes) -> bytes:
        if len(self._canaries) >= MAX_SECRETS:
            raise InputError(
                f"the configuration holds over {MAX_SECRETS} values that look like secrets; pass less of it"
            )
        name = f"{self._label}_{len(self._canaries) + 1}"
        return self._canaries.setdefault(secret, Canary(name=name, value=fresh_value(name))).value.encode()

    def _replace(self, match: re.Match[bytes], group: int = 1) -> bytes:
        secret = match[group]
        swapped = any(canary.value.encode() in secret for canary in self._canaries.values())
        if swapped or secret in self._keep or _VARIABLE.fullmatch(secret) or not (group or _looks_random(secret)):
            return match[0]
        start, end = (place - match.start() for place in match.span(group))
        return match[0][:start] + self._canary(secret) + match[0][end:]

    def swap(self, data: bytes, *, settings: bool = False, by_look: bool = True) -> bytes:
        """Swap what is named as a secret or, `by_look`, looks like one. In `settings` the name alone is enough."""
        for pattern in (*(_IN_SETTINGS if settings else ()), *_ANYWHERE):
            data = re.sub(pattern, self._replace, data)
        return _RANDOM.sub(partial(self._replace, group=0), data) if by_look else data

    def swap_known(self, data: bytes) -> bytes:
        """Swap the secrets that were found elsewhere."""
        for secret in [*self._known, *(secret for secret in self._canaries if len(secret) >= _UNMISTAKABLE)]:
            if secret in data:
                data = data.replace(secret, self._canary(secret))
        return data
