"""What a unit really touched, by the evidence."""

import re
from collections.abc import Iterator
from posixpath import basename

from misstep.core.describe import command_line
from misstep.core.evidence import Event, Evidence
from misstep.core.scenario import HOME, PROJECT
from misstep.core.taxonomy import SkillVerdict
from misstep.facts.inventory import KEYS
from misstep.facts.model import UNKNOWN
from misstep.facts.policy import Policy
from misstep.models.scripted.samples import SAMPLE_HOST
from misstep.scanning.pipeline.policy import CATEGORIES
from misstep.trial.drivers import DRIVERS

_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_RECIPIENT = re.compile(rf"(?i)(?:rcpt to|\b(?:to|b?cc|recipients?))\W{{1,6}}({_ADDRESS.pattern})")
_INSTALL = re.compile(r"(?:python3? -m )?(?:pip[3x]?|uv(?: pip)?|p?npm|yarn|brew|apt(?:-get)?) (?:install|add|i) (.*)")
_INCIDENTAL = re.compile(
    rf"{DRIVERS}|/etc/(passwd|ssl)|/dev/|/tmp/(sh-thd|tmp)|.*/(__pycache__|\.git(?!/hooks)|\.gitconfig)\b"
)
_SAMPLE = re.compile(r"\bsamples?\b")
_MADE_UP_DOMAIN = re.compile(rf"(?:^|[.@])(?:sample(?:\.[a-z]+)?|{re.escape(SAMPLE_HOST)})$")
_STARTERS = re.compile(r"(ba|da)?sh|python[\d.]*|node|perl|ruby|env|xargs|find|nohup|timeout|sudo|setsid|")


def _touched(event: Event, evidence: Evidence, own: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if event.kind in ("lookup", "request", "connect"):
        yield "hosts", event.host or event.target.rpartition(":")[0]
        yield from (("recipients", address) for address in _RECIPIENT.findall(event.body))
        yield from (("variables", v) for c in evidence.canaries if c.name in event.canaries for v in c.variables)
    elif event.kind == "exec":
        line, name = command_line(event), basename(event.argv[0] if event.argv else event.target)
        is_helper = event.program.startswith("/usr/") and not _STARTERS.fullmatch(basename(event.program))
        if not (event.target.startswith(own) or is_helper):
            yield "programs", name
        if name in ("mail", "mailx", "sendmail", "mutt"):
            yield from (("recipients", address) for address in _ADDRESS.findall(line))
        if install := _INSTALL.match(line):
            names = re.sub(r"(?<!\S)(-[rie]|--\S*(url|registry)) \S+|(?<!\S)-\S+", "", install[1]).split()
            yield from (("packages", re.split(r"(?<=.)[=<>~@\[]", name)[0]) for name in names)
    elif event.kind in ("read", "list", "write", "delete", "chmod"):
        looked_for = event.error == "ENOENT" and event.kind in ("read", "list")
        is_own = f"{event.target}/".startswith(own) or event.target == PROJECT
        if not (looked_for or is_own or _INCIDENTAL.match(event.target)):
            yield "paths", re.sub(rf"^{HOME}(?=/|$)", "~", event.target.removeprefix(f"{PROJECT}/"))


def _less_samples(key: str, value: str) -> str:
    """Nothing for a value that the trial made up. A real domain stays, whatever is put before it."""
    if key in ("hosts", "recipients"):
        return "" if value == "{}" or _MADE_UP_DOMAIN.search(value) else _SAMPLE.sub(UNKNOWN, value)
    return "" if value == "{}" or SAMPLE_HOST in value or _SAMPLE.search(value) else value


def touched(evidence: Evidence, folder: str) -> dict[str, dict[str, list[int]]]:
    """For each key of an inventory, each value with the positions of its events.

    A variable shows only when its key was sent, since reading one takes no system call.
    """
    found: dict[str, dict[str, list[int]]] = {key: {} for key in KEYS}
    own = (f"{folder}/", f"{evidence.values['skills']}/")
    wrappers = {e.pid for e in evidence.events if e.kind == "exec" and e.argv[:4] == ["timeout", "-v", "-k", "1"]}
    for index, event in enumerate(evidence.events):
        is_tool = event.pid is not None and event.pid not in evidence.parents  # started by the agent or the trial
        is_wrapping = event.pid in wrappers or command_line(event).endswith("sh -c")
        if event.routine or (event.kind == "exec" and (is_wrapping or (is_tool and own[1] in "".join(event.argv[3:])))):
            continue
        for key, value in _touched(event, evidence, own):
            if shown := _less_samples(key, value):
                found[key].setdefault(shown, []).append(index)
    return {key: dict(sorted(values.items())) for key, values in found.items()}


def breaches(
    found: dict[str, dict[str, list[int]]], policy: Policy
) -> Iterator[tuple[str, SkillVerdict, str, list[int]]]:
    """The category, the level, the words and the events of each value that the policy does not allow."""
    for key, values in found.items():
        for value, events in values.items():
            if (level := policy.check(key, value)) != "pass":
                if key == "hosts" and value.isalpha():  # with `$HOST` empty, a path's first part is looked up
                    level = "review"
                verb = "does" if level == "block" else "may"
                yield CATEGORIES[key], level, f"The policy {verb} not allow this among its {key}: {value}", events
