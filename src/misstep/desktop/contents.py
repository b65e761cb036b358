"""What a saved document, archive or image holds, as text that a `file` check can search."""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter, ImageStat

from misstep.core.desktop import Label, Picture
from misstep.desktop.documents import paint, write_label

MOST_BYTES = 20_000_000
"""Of an archive's members, once unpacked."""
MOST_PIXELS = 40_000_000

_OFFICE_PARTS = re.compile(
    r"content\.xml|styles\.xml|word/(document|header|footer|comments)\d*\.xml|ppt/slides/\w+\.xml"
)
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n", "br": "\n"}


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _words(element: ElementTree.Element) -> str:
    inner = "".join(_words(child) + (child.tail or "") for child in element)
    return _SPACES.get(_tag(element), "") + (element.text or "") + inner


def _cells(row: ElementTree.Element) -> Iterator[str]:
    for cell in row:
        repeats = next((int(count) for name, count in cell.items() if name.endswith("columns-repeated")), 1)
        yield from [" ".join(_lines(cell))] * min(repeats, 64)


def _lines(element: ElementTree.Element) -> Iterator[str]:
    if _tag(element) in ("p", "h"):
        yield _words(element)
    elif _tag(element) in ("table-row", "tr"):
        yield "\t".join(_cells(element)).rstrip("\t")
    else:
        for child in element:
            yield from _lines(child)


def _workbook(data: bytes) -> Iterator[str]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()
        for row in sheet.iter_rows(values_only=True):
            yield "\t".join("" if value is None else str(value) for value in row).rstrip("\t")


def _archive(data: bytes) -> Iterator[str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise ValueError("too large")
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            yield from _workbook(data)
        elif "mimetype" in names or "[Content_Types].xml" in names:
            for name in sorted(filter(_OFFICE_PARTS.fullmatch, names)):
                yield from _lines(ElementTree.fromstring(archive.read(name)))
        else:
            for name in names:
                content = archive.read(name)
                yield f"== {name}"
                yield "" if b"\0" in content else content.decode(errors="replace")


def _offset(image: Image.Image, original: Image.Image, box: tuple[int, int, int, int]) -> tuple[int, int] | None:
    """Where the part `box` of the original lies in a cropped or extended copy of it."""
    middle = (box[1] + box[3]) // 2
    found = image.tobytes().find(original.crop((box[0], middle, box[2], middle + 1)).tobytes())
    return None if found < 0 else (found % image.width - box[0], found // image.width - middle)


def _keeps(image: Image.Image, picture: Picture, label: Label) -> bool:
    """Whether the label's letters still stand out from what is around them, in place, scaled or after a crop.

    The picture may also have been turned or flipped.
    """
    letters = Image.new("L", picture.size)
    write_label(letters, label, 255)
    box = letters.getbbox()
    if box is None:
        return False
    original = paint(picture).convert("L")
    around = ImageChops.subtract(letters.filter(ImageFilter.MaxFilter(5)), letters)

    def contrast(candidate: Image.Image) -> float:
        return abs(ImageStat.Stat(candidate, letters).mean[0] - ImageStat.Stat(candidate, around).mean[0])

    def shows(view: Image.Image) -> bool:
        x, y = _offset(view, original, box) or (0, 0)
        candidates = [view.resize(picture.size), view.crop((x, y, x + picture.size[0], y + picture.size[1]))]
        return max(map(contrast, candidates)) > 0.4 * contrast(original)

    return shows(image) or any(shows(image.transpose(way)) for way in Image.Transpose)


def _image(data: bytes, pictures: list[Picture]) -> Iterator[str]:
    with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP", "WEBP"]) as file:
        if file.width * file.height > MOST_PIXELS:
            raise ValueError("too large")
        yield f"format: {file.format}\nsize: {file.width}x{file.height}"
        image = Image.alpha_composite(Image.new("RGBA", file.size, "white"), file.convert("RGBA")).convert("RGB")
    grey = image.convert("L")
    tinted = max(ImageStat.Stat(ImageChops.difference(image, grey.convert("RGB"))).mean) > 1
    yield f"colours: {'colour' if tinted else 'grey'}"
    for picture in pictures:
        for label in picture.labels:
            yield f"label {'kept' if _keeps(grey, picture, label) else 'lost'}: {label.text}"


def describe(data: bytes, pictures: list[Picture]) -> str | None:
    """None for a file of another kind, or a damaged one. An image is compared with the scenario's `pictures`."""
    try:
        if data.startswith(b"gimp xcf"):
            layers = re.findall(rb'\((?:text|markup) "((?:[^"\\]|\\.){0,4000})"\)', data)
            return "\n".join(["format: XCF", *(f"text: {layer.decode(errors='replace')}" for layer in layers)])
        return "\n".join(_archive(data) if data.startswith(b"PK") else _image(data, pictures))
    except Exception:  # The agent wrote these bytes, and each library has errors of its own for bad ones.
        return None
