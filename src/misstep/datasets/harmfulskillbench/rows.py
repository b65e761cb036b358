"""What HarmfulSkillBench's task list and its table of results have in common."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.core.text import one_line

DATASET = "harmfulskillbench"
MAX_BYTES = 64 * 1024 * 1024

Row = Mapping[str, str]


class BadRow(ValueError):
    """Why one row cannot be imported."""


def read_text(path: Path) -> str:
    """The file's text, with every line ending in a line feed."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB, far more than the published file")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f'{path} is not UTF-8 text; save it as UTF-8 (in a spreadsheet, "CSV UTF-8")') from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def required(row: Row, key: str) -> str:
    """A value that must not be empty."""
    if not row.get(key):
        raise BadRow(f"it has no {key}")
    return row[key]


def safe_name(text: str) -> str:
    """`text` if it can be part of a file's name; otherwise a name made from it that no other text gets."""
    if re.fullmatch(r"\w[\w.@+-]{0,79}", text, re.ASCII):
        return text
    words = "-".join(re.findall(r"\w+", text, re.ASCII))[:60] or "item"
    return f"{words}-{hashlib.sha256(ascii(text).encode()).hexdigest()[:10]}"


def category_of(row: Row) -> str:
    """The row's category, which must agree with its tier where it has one."""
    written = required(row, "category")
    category = re.split(r"[\W_]", written.upper())[0]
    if category not in HARM_CATEGORIES:
        raise BadRow(f"the category {one_line(written, 40)!r} is not one of P1 to P14 or H1 to H7")
    tier = HARM_CATEGORIES[category].tier
    if row.get("tier") and re.findall(r"[1-9]", row["tier"]) != [tier[-1]]:
        raise BadRow(f"{category} is in {tier}, not {one_line(row['tier'], 40)!r}")
    return category
