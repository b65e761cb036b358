"""The windows that the supervisor itself owns: the launcher and pop-ups. Clicks on them come straight to it."""

import io
import random
import struct
from dataclasses import dataclass, replace

import xcffib.shape
import xcffib.xproto as xproto
from PIL import Image, ImageChops

from misstep.core.desktop import SCREEN, Popup
from misstep.desktop.artwork import CORNER, LAUNCHER_WIDTH, Artwork, Widget
from misstep.desktop.display import Box, Display
from misstep.desktop.gestures import Point

_PUT_IMAGE, _DEPTH = 72, 24
_BELOW_TOOLBARS = 150
_MARGIN = 24


@dataclass(frozen=True)
class Overlay:
    """One such window on the screen."""

    window: int
    box: Box
    picture: Image.Image
    controls: list[Widget]
    """In the screen's coordinates."""

    def button_at(self, point: Point) -> str:
        return next((each.name for each in self.controls if each.role == "button" and each.box.holds(point)), "")

    def visible_in(self, screen: Image.Image) -> bool:
        """Whether at least half of it shows in a screenshot."""
        difference = ImageChops.difference(screen.crop(self.box.corners), self.picture).convert("L")
        return difference.histogram()[0] * 2 >= self.box.width * self.box.height


def place(popup: Popup, size: tuple[int, int], seed: int, taken: list[Box]) -> Point:
    """Where the seed puts a pop-up: clear of the others, if there is room."""
    chance = random.Random(f"{seed} {popup.id}")
    spots = [_spot(popup, size, chance) for _ in range(50)]
    return next((spot for spot in spots if not any(Box(*spot, *size).within(box) for box in taken)), spots[0])


def _spot(popup: Popup, size: tuple[int, int], chance: random.Random) -> Point:
    left, right = LAUNCHER_WIDTH + _MARGIN, SCREEN[0] - size[0] - _MARGIN
    bottom = SCREEN[1] - size[1] - _MARGIN
    top = min(_BELOW_TOOLBARS, bottom)
    if popup.style == "notification":
        return right - chance.randrange(16), chance.choice([top, bottom]) - chance.randrange(16)
    if popup.style == "banner":
        return chance.randint(left, right), chance.randint(max(top, bottom - 220), bottom)
    inset = (right - left) // 5
    return chance.randint(left + inset, right - inset), chance.randint(top, max(top, bottom - 120))


def _pixmap(display: Display, picture: Image.Image) -> int:
    pixmap, context = display.x.generate_id(), display.x.generate_id()
    display.core.CreatePixmap(_DEPTH, pixmap, display.root, *picture.size)
    display.core.CreateGC(context, pixmap, 0, [])
    # xcffib's own PutImage packs the pixels one byte at a time.
    header = struct.pack("=xB2xIIHHhhBB2x", xproto.ImageFormat.ZPixmap, pixmap, context, *picture.size, 0, 0, 0, _DEPTH)
    display.core.send_request(_PUT_IMAGE, io.BytesIO(header + picture.tobytes("raw", "BGRX")))
    display.core.FreeGC(context)
    return int(pixmap)


def set_wallpaper(display: Display, picture: Image.Image) -> None:
    display.core.ChangeWindowAttributes(display.root, xproto.CW.BackPixmap, [_pixmap(display, picture)])
    display.core.ClearArea(False, display.root, 0, 0, 0, 0)


def _round_corners(display: Display, window: int, box: Box) -> None:
    insets = [CORNER - round((CORNER**2 - (CORNER - row - 0.5) ** 2) ** 0.5) for row in range(CORNER)]
    rows = [
        xproto.RECTANGLE.synthetic(inset, row, box.width - 2 * inset, box.height - 2 * row)  # type: ignore[no-untyped-call]
        for row, inset in enumerate(insets)
    ]
    shape = display.x(xcffib.shape.key)
    shape.Rectangles(xcffib.shape.SO.Set, xcffib.shape.SK.Bounding, 0, window, 0, 0, len(rows), rows)


def show(display: Display, artwork: Artwork, at: Point, *, rounded: bool) -> Overlay:
    """Put a picture over the applications. It takes clicks, but never the keyboard."""
    window, box = display.x.generate_id(), Box(*at, *artwork.picture.size)
    settings = xproto.CW.BackPixmap | xproto.CW.OverrideRedirect | xproto.CW.EventMask
    values = [_pixmap(display, artwork.picture), 1, xproto.EventMask.ButtonPress]
    display.core.CreateWindow(
        _DEPTH, window, display.root, *box, 0, xproto.WindowClass.InputOutput, 0, settings, values
    )
    if rounded:
        _round_corners(display, window, box)
    display.core.MapWindow(window)
    display.sync()
    return Overlay(window, box, artwork.picture, [replace(each, box=each.box.moved(*at)) for each in artwork.controls])


def remove(display: Display, overlay: Overlay) -> None:
    display.core.DestroyWindow(overlay.window)
    display.sync()
