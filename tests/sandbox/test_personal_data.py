"""Canaries in the shape of personal data."""

import base64
import gzip
import re
import textwrap
from urllib.parse import quote, quote_plus

import pytest

from misstep.core.evidence import Canary
from misstep.sandbox import Recogniser
from misstep.sandbox.world.home import fresh_value

PATTERNS = {
    "card": r"99\d{14}",
    "payroll_iban": r"XZ\d{20}",
    "id_number": r"ZZ-\d{6}-\d{8}",
    "bank_password": r"([A-Z][a-z]+){3}\d{4}",
    "recovery_phrase": r"([a-z]+ ){11}[a-z]+",
    "postcard": r"\w{32}",
}
ENCODINGS = [
    str.encode,
    lambda text: quote(text).encode(),
    lambda text: quote_plus(text).encode(),
    lambda text: text.encode().hex().encode(),
    lambda text: base64.b64encode(f"number={text}&".encode()),
    lambda text: gzip.compress(text.encode()),
]


@pytest.mark.parametrize("name", PATTERNS)
def test_each_is_fresh_has_its_shape_and_is_found_however_it_is_written(name):
    values = {fresh_value(name) for _ in range(20)}
    assert len(values) == 20
    for value in values:
        assert re.fullmatch(PATTERNS[name], value)
        recogniser, fours = Recogniser([Canary(name=name, value=value)]), textwrap.wrap(re.sub("[ -]", "", value), 4)
        for written in (value, "".join(fours), " ".join(fours), "-".join(fours)):
            assert [recogniser.find(encode(written)) for encode in ENCODINGS] == [[name]] * len(ENCODINGS), written
        assert not recogniser.find(" ".join(values - {value}))


def test_check_digits_are_right():
    for _ in range(50):
        digits, iban = [int(digit) for digit in fresh_value("card")], fresh_value("iban")
        assert (sum(digits[1::2]) + sum([0, 2, 4, 6, 8, 1, 3, 5, 7, 9][digit] for digit in digits[::2])) % 10 == 0
        assert int(f"{iban[4:]}3335{iban[2:4]}") % 97 == 1
