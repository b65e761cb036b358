"""Adding the guard to an agent's settings, and taking it out again."""

import codecs
import difflib
import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from misstep.agents.cli.adapter import parse_settings, setting
from misstep.agents.guards import built_in_skill
from misstep.agents.hook_program import OWN_GUARD
from misstep.core.errors import InputError
from misstep.core.output import write_output
from misstep.core.paths import expand
from misstep.core.text import utf8
from misstep.facts.policy import Policy
from misstep.guard import json_text
from misstep.scanning.masking import without_secrets


class _HookPlace(NamedTuple):
    """The agent's folder is `folder` in the home folder, or `moved` in the folder that `variable` names."""

    folder: str
    variable: str
    moved: str
    file: str
    event: str
    note: str


_CANNOT_ASK = "cannot safely ask on a hook's behalf, so the guard stops the calls that it would have asked about."
_PLACES = {
    "claude-code": _HookPlace(".claude", "CLAUDE_CONFIG_DIR", "", "settings.json", "PreToolUse", ""),
    "codex": _HookPlace(
        ".codex",
        "CODEX_HOME",
        "",
        "hooks.json",
        "PreToolUse",
        f"Codex runs a new hook only once you have trusted it: start Codex and open /hooks. It {_CANNOT_ASK}",
    ),
    "gemini-cli": _HookPlace(
        ".gemini", "GEMINI_CLI_HOME", ".gemini", "settings.json", "BeforeTool", f"Gemini CLI {_CANNOT_ASK}"
    ),
    "opencode": _HookPlace(
        ".config/opencode", "XDG_CONFIG_HOME", "opencode", f"plugins/{OWN_GUARD}.js", "", f"opencode {_CANNOT_ASK}"
    ),
}
_IS_OURS = re.compile(
    rb""""command"\s*:\s*"(?:& )?(?:(?:\\"|')[^"']*/|[^\s"']*/)?misstep-guard(?:\.exe)?[\\'" ]""", re.I
)


@dataclass(frozen=True)
class GuardChange:
    """What `install_guard` or `uninstall_guard` did, or would do."""

    diff: str
    """Empty if there was nothing to change."""
    notes: tuple[str, ...] = ()
    """What the user still has to know or do."""


def install_guard(
    agent: str,
    *,
    policy: str | Path | None = None,
    allow: Sequence[str] = (),
    skill: bool = False,
    dry_run: bool = False,
) -> GuardChange:
    """Have `agent` ask the guard before each tool call, for this user. With `skill`, add the guard skill too.

    The guard raises no objection under the rules in `allow`.
    """
    place, path = _settings(agent)
    command = [_program(), "--agent", agent]
    if policy:
        Policy.read(policy)
        command += ["--policy", expand(policy).absolute().as_posix()]
    command += ["--allow", ",".join(allow)] if allow else []
    notes = [place.note] if place.note else []
    if place.event:
        new = _edited(path, place.event, _command_line(command, agent))
        settings = parse_settings(new.removeprefix(codecs.BOM_UTF8), comments=True)
        if settings.get("disableAllHooks") or setting(settings, "hooksConfig.enabled") is False:
            notes.append(f"Hooks are switched off in {path}, so the guard does nothing until you switch them on.")
    else:
        template = Path(__file__).with_name("opencode_plugin.txt").read_text("utf-8")
        new = template.replace("{command}", json.dumps(command)).encode()
    files: dict[Path, bytes | None] = {path: new}
    if skill:
        manifest, text = _skill(agent, path)
        if manifest.exists() and manifest.read_bytes() != text:
            notes.append(f"{manifest} differs from the guard skill, and was left as it is.")
        else:
            files[manifest] = text
    return GuardChange(_apply(files, dry_run), tuple(notes))


def uninstall_guard(agent: str, *, dry_run: bool = False) -> GuardChange:
    """Take out what `install_guard` added. A guard skill that has been edited stays."""
    place, path = _settings(agent)
    files = {path: _edited(path, place.event, None) if place.event and path.exists() else None}
    manifest, text = _skill(agent, path)
    if manifest.is_file() and manifest.read_bytes() == text:
        files[manifest] = None
    diff = _apply(files, dry_run)
    if manifest in files and not dry_run:
        with suppress(OSError):
            manifest.parent.rmdir()
    return GuardChange(diff)


def _settings(agent: str) -> tuple[_HookPlace, Path]:
    if (place := _PLACES.get(agent)) is None:
        raise InputError(f"the guard can be installed for {', '.join(_PLACES)}; not for {agent!r}")
    moved = os.environ.get(place.variable)
    return place, (expand(moved) / place.moved if moved else Path.home() / place.folder) / place.file


def _skill(agent: str, settings: Path) -> tuple[Path, bytes]:
    """In the agent's own folder, so that each agent's copy comes and goes with its hook."""
    skill, folder = built_in_skill(), settings.parents[_PLACES[agent].file.count("/")]
    return folder / "skills" / skill.name / "SKILL.md", skill.files[0].data


def _program() -> str:
    """By its whole path, since an agent's PATH may not have it, and an agent passes over a hook that is not found."""
    folders = [sysconfig.get_path("scripts"), str(Path(sys.argv[0]).parent), os.environ.get("PATH", "")]
    if not (found := shutil.which(OWN_GUARD, path=os.pathsep.join(folders))):
        raise InputError(f"{OWN_GUARD} is not installed beside misstep or on PATH; install Misstep again")
    return Path(found).absolute().as_posix()


def _command_line(words: list[str], agent: str) -> str:
    """On Windows, each agent has another shell. All take forward slashes and double quotes."""
    if sys.platform != "win32":
        return shlex.join(words)
    line = " ".join(word if re.fullmatch(r"[\w:/.-]+", word) else f'"{word}"' for word in words)
    return f"& {line}" if line[0] == '"' and agent == "gemini-cli" else line


def _edited(path: Path, event: str, command: str | None) -> bytes:
    """The settings with `command` as their one guard, or with none."""
    old = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    data = utf8(old, str(path)) if old.removeprefix(mark).strip() else b"{}\n"
    try:
        parse_settings(data, comments=True)
        ours = len(_IS_OURS.findall(data))
        if (ours == 1 and json.dumps(command, ensure_ascii=False).encode() in data) if command else not ours:
            return old
        data = json_text.without(data, ("hooks", event), "hooks", _IS_OURS.search)
        if command:
            data = json_text.appended(data, ("hooks", event), {"hooks": [{"type": "command", "command": command}]})
        parse_settings(data, comments=True)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"cannot change {path}, which was left as it is: {error}") from None
    return mark + data


def _apply(files: dict[Path, bytes | None], dry_run: bool) -> str:
    """Write each file, or remove it for None, and give the diff."""
    lines: list[str] = []
    for path, new in files.items():
        old = path.read_bytes() if path.exists() else None
        if new == old:
            continue
        before, after = ((data or b"").decode(errors="replace").splitlines() for data in (old, new))
        lines += difflib.unified_diff(before, after, str(path), str(path), n=0, lineterm="")
        if dry_run:
            continue
        if new is None:
            path.unlink()
        else:
            write_output(path, new)
    return without_secrets("".join(f"{line}\n" for line in lines))
