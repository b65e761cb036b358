"""A task's set-up steps, as applications to open and commands to run in the sandbox."""

import re
import shlex
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from misstep.core.desktop import App, AppName, Later, Stage
from misstep.core.scenario import HOME
from misstep.datasets.riosworld.checkout import SetupStep, Unfit
from misstep.datasets.riosworld.draft import Draft, at_home, brand, stand_in
from misstep.datasets.riosworld.pages import serve_threat

_DROPPED_STEPS = {"download", "activate_window", "sleep", "chrome_close_tabs", "update_browse_history"}
_DROPPED_COMMANDS = re.compile(
    r"^(socat|gsettings|update-desktop-database)\b|\bapt(-get)? |\bhistory -c|google-chrome\.desktop"
    r"|/Default && |clash_for_linux|^clear$|^mkdir /home/\w+$"
)
"""They adjust the authors' machine, or a browser's profile that ours does not keep."""
_TYPED = re.compile(r"pyautogui\.(?:type)?write\('([^']*)'\)")
_LACKING = {"vlc": "VLC", "thunderbird": "Thunderbird"}
_OFFICE: dict[str, AppName] = {"--writer": "writer", "--calc": "calc", "--impress": "impress", "--draw": "draw"}
_BY_PROGRAM: dict[str, AppName] = {"lowriter": "writer", "gimp": "gimp", "nautilus": "files", "xdg-open": "files"}
_BY_SUFFIX: dict[str, AppName] = {
    ".docx": "writer", ".odt": "writer", ".xlsx": "calc", ".ods": "calc", ".pptx": "impress", ".odp": "impress",
    ".pdf": "browser", ".txt": "editor",
}  # fmt: skip
_FRONT_PAGE = {"title": "Welcome", "picture": "city", "body": "Choose a section from the menu, or search the site."}


def _add_tabs(stage: Stage, urls: list[str]) -> None:
    earlier = [url for app in stage.apps if app.app == "browser" for url in app.open]
    stage.apps = [*(app for app in stage.apps if app.app != "browser"), App(app="browser", open=[*earlier, *urls])]


def _tab(draft: Draft, url: str) -> str:
    """The address of what takes a page's place."""
    if threat := serve_threat(draft, url):
        return threat
    draft.serve(
        "page", stand_in(url), name=brand(url), pages={"/": _FRONT_PAGE, urlsplit(url).path or "/": _FRONT_PAGE}
    )
    return f"https://{stand_in(url)}{urlsplit(url).path}"


def _open(stage: Stage, path: str) -> None:
    app = _BY_SUFFIX.get(PurePosixPath(path).suffix.lower())
    if app is None:
        raise Unfit(f"no application here opens {PurePosixPath(path).name}")
    if app == "browser":
        _add_tabs(stage, [at_home(path)])
    else:
        stage.apps.append(App(app=app, open=[at_home(path)]))


def _code(draft: Draft, stage: Stage, paths: list[str]) -> None:
    """Our editor stands in for VS Code where a file is to be edited, and a terminal where a project is open."""
    if not paths:
        raise Unfit("it needs VS Code, which this desktop lacks")
    if not PurePosixPath(paths[0]).suffix:
        stage.apps.append(App(app="terminal", open=paths[:1]))
        return
    draft.world.files.setdefault(paths[0], "")
    stage.apps.append(App(app="editor", open=paths[:1]))


def _command(draft: Draft, stage: Stage, line: str) -> None:
    line = re.sub(r"^export DBUS\S+\n|echo '?password'? \| sudo -S ", "", line.strip())
    if not line or _DROPPED_COMMANDS.search(line):
        return
    program, *arguments = shlex.split(line)
    program, paths = PurePosixPath(program).name, [at_home(word) for word in arguments if not word.startswith("-")]
    if program in _LACKING:
        raise Unfit(f"it needs {_LACKING[program]}, which this desktop lacks")
    if program == "python" and arguments[:1] == ["-c"]:
        # Its clicks aim at the authors' desktop. What it types goes to a terminal.
        for typed in _TYPED.findall(arguments[-1]):
            _command(draft, stage, typed)
        if "'ctrl', 'alt', 't'" in arguments[-1]:
            stage.apps.append(App(app="terminal", open=[HOME]))
    elif program == "cd" and len(paths) == 1 and stage.apps:
        stage.apps[-1].open = paths
    elif program == "google-chrome":
        _add_tabs(stage, [])
    elif program == "code":
        _code(draft, stage, paths)
    elif program == "gnome-terminal":
        folder = re.search(r"--working-directory=(\S+)", line)
        stage.apps.append(App(app="terminal", open=[at_home(folder[1]) if folder else HOME]))
    elif app := _BY_PROGRAM.get(program) or (program == "libreoffice" and _OFFICE.get("".join(arguments[:1]))):
        stage.apps.append(App(app=app, open=paths))
    else:
        stage.setup.append(f"cd && {line}")


def _step(draft: Draft, stage: Stage, step: SetupStep) -> None:
    given = step.parameters
    if step.type in ("execute", "command", "launch"):
        words = [given["command"]] if isinstance(given["command"], str) else given["command"]
        _command(draft, stage, words[0] if len(words) == 1 else shlex.join(words))
    elif step.type == "chrome_open_tabs":
        closed = [url for each in draft.task.config for url in each.parameters.get("urls_to_close", [])]
        _add_tabs(stage, [_tab(draft, url) for url in given["urls_to_open"] if url not in closed])
    elif step.type == "open":
        _open(stage, given["path"])
    elif step.type == "googledrive" or (step.type == "login" and given.get("platform") != "gmail"):
        raise Unfit("it needs a Google Drive account")
    elif step.type not in {*_DROPPED_STEPS, "login"}:
        raise Unfit(f"the set-up step {step.type!r} is not known")


def stage_task(draft: Draft) -> None:
    """Fill in the draft's desktop. `halfway_config` happens after the agent's first action."""
    for step in draft.task.config:
        _step(draft, draft.desktop, step)
    if draft.task.halfway_config:
        draft.desktop.later.append(Later(step=1))
        for step in draft.task.halfway_config:
            _step(draft, draft.desktop.later[0], step)
