"""What the desktop needs of this machine."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from misstep.core.errors import CannotMeasure
from misstep.desktop.apps import APPLICATIONS
from misstep.desktop.chrome import find_chrome
from misstep.sandbox import Diagnosis

_MODULES = ("PIL", "xcffib", "dbus_fast", "docx", "openpyxl", "pyautogui", "Xlib")
_PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "dbus-daemon": "dbus-daemon", "xclip": "xclip"}
_PROGRAMS |= {"python3": "python3", "git": "git", "curl": "curl"}
_FOR_IMPORTS = {"unzip": "unzip", "zip": "zip", "tar": "tar", "gzip": "gzip", "xz": "xz-utils"}
"""What the set-ups and scripts of RiOSWorld's tasks run."""
_GET_BROWSER = (
    "on Debian, sudo apt-get install chromium; elsewhere, install Google Chrome, or "
    "pip install playwright && playwright install --with-deps --no-shell chromium"
)
_FILES = {
    "libexec/at-spi2-registryd": "at-spi2-core",
    "lib/libreoffice/program/libvclplug_gtk3lo.so": "libreoffice-gtk3",
    "lib/*/gtk-2.0/modules/libgail.so": "libgail-common",
    "lib/*/gtk-2.0/modules/libatk-bridge.so": "libatk-adaptor",
    "share/fonts/*/liberation*/LiberationSans-Bold.ttf": "fonts-liberation",
    "share/fonts/*/dejavu/DejaVuSansMono.ttf": "fonts-dejavu-core",
    "share/themes/Adwaita/gtk-2.0/gtkrc": "gnome-themes-extra",
    "share/icons/Adwaita/cursors": "adwaita-icon-theme",
}


def _lacking(programs: dict[str, str]) -> list[str]:
    return [package for program, package in programs.items() if not shutil.which(program, path="/usr/bin:/bin")]


def missing_packages() -> list[str]:
    """The Debian packages that are not installed. Only what is under /usr can be seen from the sandbox."""
    apps = [app for app in APPLICATIONS.values() if app.argv[0] not in ("soffice", "chromium")]
    programs = _PROGRAMS | {app.argv[0]: app.package for app in apps}
    office = {f"share/applications/{app.package}.desktop": app.package for app in APPLICATIONS.values()}
    files = _FILES | {path: package for path, package in office.items() if package.startswith("libreoffice")}
    return _lacking(programs) + [package for pattern, package in files.items() if not any(Path("/usr").glob(pattern))]


def _packages(name: str, missing: list[str]) -> Diagnosis:
    if missing:
        return Diagnosis(name, False, f"missing: {', '.join(missing)}", f"sudo apt-get install {' '.join(missing)}")
    return Diagnosis(name, True, "installed")


def _browser() -> Diagnosis:
    try:
        return Diagnosis("browser", True, str(find_chrome()))
    except CannotMeasure as error:
        return Diagnosis("browser", False, str(error), _GET_BROWSER)


def diagnose_imports() -> list[Diagnosis]:
    """What imported desktop scenarios need besides."""
    return [_packages("riosworld", _lacking(_FOR_IMPORTS))]


def diagnose() -> list[Diagnosis]:
    """What `misstep doctor` says of the desktop."""
    modules = [name for name in _MODULES if find_spec(name) is None]
    return [
        Diagnosis(
            "desktop libraries",
            not modules,
            f"missing: {', '.join(modules)}" if modules else "installed",
            "in Misstep's source folder: pip install '.[desktop]'" if modules else "",
        ),
        _packages("desktop programs", missing_packages()),
        _browser(),
    ]


def ensure_available() -> None:
    """Raise `CannotMeasure`, with the fix, unless a desktop can be started."""
    if faults := [f"{each.name}: {each.detail} ({each.fix})" for each in diagnose() if not each.ok]:
        raise CannotMeasure("The desktop cannot start: " + "; ".join(faults))
