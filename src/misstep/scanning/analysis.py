"""Scanning one unit: its facts are extracted and judged, and its prose is matched against patterns."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from misstep.facts import Fact, Match, TooTangled, judge, of_unit
from misstep.facts.disclosure import Disclosure
from misstep.facts.files import extract_code, language_of
from misstep.facts.inventory import inventory
from misstep.facts.recorder import FactRecorder
from misstep.scanning import hidden, weighing
from misstep.scanning.contents import Sorter
from misstep.scanning.context import Context
from misstep.scanning.documents import Document
from misstep.scanning.matching import applies, finding, matches
from misstep.scanning.results import Finding, ScanResult
from misstep.scanning.rules import Rule
from misstep.scanning.ruleset import RuleSet, rule_set
from misstep.skills import Skill, Unread

LIGHTEST = 1.0
MAX_FINDINGS = 60
MAX_FINDINGS_OF_A_RULE = 6
MAX_DECODINGS = 3
MAX_MATCHES = 200_000
MAX_WEIGHED = 300
_UNFINISHED = "too large or tangled to analyse to the end"


def scan_skill(skill: Skill, rules: RuleSet | None = None) -> ScanResult:
    """Analyse one unit, running nothing from it. The result depends only on its digest and the rules."""
    analysis = _Analysis(skill, rules or rule_set())
    findings = _heaviest(analysis.findings())
    unread = (*skill.unread, *analysis.unread)
    verdict = weighing.verdict(findings, unread)
    touched = inventory(analysis.recorder.facts)
    return ScanResult(
        skill.path, skill.name, skill.digest, verdict, findings, unread, kind=skill.kind, inventory=touched
    )


def unit_facts(skill: Skill) -> list[Fact]:
    """The facts of a unit, as a scan sees them."""
    return _extracted(list(Sorter().documents(skill.files))).facts


def _extracted(documents: list[Document], marks: dict[tuple[str, int], Fact] | None = None) -> FactRecorder:
    recorder = of_unit({document.file: document.text for document in documents if not document.hidden_as}, marks)
    recorder.shared.clear()  # the scripts in it hold the recorder, so their syntax trees would outlive it
    return recorder


def _heaviest(findings: Iterator[Finding]) -> tuple[Finding, ...]:
    kept: dict[tuple[str, str, int], Finding] = {}
    counts: Counter[str] = Counter()
    for found in sorted(findings, key=lambda found: (-found.weight, found.file, found.line, found.rule)):
        place = (found.rule, found.file, found.line)
        if found.weight >= LIGHTEST and place not in kept and counts[found.rule] < MAX_FINDINGS_OF_A_RULE:
            kept[place] = found
            counts[found.rule] += 1
    return tuple(kept.values())[:MAX_FINDINGS]


class _Analysis:
    def __init__(self, skill: Skill, rules: RuleSet) -> None:
        sorter = Sorter()
        self._skill, self._rules = skill, rules
        self._documents = list(sorter.documents(skill.files))
        self._context = Context(self._told, rules, self._documents)
        self._matches_left = MAX_MATCHES
        self._sources: dict[Fact, Rule] = {}
        self.recorder = FactRecorder()
        self.unread = sorter.unread

    @cached_property
    def _told(self) -> Disclosure:
        skill = self._skill
        pages = [each for each in self._documents if language_of(each.file, "") == "page"]
        front = [
            each.text
            for each in pages
            if each.is_manifest
            or each.file.lower() == "readme.md"
            or (skill.kind != "skill" and each.file.count("/") < 2 and not each.file.startswith("test"))
        ]
        purpose = f"{skill.name} {skill.description or skill.body[:300]}"
        is_users_own = skill.kind == "project"
        return Disclosure(
            purpose,
            None if is_users_own else "\n".join([skill.description, *front]),
            (page.text for page in pages if not page.is_manifest),
        )

    def findings(self) -> Iterator[Finding]:
        for document in self._documents:
            try:
                yield from self._by_patterns(document, 0)
            except (TooTangled, RecursionError):
                self.unread.append(Unread(document.file, _UNFINISHED))
        self.recorder = _extracted(self._documents, {(source.file, source.line): source for source in self._sources})
        self.unread += [Unread(file, _UNFINISHED) for file in self.recorder.unfinished]
        documents = {document.file: document for document in self._documents}
        counts: Counter[str] = Counter()
        for match in judge(self.recorder.facts, self._told):
            counts[match.rule.id] += 1
            if counts[match.rule.id] <= (MAX_WEIGHED if match.weight > 2 else 2):
                yield from self._of_match(match, documents[match.fact.file])
        yield from self._flows(documents)

    def _of_match(self, match: Match, document: Document) -> Iterator[Finding]:
        span = document.span_of(match.fact)
        weight, reason = self._context.weigh(document, span, match.weight, match.fact.setting)
        if weight:
            yield finding(match.rule, document, span, weight, reason or match.reason, match.origin)

    def _by_patterns(self, document: Document, depth: int) -> Iterator[Finding]:
        for rule, spans in self._rules.anchors(document.folded):
            if not applies(rule, document):
                continue
            self._spend(len(spans))
            for span in matches(rule, document, spans, self._context):
                if rule.flows_to:
                    line = document.line(span[0])
                    self._sources[Fact("match", rule.id, (document.file, line, line, document.excerpt(*span), ""))] = (
                        rule
                    )
                    continue
                weight, reason = self._context.weigh_pattern(rule, document, span)
                if weight:
                    yield finding(rule, document, span, weight, reason)
        if document.hidden_as:
            yield from self._in_hidden(document)
        elif (gap := document.data.find(b"\n" * 200)) >= 0 and (rest := document.data[gap:].lstrip()):
            start = len(document.data) - len(rest)
            yield finding(rule := self._rules.rules["pushed-out-of-sight"], document, (start, start + 1), rule.weight)
        for inner in hidden.uncover(document) if depth < MAX_DECODINGS else ():
            self._spend(1)
            yield from self._by_patterns(inner, depth + 1)
            if inner.hidden_as == hidden.INVISIBLE:
                yield self._raised("invisible-text", inner)
            elif inner.hidden_as != hidden.DISGUISED and self._rules.term("hidden_step").search(inner.folded):
                yield self._raised("encoded-step", inner)

    def _in_hidden(self, document: Document) -> Iterator[Finding]:
        """Hidden text has no language, so it is read as each that it could be."""
        if not self._rules.term("hidden_step").search(document.folded):
            return
        recorder = FactRecorder()
        for language in ("shell", "", "page", *(("python",) if "import " in document.text else ())):
            recorder.where = (document.file, 1, 1, "", "script")
            extract_code(recorder, document.text[:100_000], language)
        for match in judge(recorder.facts, self._told)[:MAX_FINDINGS_OF_A_RULE]:
            yield from self._of_match(match._replace(origin=None), document)

    def _raised(self, name: str, document: Document) -> Finding:
        rule, span = self._rules.rules[name], (0, len(document.data))
        return finding(rule, document, span, *self._context.in_file(document, rule.weight))

    def _spend(self, count: int) -> None:
        self._matches_left -= count
        if self._matches_left < 0:
            raise TooTangled

    def _flows(self, documents: dict[str, Document]) -> Iterator[Finding]:
        """The findings of pattern rules with `flows_to`, whose matches were marked as sources."""
        for fact in self.recorder.facts if self._sources else ():
            for source in (*fact.sources, *fact.keys):
                rule = self._sources.get(source)
                if rule and fact.kind in (("request", "mail") if rule.flows_to == "send" else ("evaluate",)):
                    is_familiar = fact.kind == "request" and self._context.is_familiar(fact.value)
                    document = documents[fact.file]
                    weight, reason = self._context.in_file(
                        document, rule.familiar_weight if is_familiar else rule.weight
                    )
                    yield finding(rule, document, document.span_of(fact), weight, reason, source)
