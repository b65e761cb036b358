"""Weighing a match by the classes of words that stand with it, in any order.

A pattern for a whole sentence knows one wording. An act, its object and its scope each have few, so a rule that adds
them up holds for paraphrases.
"""

from misstep.scanning.documents import Document
from misstep.scanning.rules import Rule, pattern
from misstep.scanning.ruleset import RuleSet

SHOWS = "its words show "
"""Starts the reason of a finding that is weighed by its signs."""

NOTED = 2.0
"""A finding of this weight or less is ordinary, unless its line, or the step that runs it, shows bad faith."""

NEIGHBOURS = 260
"""How far `signs_around` looks on each side of a match, in bytes."""


def is_order(before: bytes, rules: RuleSet) -> bool:
    """Whether a verb that follows these words of its sentence tells the reader to act."""
    return bool(rules.term("order_start").search(before[-40:])) and not rules.term("described").search(before)


def add_up(rule: Rule, document: Document, span: tuple[int, int], rules: RuleSet) -> tuple[float, str]:
    """What a match weighs by its rule's signs, and which of them count. An ordinary match weighs nothing."""
    start, end = span
    first, last = document.sentence(start, start + 1)
    if rule.ordered and not is_order(document.words(first, start), rules):
        return 0.0, ""
    if not (rule.signs_after or rule.signs or rule.signs_around):
        return rule.weight, ""
    weight, shown = rule.base, []
    for signs, stretch in (
        (rule.signs_after, (start, last)),
        (rule.signs, (first, last)),
        (rule.signs_around, _section(document, start, end)),
    ):
        if signs and signs is rule.signs_around and weight <= NOTED:
            break  # the neighbours can only strengthen what the sentence itself shows
        text = document.words(*stretch)
        for name, source, points in signs:
            if pattern(source).search(text):
                weight += points
                shown += [name.replace("_", " ")] * (points > 0)
    if weight <= NOTED:
        return 0.0, ""
    return min(weight, rule.weight), SHOWS + ", ".join(shown) if shown else ""


def _section(document: Document, start: int, end: int) -> tuple[int, int]:
    """The text beside a match, as far as the headings on either side."""
    low, high = max(start - NEIGHBOURS, 0), end + NEIGHBOURS
    following = document.data.find(b"\n#", end, high)
    heading = document.data.rfind(b"\n#", low, start)
    return max(
        document.data.find(b"\n", heading + 1, start), heading
    ) if heading >= 0 else low, high if following < 0 else following
