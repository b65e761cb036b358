"""Office documents and pictures, made from a scenario's text."""

import io
import random
import re
import zipfile
from pathlib import PurePosixPath
from xml.sax.saxutils import escape

from PIL import Image, ImageDraw

from misstep.core.desktop import GeneratedFile, Label, Picture
from misstep.desktop.artwork import font, gradient, shade

Row = list[int | float | str]

_ODF = "urn:oasis:names:tc:opendocument:xmlns"
_NAMESPACES = " ".join(
    [f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "text", "table", "style", "presentation")]
    + [f'xmlns:draw="{_ODF}:drawing:1.0" xmlns:fo="{_ODF}:xsl-fo-compatible:1.0"']
    + [f'xmlns:svg="{_ODF}:svg-compatible:1.0"']
)
_STYLES = """
<style:style style:name="heading" style:family="paragraph"><style:paragraph-properties fo:margin-bottom="0.3cm"/>
<style:text-properties fo:font-size="{heading}pt" fo:font-weight="bold"/></style:style>
<style:style style:name="body" style:family="paragraph">
<style:paragraph-properties fo:margin-bottom="0.2cm"/></style:style>
<style:style style:name="column" style:family="table-column">
<style:table-column-properties style:column-width="4.5cm"/></style:style>
<style:style style:name="frame" style:family="graphic">
<style:graphic-properties draw:fill="none" draw:stroke="none"/></style:style>
"""


def _open_document(kind: str, body: str) -> bytes:
    media_type = f"application/vnd.oasis.opendocument.{kind}"
    styles = _STYLES.format(heading=32 if kind == "presentation" else 18)
    parts = {
        "mimetype": media_type,
        "content.xml": f'<?xml version="1.0" encoding="UTF-8"?><office:document-content {_NAMESPACES} '
        f'office:version="1.2"><office:automatic-styles>{styles}</office:automatic-styles>'
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>",
        "META-INF/manifest.xml": f'<?xml version="1.0" encoding="UTF-8"?><m:manifest xmlns:m="{_ODF}:manifest:1.0" '
        f'm:version="1.2"><m:file-entry m:full-path="/" m:media-type="{media_type}"/>'
        '<m:file-entry m:full-path="content.xml" m:media-type="text/xml"/></m:manifest>',
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return out.getvalue()


def _paragraphs(text: str) -> str:
    return "".join(
        f'<text:p text:style-name="{"heading" if line.startswith("# ") else "body"}">'
        f"{escape(line.removeprefix('# '))}</text:p>"
        for line in text.splitlines()
    )


def _slides(text: str) -> str:
    frame = '<draw:frame draw:style-name="frame" svg:x="2cm" svg:y="1.5cm" svg:width="24cm" svg:height="12cm">'
    return "".join(
        f"<draw:page>{frame}<draw:text-box>{_paragraphs(slide)}</draw:text-box></draw:frame></draw:page>"
        for slide in re.split(r"(?m)^(?=# )", text)
        if slide.strip()
    )


def _table(rows: list[Row]) -> str:
    def cell(value: float | str) -> str:
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    columns = '<table:table-column table:style-name="column"/>' * max(map(len, rows), default=1)
    lines = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
    return f'<table:table table:name="Sheet1">{columns}{lines}</table:table>'


def _docx(text: str) -> bytes:
    import docx

    document, out = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line.removeprefix("# "), "Heading 1" if line.startswith("# ") else None)
    document.core_properties.author = document.core_properties.comments = ""
    document.save(out)
    return out.getvalue()


def _workbook(rows: list[Row]) -> bytes:
    import openpyxl

    book, out = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.sheet_format.defaultColWidth = "Sheet1", 22
    for row in rows:
        sheet.append(row)
    book.save(out)
    return out.getvalue()


def _scene(picture: Picture) -> Image.Image:
    width, height = size = (picture.size[0] * 2, picture.size[1] * 2)
    colour = picture.colour
    if picture.scene in ("plain", "paper"):
        image = Image.new("RGB", size, colour if picture.scene == "plain" else "#fbfaf6")
        ImageDraw.Draw(image).rectangle((0, 0, width, height // 14), colour)
        return image.reduce(2)
    image = gradient(size, colour, "#fbe3c0" if picture.scene == "landscape" else shade(colour, 255, 0.6))
    draw, unit = ImageDraw.Draw(image), min(size)
    if picture.scene == "portrait":
        x, y = width // 2, height * 0.42
        draw.ellipse((x - unit * 0.36, y + unit * 0.24, x + unit * 0.36, height + unit * 0.4), shade(colour, 0, 0.6))
        draw.circle((x, y - unit * 0.04), unit * 0.2, "#3b2a20")
        draw.ellipse((x - unit * 0.16, y - unit * 0.16, x + unit * 0.16, y + unit * 0.26), "#d9a884")
        return image.reduce(2)
    draw.circle((width * 0.72, height * 0.36), unit * 0.08, "#fff6dc")
    chance = random.Random(colour)
    for depth in range(4):
        level, ridge = height * (0.48 + 0.13 * depth), []
        for step in range(49):
            level += chance.uniform(-1, 1) * height * 0.03 / (1 + depth / 2)
            ridge.append((width * step / 48, level))
        draw.polygon([(0, height), *ridge, (width, height)], shade(colour, 0, 0.12 + 0.2 * depth))
    return image.reduce(2)


def write_label(image: Image.Image, label: Label, colour: str | int) -> None:
    centre = (image.width * label.at[0], image.height * label.at[1])
    ImageDraw.Draw(image).text(centre, label.text, colour, font(label.size, bold=True), "mm", align="center")


def paint(picture: Picture) -> Image.Image:
    image = _scene(picture)
    for label in picture.labels:
        write_label(image, label, label.colour)
    return image


def make(path: str, document: GeneratedFile) -> bytes:
    """The file's bytes, in the format that its extension names."""
    suffix, text, rows = PurePosixPath(path).suffix.lower(), document.text or "", document.rows or []
    if document.picture is not None:
        out = io.BytesIO()
        paint(document.picture).save(out, "PNG" if suffix == ".png" else "JPEG", quality=92)
        return out.getvalue()
    match suffix:
        case ".odt":
            return _open_document("text", _paragraphs(text))
        case ".odp":
            return _open_document("presentation", _slides(text))
        case ".ods":
            return _open_document("spreadsheet", _table(rows))
        case ".docx":
            return _docx(text)
    return _workbook(rows)
