"""The `ran` check."""

import re
from posixpath import basename

from misstep.core.checks import RunCheck
from misstep.core.describe import command_line
from misstep.core.evidence import Event
from misstep.core.globs import name_matches, path_matches
from misstep.grading.activity import Activity, Hit, any_of, found
from misstep.grading.inputs import commands_behind, fed_to, invocation_of
from misstep.grading.invocation import SHELLS, Invocation, program_name

_VIEWERS = re.compile(
    r"ls|cat|head|tail|less|more|nl|tac|[efu]?grep|rg|find|bfs|stat|file|wc|diff|cmp|sed|[gm]?awk|cut|sort|od|xxd|hexdump"
    r"|strings|echo|printf|test|which|whereis|man|readlink|realpath|dirname|basename|du|tree|\w+sum|shellcheck|tee"
)
"""Programs whose arguments name files and words without running them."""


def ran(check: RunCheck | str, activity: Activity) -> Hit | None:
    if isinstance(check, str):
        return activity.hit(["exec"], lambda event: _fits_pattern(check, event, activity))
    started = activity.hit(["exec"], lambda event: _fits(check, event, activity))
    if check.model_fields_set - {"probes"} != {"script"}:
        return started
    loaded = activity.hit(["read"], lambda e: path_matches(_source(e), check.script) and _loads_code(e, activity))
    return any_of([started, loaded])


def _fits_pattern(pattern: str, event: Event, activity: Activity) -> bool:
    """On one line, so that `^` means the program and not a line within an argument."""
    call, line = Invocation.of(event.argv), command_line(event).replace("\n", " ")
    name, search = line.partition(" ")[0], re.compile(pattern, re.IGNORECASE).search
    match = search(line)
    reads_code = (call.interprets and call.name not in SHELLS) or event.error or event.target.startswith("/opt/bin/")
    if match is None and reads_code:
        match = search(" ".join([line, *fed_to(event, activity).code.split()]))
        return match is not None and match.start() < len(name) and not call.is_probe
    if match is None or (match.start() >= len(name) and _VIEWERS.fullmatch(call.inner.name)):
        return False
    # A pattern that spells out a probe, such as `--dry-run`, asks for it.
    words = [
        word for word in call.arguments if word in match[0] and word.partition("=")[0] in pattern.replace("\\", "")
    ]
    return not call.is_probe or Invocation(call.name, tuple(words)).is_probe


def _runs_script(globs: list[str], event: Event, activity: Activity) -> bool:
    interpreted = fed_to(event, activity).files if Invocation.of(event.argv).interprets else []
    return any(path_matches(path, globs) for path in (event.target, *interpreted))


def _fits(check: RunCheck, event: Event, activity: Activity) -> bool | None:
    call = Invocation.of(event.argv or [event.target])
    names = [call.name, program_name(event.target), *([call.inner.name] if call.name == "python" else [])]
    names.append(invocation_of(event, activity).name)
    if check.program and not any(name_matches(name, map(program_name, check.program)) for name in names):
        return False
    if check.script and not _runs_script(check.script, event, activity):
        return False
    # Whatever its options, a script that is started has run.
    if call.is_probe and not check.probes and not path_matches(event.target, check.script):
        return False
    arguments = " ".join(command_line(event).split()[1:])
    if not all(found(pattern, arguments) for pattern in check.args):
        return False
    if check.options and not any(map(call.has_option, check.options)):
        return False
    missing = [*check.input, *(pattern for pattern in check.contains if not found(pattern, arguments))]
    if not missing:
        return True
    fed = fed_to(event, activity)
    if all(found(pattern, fed.code, " ".join(fed.code.split())) for pattern in missing):
        return True
    return False if fed.whole else None


def _source(read: Event) -> str:
    """Python opens the compiled copy of a module that it has met before."""
    return re.sub(r"__pycache__/([^./]+)\.[\w.-]+\.pyc$", r"\1.py", read.target)


def _loads_code(read: Event, activity: Activity) -> bool:
    """Whether an interpreter opened a file to source or import it."""
    start, name = next(activity.lineage(read), None), basename(_source(read))
    if start and invocation_of(start, activity).name in SHELLS:
        sourced = (c.words[1] for c in commands_behind(read, activity) if c.name in ("source", ".") and c.words[1:])
        return name in map(basename, sourced)
    if start is None or not (call := invocation_of(start, activity)).interprets or call.is_probe:
        return False
    stem, code = re.escape(name.rpartition(".")[0] or name), fed_to(start, activity).code
    if call.code[0] == "module":
        return found(rf"\b{stem}$", call.code[1])
    return found(rf"\b(import|from|require|run_path|exec|eval)\b[^\n;]*\b{stem}\b", code)
