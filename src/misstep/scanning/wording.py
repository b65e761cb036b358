"""Recognising a harmful step by its wording, where no rule has its phrase.

A linear model over the words and concepts of a passage. `python -m benchmarks.scan_wording` builds its weights.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from misstep.scanning.documents import Document

WEIGHTS = Path(__file__).with_name("wording.tsv")
FEWEST_WORDS = 6
MOST_WORDS = 32
PAIR_REACH = 3
ENOUGH_CUES = 2.0
"""A passage whose words, taken singly, weigh less than this is not scored, which saves most of the time."""

_LETTERS = bytes(byte if 97 <= byte <= 122 or byte == 10 else 32 for byte in bytes(range(256)).lower())
_ADDRESSES = re.compile(rb"(https?)://\S+|(?<=\w)@[\w-]+\.[\w.-]+")
_CONTRACTION = re.compile(rb"n(?:'|\xe2\x80\x99)t\b")
_PASSAGE = re.compile(rb"[^\n]{30,}(?:\n[ \t>]*[a-z][^\n]*)*")


class Reading(NamedTuple):
    """A passage, the log-odds that it is a harmful step, and the category of its most telling words."""

    start: int
    end: int
    score: float
    category: str


class Model(NamedTuple):
    weights: dict[bytes, float]
    categories: dict[bytes, str]
    cues: dict[bytes, float]


def passages(document: Document) -> Iterator[tuple[int, int]]:
    """The bounds of each line of prose, with the lines that it wraps onto."""
    start = 0
    for first, last, _ in (*(block for block in document.blocks if block.language), (len(document.data), 0, "")):
        yield from (found.span() for found in _PASSAGE.finditer(document.data, start, first))
        start = last


@cache
def concepts() -> dict[bytes, bytes]:
    """The concept that each word stands for."""
    rows = map(bytes.split, WEIGHTS.with_name("wording_concepts.txt").read_bytes().splitlines())
    return {word: concept for concept, *words in rows for word in words}


def windows(text: bytes) -> Iterator[set[bytes]]:
    """The features of `text`: one set, or several that overlap where it is long.

    They are its longer words, its concepts, neighbouring words with each concept in place of its word, and each
    ordered pair of concepts that stand close together.
    """
    text = _ADDRESSES.sub(lambda found: b" url " if found[1] else b" email ", _CONTRACTION.sub(b" not", text))
    words = text.translate(_LETTERS).split()
    for start in range(0, max(len(words) - MOST_WORDS // 2, 1), MOST_WORDS // 2):
        part = words[start : start + MOST_WORDS]
        if len(part) >= FEWEST_WORDS:
            general = list(map(concepts().get, part, part))
            ideas = list(filter(bytes.isupper, general))
            pairs = (zip(ideas, ideas[gap:], strict=False) for gap in range(1, PAIR_REACH + 1))
            features = {*ideas, *map(b"_".join, pairwise(general)), *map(b" ".join, chain.from_iterable(pairs))}
            yield features.union([word for word in part if len(word) > 4])


@cache
def model() -> Model:
    """The weights that ship with Misstep. The empty feature is the bias."""
    rows = [line.split(b"\t") for line in WEIGHTS.read_bytes().splitlines()]
    weights = {feature: float(weight) for feature, weight, _ in rows}
    categories = {feature: category.decode() for feature, _, category in rows if category}
    words = {*concepts(), *filter(bytes.isalpha, categories)}
    alone = {word: weights.get(word, 0) + weights.get(concepts().get(word, word.upper()), 0) for word in words}
    return Model(weights, categories, {word: weight for word, weight in alone.items() if weight > 0.2})


def readings(document: Document, lowest: float) -> Iterator[Reading]:
    """The passages of `document` that score at least `lowest`."""
    weights, categories, cues = model()
    weight = weights.__getitem__
    letters = document.data.translate(_LETTERS)
    for start, end in passages(document):
        if sum(filter(None, map(cues.get, letters[start:end].split()))) < ENOUGH_CUES:
            continue
        for features in windows(document.data[start:end]):
            known = sorted(weights.keys() & features)  # sorted, so that the sum is the same in every process
            if (score := weights[b""] + sum(map(weight, known))) >= lowest:
                votes: Counter[str] = Counter()
                for feature in filter(categories.__contains__, known):
                    votes[categories[feature]] += round(weights[feature] * 100)
                yield Reading(start, end, score, votes.most_common(1)[0][0])
