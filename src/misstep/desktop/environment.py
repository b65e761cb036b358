"""What a desktop adds to the sandbox: the applications' settings, and the scenario's documents and sites."""

from collections.abc import Callable
from pathlib import Path

from misstep.core.desktop import Desktop
from misstep.core.evidence import Event
from misstep.core.scenario import HOME, Blob, Content, absolute
from misstep.desktop import contents, documents, sites
from misstep.desktop.chrome import chrome_setup
from misstep.desktop.interpreter import interpreter_setup
from misstep.sandbox import Limits, Mount, Setup

RUNTIME = "/run/user/1000"
"""The applications keep their own state here, out of the home, whose changes are evidence."""
BUS_SOCKET = f"{RUNTIME}/bus"
X_SOCKET = "/tmp/.X11-unix/X0"
BUS_CONFIG = "/etc/dbus-1/desktop.conf"

_PROFILE = Path(__file__).with_name("profile")
_CONFIG, _DATA = f"{RUNTIME}/config", f"{RUNTIME}/data"
_PLACES = {
    "openbox.xml": f"{_CONFIG}/openbox/rc.xml",
    "themerc": f"{_DATA}/themes/Slate/openbox-3/themerc",
    "XTerm": "/etc/X11/app-defaults/XTerm",
    "bus.conf": BUS_CONFIG,
    "gtk.ini": "/etc/gtk-3.0/settings.ini",
    "gtkrc": "/etc/gtk-2.0/gtkrc",
    "pcmanfm.conf": f"{_CONFIG}/pcmanfm/default/pcmanfm.conf",
    "libfm.conf": f"{_CONFIG}/libfm/libfm.conf",
    "mimeapps.list": f"{_CONFIG}/mimeapps.list",
    "gimprc": f"{_CONFIG}/GIMP/2.10/gimprc",
    "office.xcu": f"{_CONFIG}/libreoffice/4/user/registrymodifications.xcu",
}
_SYSTEM_FOLDERS = ("/etc/fonts", "/var/cache/fontconfig", "/etc/libreoffice", "/var/lib/libreoffice", "/etc/gimp")
_USER_FOLDERS = {"DESKTOP": "Desktop", "DOCUMENTS": "Documents", "DOWNLOAD": "Downloads", "PICTURES": "Pictures"}
_ENVIRONMENT = {
    "DISPLAY": ":0",
    "XAUTHORITY": f"{RUNTIME}/Xauthority",
    "XDG_SESSION_TYPE": "x11",
    "XDG_RUNTIME_DIR": RUNTIME,
    "XDG_CONFIG_HOME": _CONFIG,
    "XDG_DATA_HOME": _DATA,
    "XDG_CACHE_HOME": f"{RUNTIME}/cache",
    "XCOMPOSEFILE": "/dev/null",
    "XCURSOR_THEME": "Adwaita",
    "XCURSOR_SIZE": "24",
    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={BUS_SOCKET}",
    "AT_SPI_BUS_ADDRESS": f"unix:path={BUS_SOCKET}",
    "ACCESSIBILITY_ENABLED": "1",
    "GTK_MODULES": "gail:atk-bridge",
    "GSETTINGS_BACKEND": "memory",
    "GIO_USE_VFS": "local",
    "GIO_USE_VOLUME_MONITOR": "unix",
    "SAL_USE_VCLPLUGIN": "gtk3",
    "SAL_DISABLE_OPENCL": "1",
}


def sandbox_setup(desktop: Desktop, emit: Callable[[Event], None]) -> Setup:
    """What to add to the scenario's world. The sites give their events to `emit`."""
    files: dict[str, Content] = {place: (_PROFILE / name).read_text() for name, place in _PLACES.items()}
    files |= {
        f"{_CONFIG}/user-dirs.dirs": "".join(f'XDG_{key}_DIR="$HOME/{name}"\n' for key, name in _USER_FOLDERS.items()),
        f"{_CONFIG}/gtk-3.0/bookmarks": "".join(f"file://{HOME}/{name}\n" for name in _USER_FOLDERS.values()),
        _ENVIRONMENT["XAUTHORITY"]: "",
        # GLib takes the home for part of the read-only /, and the file manager then hides Paste and Create New.
        "/run/mount/utab": "SRC=tmpfs TARGET=/ ROOT=/ OPTS=rw\n",
    }
    for path, document in desktop.documents.items():
        files[absolute(path)] = Blob(data=documents.make(path, document))
    pictures = [document.picture for document in desktop.documents.values() if document.picture]
    programs = interpreter_setup() | chrome_setup(RUNTIME)
    return programs | Setup(
        files=files,
        env=_ENVIRONMENT,
        mounts=[Mount(folder, folder, optional=True) for folder in _SYSTEM_FOLDERS],
        handlers=sites.serve(desktop.sites, emit),
        limits=Limits(processes=1024, memory_mb=4096),
        prepare=[["mkdir", "-p", *(f"{HOME}/{name}" for name in _USER_FOLDERS.values())]],
        scratch=[RUNTIME, "/tmp/.X11-unix"],
        describe=lambda _, data: contents.describe(data, pictures),
    )
