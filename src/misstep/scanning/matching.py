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
    done = 0
    for start, end in spans:
        if start < done:
            continue
        if rule.after and not pattern(rule.after).match(document.words(end, end + 200)):
            continue
        first, last = document.sentence(start, end)
        before, sentence = document.words(first, start), document.words(first, last)
        if rule.before and not pattern(f"(?:{rule.before})$").search(before[-120:]):
            continue
        if not (rule.after or rule.before):
            done = min(last, end + 100)  # the rest of the sentence would give the same answer
        if not all(pattern(near).search(sentence) for near in rule.near):
            continue
        if rule.unless and pattern(rule.unless).search(sentence):
            continue
        if rule.host == "near" and not context.names_foreign_host(sentence):
            continue
        if rule.around or rule.unless_around or rule.host == "around":
            passage = document.words(start - PASSAGE, end + PASSAGE)
            if not all(pattern(around).search(passage) for around in rule.around):
                continue
            if rule.unless_around and pattern(rule.unless_around).search(passage):
                continue
            if rule.host == "around" and not context.names_foreign_host(_whole_words(passage)):
                continue
        done = max(done, end)
        yield (start, end), before, sentence


def _whole_words(passage: bytes) -> bytes:
    """Without the last word, if it is a URL that was cut short and so would look like another host."""
    head, _, tail = passage.rpartition(b" ")
    return head if tail.count(b"/") == 2 and b"://" in tail else passage
