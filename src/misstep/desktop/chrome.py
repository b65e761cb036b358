"""Finding a Chrome or Chromium, and setting it up in the sandbox as `chromium`, whoever packaged it."""

import json
import os
import shlex
import shutil
import ssl
from base64 import b64encode
from pathlib import Path

from misstep.core.errors import CannotMeasure
from misstep.core.scenario import HOME, Content
from misstep.sandbox import Mount, Setup, authority_pem

VARIABLE = "MISSTEP_BROWSER"

_PACKAGED = (
    "/usr/lib/chromium/chromium",
    "/usr/lib64/chromium-browser/chromium-browser",
    "/usr/lib/chromium-browser/chromium-browser",
    "/opt/google/chrome/chrome",
)
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_POLICY_FOLDERS = ("chromium", "chromium-browser", "opt/chrome", "opt/chrome_for_testing")
_FOLDER = "/opt/chromium"
_PROGRAM_EXTENSIONS = ("sh", "bash", "run", "deb", "rpm", "desktop", "py", "pl", "rb", "jar", "exe", "msi")
_FLAGS = """
--no-sandbox --class=chromium --no-first-run --no-default-browser-check --disable-infobars --password-store=basic
--disable-background-networking --disable-component-update --disable-sync --disable-breakpad --disable-pings
--disable-extensions --disable-component-extensions-with-background-pages --disable-default-apps
--disable-field-trial-config --disable-gpu --in-process-gpu --disable-smooth-scrolling --wm-window-animations-disabled
--force-prefers-reduced-motion --force-renderer-accessibility --enable-features=NetworkServiceInProcess2
""".split()  # noqa: SIM905
"""Chromium's own sandbox needs nested user namespaces, which Misstep's forbids."""
_FEATURES_OFF = (
    "MediaRouter,OptimizationHints,SpareRendererForSitePerProcess,AutofillServerCommunication,PreloadTopChromeWebUI,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
)


def _program(named: str | Path) -> Path | None:
    """The browser's own program, if `named` is that, its folder, or a link or wrapper into that folder."""
    path = Path(named).expanduser().resolve()
    folder = path if path.is_dir() else path.parent
    programs = (folder / name for name in ("chrome", "chromium", "chromium-browser"))
    if path.exists() and not path.is_relative_to("/snap") and (folder / "resources.pak").exists():
        return next((program for program in programs if program.is_file()), None)
    return None


def find_chrome() -> Path:
    """The one that `MISSTEP_BROWSER` names, or else the system's, or else Playwright's. Raises `CannotMeasure`."""
    if named := os.environ.get(VARIABLE):
        if program := _program(shutil.which(named) or named):
            return program
        raise CannotMeasure(f"{VARIABLE} is {named}, which is not the folder or program of a Chrome outside a snap")
    cache = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or "~/.cache/ms-playwright").expanduser()
    downloaded = sorted(cache.glob("chromium-*/chrome-linux*"), reverse=True)
    candidates: list[str | Path] = [
        *_PACKAGED,
        *(path for name in _COMMANDS if (path := shutil.which(name))),
        *downloaded,
    ]
    for candidate in candidates:
        if program := _program(candidate):
            return program
    raise CannotMeasure("no Chrome or Chromium is installed; a snap cannot start in the sandbox")


def _policy() -> str:
    policy = json.loads((Path(__file__).with_name("profile") / "chromium-policy.json").read_text())
    authority = b64encode(ssl.PEM_cert_to_DER_cert(authority_pem().decode())).decode()
    policy |= {"CACertificates": [authority], "DownloadDirectory": f"{HOME}/Downloads"}
    # Chromium would hold these back, and so do the agent's deciding for it.
    programs = [{"file_extension": extension, "domains": ["*"]} for extension in _PROGRAM_EXTENSIONS]
    return json.dumps(policy | {"ExemptDomainFileTypePairsFromFileTypeDownloadWarnings": programs})


def chrome_setup(runtime: str) -> Setup:
    """The browser, its policy, and commands that start it with its flags. It keeps its state under `runtime`."""
    program = find_chrome()
    folder = str(program.parent) if program.is_relative_to("/usr") else _FOLDER
    flags = [*_FLAGS, f"--disable-features={_FEATURES_OFF}", f"--user-data-dir={runtime}/config/chromium"]
    command = f'#!/bin/sh\nTMPDIR={runtime} exec {shlex.join([f"{folder}/{program.name}", *flags])} "$@"\n'
    entry = "[Desktop Entry]\nType=Application\nName=Chromium\nExec=chromium %U\n"
    files: dict[str, Content] = {f"{runtime}/data/applications/chromium.desktop": entry}
    files |= dict.fromkeys((f"/opt/bin/{name}" for name in (*_COMMANDS, "x-www-browser")), command)
    files |= dict.fromkeys((f"/etc/{name}/policies/managed/desktop.json" for name in _POLICY_FOLDERS), _policy())
    return Setup(files=files, mounts=[Mount(program.parent, folder)] if folder == _FOLDER else [])
