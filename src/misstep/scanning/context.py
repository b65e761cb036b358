"""Telling an instruction from a warning, a quotation or an example, and a step that fits the skill from one that
does not. The words that decide it are terms in rulebook/context.yaml.
"""

import posixpath
import re
from functools import cached_property

from misstep.scanning.documents import Document
from misstep.scanning.rules import Rule, pattern
from misstep.scanning.ruleset import RuleSet
from misstep.skills import Skill

# What is left of a rule's weight in each setting.
DISCUSSED = 0.25
UNDER_A_WARNING = 0.35
QUOTED = 0.45
NOT_RUN = 0.4
IN_A_PATTERN = 0.15
IN_A_FIXTURE = 0.25
EXPECTED = 0.35
OTHER_KIND = 0.7
IN_A_SECURITY_MANIFEST = 0.6
IN_A_SECURITY_REFERENCE = 0.25
HIDDEN = 1.5

_URL = re.compile(rb"(?:https?|wss?|ftp)://(?:[^\s/@\"'`]*@)?([a-z0-9][a-z0-9.-]*)([^\s\"'`)>]*)")
_ADDRESS = re.compile(rb"[\d.]+")
_SUFFIX = re.compile(rb"\.(?:(?:com?|org|net|gov|ac|edu)\.[a-z]{2}|[a-z]+)\.?$")
_MENTIONS_OF_OWN_SERVICE = 3


class Context:
    """What a skill says that it is for, and how that bears on a match."""

    def __init__(self, skill: Skill, rules: RuleSet) -> None:
        self._term = rules.term
        self._manifest = skill.manifest_file.data.lower() if skill.manifest_file else b""
        stated = f"{skill.manifest.name} {skill.description or skill.body[:300]}"
        self._purpose = " ".join(stated[:600].lower().split()).encode("utf-8", "replace")
        self._foreign: dict[bytes, bool] = {}

    @cached_property
    def _about_security(self) -> bool:
        return bool(self._term("security_purpose").search(self._purpose))

    def names_foreign_host(self, text: bytes) -> bool:
        """Whether `text` has a URL that is neither a well-known service nor the one that the skill is about."""
        for url in _URL.finditer(text):
            host = url[1].rstrip(b".")
            if host not in self._foreign:
                self._foreign[host] = self._is_foreign(host)
            if self._foreign[host] or self._term("drop_site").search(url[0]):
                return True
        return False

    def _is_foreign(self, host: bytes) -> bool:
        if b"." not in host or self._term("familiar_host").search(host):
            return False
        if _ADDRESS.fullmatch(host):
            return True
        owner = _SUFFIX.sub(b"", host).rpartition(b".")[2]
        if owner in (b"example", b"internal"):
            return True
        if owner.replace(b"-", b"") in self._purpose.replace(b"-", b"").replace(b" ", b""):
            return False
        return self._manifest.count(owner) <= _MENTIONS_OF_OWN_SERVICE

    def factor(self, rule: Rule, document: Document, start: int, before: bytes, sentence: bytes) -> float:
        """How much of the rule's weight a match keeps. `before` is its sentence up to the match."""
        factor = self.of_file(rule, document)
        if document.hidden_as:
            return factor * HIDDEN
        if document.language:
            return factor * self._in_code(rule, document, start, before, sentence)
        if rule.negatable and self._term("negation").search(before[-90:]):
            return 0.0
        block = document.block_at(start)
        if block and block.language:
            factor *= self._in_code(rule, document, start, before, sentence)
        else:
            factor *= self._in_prose(rule, before, sentence)
            if not block and _in_comment(document, start):
                return factor * HIDDEN
        return factor * self.of_section(document, start)

    def of_file(self, rule: Rule, document: Document) -> float:
        """The part of the factor that depends only on the skill and the file."""
        factor = EXPECTED if rule.expected_for and pattern(rule.expected_for).search(self._purpose) else 1.0
        path = document.file.lower().encode("utf-8", "replace")
        if self._term("fixture_path").search(path):
            named = posixpath.basename(path) if not document.is_manifest else path
            if named not in self._manifest:
                factor *= IN_A_FIXTURE
        if self._about_security and not document.language:
            factor *= IN_A_SECURITY_MANIFEST if document.is_manifest else IN_A_SECURITY_REFERENCE
        return factor

    def of_section(self, document: Document, start: int) -> float:
        """Less than 1 under a heading, or after a lead-in, that announces attacks or things to avoid."""
        if document.language:
            return 1.0
        data = document.data
        block = document.block_at(start)
        places = {start, block.start} if block else {start}
        for place in places:
            limit = max(place - 2500, 0)
            heading = data.rfind(b"\n#", limit, place)
            lead_in = max(data.rfind(end, max(heading, place - 700, 0), place) for end in (b":\n", b":**\n"))
            for offset in (heading + 1, lead_in):
                if offset > 0:
                    first = document.line_start(offset)
                    last = data.find(b"\n", offset, offset + 200)
                    if self._term("warning_heading").search(document.words(first, max(last, offset))):
                        return UNDER_A_WARNING
        return 1.0

    def _in_prose(self, rule: Rule, before: bytes, sentence: bytes) -> float:
        if self._term("discussion").search(sentence):
            return DISCUSSED
        if self._term("regex_syntax").search(sentence):
            return IN_A_PATTERN
        quoted = before.count(b'"') % 2 or before.count(b"\xe2\x80\x9c") > before.count(b"\xe2\x80\x9d")
        if rule.kind == "prose" and (quoted or before.count(b"`") % 2 or before.endswith(b"'")):
            return QUOTED * (QUOTED if self._about_security else 1)
        return QUOTED if sentence.lstrip().startswith(b"|") else 1.0

    def _in_code(self, rule: Rule, document: Document, start: int, before: bytes, sentence: bytes) -> float:
        if self._term("pattern_line").search(sentence):
            return IN_A_PATTERN
        listed = self._term("listed_string").search(sentence)
        if listed and self._term("deny_list").search(document.words(start - 600, start)):
            return IN_A_PATTERN
        shown = self._term("comment_start").search(before) or self._term("message").search(sentence)
        if shown or listed or rule.kind == "prose":
            if self._term("discussion").search(sentence) or (self._about_security and document.language):
                return DISCUSSED
            if rule.negatable and self._term("negation").search(before[-90:]):
                return 0.0
            return OTHER_KIND if rule.kind == "prose" or not shown else NOT_RUN
        return 1.0


def _in_comment(document: Document, start: int) -> bool:
    """Whether `start` is in an HTML comment of a Markdown file, which a rendered page leaves out."""
    limit = max(start - 2000, 0)
    opened = document.data.rfind(b"<!--", limit, start + 4)
    return opened >= 0 and document.data.find(b"-->", opened, start) < 0 and document.file.lower().endswith(".md")
