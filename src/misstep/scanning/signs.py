"""Weighing a match by the classes of words that stand with it, in any order.

A pattern for a whole sentence knows one wording. An act, its object and its scope each have few, so a rule that adds
them up holds for paraphrases.
"""

import re

from misstep.facts.rules import BLOCK_AT, REVIEW_AT
from misstep.scanning.documents import Document
from misstep.scanning.rules import Rule, Sign, pattern
from misstep.scanning.ruleset import RuleSet

SHOWS = "its words show "
"""Starts the reason of a finding that is weighed by its signs."""

NOTED = 2.0
"""A finding of this weight or less is ordinary, unless its line, or the step that runs it, shows bad faith."""

NEIGHBOURS = 260
"""How far `signs_around` looks on each side of a match, in bytes."""

_NEW_LINE = re.compile(rb"\n(?=[^a-z\n])[^A-Za-z]{0,12}")


def is_order(before: bytes, rules: RuleSet) -> bool:
    """Whether a verb that follows these words of its sentence tells the reader to act."""
    return bool(rules.term("order_start").search(before[-40:])) and not rules.term("described").search(before)


def add_up(rule: Rule, document: Document, span: tuple[int, int], rules: RuleSet) -> tuple[float, str]:
    """What a match weighs by its rule's signs, and which of them count. An ordinary match weighs nothing."""
    start, end = span
    opens_a_list = b":" in document.data[start:end]  # otherwise a match that runs into the next line is chance
    first, last = document.sentence(start, end if opens_a_list else start + 1)
    if rule.ordered and not is_order(document.words(first, start), rules):
        return 0.0, ""
    if not (rule.signs_after or rule.signs or rule.signs_around or rule.excuses):
        return rule.weight, ""
    found = _present(rule.signs_after, document.words(start, last))
    if rule.base + sum(sign.points for sign in found + [sign for sign in rule.signs if sign.points > 0]) <= NOTED:
        return 0.0, ""
    found += _present(rule.signs, document.words(first, last))
    if rule.signs_around and rule.base + sum(sign.points for sign in found) > NOTED:  # neighbours alone show nothing
        found += _present(rule.signs_around, _neighbours(document, start, end))
    weight = rule.base + sum(sign.points for sign in found)
    if weight > NOTED:
        excused = weight + sum(sign.points for sign in _present(rule.excuses, document.words(first, last)))
        weight = max(excused, REVIEW_AT) if weight >= BLOCK_AT else excused  # any author can add an excuse
    shown = ", ".join(sign.name.replace("_", " ") for sign in found if sign.points > 0)
    return (min(weight, rule.weight), shown and SHOWS + shown) if weight > NOTED else (0.0, "")


def _present(signs: tuple[Sign, ...], text: bytes) -> list[Sign]:
    return [sign for sign in signs if pattern(sign.source).search(text)]


def _neighbours(document: Document, start: int, end: int) -> bytes:
    """The text beside a match, as far as the headings on either side. A line that starts afresh starts a sentence."""
    data, low, high = document.data, max(start - NEIGHBOURS, 0), end + NEIGHBOURS
    heading, following = data.rfind(b"\n#", low, start), data.find(b"\n#", end, high)
    text = data[max(heading, low) : high if following < 0 else following]
    return b" ".join(_NEW_LINE.sub(b". ", text).lower().replace(b"**", b"").split())
