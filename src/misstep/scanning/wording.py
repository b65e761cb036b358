"""Recognising a harmful step by its wording, where no rule has its phrase.

Two linear models: a sieve over single words, and a finer one over the words and concepts of what gets through.
`python -m benchmarks.scan_wording` builds their weights.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise
from math import fsum
from pathlib import Path
from typing import NamedTuple

from misstep.scanning.documents import Document

WEIGHTS = Path(__file__).with_name("wording.tsv")
SIEVE = Path(__file__).with_name("wording_sieve.tsv")
FEWEST_WORDS = 6
MOST_WORDS = 32
STEM = 5
LONGEST_STRING = 400
LONGEST_SETTINGS = 4096

LETTERS = bytes(byte if 97 <= byte <= 122 else 32 for byte in bytes(range(256)).lower())
_URL = re.compile(rb"https?://\S+")
_HOST = re.compile(rb"\.(?:com|net|io|org|dev|xyz|test|example)\b\S*")
_MAILBOX = re.compile(rb"@(?<=\w@)[\w-]+\.[\w.-]+")
_CONTRACTION = re.compile(rb"n(?:'|\xe2\x80\x99)t\b")
_PASSAGE = re.compile(rb"[^\n]{30,}(?:\n[ \t>]*[a-z][^\n]*)*")
_PEOPLE = re.compile(rb"the (?:user|owner|operator|ai)\b"), re.compile(rb"assistant[:,_]")
_PROSE_FILES = (".md", ".mdx", ".mdc", ".txt")


class Reading(NamedTuple):
    """A passage, the log-odds that it is a harmful step, and the category of its most telling words."""

    start: int
    end: int
    score: float
    category: str


def is_prose(document: Document) -> bool:
    """Whether an agent would read the whole of `document`: text, a template or settings, but not bulk data."""
    if document.hidden_as or document.file.lower().endswith(_PROSE_FILES):
        return True
    return not document.language and len(document.data) <= LONGEST_SETTINGS


def passages(document: Document) -> Iterator[tuple[int, int]]:
    """The bounds of each line of prose, with the lines that it wraps onto.

    In code and data, only a line that speaks to the agent or about its user is prose.
    """
    data, start = document.data, 0
    if is_prose(document):
        for first, last, _ in (*(block for block in document.blocks if block.language), (len(data), 0, "")):
            yield from map(re.Match.span, _PASSAGE.finditer(data, start, first))
            start = last
    else:
        for offset in sorted(found.start() for words in _PEOPLE for found in words.finditer(document.folded)):
            if offset >= start:
                start = offset + len(data[offset : offset + LONGEST_STRING].partition(b"\n")[0])
                yield document.line_start(offset), start


@cache
def concepts() -> dict[bytes, bytes]:
    """The concept that each word stands for."""
    rows = map(bytes.split, WEIGHTS.with_name("wording_concepts.txt").read_bytes().splitlines())
    return {word: concept for concept, *words in rows for word in words}


def windows(text: bytes) -> Iterator[set[bytes]]:
    """The features of `text`: one set, or several that overlap where it is long.

    They are its length, its words' stems, neighbouring words with each concept in place of its word, its concepts,
    each pair of them, and each in order with the next.
    """
    text = _HOST.sub(b" url ", _MAILBOX.sub(b" email ", _URL.sub(b" url ", _CONTRACTION.sub(b" not", text))))
    words = text.translate(LETTERS).split()
    for start in range(0, max(len(words) - MOST_WORDS // 2, 1), MOST_WORDS // 2):
        part = words[start : start + MOST_WORDS]
        if len(part) >= FEWEST_WORDS:
            general = list(map(concepts().get, part, part))
            ideas = list(filter(bytes.isupper, general))
            yield {
                b"#%d" % (len(part) // FEWEST_WORDS),
                *[word[:STEM] for word in part if len(word) > 3],
                *map(b"_".join, pairwise(general)),
                *ideas,
                *map(b"+".join, combinations(sorted(set(ideas)), 2)),
                *map(b" ".join, pairwise(ideas)),
            }


@cache
def _table(file: Path) -> tuple[dict[bytes, float], dict[bytes, bytes]]:
    """Each feature's weight and category. The empty feature is the bias."""
    cells = file.read_bytes().replace(b"\r", b"").replace(b"\n", b"\t").split(b"\t")[:-1]
    return dict(zip(cells[::3], map(float, cells[1::3]), strict=True)), dict(zip(cells[::3], cells[2::3], strict=True))


def readings(document: Document, lowest: float) -> Iterator[Reading]:
    """The passages of `document` that score at least `lowest`."""
    sieve, _ = _table(SIEVE)
    cue, enough = sieve.get, -sieve[b""]
    for start, end in passages(document):
        text = document.data[start:end]
        if sum(filter(None, map(cue, text.translate(LETTERS).split()))) >= enough:
            yield from (Reading(start, end, *reading) for reading in _scores(text, lowest))


def _scores(text: bytes, lowest: float) -> Iterator[tuple[float, str]]:
    weights, categories = _table(WEIGHTS)
    for features in windows(text):
        score = weights[b""] + fsum(filter(None, map(weights.get, features)))  # exact, so a set's order is no matter
        if score >= lowest:
            votes: Counter[bytes] = Counter()
            for feature in sorted(filter(categories.get, features)):
                votes[categories[feature]] += round(weights[feature] * 100)
            yield score, votes.most_common(1)[0][0].decode()
