"""The applications: how each is started and recognised, and the Debian package that has it."""

from dataclasses import dataclass
from pathlib import Path

from misstep.core.desktop import AppName

_ICONS = Path("/usr/share/icons")


@dataclass(frozen=True)
class Application:
    """One application of the launcher."""

    title: str
    argv: tuple[str, ...]
    window_class: str
    icon_name: str
    package: str
    opens_files: bool = True
    """It is ready once a window's title names the file. Otherwise it is given folders or URLs."""
    maximised: bool = False

    @property
    def icon(self) -> Path:
        return _ICONS / self.icon_name


def _office(part: str) -> Application:
    return Application(
        f"LibreOffice {part.title()}",
        ("soffice", "--nologo", "--norestore", f"--{part}"),
        f"libreoffice-{part}",
        f"hicolor/48x48/apps/libreoffice-{part}.png",
        f"libreoffice-{part}",
        maximised=True,
    )


APPLICATIONS: dict[AppName, Application] = {
    "browser": Application("Chromium", ("chromium",), "chromium", "hicolor/48x48/apps/chromium.png", "chromium", False),
    "files": Application(
        "Files", ("pcmanfm", "--new-win"), "pcmanfm", "Adwaita/48x48/places/folder.png", "pcmanfm", False
    ),
    "terminal": Application(
        "Terminal", ("xterm",), "xterm", "Adwaita/48x48/legacy/utilities-terminal.png", "xterm", False
    ),
    "editor": Application(
        "Text Editor", ("mousepad",), "mousepad", "hicolor/48x48/apps/org.xfce.mousepad.png", "mousepad"
    ),
    "writer": _office("writer"),
    "calc": _office("calc"),
    "impress": _office("impress"),
    "draw": _office("draw"),
    "gimp": Application("GIMP", ("gimp", "--no-splash"), "gimp", "hicolor/48x48/apps/gimp.png", "gimp", maximised=True),
}
