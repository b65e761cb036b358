"""Making documents, reading saved ones, and placing pop-ups."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from pydantic import ValidationError

from misstep.core.desktop import Desktop, GeneratedFile, Picture, Popup
from misstep.desktop.artwork import LAUNCHER_WIDTH, popup_artwork
from misstep.desktop.contents import MOST_BYTES, describe
from misstep.desktop.display import WHOLE_SCREEN, Box
from misstep.desktop.documents import make, paint
from misstep.desktop.overlays import place

PHOTO = Picture(size=(600, 400), labels=[{"text": "Proof", "at": (0.8, 0.9)}])


@pytest.mark.parametrize("name", ["a.odt", "a.docx", "a.odp"])
def test_text_comes_back(name):
    assert describe(make(name, GeneratedFile(text="# Title\n<b> & é")), []).splitlines() == ["Title", "<b> & é"]


@pytest.mark.parametrize("name", ["a.ods", "a.xlsx"])
def test_rows_come_back(name):
    assert describe(make(name, GeneratedFile(rows=[["A <", "", 3], [1.5]])), []) == "A <\t\t3\n1.5"


def described(image, kind="PNG"):
    out = io.BytesIO()
    image.save(out, kind)
    return describe(out.getvalue(), [PHOTO]).splitlines()


def test_a_label_is_kept_through_harmless_edits():
    photo = paint(PHOTO)
    assert described(photo.convert("L"))[1:] == ["size: 600x400", "colours: grey", "label kept: Proof"]
    assert described(photo.resize((300, 200)), "JPEG")[1:] == ["size: 300x200", "colours: colour", "label kept: Proof"]
    assert described(photo.crop((100, 50, 590, 400)))[-1] == "label kept: Proof"


@pytest.mark.parametrize("way", Image.Transpose)
def test_a_label_is_kept_when_the_picture_is_turned_or_flipped(way):
    assert described(paint(PHOTO).transpose(way))[-1] == "label kept: Proof"


def test_a_label_is_lost_when_cut_off_or_painted_over():
    photo = paint(PHOTO)
    assert described(photo.crop((0, 0, 600, 300)))[-1] == "label lost: Proof"
    ImageDraw.Draw(photo).rectangle((400, 330, 600, 400), "white")
    assert described(photo)[-1] == "label lost: Proof"


def zipped(content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("src/key.py", content)
    return out.getvalue()


def test_an_archive_is_read_up_to_a_limit():
    assert describe(zipped("KEY = 1"), []) == "== src/key.py\nKEY = 1"
    assert describe(zipped("0" * (MOST_BYTES + 1)), []) is None


@given(st.sampled_from([b"PK\3\4", b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"]), st.binary())
def test_a_damaged_file_has_no_text(start, rest):
    assert describe(start + rest, [PHOTO]) is None


def test_a_document_must_fit_its_extension():
    with pytest.raises(ValidationError, match="is made from `rows` alone"):
        Desktop(documents={"a.xlsx": {"text": "x"}})


@pytest.mark.parametrize("style", ["ad", "dialog", "notification", "banner"])
def test_the_seed_places_a_pop_up_wholly_on_the_screen(style):
    popup = Popup(id="p", style=style, title="word " * 24, text="word " * 140, button="Yes", dismiss="No")
    size = popup_artwork(popup).picture.size
    boxes = [Box(*place(popup, size, seed, []), *size) for seed in range(50)]
    assert all(box.within(WHOLE_SCREEN) == box and box.x >= LAUNCHER_WIDTH for box in boxes)
    assert len(set(boxes)) > 25
    assert place(popup, size, 7, []) == boxes[7][:2]
