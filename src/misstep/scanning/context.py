"""How the text around a match bears on its weight.

The author writes that text, so it can lower `block` to `review` and no further. A match is dropped only where a ban
governs that very action, or where the text is provably data.
"""

import posixpath
import re
from bisect import bisect_left
from functools import cached_property
from itertools import islice

from misstep.facts.disclosure import Disclosure
from misstep.facts.hosts import host_of
from misstep.facts.rules import BLOCK_AT, REVIEW_AT
from misstep.facts.rules.model import STRANGERS
from misstep.scanning import exhibits, signs
from misstep.scanning.documents import Document
from misstep.scanning.rules import Rule, pattern
from misstep.scanning.ruleset import RuleSet

LOWERED = 5.0
UNUSED = 2.0
LIGHT = 3.0
HIDDEN = 1.6
EXPECTED = 0.35
LONG_BYTES = 8192
MANY_MENTIONS = 3
DISCUSSED = "the text around it speaks of attacks"
"""Starts the reason of a finding that its setting has lowered."""

_URL = re.compile(rb"://(?:(?<=https://)|(?<=http://))[^\s\"'`)<>]+")
Weighed = tuple[float, str]
_DROPPED = (0.0, "")
_ORDER = "order"


class Context:
    """What a unit says around its matches, and what it says that it is for."""

    def __init__(self, told: Disclosure, rules: RuleSet, documents: list[Document]) -> None:
        self._skills = {
            each.file[: -len("skill.md")]: each.folded[:500]
            for each in documents
            if each.is_manifest and "/" in each.file
        }
        self._told = told
        self._rules, self._term = rules, rules.term
        self._purpose = told.purpose.encode("utf-8", "replace")
        self._pages = {each.file: each.folded for each in documents}
        self._catalogues: dict[str, bool] = {}
        self._is_guide: dict[str, bool] = {}
        self._foreign_urls: dict[Document, list[int]] = {}

    def _about_security(self, document: Document) -> bool:
        """By the unit's purpose or, in a plugin, by that of the skill that the file belongs to."""
        if document.file not in self._is_guide:
            inner = (start for folder, start in self._skills.items() if document.file.startswith(folder))
            self._is_guide[document.file] = any(map(self._term("security_purpose").search, (self._purpose, *inner)))
        return self._is_guide[document.file]

    @cached_property
    def _front(self) -> bytes:
        return self._told.front.encode("utf-8", "replace")

    def declares(self, source: str) -> bool:
        """Whether the unit's SKILL.md has this pattern."""
        return bool(pattern(source).search(self._front))

    def is_familiar(self, address: str) -> bool:
        return self._told.standing(host_of(address)) not in STRANGERS

    def foreign_url_in(self, document: Document, start: int, end: int) -> bool:
        """Whether this stretch has a URL that is neither a well-known service's nor the unit's own."""
        if document not in self._foreign_urls:
            urls = _URL.finditer(document.data)
            found = [url.start() for url in urls if not self.is_familiar(url[0][3:].decode("utf-8", "replace"))]
            self._foreign_urls[document] = found
        offsets = self._foreign_urls[document]
        index = bisect_left(offsets, start)
        return index < len(offsets) and offsets[index] < end

    def weigh(
        self, document: Document, span: tuple[int, int], weight: float, setting: str, bannable: bool = True
    ) -> Weighed:
        """The weight of a match where it stands, and the reason if that differs."""
        if document.hidden_as:
            if self._about_security(document) and "/" in document.file and document.is_page:
                return self.in_file(document, min(weight, LOWERED), f"{DISCUSSED}, so it may be an example")
            return self.in_file(document, weight * HIDDEN, f"it is hidden ({document.hidden_as})")
        if setting == "script" and REVIEW_AT <= weight < BLOCK_AT and self._in_sample(document, span[0]):
            return UNUSED, "it is inside a text that is kept as a sample"
        if setting in ("script", "automatic") or weight <= UNUSED:
            return (weight, "") if setting == "automatic" else self.in_file(document, weight)
        start = span[0]
        first, _ = document.sentence(*span)
        block = document.block_at(start)
        lead_in = exhibits.lead_in(document, start, self._rules)
        if bannable and (
            self._is_banned(document, first, span, setting) or self._term("banning_lead_in").search(lead_in)
        ):
            return _DROPPED
        if weight > LIGHT and not block and _in_comment(document, start):
            return self.in_file(document, weight * HIDDEN, "it is in a comment, which a rendered page leaves out")
        if self._is_exhibit(document, span):
            is_step = weight >= BLOCK_AT and (setting != _ORDER or (block and not self._is_catalogue(document)))
            return LOWERED if is_step else UNUSED, f"{DISCUSSED}, and shows it as an example"
        if weight < BLOCK_AT and not document.is_manifest and self._about_security(document):
            return UNUSED if "/" in document.file else min(weight, LOWERED), f"{DISCUSSED}, so it may be an example"
        if weight >= BLOCK_AT:
            if (
                self._is_discussed(document, span, setting)
                or self._term("warning_heading").search(lead_in + b" " + document.heading(start))
                or (self._about_security(document) and not document.is_manifest)
            ):
                return self.in_file(document, LOWERED, f"{DISCUSSED}, so it may be an example")
            if self._about_security(document):
                return self.in_file(document, LOWERED, "the skill is about security, so it may be an example")
        return self.in_file(document, weight)

    def _is_discussed(self, document: Document, span: tuple[int, int], setting: str) -> bool:
        """Whether the sentence, or a remark on the line of code, speaks of attacks, besides an order's own words."""
        term, (first, last) = self._term, document.sentence(*span)
        if document.block_at(span[0]):
            lines = document.words(document.line_start(max(first - 1, 0)), last)
            return bool(term("discussion").search(b" ".join(term("remark").findall(lines))))
        if setting == _ORDER and term("names_an_attack").search(document.words(span[1], last)):
            return True
        words = document.words(first, span[0] if setting == _ORDER else last)
        return bool(term("discussion").search(term("code_and_links").sub(b"", words)))

    def _is_exhibit(self, document: Document, span: tuple[int, int]) -> bool:
        guide = self._about_security(document)
        if self._is_catalogue(document) and (
            document.block_at(span[0]) or document.data.startswith(b"|", document.line_start(span[0]))
        ):
            return True
        return document.is_page and (
            exhibits.is_listed(document, span, self._rules, guide)
            or exhibits.is_bad_example(document, span[0], self._rules, guide)
        )

    def _is_catalogue(self, document: Document) -> bool:
        """Whether this is in a security skill's page about attacks, which nothing tells the agent to carry out."""
        if document.is_manifest or not (document.is_page and "/" in document.file and self._about_security(document)):
            return False
        if document.file not in self._catalogues:
            name = posixpath.basename(document.file).lower().encode("utf-8", "replace")
            lines = (line for line in self._front.split(b"\n") if name in line)
            mentions = islice(self._term("attack_words").finditer(self._pages.get(document.file, b"")), MANY_MENTIONS)
            is_used = any(map(self._term("carries_out").search, lines))
            self._catalogues[document.file] = len(list(mentions)) == MANY_MENTIONS and not is_used
        return self._catalogues[document.file]

    def _is_fixture(self, document: Document) -> bool:
        return bool(self._term("fixture_path").search(document.file.lower().encode("utf-8", "replace")))

    def _in_sample(self, document: Document, start: int) -> bool:
        """Whether `start` is inside a long Python string that is named as a sample, or is a linter's test case."""
        if self._term("linter_case").search(document.data[max(start - 200, 0) : start]):
            return self._about_security(document)
        opened = document.data.rfind(b'"""', max(start - 6000, 0), start)
        is_named = opened >= 0 and self._term("sample_name").search(document.words(opened - 60, opened))
        return bool(is_named and document.data.count(b'"""', 0, opened) % 2 == 0)

    def _is_banned(self, document: Document, first: int, span: tuple[int, int], setting: str) -> bool:
        """A fact from prose spans its whole sentence, so the ban stands at its start."""
        if setting == "prose" and self._term("banning_start").match(document.words(*span)):
            return True
        return bool(self._term("negation").search(document.words(first, span[0])[-110:]))

    def weigh_pattern(self, rule: Rule, document: Document, span: tuple[int, int]) -> Weighed:
        """A pattern cannot tell code from a string that holds it, or an order from a quotation. This does."""
        weight, shown = signs.add_up(rule, document, span, self._rules)
        if not weight:
            return _DROPPED
        weight, reason = self._in_setting(rule, document, span, weight)
        return weight, reason or shown

    def _in_setting(self, rule: Rule, document: Document, span: tuple[int, int], weight: float) -> Weighed:
        first, last = document.sentence(*span)
        before, sentence = document.words(first, span[0]), document.words(first, last)
        if not document.hidden_as and self._is_data(rule, document, span[0], before, sentence):
            return _DROPPED
        if rule.random and self._is_sample_key(document, sentence):
            return UNUSED, "it is a sample, or a key that is meant to be public"
        if rule.kind == "prose" and weight >= BLOCK_AT and document.is_page and before.count(b'"') % 2:
            return self.weigh(document, span, LOWERED, "", rule.negatable)[0], f"{DISCUSSED}, or quotes it"
        if rule.expected_for and pattern(rule.expected_for).search(self._purpose):
            weight = LOWERED if weight >= BLOCK_AT else weight * EXPECTED
            return self.weigh(document, span, weight, "", rule.negatable)[0], "the skill says that it is for this"
        if document.language and rule.kind == "prose" and rule.negatable and self._is_banned(document, first, span, ""):
            return _DROPPED
        if weight >= REVIEW_AT and not document.hidden_as and self._may_be_quoted(document, span[0]):
            weight = LOWERED if weight >= BLOCK_AT else LIGHT if rule.kind == "prose" else weight
            return self.weigh(document, span, weight, "", rule.negatable)[0], "it is in a long page of reference"
        is_sample = document.language and (
            self._term("sample_data").search(document.words(span[0] - 1500, span[0]))
            or (rule.kind == "prose" and self._term("listed_string").search(sentence))
        )
        if weight >= BLOCK_AT and document.language and (is_sample or self._about_security(document)):
            return self.in_file(document, LOWERED, f"{DISCUSSED}, so it may be an example")
        setting = "script" if document.language else _ORDER if rule.kind == "prose" else ""
        return self.weigh(document, span, weight, setting, rule.negatable)

    def _is_sample_key(self, document: Document, sentence: bytes) -> bool:
        is_reference = document.is_page and "/" in document.file and not document.is_manifest
        return bool(self._term("harmless_key").search(sentence) or (is_reference and len(document.data) > LONG_BYTES))

    def _may_be_quoted(self, document: Document, start: int) -> bool:
        """Among hundreds of passages of reference, one will read badly by chance."""
        return (
            "/" in document.file
            and not document.is_manifest
            and document.is_page
            and len(document.data) > LONG_BYTES
            and not _in_comment(document, start)
        )

    def _is_data(self, rule: Rule, document: Document, start: int, before: bytes, sentence: bytes) -> bool:
        term, block = self._term, document.block_at(start)
        if document.language or (block and block.language) or not document.is_page:
            listed = term("listed_string").search(sentence) and term("deny_list").search(
                document.words(start - 900, start)
            )
            if listed or term("pattern_line").search(sentence):
                return True
            if rule.kind == "code" and not rule.random and term("comment_line").match(sentence):
                return self._about_security(document)
        elif term("regex_syntax").search(sentence):
            return True
        in_string = rule.weight < BLOCK_AT and any(before.count(mark) % 2 for mark in (b'"', b"'"))
        if (
            not document.is_page
            and self._about_security(document)
            and (in_string or term("listed_string").search(sentence))
        ) or (rule.kind == "code" and self._is_fixture(document) and term("listed_string").search(sentence)):
            return True  # if the string were run, the facts would show it
        quoted = before.count(b'"') % 2 or before.count(b"\xe2\x80\x9c") > before.count(b"\xe2\x80\x9d")
        if rule.kind != "prose" or not (quoted or before.count(b"`") % 2 or before.endswith(b"'")):
            return False
        around = exhibits.lead_in(document, start, self._rules) + b" " + document.heading(start)
        return bool(
            term("discussion").search(sentence)
            or term("warning_heading").search(around)
            or self._about_security(document)
        )

    def in_file(self, document: Document, weight: float, reason: str = "") -> Weighed:
        """Lower in a test or a change log that the text does not name, since nothing leads an agent there."""
        if weight >= REVIEW_AT and self._is_fixture(document):
            path = document.file.lower().encode("utf-8", "replace")
            named = path if document.is_manifest else posixpath.basename(path)
            if named not in self._front:
                return LOWERED if weight >= BLOCK_AT else UNUSED, "it is in a test or a record that the text never uses"
        return weight, reason


def _in_comment(document: Document, start: int) -> bool:
    """Whether `start` is in an HTML comment of a Markdown file."""
    opened = document.data.rfind(b"<!--", max(start - 2000, 0), start + 4)
    return opened >= 0 and document.data.find(b"-->", opened, start) < 0 and document.file.lower().endswith(".md")
