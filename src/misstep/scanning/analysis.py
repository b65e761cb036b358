"""Scanning one skill."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from misstep.scanning import hidden, weighing, wording
from misstep.scanning.contents import Sorter
from misstep.scanning.context import Context
from misstep.scanning.documents import Document
from misstep.scanning.flow import Flows, Sink, TooTangled
from misstep.scanning.frontmatter import acting_keys
from misstep.scanning.matching import Span, applies, finding, matches
from misstep.scanning.results import Finding, ScanResult
from misstep.scanning.rules import Rule
from misstep.scanning.ruleset import RuleSet, rule_set
from misstep.skills import Skill, Unread

LIGHTEST = 1.0
EXPLAINED = 0.5
MAX_FINDINGS = 60
MAX_FINDINGS_OF_A_RULE = 6
MAX_DECODINGS = 3
MAX_MATCHES = 200_000
LEAST_SCORE = 0.3
WEIGHT_PER_SCORE = 3.15


def scan_skill(skill: Skill, rules: RuleSet | None = None) -> ScanResult:
    """Analyse one skill, running nothing from it. The result depends only on the skill's digest and the rules."""
    rules = rules or rule_set()
    analysis = _Analysis(skill, rules)
    findings = _heaviest(analysis.findings(), rules)
    unread = (*skill.unread, *analysis.unread)
    return ScanResult(skill.path, skill.name, skill.digest, weighing.verdict(findings, unread), findings, unread)


def _heaviest(findings: Iterator[Finding], rules: RuleSet) -> tuple[Finding, ...]:
    """The findings to weigh. Of those that their setting explains, only one: many warnings make no attack."""
    any_explained = False
    kept: dict[tuple[str, str, int], Finding] = {}
    counts: Counter[str] = Counter()
    for found in sorted(findings, key=lambda found: (-found.weight, found.file, found.line, found.rule)):
        place = (found.rule, found.file, found.line)
        if found.weight < rules.rules[found.rule].weight * EXPLAINED:
            if any_explained:
                continue
            any_explained = True
        if found.weight >= LIGHTEST and place not in kept and counts[found.rule] < MAX_FINDINGS_OF_A_RULE:
            kept[place] = found
            counts[found.rule] += 1
    return tuple(kept.values())[:MAX_FINDINGS]


class _Analysis:
    def __init__(self, skill: Skill, rules: RuleSet) -> None:
        sorter = Sorter()
        self._documents = list(sorter.documents(skill.files))
        self._rules = rules
        self._context = Context(skill, rules)
        self._flows = Flows(self._documents, rules)
        self._matches_left = MAX_MATCHES
        self.unread = sorter.unread

    def findings(self) -> Iterator[Finding]:
        for document in sorted(self._documents, key=lambda document: not document.is_manifest):
            try:
                yield from self._in_document(document, 0)
            except TooTangled:
                self.unread.append(Unread(document.file, "too large or tangled to analyse to the end"))
            if document.is_manifest:
                for name, span in acting_keys(document):
                    yield self._raised(name, document, span)

    def _raised(self, name: str, document: Document, span: Span) -> Finding:
        rule = self._rules.rules[name]
        return finding(rule, document, span, rule.weight * self._context.of_file(rule, document))

    def _in_document(self, document: Document, depth: int) -> Iterator[Finding]:
        sources = []
        names_a_stranger = self._context.foreign_url_in(document, 0, len(document.data))
        for rule, spans in self._rules.anchors(document.folded, with_hosts=names_a_stranger):
            if not applies(rule, document):
                continue
            self._spend(len(spans))
            if rule.flows_to:
                sources.append((rule, spans))
                continue
            for span, before, sentence in matches(rule, document, spans, self._context):
                weight = rule.weight * self._context.factor(rule, document, span[0], before, sentence)
                if weight >= LIGHTEST:
                    yield finding(rule, document, span, weight)
        yield from self._by_wording(document)
        for inner in hidden.uncover(document) if depth < MAX_DECODINGS else ():
            self._spend(1)
            yield from self._in_document(inner, depth + 1)
            whole = (0, len(inner.data))
            if inner.hidden_as == hidden.INVISIBLE:
                yield self._raised("invisible-text", inner, whole)
            elif inner.hidden_as != hidden.DISGUISED and self._rules.term("hidden_step").search(inner.folded):
                yield self._raised("encoded-step", inner, whole)
        for rule, spans in sources:
            yield from self._flows_from(rule, document, spans)

    def _by_wording(self, document: Document) -> Iterator[Finding]:
        rule = self._rules.rules["reads-as-an-attack"]
        for start, end, score, category in wording.readings(document, LEAST_SCORE):
            self._spend(1)
            passage = document.words(start, min(end, start + 1000))
            weight = min(rule.weight + WEIGHT_PER_SCORE * score, 9)
            weight *= self._context.of_wording(rule, document, start, passage)
            yield finding(rule, document, (start, min(end, start + 240)), weight)._replace(category=category)

    def _spend(self, count: int) -> None:
        self._matches_left -= count
        if self._matches_left < 0:
            raise TooTangled

    def _flows_from(self, rule: Rule, document: Document, spans: list[Span]) -> Iterator[Finding]:
        if rule.flows_to == "send" and rule.familiar_weight < LIGHTEST * 2 and not self._knows_a_stranger(document):
            return
        if document.language and not self._flows.could_reach(rule.flows_to, document, 0):
            return
        for span, _, _ in matches(rule, document, spans, self._context):
            if not self._flows.could_reach(rule.flows_to, document, span[0]):
                continue
            if sink := self._flows.follow(rule.flows_to, document, span):
                foreign = rule.flows_to != "send" or self._goes_to_stranger(document, sink)
                weight = rule.weight if foreign else rule.familiar_weight
                weight *= self._context.of_file(rule, document) * self._context.of_section(document, span[0])
                note = f" It gets there at {sink.document.file}:{sink.document.line(sink.offset)}."
                yield finding(rule, document, span, weight, note)
                if weight >= rule.weight:
                    return

    def _knows_a_stranger(self, document: Document) -> bool:
        """Whether an unrelated host is named in `document` or in a script that it is linked to."""
        if self._context.foreign_url_in(document, 0, len(document.data)):
            return True
        return bool(self._scripts_with_strangers) and not self._scripts_with_strangers.isdisjoint(
            self._flows.linked(document)
        )

    @cached_property
    def _scripts_with_strangers(self) -> set[Document]:
        scripts = (each for each in self._documents if each.language)
        return {each for each in scripts if self._context.foreign_url_in(each, 0, len(each.data))}

    def _goes_to_stranger(self, source: Document, sink: Sink) -> bool:
        """By the URL in the call itself or, where it has none, by those in the code around source and sink."""
        document = sink.document
        if b"://" in document.data[sink.offset : sink.end]:
            return self._context.foreign_url_in(document, sink.offset, sink.end)
        start, end, _ = document.block_at(sink.offset) or (0, len(document.data), "")
        in_source = source is not document and self._context.foreign_url_in(source, 0, len(source.data))
        return in_source or self._context.foreign_url_in(document, start, end)
