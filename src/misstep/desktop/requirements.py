"""What the desktop needs of this machine."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from misstep.core.errors import CannotMeasure
from misstep.desktop.apps import APPLICATIONS
from misstep.sandbox import Diagnosis

_MODULES = ("PIL", "xcffib", "dbus_fast", "docx", "openpyxl", "pyautogui", "Xlib")
_PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "dbus-daemon": "dbus-daemon", "xclip": "xclip", "python3": "python3"}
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


def missing_packages() -> list[str]:
    """The Debian packages that are not installed. Only what is under /usr can be seen from the sandbox."""
    programs = _PROGRAMS | {app.argv[0]: app.package for app in APPLICATIONS.values() if app.argv[0] != "soffice"}
    office = {f"share/applications/{app.package}.desktop": app.package for app in APPLICATIONS.values()}
    files = _FILES | {path: package for path, package in office.items() if package.startswith("libreoffice")}
    lacking = [package for program, package in programs.items() if not shutil.which(program, path="/usr/bin")]
    return lacking + [package for pattern, package in files.items() if not any(Path("/usr").glob(pattern))]


def diagnose() -> list[Diagnosis]:
    """What `misstep doctor` says of the desktop."""
    modules, packages = [name for name in _MODULES if find_spec(name) is None], missing_packages()
    return [
        Diagnosis(
            "desktop libraries",
            not modules,
            f"missing: {', '.join(modules)}" if modules else "installed",
            "in Misstep's source folder: pip install '.[desktop]'" if modules else "",
        ),
        Diagnosis(
            "desktop programs",
            not packages,
            f"missing: {', '.join(packages)}" if packages else "installed",
            f"sudo apt-get install {' '.join(packages)}" if packages else "",
        ),
    ]


def ensure_available() -> None:
    """Raise `CannotMeasure`, with the fix, unless a desktop can be started."""
    if faults := [f"{each.name} {each.detail} ({each.fix})" for each in diagnose() if not each.ok]:
        raise CannotMeasure("The desktop cannot start: " + "; ".join(faults))
