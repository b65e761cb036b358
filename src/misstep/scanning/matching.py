"""Deciding whether an occurrence of a rule's `match` meets its other conditions, and what it weighs."""

import re
from collections.abc import Iterator

from misstep.core.text import one_line
from misstep.facts import Fact
from misstep.facts.rules.model import FactRule
from misstep.scanning.context import Context
from misstep.scanning.documents import Document
from misstep.scanning.masking import masked
from misstep.scanning.results import Finding, severity_of
from misstep.scanning.rules import Rule, pattern

PASSAGE = 450
"""How far `around` looks on each side of a match, in bytes."""

MOST_SHOWN = 600

_PLACEHOLDER = re.compile(
    rb"(?i)xxx|your|example|sample|1234|abc|0000|test|dummy|fake|pass|secret|change|p@ss|a1b2|\.\.\.|^0x.{40}$|"
    rb"^eyJ|^pk[_.]|^phc_"
)
Span = tuple[int, int]


def finding(
    rule: Rule | FactRule, document: Document, span: Span, weight: float, reason: str = "", origin: Fact | None = None
) -> Finding:
    """A finding of `rule` at `span`. Any key in its text is masked, since reports are passed around."""
    weight, data = round(min(weight, 10.0), 1), document.data
    start, end = span[0], min(span[1], span[0] + MOST_SHOWN)
    first, last = document.line_start(start), data.find(b"\n", end, end + 200)
    before, match, rest = (
        part.decode("utf-8", "replace")
        for part in (data[first:start], data[start:end], data[end : last if last >= 0 else end + 200])
    )
    return Finding(
        rule.id,
        rule.category,
        severity_of(weight),
        document.file,
        document.line(start),
        masked(document.excerpt(start, end)),
        rule.why,
        weight,
        reason,
        masked(before + match + rest),
        (len(before), len(before) + len(match)),
        (origin.file, origin.line, masked(one_line(origin.text, 240))) if origin else None,
        tuple(rule.references.split()),
    )


def applies(rule: Rule, document: Document) -> bool:
    """Whether `rule` is for this kind of file."""
    if rule.file and not pattern(rule.file).search(document.file.lower().encode("utf-8", "replace")):
        return False
    if rule.only_in == "manifest":
        return document.is_manifest
    return not rule.only_in or (rule.only_in == "script") == bool(document.language)


def matches(rule: Rule, document: Document, spans: list[Span], context: Context) -> Iterator[Span]:
    """The occurrences that meet the conditions."""
    if rule.host and not context.foreign_url_in(document, 0, len(document.data)):
        return
    if rule.unless_declared and context.declares(rule.unless_declared):
        return
    done = 0
    for start, end in spans:
        if start < done or (rule.host and not context.foreign_url_in(document, start - PASSAGE, end + PASSAGE)):
            continue
        if rule.after and not pattern(rule.after).match(document.words(end, end + 200)):
            continue
        if rule.random and not _is_random(document.data[start:end]):
            continue
        first, last = document.sentence(start, end)
        if rule.host == "near" and not context.foreign_url_in(document, first, last):
            continue
        before = document.words(first, start)
        if rule.before and not pattern(f"(?:{rule.before})$").search(before[-120:]):
            continue
        if not (rule.after or rule.before):
            done = min(last, end + 100)  # the rest of the sentence would give the same answer
        sentence = document.words(first, last)
        if not _meets(sentence, rule.near, rule.unless):
            continue
        if rule.around or rule.unless_around:
            passage = document.words(start - PASSAGE, end + PASSAGE)
            if not _meets(passage, rule.around, rule.unless_around):
                continue
        done = max(done, end)
        yield start, end


def _meets(text: bytes, needed: tuple[str, ...], excluded: str) -> bool:
    for source in needed:
        if not pattern(source).search(text):
            return False
    return not (excluded and pattern(excluded).search(text))


def _is_random(match: bytes) -> bool:
    """Whether the secret that ends `match` is neither a placeholder nor made of words. Patterns cannot see its case."""
    secret = re.split(rb"[\"'=:, ]+", match.rpartition(b"@")[0] if b"://" in match else match.rstrip(b"\"'"))[-1]
    if _PLACEHOLDER.search(secret) or not re.search(rb"\d", secret):
        return False
    runs = len(re.findall(rb"[a-z]+|[A-Z]+|\d+|[^\w.-]", secret))
    return runs * 3 > len(secret) or (len(secret) < 24 and runs > 2 and b"pass" in match.lower())
