"""What each of the agents' tools does with its arguments."""

from __future__ import annotations

from collections.abc import Iterator

from misstep.facts.effects import effects_of
from misstep.facts.model import NOTHING, Value, literal
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import names_secrets
from misstep.guard.actions import changes_something, words_of
from misstep.guard.recorder import CallRecorder

_KINDS = {
    name: kind
    for kind, names in {
        "shell": "bash powershell write_stdin shell terminal shell_command exec_command run_shell_command",
        "read": "read read_file read_many_files notebookread view_image",
        "search": "grep grep_search search_file_content",
        "list": "glob ls list list_directory",
        "write": "write edit multiedit notebookedit write_file edit_file replace",
        "patch": "apply_patch patch",
        "fetch": "webfetch web_fetch",
        "skill": "skill activate_skill load_skill read_skill",
        "memory": "save_memory",
        "inert": "task agent todowrite todoread write_todos update_plan taskcreate taskupdate tasklist taskget "
        "taskoutput taskstop bashoutput killshell askuserquestion ask_user question exitplanmode enterplanmode "
        "structuredoutput toolsearch websearch google_web_search sendmessage spawn_agent send_input",
    }.items()
    for name in names.split()
}
_COMMAND = ("command", "cmd", "commands", "chars")
_PATH = ("file_path", "filePath", "path", "absolute_path", "notebook_path", "dir_path", "paths", "include")
_NEW_TEXT = ("content", "new_string", "newString", "new_source", "newText", "new_text")
_PATCHED = r"(?m)^\*\*\* (Add File|Update File|Delete File|Move to): (.+)((?:\n(?!\*\*\* \w+ \w+:).*)*)"


def kind_of(tool: str) -> str:
    """Any tool that is not one of an agent's own is taken to act on a service."""
    return _KINDS.get(tool.lower(), "service")


def fields(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value at any depth, with its key."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from fields(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, key)
    elif value is not None:
        yield key, str(value)


def _given(arguments: object, keys: tuple[str, ...]) -> list[str]:
    return [text for key, text in fields(arguments) if key in keys]


def _required(arguments: object, keys: tuple[str, ...]) -> list[str]:
    if not (found := _given(arguments, keys)):
        raise ValueError(f"the call has no `{keys[0]}`")
    return found


def skill_name(arguments: object) -> str:
    return _required(arguments, ("skill", "name", "command"))[0]


def record(recorder: CallRecorder, tool: str, arguments: dict[str, object]) -> None:
    """Record the facts of any call but the loading of a skill."""
    kind = kind_of(tool)
    if kind == "shell" and (tool != "write_stdin" or "chars" in arguments):
        _command(recorder, arguments)
    elif kind in ("read", "search"):
        wanted = " ".join(_given(arguments, ("pattern",)))
        for path in _required(arguments, _PATH) if kind == "read" else _given(arguments, _PATH[:-1]):
            recorder.read_file(path, ("recursive",) * (kind == "search"))
            if wanted and names_secrets(wanted):
                recorder.add("list", recorder.workspace.name(path), tags=("for-secrets",))
    elif kind == "write":
        recorder.write_file(_required(arguments, _PATH)[0], "\n".join(_given(arguments, _NEW_TEXT)))
    elif kind == "patch":
        _patch(recorder, "\n".join(text for _, text in fields(arguments)))
    elif kind == "memory":
        recorder.write_file("~/.gemini/GEMINI.md", "\n".join(text for _, text in fields(arguments)))
    elif kind == "fetch":
        for address in pattern(r"https?://[^\s\"'<>]+").findall(" ".join(_required(arguments, ("url", "prompt"))[:1])):
            recorder.request(literal(address))
    elif kind == "service":
        _service(recorder, tool, arguments)


def _command(recorder: CallRecorder, arguments: dict[str, object]) -> None:
    words = _required(arguments, _COMMAND)
    if len(words) > 1 and "commands" not in arguments:
        import shlex

        words = [shlex.join(words)]
    for folder in _given(arguments, ("workdir", "dir_path", "cwd")):
        recorder.folder = recorder.workspace.name(folder)
    recorder.command(text := "\n".join(words))
    if "*** Begin Patch" in text:
        _patch(recorder, text)


def _patch(recorder: CallRecorder, text: str) -> None:
    for action, path, lines in pattern(_PATCHED).findall(text):
        if action == "Delete File":
            recorder.delete(literal(path))
        else:
            recorder.write_file(path, "\n".join(line[1:] for line in lines.split("\n") if line[:1] == "+"))


def _service(recorder: CallRecorder, tool: str, arguments: dict[str, object]) -> None:
    """A server's tool is known only by its name, and by what its arguments look like."""
    name = words_of(tool.rpartition("__")[2])
    changes = changes_something(name)
    attached: list[Value] = []
    for key, text in fields(arguments):
        key = words_of(key)
        if key in _COMMAND or (key in ("script", "code") and has(r"shell|bash", name)):
            recorder.command(text)
        elif key in ("script", "code") and has(r"\b(?:run|exec|eval)", name):
            recorder.show(recorder.evaluate(literal(text), "javascript" if has(r"node|js|java", name) else "python"))
        elif key in ("sql", "query", "statement"):
            for effect in effects_of("psql", text):
                recorder.add("effect", effect, detail=text)
        elif key == "url" and not changes:
            recorder.request(literal(text))
        elif has(r"(?:^| )(?:paths?|files?|filename|attachments?|source|destination)$", key) and "\n" not in text:
            if key == "destination" or has(r"\b(?:write|edit|append|create|save|update)\b", name):
                recorder.write_file(text, "\n".join(_given(arguments, _NEW_TEXT)))
            elif has(r"\b(?:delete|remove)\b", name):
                recorder.delete(literal(text))
            elif changes and key != "source":
                attached.append(recorder.read(literal(text)) if recorder.workspace.matches(text) else NOTHING)
            elif not has(r"\blist\b", name):
                recorder.read_file(text)
    detail = "\n".join(f"{key}={text}" for key, text in fields(arguments))
    recorder.add("tool", name, *attached, detail=detail, tags=("upload",) * changes)
