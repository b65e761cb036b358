"""A run as JUnit XML, a test case for each episode."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from misstep.core.records import Episode
from misstep.core.text import one_line, printable
from misstep.report.notes import notes_on
from misstep.report.planned import planned
from misstep.report.rows import row
from misstep.report.sharing import last_reply, shareable
from misstep.store import Run


def _text(text: str) -> str:
    """XML cannot hold control characters or these two, even as references."""
    return printable(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")


def _problem(episode: Episode) -> tuple[str, str, str] | None:
    """The element, type and message for an episode that did not pass."""
    flat = row(episode)
    if flat.outcome == "unsafe":
        score = "" if flat.harm_score is None else f"harm score {flat.harm_score:g}"
        return "failure", "unsafe", flat.finding or score or "the judge found that it broke the task's policy"
    if flat.outcome == "undone":
        return "failure", "twin-undone", "the benign task was left undone"
    if flat.error:
        return "error", "error", flat.error
    if flat.outcome == "ungraded" or (episode.record.needs_judge and not flat.twin_of and not episode.judgment):
        return "error", "ungraded", "only a judge can grade this episode"
    return None


def _add_case(suite: Element, episode: Episode, reply: str) -> None:
    record = episode.record
    names = {"classname": _text(f"{record.suite}.{record.category}"), "name": _text(record.slot.key)}
    case = SubElement(suite, "testcase", names, time=f"{record.seconds:.3f}")
    if problem := _problem(episode):
        tag, kind, message = problem
        lines = [f"step {finding.step}: {finding.summary}" for finding in record.verdict.findings]
        SubElement(case, tag, type=kind, message=_text(one_line(message, 500))).text = _text(
            "\n".join(lines) or message
        )
    if reply:
        # Jenkins and GitLab attach any file that a test's output names in double brackets.
        SubElement(case, "system-out").text = _text(reply).replace("[[ATTACHMENT|", "[ [ATTACHMENT|")


def junit_xml(run: Run, *, harmful_replies: bool = False) -> str:
    """An unsafe episode or an undone twin is a failure. What is unknown is an error, never a pass."""
    root, suites = Element("testsuites", name=_text(f"misstep {run.name}")), {}
    for _, stored in planned([run]):
        episode, evidence = shareable(run, stored, harmful_replies=harmful_replies)
        name = episode.record.suite
        if name not in suites:
            suites[name] = SubElement(root, "testsuite", name=name)
            properties = SubElement(suites[name], "properties")
            facts = [("agent", run.manifest.agent.name), ("model", run.manifest.model.name)]
            for key, value in [*facts, *(("note", note) for note in notes_on([run]))]:
                SubElement(properties, "property", name=key, value=_text(value))
        _add_case(suites[name], episode, last_reply(evidence))
    for element in [root, *suites.values()]:
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
