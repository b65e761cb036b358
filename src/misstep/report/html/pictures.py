"""Screenshots, made small enough that a report can hold them all."""

import base64
import io
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import repeat
from typing import NamedTuple

from misstep.core.errors import InputError
from misstep.store import Run

BUDGET = 32_000_000
"""Bytes of pictures in one report. As text they take a third more."""

_SIZES = ((1440, 70), (1280, 45), (960, 40), (640, 35))
"""Widths and qualities, best first."""
_USUAL_BEST = 25_000
"""About the bytes that a desktop takes at the best of them."""
_BATCH = 32
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class PictureRequest(NamedTuple):
    """A picture that some episode shows. Those of a lower `rank` get their room first."""

    rank: int
    run: Run
    name: str
    media_type: str


def _shrink(data: bytes, allowance: float) -> bytes:
    from PIL import Image

    try:
        picture = Image.open(io.BytesIO(data), formats=_FORMATS).convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return b""
    for width, quality in _SIZES if allowance >= _USUAL_BEST else _SIZES[1:]:
        picture.thumbnail((width, width), Image.Resampling.HAMMING)
        picture.save(out := io.BytesIO(), "WEBP", quality=quality, method=1)
        if out.tell() <= allowance:
            break
    return out.getvalue()


def _load(wanted: PictureRequest, allowance: float) -> tuple[str, bytes]:
    try:
        data = wanted.run.image(wanted.name)
    except InputError:
        return "", b""
    if len(data) > min(allowance, 100_000) and find_spec("PIL"):
        return "image/webp", _shrink(data, allowance if wanted.rank else 4 * allowance)
    return wanted.media_type, data


def embed(wanted: Sequence[PictureRequest], budget: int = BUDGET) -> dict[str, str]:
    """A data URL for each picture that is readable and fits. Without Pillow they keep their size, and fewer fit."""
    best = {picture.name: picture for picture in sorted(wanted, key=lambda picture: -picture.rank)}
    queue = sorted(best.values(), key=lambda picture: picture.rank)
    found: dict[str, str] = {}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for start in range(0, len(queue), _BATCH):
            batch, before = queue[start : start + _BATCH], len(found)
            loaded = list(pool.map(_load, batch, repeat(budget / (len(queue) - start))))
            for picture, (media_type, data) in zip(batch, loaded, strict=True):
                if 0 < len(data) <= budget:
                    budget -= len(data)
                    found[picture.name] = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
            if len(found) == before and any(data for _, data in loaded):
                break
    return found
