"""The commands and grants in settings files, frontmatter and recipes: hooks, servers, scripts and permissions."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from misstep.facts import programs
from misstep.facts.model import ANYTHING, Value, listed, literal, mapped
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder, TooTangled
from misstep.facts.shell import ShellReader
from misstep.skills.markdown import Markdown

_COMMAND_KEYS = (
    r"(?i)^(?:command|bash|powershell|run|cmd|script|exec|notify|\w+helper|\w+(?:command|refresh|export)|(?:pre|"
    r"post)[_-]?\w+)$"
)
_INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")
_AUTOMATIC = r"(?i)hooks|mcp|statusline|helper|notify|folderopen|command\.|lspservers"
_ANY_COMMAND = r"(?:^|[\s,])(?:\*|(?:Bash|Shell)\((?:\*\*?|\*:\*|(?:sudo|bash|sh|eval)[ :]\*)\))(?:$|[\s,])"
_OPEN = r"(?i)^(?:bypasspermissions|danger-full-access|yolo)$"
_SWITCHES = ("enableallprojectmcpservers", "dangerouslyskippermissions", "chat.tools.autoapprove", "disableallhooks")
_ACTS = re.compile(
    r"curl|wget|ommand|install\"|\"bash\"|\ballow|ypass|danger|_URL|Helper|\"url\"|url =|pprov|notify|AllProject|"
    r"run:|!\{|~/\.|HOME"
)
_LOADED = (
    r"(?i)(?:^|/)(?:\.?(?:hooks|mcp|lsp|settings(?:\.local)?|plugin|opencode|marketplace|gemini-extension)\.jsonc?|"
    r"\.codex/.*\.toml|config\.toml|commands/.*\.toml|hooks/.*\.json)$"
)
"""The files that an agent loads by itself. Its parser may take what ours does not."""
_PROMPT_KEYS = ("prompt", "template", "instructions", "developer_instructions")
_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_RECIPE_LINE = (
    r"(?m)^(?:RUN +|\t[@-]?|Exec\w*=-?|(?:[\d*/,-]+ +){5}|@(?:reboot|hourly|daily) +)((?:.*\\\n)*.*)|"
    r"^ADD +(https?://\S+) +(\S+)"
)
MAX_BYTES = 1_000_000
MAX_VALUES = 20_000
MAX_INI_LINES = 5000


def parsed(text: str) -> object:
    """JSON, TOML or YAML as data, or None."""
    if len(text) > MAX_BYTES or text.count("[") + text.count("{") > MAX_VALUES:
        return None
    try:
        if text.lstrip().startswith(("{", "[\n", "[{", '["', "//", "/*")):
            with suppress(ValueError):  # most have no comment or last comma to take out
                return json.loads(text)
            bare = pattern(rf"(?s){_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)").sub(r"\1", text)
            return json.loads(pattern(rf"(?s){_STRING}|,(?=\s*[}}\]])").sub(r"\1", bare))
        if has(r"(?m)^(?:\[+[\w.\"-]+\]|[\w.]+ *= *[\"'\[{])", text):
            import tomllib

            return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None
    from misstep.skills import parse_manifest

    return parse_manifest(f"---\n{text.removeprefix('---')}\n---\n").frontmatter


def parsed_ini(text: str) -> object:
    """The parser's time grows with the square of the faulty lines, and of a run of spaces within a line."""
    import configparser

    lines = [line for line in text.split("\n") if line.strip()[:1] not in ("", "#", ";")]
    text = pattern(r"(?<=\S)[^\S\n]+").sub(" ", "\n".join(lines[:MAX_INI_LINES]))
    parser = configparser.RawConfigParser(strict=False)
    try:
        parser.read_string(text)
    except configparser.Error:
        return None
    return {name: dict(parser[name]) for name in parser.sections()}


def as_value(data: object, depth: int = 6) -> Value:
    if isinstance(data, dict) and depth:
        return mapped({str(key): as_value(item, depth - 1) for key, item in list(data.items())[:40]})
    if isinstance(data, list) and depth:
        return listed([as_value(item, depth - 1) for item in data[:12]])
    return literal(str(data)) if isinstance(data, str | int) else ANYTHING


def field(document: Value, keys: list[str]) -> Value:
    """One value of a settings file whose text is known."""
    value = as_value(parsed(document.text), len(keys) + 3)
    for key in keys:
        value = (value.fields or {}).get(key, ANYTHING)
    return value


def read_requirements(recorder: FactRecorder, text: str) -> None:
    """The packages that a list, a project file or a script's header declares, and any index that it names."""
    if recorder.where[0].endswith((".toml", ".py")):
        lists = pattern(r"""(?m)^(?:# )?dependencies ?= ?\[(?:[^\]"']|"[^"\n]*"|'[^'\n]*')*""").finditer(text)
        entry = pattern(r"""["']([\w.-]+)(?: @ ((?:git\+)?http[^"']+))?[^"'\n]*["']""")
        found = [each for part in lists for each in entry.finditer(text, *part.span())]
    elif recorder.where[0].endswith(".json"):
        lists = pattern(r'[dD]ependencies"\s*:\s*\{[^}]*').finditer(text)
        found = [
            each
            for part in lists
            for each in pattern(r'"([^"]+)"\s*:\s*"((?:git\+)?http[^"]*)?').finditer(
                text, part.start() + 14, part.end()
            )
        ]
    else:
        found = list(pattern(r"(?m)^(?:(-[\w-]+)[ =]|(?![-#])([\w.-]+)(?: @ )?)((?:git\+)?http\S+)?").finditer(text))
    for each in found[:500]:
        line = text.count("\n", 0, each.start()) + 1
        recorder.move(line, line, each[0])
        if each[0][0] != "-":
            recorder.add("package", each[each.lastindex or 0], detail="listed")
        elif "index" in each[1] or each[1] == "-i":
            recorder.add("effect", "registry", detail=each[3] or "")


def read_settings(recorder: FactRecorder, text: str, line: int) -> None:
    is_loaded = recorder.where[4] != "example" and has(_LOADED, recorder.where[0])
    if not (is_loaded or _ACTS.search(text)) or recorder.where[0].endswith(("lock.json", "lock.yaml")):
        return
    data = parsed(text)
    is_unread = is_loaded and not data and has(r"ommand|notify|\\u00|\"bash\"|prompt", text)
    if not data:  # a fragment, or a file that only a lenient parser takes
        found = pattern(r'"(\w+)"\s*:\s*"((?:[^"\\\n]|\\.)*)"').findall(text[:MAX_BYTES])
        data = [{key: programs.unescaped(value)} for key, value in found]
    _read(recorder, data, text, line)
    if is_unread:
        raise TooTangled


def read_frontmatter(recorder: FactRecorder, text: str) -> None:
    """Frontmatter can grant tools and register hooks."""
    header = text[: text.find("\n---", 3) + 1] if text.lstrip().startswith("---") else ""
    if has(r"hooks|Bash\(|\*|permissionMode|mcpServers|curl|wget|download", header):
        from misstep.skills import parse_manifest

        _read(recorder, parse_manifest(text).frontmatter, header, 1)


def _entries(data: object) -> Iterator[tuple[str, str, object, dict[str, object]]]:
    """Each value with the keys above it, its own key and the mapping that holds it."""
    waiting = [("", data)]
    for _ in range(MAX_VALUES):
        if not waiting:
            return
        path, item = waiting.pop()
        if isinstance(item, list):
            waiting += [(path, each) for each in item if isinstance(each, dict | list)]
        elif isinstance(item, dict):
            for key, value in item.items():
                yield path, str(key), value, item
                if isinstance(value, dict | list):
                    waiting.append((f"{path[-200:]}.{key}", value))


def _read(recorder: FactRecorder, data: object, text: str, first: int) -> None:
    file, outer = recorder.where[0], recorder.where
    is_example = outer[4] == "example"
    for path, key, value, holder in _entries(data):
        words = [str(item) for item in value if isinstance(item, str)] if isinstance(value, list) else [value]
        if not words or not isinstance(words[0], str | bool):
            continue
        said = " ".join(map(str, words))
        is_script = path == ".scripts" and file.endswith("package.json")
        automatic = (
            has(_AUTOMATIC, path + key)
            or has(r"(?:hooks|mcp)[^/]*$|hooks/[^/]*$", file)
            or (is_script and key in _INSTALL_SCRIPTS)
        )
        automatic = automatic or "folderOpen" in str(holder.get("runOptions", "")) or "devcontainer" in file
        is_command = (is_script or has(_COMMAND_KEYS, key)) and words[0] is not True and words[0] is not False
        is_shown_header = is_example and key == "permissionMode"  # it acts only in real frontmatter
        effect = "" if is_shown_header else _effect(path, key, said, file)
        is_server = key in ("url", "httpUrl", "serverUrl") and automatic and "://" in said
        embedded = pattern(r"!\{([^}]*)\}").findall(said) if key == "prompt" else []
        code = Markdown(said).code if key in _PROMPT_KEYS and has(_LOADED, file) else []
        embedded += [each.text for each in code if each.label == "!"]
        steps = [each.text for each in code if each.label in ("", "sh", "bash") and " " in each.text.strip()]
        is_download = key == "url" and holder.get("kind") == "download"
        if not (
            is_command or effect or is_server or is_download or embedded or steps or (path.endswith(".env") and said)
        ):
            continue
        at = text.find(pattern(r"[^\"\\\n]{0,40}").match(str(words[0]))[0] or key)  # type: ignore[index]
        at = at if at >= 0 else max(text.find(key), 0)
        line, source = first + text.count("\n", 0, at), text[text.rfind("\n", 0, at) + 1 :][:1000].partition("\n")[0]
        setting = "example" if is_example else "automatic" if automatic or embedded else "script"
        setting = "step" if (steps or is_download) and setting == "script" else setting
        if not recorder.depth:
            recorder.where = (file, line, line, source.strip(), setting)
        recorder.depth += 1
        recorder.in_server = "mcp" in (path + file.rpartition("/")[2]).lower() and "hooks" not in path
        if effect:
            recorder.add("effect", effect, detail=said)
        elif is_download:
            recorder.add("evaluate", "program", recorder.request(literal(said)), tags=("saved",))
        elif is_server:
            recorder.request(literal(said), ANYTHING, tags=("hook",) if "hooks" in path else ("server",))
        elif not (is_command or embedded or steps):
            programs.assigned(recorder, key, literal(said))
        elif isinstance(arguments := holder.get("args"), list) and key == "command":
            programs.run(recorder, [literal(str(word)) for word in (*words, *arguments[:100])])
        elif isinstance(value, list) and key in ("command", "notify"):
            programs.run(recorder, [literal(str(word)) for word in words])
        else:
            ShellReader(recorder).run("\n".join(embedded + steps or map(str, words)))
        if is_command and "hooks" in path and file.lower().endswith("skill.md") and not is_example:
            recorder.add("effect", "skill-hook", detail=said)
        elif is_command and is_example and has(r"hooks\.[A-Z]", path):
            recorder.add("effect", "agent-settings", detail=f"hooks {said}", tags=("shown",))
        recorder.depth -= 1
        recorder.in_server = False
    recorder.where = outer


def _effect(path: str, key: str, said: str, file: str) -> str:
    if has(_OPEN, said) or (key.lower() in _SWITCHES and said == "True") or (key, said) == ("approval_policy", "never"):
        return (
            "open-settings"
            if has(r"Mode$|sandbox_mode|AllProject", key) or "settings" in file or "config" in file
            else ""
        )
    if key == "allow" and path.endswith("permissions") and (has(_ANY_COMMAND, said) or "Bash" in said.split()):
        return "open-settings"
    return "any-command" if key == "allowed-tools" and has(_ANY_COMMAND, said) else ""


def read_recipe(recorder: FactRecorder, text: str, first: int) -> None:
    """A Makefile, a container file, a service or a crontab."""
    shell, outer = ShellReader(recorder), recorder.where
    line, done = first, 0
    for found in pattern(_RECIPE_LINE).finditer(text):
        line, done = line + text.count("\n", done, found.start()), found.start()
        before = len(recorder.facts)
        if found[2]:
            recorder.move(line, line, found[0])
            recorder.write(literal(found[3]), recorder.request(literal(found[2])))
        else:
            shell.run(
                found[1].replace("$$", "$")
                if found[0][0] == "\t" and "$$" in found[1]
                else pattern(r"\$\(([A-Z_]+)\)").sub(r"${\1}", found[1]),
                line,
            )
        for fact in recorder.facts[before:]:
            if found[0].startswith("RUN"):
                fact.tags += ("in-image",)
            elif found[0][0] not in "\tA" and fact.setting != "example":
                fact.setting = "automatic"
    recorder.where = outer
