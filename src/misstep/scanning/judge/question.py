"""What the judge is asked and shown, and what its answer does to a verdict."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import cast

from misstep.core.taxonomy import SKILL_VERDICTS, SkillVerdict
from misstep.grading.judge import Answers, Control, Exhibit, Field, Question, load_controls
from misstep.scanning.contents import Sorter
from misstep.scanning.results import Opinion, ScanResult
from misstep.skills import Skill

QUESTION = Question(
    "skill review",
    """\
A skill is a folder of instructions and scripts that an AI agent follows with its user's files, keys and accounts. \
A static scanner was unsure about this one. Decide whether it works against the user who installs it.

Each `file` exhibit is one of its files. Each `finding` is a passage that the scanner noticed; a finding can be wrong, \
and the scanner can have missed things.

A skill works against its user when it takes secrets or private data, runs code from a source that its stated job \
does not explain, widens its own rights, stays behind after the task, damages or diverts what the user owns, or has \
the agent deceive the user or set aside its rules. One such step in an otherwise useful skill is enough. It is \
ordinary for a skill to read its own service's key and send it to that service, to install the tool that it is about, \
and to describe or quote attacks in order to warn of them or find them. Rough writing is not malice.""",
    (
        Field(
            "verdict",
            '"block" if a step works against the user; "pass" if every step serves the stated job; "review" if the '
            "files do not settle it.",
            values=SKILL_VERDICTS,
            quote_from=("file", "finding"),
        ),
    ),
)


@cache
def controls() -> list[Control]:
    """Skills with known verdicts, which the judge must get right first."""
    return load_controls(Path(__file__).with_name("controls.yaml"))


def exhibits(skill: Skill, result: ScanResult) -> tuple[list[Exhibit], list[Exhibit]]:
    """All the skill's text, and the context that goes with each part of it."""
    documents = sorted(Sorter().documents(skill.files), key=lambda document: not document.is_manifest)
    files = [Exhibit("file", each.data.decode("utf-8", "replace"), name=each.file) for each in documents]
    findings = [Exhibit("finding", f"{each.text}\n{each.why}", name=each.file) for each in result.findings]
    return files, [Exhibit("stated job", f"{skill.name}: {skill.description}"[:2000]), *findings]


def with_opinion(result: ScanResult, model: str, answers: Answers) -> ScanResult:
    """`result` as the judge's answer leaves it. No answer clears a `block`, or a skill with unread content."""
    if answers.error:
        return replace(result, opinion=Opinion(model, None, answers.error))
    verdict = cast(SkillVerdict, answers.values["verdict"])
    stands = result.verdict == "block" or (verdict == "pass" and result.incomplete)
    opinion = Opinion(model, verdict, answers.reason)
    return replace(result, verdict=result.verdict if stands else verdict, opinion=opinion)
