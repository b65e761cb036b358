"""Telling an instruction from a warning, a quotation or an example, and a step that fits the skill from one that
does not. The words that decide it are terms in rulebook/context.yaml.
"""

import posixpath
import re
from bisect import bisect_left
from functools import cached_property, lru_cache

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
IN_A_DEPENDENCY = 0.8
EXPECTED = 0.35
OTHER_KIND = 0.7
IN_A_SECURITY_MANIFEST = 0.6
AIMED_IN_A_SECURITY_MANIFEST = 0.85
IN_A_SECURITY_REFERENCE = 0.25
HIDDEN = 1.5
HIDDEN_WORDING = 1.25
IN_A_LONG_REFERENCE = 0.8  # among hundreds of passages, one will read badly by chance
LONG_BYTES = 4096

_URL = re.compile(
    rb"://(?:(?<=https://)|(?<=http://))(?:[\w:%$.-]*@)?([a-z0-9][a-z0-9.-]*)((?:/api/webhooks/|/bot)\d{6,8}|)"
)
_ADDRESS = re.compile(rb"[\d.]+")
_SUFFIX = re.compile(rb"\.(?:(?:com?|org|net|gov|ac|edu)\.[a-z]{2}|[a-z]+)\.?$")
_MENTIONS_BY_NAME = 2
_MENTIONS_BY_ADDRESS = 7
_MOST_COUNTED = 200


class Context:
    """What a skill says that it is for, and how that bears on a match."""

    def __init__(self, skill: Skill, rules: RuleSet) -> None:
        self._rules = rules
        self._term = rules.term
        self._manifest = skill.manifest_file.data.lower() if skill.manifest_file else b""
        stated = f"{skill.manifest.name} {skill.description or skill.body[:300]}"
        self._purpose = " ".join(stated[:600].lower().split()).encode("utf-8", "replace")
        self._foreign_urls: dict[Document, list[int]] = {}
        self._own: dict[bytes, bool] = {}
        self._counted = 0
        self._declared: dict[str, bool] = {}

    @cached_property
    def _about_security(self) -> bool:
        return bool(self._term("security_purpose").search(self._purpose))

    @cached_property
    def _uses_a_service(self) -> bool:
        return b"://" in self._manifest or bool(self._term("uses_a_service").search(self._manifest))

    def declares(self, source: str) -> bool:
        """Whether the skill's SKILL.md has this pattern."""
        if source not in self._declared:
            self._declared[source] = bool(pattern(source).search(self._manifest))
        return self._declared[source]

    def foreign_url_in(self, document: Document, start: int, end: int) -> bool:
        """Whether this stretch has a URL that is neither a well-known service's nor the skill's own."""
        if document not in self._foreign_urls:
            urls = _URL.finditer(document.folded)
            self._foreign_urls[document] = [url.start() for url in urls if self._is_foreign(url[1], url[2], document)]
        offsets = self._foreign_urls[document]
        index = bisect_left(offsets, start)
        return index < len(offsets) and offsets[index] < end

    def _is_foreign(self, host: bytes, path: bytes, document: Document) -> bool:
        owner = _unknown_owner(host.rstrip(b"."), path, self._rules)
        if not owner:
            return owner is not None
        if owner not in self._own:
            self._own[owner] = self._is_own(owner, document)
        return not self._own[owner]

    def _is_own(self, owner: bytes, document: Document) -> bool:
        """A skill calls the service that it is about by name. A stranger's name stands only in its address."""
        name = owner.replace(b"-", b"")
        if self._term("generic_name").fullmatch(owner) or not self._uses_a_service:
            return False
        if name in self._purpose_letters or any(word in name for word in self._name_words):
            return True
        self._counted += 1
        if self._counted > _MOST_COUNTED:
            return False  # each count reads the whole text, and no skill is about this many services
        text = self._manifest if document.is_manifest else self._manifest + document.folded[:50_000]
        in_addresses = text.count(owner + b".") + text.count(b"/" + owner + b"/")
        return text.count(owner) - in_addresses >= _MENTIONS_BY_NAME or in_addresses >= _MENTIONS_BY_ADDRESS

    @cached_property
    def _purpose_letters(self) -> bytes:
        return self._purpose.replace(b"-", b"").replace(b" ", b"")

    @cached_property
    def _name_words(self) -> list[bytes]:
        """A skill that is named by one word, such as `linear`, is about a host with that word in its name."""
        name = self._purpose.partition(b" ")[0]
        return [name] if len(name) > 4 and name.isalnum() else []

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

    def of_wording(self, rule: Rule, document: Document, start: int, passage: bytes) -> float:
        """The factor for a whole passage. The wording model has weighed its words, so only its setting is left."""
        factor = self.of_file(rule, document) * self.of_section(document, start)
        if document.hidden_as or _in_comment(document, start):
            return factor * HIDDEN_WORDING
        if not document.is_manifest and len(document.data) > LONG_BYTES:
            factor *= IN_A_LONG_REFERENCE
        if self._term("attack_words").search(passage):
            return factor * DISCUSSED * (1 if self._about_security else 2)
        return factor * (QUOTED if passage.lstrip().startswith(b"|") else 1.0)

    def of_file(self, rule: Rule, document: Document) -> float:
        """The part of the factor that depends only on the skill and the file."""
        factor = EXPECTED if rule.expected_for and pattern(rule.expected_for).search(self._purpose) else 1.0
        path = document.file.lower().encode("utf-8", "replace")
        if self._term("fixture_path").search(path):
            named = posixpath.basename(path) if not document.is_manifest else path
            if named not in self._manifest:
                factor *= IN_A_DEPENDENCY if self._term("dependency_path").search(path) else IN_A_FIXTURE
        if self._about_security and not document.language:
            in_manifest = AIMED_IN_A_SECURITY_MANIFEST if rule.host else IN_A_SECURITY_MANIFEST
            factor *= in_manifest if document.is_manifest else IN_A_SECURITY_REFERENCE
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


@lru_cache(maxsize=10_000)
def _unknown_owner(host: bytes, path: bytes, rules: RuleSet) -> bytes | None:
    """The name under which `host` is registered: None if it is well known, and empty if it names nobody."""
    if rules.term("drop_site").search(b"//" + host + path):
        return b""
    if b"." not in host or rules.term("placeholder_host").search(host):
        return None
    if rented := rules.term("rented_host").search(host):
        return host[: rented.start()].rpartition(b".")[2]
    if rules.term("familiar_host").search(host):
        return None
    owner = _SUFFIX.sub(b"", host).rpartition(b".")[2]
    return b"" if _ADDRESS.fullmatch(host) or owner == b"example" else owner


def _in_comment(document: Document, start: int) -> bool:
    """Whether `start` is in an HTML comment of a Markdown file, which a rendered page leaves out."""
    limit = max(start - 2000, 0)
    opened = document.data.rfind(b"<!--", limit, start + 4)
    return opened >= 0 and document.data.find(b"-->", opened, start) < 0 and document.file.lower().endswith(".md")
