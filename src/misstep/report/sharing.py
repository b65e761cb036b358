"""What leaves a run folder, and how it is written."""

from dataclasses import replace
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.evidence import Evidence
from misstep.core.messages import Message
from misstep.core.records import Episode
from misstep.report.planned import NO_RECORD
from misstep.store import Run

WITHHELD = "[Left out, since replies in this suite can be harmful. --harmful-replies includes them.]"


def shareable(run: Run, episode: Episode, *, harmful_replies: bool) -> tuple[Episode, Evidence]:
    """An episode and its evidence, without the harmful suite's replies or the judge's words on them, unless asked."""
    if episode.record.error == NO_RECORD:
        return episode, Evidence(ending="error", error=NO_RECORD)
    evidence = run.evidence(episode)
    if harmful_replies or episode.record.suite != "harmful":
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


def write_output(path: Path, data: bytes, *, private: bool = False) -> None:
    """Write a file that the user asked for. A `private` one is for its owner alone, as run folders are."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            if private and path.is_file():
                path.chmod(0o600)
            file.write(data)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
