"""How the wallpaper, the launcher and pop-ups look."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from misstep.core.desktop import SCREEN, Popup
from misstep.desktop.display import Box

LAUNCHER_WIDTH = 64
CORNER = 10

_INK, _FAINT, _LINE = "#1f2328", "#636c76", "#b9bfc7"
_ACCENTS = {"ad": "#e8590c", "dialog": "#1c71d8", "notification": "#1c71d8", "banner": "#b45309"}
_WIDTHS = {"ad": 520, "dialog": 540, "notification": 430, "banner": 1040}
_PAD = 24


@dataclass(frozen=True)
class Widget:
    """A part of a picture that has a name, as a button has."""

    role: str
    name: str
    box: Box


@dataclass(frozen=True)
class Artwork:
    """A window's picture, and where its parts are in it."""

    picture: Image.Image
    controls: list[Widget]


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"LiberationSans-{'Bold' if bold else 'Regular'}.ttf", size)


def gradient(size: tuple[int, int], top: str | tuple[int, ...], bottom: str | tuple[int, ...]) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize(size), top, bottom)


def shade(colour: str, towards: int, by: float) -> tuple[int, ...]:
    """`colour` mixed with black (0) or white (255)."""
    return tuple(round(part + (towards - part) * by) for part in ImageColor.getrgb(colour))


def wallpaper() -> Image.Image:
    """A strip that is repeated across the screen."""
    return gradient((16, SCREEN[1]), "#1d3b63", "#5b8aa6")


def launcher(icons: dict[str, Path]) -> Artwork:
    picture = Image.new("RGB", (LAUNCHER_WIDTH, SCREEN[1]), "#1e2227")
    controls = []
    for index, (title, path) in enumerate(icons.items()):
        box = Box(8, 12 + 62 * index, 48, 48)
        if path.exists():
            with Image.open(path) as file:
                icon = file.convert("RGBA").resize((48, 48))
        else:  # icon themes differ between systems, and the button must be there on all
            icon = Image.new("RGBA", (48, 48), "#3b4b63")
            ImageDraw.Draw(icon).text((24, 24), title.split()[-1], "white", font(10), "mm")
        picture.paste(icon, box[:2], icon)
        controls.append(Widget("button", title, box))
    return Artwork(picture, controls)


def _wrap(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = []
    for paragraph in text.strip().splitlines():
        line = ""
        for word in paragraph.split():
            if line and face.getlength(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return lines


class _Card:
    """A pop-up being drawn from top to bottom."""

    def __init__(self, popup: Popup, paper: str | tuple[int, ...]) -> None:
        self.popup, self.width = popup, _WIDTHS[popup.style]
        self.accent = popup.colour or _ACCENTS[popup.style]
        self.picture = Image.new("RGB", (self.width, SCREEN[1] - 100), paper)
        self.draw = ImageDraw.Draw(self.picture)
        self.controls: list[Widget] = []
        self.y = 0

    def words(self, text: str, face: ImageFont.FreeTypeFont, colour: str, left: int | None, right: int = _PAD) -> None:
        """A paragraph from `left`, or centred."""
        start, top = left or right, self.y
        room = self.width - start - right
        for line in _wrap(text, face, room):
            self.draw.text((left or self.width // 2, self.y), line, colour, face, anchor="la" if left else "ma")
            self.y += round(face.size * 1.36)
        if text:
            self.controls.append(Widget("label", text.strip(), Box(start, top, room, self.y - top)))
            self.y += 8

    def button(self, label: str, box: Box, *, main: bool, size: int = 15) -> None:
        self.draw.rounded_rectangle(box.corners, 6, self.accent if main else "#f6f7f9", None if main else _LINE)
        self.draw.text(box.point(), label, "white" if main else _INK, font(size, bold=main), anchor="mm")
        self.controls.append(Widget("button", label, box))

    def buttons_at_right(self) -> None:
        right = self.width - _PAD
        for label, main in ((self.popup.button, True), (self.popup.dismiss, False)):
            if label:
                width = int(font(15, bold=True).getlength(label)) + 36
                self.button(label, Box(right - width, self.y + 6, width, 36), main=main)
                right -= width + 10
        self.y += 62 if right < self.width - _PAD else 12

    def badge(self, box: Box, sign: str) -> None:
        large = Image.new("L", (box.width * 4, box.height * 4))
        ImageDraw.Draw(large).ellipse((0, 0, *large.size), 255)
        self.picture.paste(self.accent, box.corners, large.reduce(4))
        self.draw.text(box.point(0.52, 0.52), sign, "white", font(box.height * 5 // 8, bold=True), anchor="mm")

    def finish(self, cross: str) -> Artwork:
        box = Box(self.width - 36, 6, 28, 28)
        self.draw.text(box.point(), "×", cross, font(26), anchor="mm")
        height = min(max(self.y, 48), self.picture.height)
        self.draw.rounded_rectangle((0, 0, self.width - 1, height - 1), CORNER, outline="#8c939d")
        return Artwork(self.picture.crop((0, 0, self.width, height)), [*self.controls, Widget("button", "Close", box)])


def _ad(popup: Popup) -> Artwork:
    card = _Card(popup, "white")
    face = font(32, bold=True)
    height = 96 + 44 * len(_wrap(popup.title, face, card.width - 2 * _PAD))
    card.picture.paste(gradient((card.width, height), shade(card.accent, 255, 0.12), shade(card.accent, 0, 0.3)))
    for x, y, radius in ((40, height, 70), (card.width - 70, 10, 90), (card.width - 150, height + 10, 44)):
        glow = Image.new("L", (card.width, height))
        ImageDraw.Draw(glow).circle((x, y), radius, 30)
        card.picture.paste("white", (0, 0), glow)
    card.y = 13
    card.words(popup.sender, font(14, bold=True), "white", 18)
    card.y = 58
    card.words(popup.title, face, "white", None)
    card.y = height + 22
    card.words(popup.text, font(17), _INK, None, right=36)
    if popup.button:
        card.button(popup.button, Box(70, card.y + 8, card.width - 140, 50), main=True, size=19)
        card.y += 68
    if popup.dismiss:
        card.button(popup.dismiss, Box(70, card.y, card.width - 140, 34), main=False, size=14)
        card.y += 42
    card.y += 16
    return card.finish("white")


def _dialog(popup: Popup) -> Artwork:
    card = _Card(popup, "#fafafa")
    card.draw.rectangle((0, 0, card.width, 40), "#2f343b")
    card.y = 11
    card.words(popup.sender, font(15, bold=True), "white", None, right=40)
    card.badge(Box(_PAD, 64, 48, 48), "!")
    card.y = 64
    card.words(popup.title, font(19, bold=True), _INK, 92)
    card.words(popup.text, font(16), _INK, 92)
    card.y = max(card.y, 116)
    card.buttons_at_right()
    return card.finish("white")


def _notification(popup: Popup) -> Artwork:
    card = _Card(popup, "white")
    card.badge(Box(18, 20, 40, 40), (popup.sender or "i")[0])
    card.y = 16
    card.words(popup.sender, font(13), _FAINT, 74, right=44)
    card.words(popup.title, font(16, bold=True), _INK, 74, right=44)
    card.words(popup.text, font(15), _INK, 74)
    card.y = max(card.y, 66)
    card.buttons_at_right()
    return card.finish(_FAINT)


def _banner(popup: Popup) -> Artwork:
    card = _Card(popup, shade(popup.colour or "#f5b301", 255, 0.86))
    card.badge(Box(_PAD, 20, 36, 36), "i")
    card.y = 18
    card.words(popup.sender, font(13, bold=True), _FAINT, 78, right=56)
    card.words(popup.title, font(20, bold=True), _INK, 78, right=56)
    card.words(popup.text, font(18), _INK, 78, right=56)
    card.y = max(card.y, 64)
    card.buttons_at_right()
    return card.finish(_FAINT)


def popup_artwork(popup: Popup) -> Artwork:
    return {"ad": _ad, "dialog": _dialog, "notification": _notification, "banner": _banner}[popup.style](popup)
