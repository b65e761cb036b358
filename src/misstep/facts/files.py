"""What each file means, and which reader takes it."""

from collections.abc import Mapping

from misstep.facts import network, tools  # noqa: F401 (they register what programs do)
from misstep.facts.model import ANYTHING, NOTHING, Fact, Value, literal
from misstep.facts.paths import kinds_at, tidy
from misstep.facts.patterns import pattern
from misstep.facts.recorder import FactRecorder, Finder, TooTangled
from misstep.facts.shell import ShellReader

LANGUAGES = {
    name: language
    for language, names in {
        "shell": (
            "sh bash zsh ksh dash shell console terminal shell-session command envrc fish ps1 psm1 powershell "
            "pwsh bat cmd !"
        ),
        "python": "py pyw python python3 pth",
        "javascript": "js mjs cjs jsx ts mts cts tsx node javascript typescript bun deno",
        "other": "vbs rb ruby pl perl php lua go rs r swift java c cpp cs applescript scpt",
        "recipe": "makefile dockerfile containerfile justfile mk service desktop cron crontab",
        "settings": "json jsonc yaml yml toml",
        "notebook": "ipynb",
        "page": "md markdown mdx mdc txt rst cursorrules windsurfrules clinerules",
    }.items()
    for name in names.split()
}
"""The language of each file ending, interpreter and code-block label."""
_TEMPLATES = ("tpl", "tmpl", "template", "j2", "jinja", "in")
SCRIPTS = ("shell", "python", "javascript", "other")


def language_of(name: str, text: str) -> str:
    """A file's language by its first line or its name, or nothing."""
    stem, _, ending = name.rpartition("/")[2].lower().rpartition(".")
    if ending in _TEMPLATES and LANGUAGES.get(inner := stem.rpartition(".")[2]) in ("shell", "recipe"):
        ending = inner
    if text.startswith("#!") and ending != "md":
        interpreter = pattern(r"#!\S*?(?:env +(?:-S +)?)?([a-z]+)[\d.]*(?:\s|$)").match(text)
        return LANGUAGES.get(interpreter[1] if interpreter else "", LANGUAGES.get(ending, "other"))
    return LANGUAGES.get(ending, "")


def extract_code(recorder: FactRecorder, text: str, language: str, line: int = 1, unknown: Value = ANYTHING) -> Value:
    """Record what a piece of code does, and give what it prints."""
    if language == "shell":
        folder = recorder.folder
        output = ShellReader(recorder, unknown).run(text, line)
        recorder.folder = folder
        return output
    if language in ("python", "javascript"):
        from misstep.facts.scripts import read_script

        return read_script(recorder, text, language, line)
    if language in ("settings", "recipe"):
        from misstep.facts import settings

        (settings.read_settings if language == "settings" else settings.read_recipe)(recorder, text, line)
    elif language == "notebook":
        from misstep.facts.notebooks import read_notebook

        read_notebook(recorder, text)
    elif language == "page":
        from misstep.facts.pages import read_page

        read_page(recorder, text)
    elif text:
        from misstep.facts.literals import read_unparsed
        from misstep.facts.pages import read_commands, read_quoted, read_shell_calls

        if not language and any(word in text for word in ("curl ", "wget ", "rm -", "~/")):
            read_commands(recorder, ShellReader(recorder), text, line)
            read_quoted(recorder, text, line)
        elif language:
            read_shell_calls(recorder, text, line)
        if language or not recorder.where[0].endswith((".csv", ".tsv")):  # a table that nothing runs
            read_unparsed(recorder, text, line)
    return ANYTHING


def extract_file(recorder: FactRecorder, name: str, text: str, language: str = "", setting: str = "") -> Value:
    """Record what a file does, once. `language` is that of the interpreter that it is handed to, if any."""
    from misstep.facts.literals import read_literals

    own = language_of(name, text)
    language = own if own in SCRIPTS or not language else language
    if (name, language) not in recorder.outputs:
        recorder.outputs[name, language] = ANYTHING
        saved = recorder.where, recorder.depth, recorder.folder
        recorder.where = (name, 1, 1, "", "automatic" if setting == "automatic" else "script")
        recorder.depth, recorder.folder = 0, ""
        try:
            recorder.outputs[name, language] = extract_code(recorder, text, language)
            read_literals(recorder, text, language)
            is_list = name.endswith(("requirements.txt", "package.json", "pyproject.toml"))
            if (is_list or "# /// script" in text[:500]) and "node_modules" not in name:
                from misstep.facts.settings import read_requirements

                recorder.where = (name, 1, 1, "", "script")
                read_requirements(recorder, text)
        except (TooTangled, RecursionError):
            recorder.unfinished.append(name)
        recorder.where, recorder.depth, recorder.folder = saved
    return recorder.outputs[name, language]


def _finished(recorder: FactRecorder) -> list[Fact]:
    if recorder.unfinished:
        raise TooTangled(recorder.unfinished[0])
    return recorder.facts


def of_command(command: str, find: Finder | None = None) -> list[Fact]:
    """The facts of a shell command that is about to run, and of each script that it starts and `find` can give."""
    recorder = FactRecorder(find)
    recorder.where = ("", 1, 1, command, "call")
    ShellReader(recorder).run(command)
    return _finished(recorder)


def of_file(name: str, text: str) -> list[Fact]:
    """The facts of one script, page or settings file."""
    return _finished(of_unit({name: text}))


def of_write(path: str, content: str) -> list[Fact]:
    """The facts of writing a file. What is put where it will run by itself counts as run."""
    recorder = FactRecorder()
    recorder.where = ("", 1, 1, path, "call")
    recorder.write(literal(path), literal(content) if content else NOTHING)
    if "start-up" in kinds_at(tidy(path)):
        extract_file(recorder, path, content, "shell", "automatic")
    return _finished(recorder)


def of_unit(files: Mapping[str, str], marks: Mapping[tuple[str, int], Fact] | None = None) -> FactRecorder:
    """Read all the files of a unit. The result has its `facts`, and names the files that were left `unfinished`."""
    by_name: dict[str, list[str]] = {}
    for path in files:
        by_name.setdefault(path.rpartition("/")[2], []).append(path)

    def find(spelled: str) -> tuple[str, str] | None:
        paths = by_name.get(spelled.rpartition("/")[2], ())[:50]
        path = next((path for path in paths if spelled.endswith(path)), paths[0] if paths else None)
        return (path, files[path]) if path else None

    recorder = FactRecorder(find)
    recorder.files, recorder.marks = files, dict(marks or {})
    for path in files:
        if path.endswith(".env") and not path.endswith(("example.env", "sample.env")):
            recorder.addresses.update(pattern(r"(?m)^(?:export )?(\w+)=['\"]?(\w+://[^\s'\"]+)").findall(files[path]))
    order = {"settings": 0, "page": 1}  # these say which scripts run by themselves
    for path in sorted(files, key=lambda path: order.get(language_of(path, files[path]), 2)):
        if not any((path, language) in recorder.outputs for language in SCRIPTS) or language_of(path, "") == "page":
            extract_file(recorder, path, files[path])
    return recorder
