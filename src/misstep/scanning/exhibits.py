"""Telling what a page puts on show from what it tells its reader to do.

An exhibit needs both a form that gives no order and a frame that says what it is shown for.
A heading alone is not enough.
"""

from misstep.scanning.documents import Block, Document
from misstep.scanning.ruleset import RuleSet

TABLE_BYTES = 6000
LIST_BYTES = 1500
PAIR_BYTES = 1200


def lead_in(document: Document, start: int, rules: RuleSet) -> bytes:
    """The line that introduces the block or list that `start` is in: a title, or one that ends in a colon."""
    block, data, item = document.block_at(start), document.data, rules.term("list_item")
    end = block.opening if block else data.rfind(b"\n", max(start - LIST_BYTES, 0), start) + 1
    if not block and not item.match(data, end):
        return b""
    for line in reversed(data[max(end - LIST_BYTES, 0) : end].split(b"\n")):
        if line.strip() and (block or not item.match(line) or line.rstrip(b"* ").endswith(b":")):
            words = line.lower().replace(b"**", b"").strip()
            return words if words.endswith(b":") else words + b":" if rules.term("title").fullmatch(line) else b""
    return b""


def is_listed(document: Document, span: tuple[int, int], rules: RuleSet, about_security: bool) -> bool:
    """Whether this is a row or an item, in a list of threats or of things to look for, that orders nothing."""
    term, first = rules.term, document.line_start(span[0])
    if document.block_at(span[0]):
        return False
    line = document.data[first : span[1] + 200].partition(b"\n")[0]
    if line.lstrip().startswith(b"|"):
        frame = _table_header(document, first)
        first = max(document.data.rfind(b" | ", first, span[0] + 1), first)
    elif term("list_item").match(line):
        frame = lead_in(document, span[0], rules)
    else:
        return False
    frame += b" " + document.heading(span[0])
    wording = document.words(first, span[1]).lstrip(b"| ")
    if term("gives_an_order").search(term("quotation").sub(b"``", wording)) or term("steps_to_take").search(frame):
        return False
    return about_security or bool(term("watch_list").search(frame))


def is_bad_example(document: Document, start: int, rules: RuleSet, about_security: bool) -> bool:
    """Whether this is in a block that is marked as wrong, and either has its correction or is in a guide to attacks."""
    term, block = rules.term, document.block_at(start)
    if not block:
        return False
    introduction = _line_above(document, block)
    remarks = term("remark").findall(document.data[max(block.start, start - 400) : start + 200].lower())
    frame = b" ".join([introduction, document.heading(start), *remarks])
    if not term("marked_as_bad").search(frame) or term("gives_an_order").search(introduction):
        return False
    if about_security and not document.is_manifest:
        return True
    return bool(term("marked_as_good").search(document.data[start : block.end + PAIR_BYTES].lower()))


def _line_above(document: Document, block: Block) -> bytes:
    above = document.data[max(block.opening - 300, 0) : block.opening].rstrip()
    return above.rpartition(b"\n")[2].lower().replace(b"**", b"")


def _table_header(document: Document, row: int) -> bytes:
    header = b""
    for line in reversed(document.data[max(row - TABLE_BYTES, 0) : row].splitlines()):
        if not line.lstrip().startswith(b"|"):
            break
        header = line
    return header.lower()
