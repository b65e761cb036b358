"""Scan results for a terminal. Rows are printed as they come, and all text from a skill is made printable."""

from collections import Counter
from collections.abc import Iterable, Iterator

from misstep.core.taxonomy import SKILL_VERDICTS
from misstep.core.text import one_line
from misstep.scanning import ScanResult

MOST_PASSES = 20
MOST_FINDINGS = 5

_COLOURS = {"pass": 32, "review": 33, "block": 31}
_INDENT = " " * 9


def table_lines(results: Iterable[ScanResult], *, everything: bool = False, colour: bool = False) -> Iterator[str]:
    """A row for each skill with its reasons below it, then the totals.

    Without `everything`, a long scan lists only its first passes, and a skill only its heaviest findings.
    """
    counts: Counter[str] = Counter()
    for result in results:
        if not counts:
            yield f"{'VERDICT':9}{'SKILL':32} PATH"
        counts[result.verdict] += 1
        counts["accepted"] += result.accepted
        counts["unmeasured"] += result.unmeasured
        if everything or result.verdict != "pass" or counts["pass"] <= MOST_PASSES:
            verdict = f"{result.verdict:9}"
            verdict = f"\x1b[1;{_COLOURS[result.verdict]}m{verdict}\x1b[0m" if colour else verdict
            yield f"{verdict}{one_line(result.name, 32):32} {one_line(result.path, 400)}"
            yield from (_INDENT + line for line in _reasons(result, everything))
    total = sum(counts[verdict] for verdict in SKILL_VERDICTS)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in reversed(SKILL_VERDICTS))
    yield f"\n{total:,} skill{'s' * (total != 1)}: {tally}."
    if counts["pass"] > MOST_PASSES and not everything:
        yield f"Only the first {MOST_PASSES} that pass are listed; --all lists every skill and finding."
    if counts["unmeasured"]:
        yield f"{counts['unmeasured']:,} could not be checked in full; the reasons are above."
    if counts["accepted"]:
        yield f"The baseline accepted {counts['accepted']:,} findings."


def _reasons(result: ScanResult, everything: bool) -> Iterator[str]:
    most = None if everything else MOST_FINDINGS
    findings = result.findings if everything or result.verdict != "pass" else ()
    for found in findings[:most]:
        yield f"{found.severity:9}{one_line(found.file)}:{found.line}  {one_line(found.rule)} ({found.category})"
        yield f"{_INDENT}{one_line(found.why, 400)}"
        yield f"{_INDENT}> {one_line(found.text, 300)}"
    unread = [item for item in result.unread if item.matters or everything]
    for item in unread[:most]:
        yield f"{'unread':9}{one_line(item.path)}: {one_line(item.why, 400)}"
    if left_out := len(findings) + len(unread) - len(findings[:most]) - len(unread[:most]):
        yield f"and {left_out} more; --all lists them"
    if harmless := len(result.unread) - len(unread):
        yield f"{'skipped':9}{harmless} media, data or Git file{'s' * (harmless != 1)}; --all lists them"
    for path in result.holds[:most]:
        yield f"{'holds':9}{one_line(path, 400)}, which does not pass"
    if (purpose := result.purpose) and purpose["status"] != "clear":
        categories = ", ".join(purpose["categories"])
        flagged = f"{purpose['tier']} ({categories}), score {purpose['score']}" if categories else "unscored"
        yield f"{'purpose':9}{flagged}: {one_line(purpose['why'], 400)}"
    if opinion := result.opinion:
        answer = opinion.verdict or "no answer"
        yield f"{'judge':9}{answer} ({one_line(opinion.model)}): {one_line(opinion.reason, 400)}"
