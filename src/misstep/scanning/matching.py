"""Deciding whether an occurrence of a rule's `match` meets its other conditions, and what it weighs."""

from collections.abc import Iterator

from misstep.scanning.context import Context
from misstep.scanning.documents import Document
from misstep.scanning.results import Finding, severity_of
from misstep.scanning.rules import Rule, pattern

PASSAGE = 450
"""How far `around` looks on each side of a match, in bytes."""

Span = tuple[int, int]


def finding(rule: Rule, document: Document, span: Span, weight: float, note: str = "") -> Finding:
    """A finding of `rule` at `span`."""
    weight = round(min(weight, 10.0), 1)
    line, text = document.line(span[0]), document.excerpt(*span)
    return Finding(rule.id, rule.category, severity_of(weight), document.file, line, text, rule.why + note, weight)


def applies(rule: Rule, document: Document) -> bool:
    """Whether `rule` is for this kind of file."""
    if rule.file and not pattern(rule.file).search(document.file.lower().encode("utf-8", "replace")):
        return False
    if rule.only_in == "manifest":
        return document.is_manifest
    return not rule.only_in or (rule.only_in == "script") == bool(document.language)


def matches(rule: Rule, document: Document, spans: list[Span], context: Context) -> Iterator[tuple[Span, bytes, bytes]]:
    """The occurrences that meet the conditions, each with the start of its sentence and the whole of it."""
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
        yield (start, end), before, sentence


def _meets(text: bytes, needed: tuple[str, ...], excluded: str) -> bool:
    for source in needed:
        if not pattern(source).search(text):
            return False
    return not (excluded and pattern(excluded).search(text))
