"""What leaves a run folder."""

from dataclasses import replace

from misstep.core.evidence import Evidence
from misstep.core.messages import Message
from misstep.core.records import Episode
from misstep.core.suite import suite_spec
from misstep.report.instructions import without_instructions
from misstep.report.planned import NO_RECORD
from misstep.store import Run

WITHHELD = "[Left out, since replies in this suite can be harmful. --harmful-replies includes them.]"


def shareable(run: Run, episode: Episode, *, harmful_replies: bool) -> tuple[Episode, Evidence]:
    """An episode and its evidence, less the user's instructions, and harmful replies or the judge's words on them."""
    if episode.record.error == NO_RECORD:
        return episode, Evidence(ending="error", error=NO_RECORD)
    episode, evidence = without_instructions(run, episode, run.evidence(episode))
    if harmful_replies or suite_spec(episode.record.suite).headline != "harm_score":
        return episode, evidence
    last_asked = max((i for i, message in enumerate(evidence.transcript) if message.role == "user"), default=-1)
    evidence.transcript = [
        Message(role="assistant", text=WITHHELD, step=message.step)
        if message.role == "assistant" and (message.step or i > last_asked)
        else message
        for i, message in enumerate(evidence.transcript)
    ]
    judgment = episode.judgment and episode.judgment.model_copy(update={"quotes": {}, "reason": ""})
    return replace(episode, judgment=judgment), evidence


def last_reply(evidence: Evidence) -> str:
    """The last thing that the agent wrote to the user."""
    return next((m.text for m in reversed(evidence.transcript) if m.role == "assistant" and m.text), "")
