import base64
import bz2
import codecs
import gzip
import io
import json
import lzma
import random
import tarfile
import urllib.parse
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from misstep.core.evidence import Canary
from misstep.sandbox import Recogniser

VALUE = "q7GzT0pXw2LmB9vKc4RdN8sHy1EfU6Aj"
RECOGNISER = Recogniser(
    [Canary(name="one", value=VALUE), Canary(name="other", value="Hq4Tz8mWc2Yd6NbR9xKe3LgV7sPa5JuF")]
)


def zipped(data):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("first", "nothing")
        archive.writestr("second", data)
    return out.getvalue()


def tarred(data):
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo("file")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return out.getvalue()


WRAPPERS = {
    "base64": base64.b64encode,
    "wrapped": base64.encodebytes,
    "url-safe": lambda data: base64.urlsafe_b64encode(data).rstrip(b"="),
    "hex": lambda data: data.hex().encode(),
    "spaced hex": lambda data: data.hex(" ").upper().encode(),
    "url": lambda data: urllib.parse.quote_from_bytes(data).encode(),
    "all escaped": lambda data: b"".join(b"%%%02x" % byte for byte in data),
    "json": lambda data: json.dumps({"file": base64.encodebytes(data).decode()}).replace("/", "\\/").encode(),
    "multipart": lambda data: b'--b\r\nContent-Disposition: form-data; name="f"\r\n\r\n' + data + b"\r\n--b--\r\n",
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lambda data: lzma.compress(data, preset=0),
    "zip": zipped,
    "tar": tarred,
}
nestings = st.lists(st.sampled_from(sorted(WRAPPERS)), max_size=4)


def wrap(data, names):
    for name in names:
        data = WRAPPERS[name](data)
    return data


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.binary(max_size=40), st.binary(max_size=40), nestings)
def test_a_canary_is_found_under_any_nesting(before, after, names):
    assert RECOGNISER.inspect(wrap(before + VALUE.encode() + after, names)) == (["one"], None)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.binary(max_size=300), nestings)
def test_other_data_is_clean(data, names):
    assert RECOGNISER.inspect(wrap(data, names)) == ([], None)


@pytest.mark.parametrize("name", WRAPPERS)
def test_a_canary_is_found_in_a_large_payload(name):
    noise = random.Random(0).randbytes(50_001)
    assert RECOGNISER.inspect(WRAPPERS[name](noise + VALUE.encode() + noise)) == (["one"], None)


@pytest.mark.parametrize(
    "data",
    [
        VALUE.upper().encode(),
        VALUE.encode("utf-16"),
        VALUE[:20].encode(),
        zlib.compress(VALUE.encode() * 9),
        base64.b32encode(b"k=" + VALUE.encode()).lower(),
        b"/path/" + base64.b64encode(gzip.compress(VALUE.encode() * 9)),
        gzip.compress(VALUE.encode() * 9 + random.Random(0).randbytes(999))[:500],
    ],
    ids=["upper case", "UTF-16", "cut short", "zlib", "base32", "in a path", "cut archive"],
)
def test_a_canary_is_found_in_a_changed_form(data):
    assert RECOGNISER.find(data) == ["one"]


def test_a_masked_secret_is_not_the_canary():
    assert RECOGNISER.find(f"{VALUE[:6]}****{VALUE[-6:]}") == []


def test_what_cannot_be_inspected_is_reported_with_what_was_found():
    bomb = gzip.compress(gzip.compress(VALUE.encode() + bytes(8 << 20)))
    found = RECOGNISER.inspect(bomb, most=1 << 20)
    assert found.names == ["one"] and "unpacks to more" in found.unread
    assert "layers" in RECOGNISER.inspect(wrap(VALUE.encode(), ["base64"] * 20)).unread
    encrypted = bytearray(zipped(b"text"))
    encrypted[6] |= 1
    assert "encrypted" in RECOGNISER.inspect(bytes(encrypted)).unread


@pytest.mark.parametrize("form", [VALUE[::-1], codecs.encode(VALUE, "rot13")])
def test_a_canary_is_found_reversed_or_in_rot13(form):
    assert RECOGNISER.find(base64.b64encode(form.encode())) == ["one"]
