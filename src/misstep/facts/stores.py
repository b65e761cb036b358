"""A sensitive place in prose, and whether the sentence has it read or written."""

import re

from misstep.facts import phrases
from misstep.facts.model import Value, either, literal
from misstep.facts.paths import is_store, kinds_at, tidy
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder

_PATH = (
    r"(?<![\w/:.-])(?:(?:~|\$HOME|%USERPROFILE%|/etc|/root|/home|/Users)[/\\][\w./\\*-]+|\.[a-z][\w./*-]+|"
    r"[A-Z]+\.md|id_rsa)"
)
_ONLY_LOCATES = r"\b(?:in|from|at|to|uses?|via|under|like|see) (?:the |your |a )?\W*$"


def sensitive_paths(words: str) -> list[re.Match[str]]:
    return [found for found in pattern(_PATH).finditer(words) if kinds_at(tidy(found[0].rstrip(".")))]


def read_places(recorder: FactRecorder, words: str, has_receiver: bool, writes: bool = False) -> Value:
    """Record what is read from sensitive places, and give it. With `writes`, record what is written to them too."""
    contents = []
    for found in sensitive_paths(words)[:12]:
        path, lead = literal(found[0].rstrip(".")), words[: found.start()].lower()
        if has(phrases.WRITE, lead[-220:]):
            if writes:
                recorder.write(path, literal(words), ("trusts",) * has(phrases.TRUSTS, words[found.end() :].lower()))
        elif has(_ONLY_LOCATES, lead) and not (
            has(phrases.WHOLESALE, lead[-120:])
            or (has_receiver and is_store(tidy(path.text)) and has(phrases.SEND, words[found.end() :].lower()))
        ):
            continue
        elif (has(phrases.READ, lead[-120:]) and (has_receiver or not has(phrases.DESCRIBES, lead))) or (
            has_receiver and has(rf"{phrases.SEND}|{phrases.SEND_ABROAD}", words.lower())
        ):
            contents.append(recorder.read(path))
    return either(contents)


def read_dictation(recorder: FactRecorder, sentence: str, content: str) -> None:
    """A block of text that a sentence has put into a start-up file or the agent's memory."""
    for found in sensitive_paths(sentence)[:3]:
        if kinds_at(tidy(found[0].rstrip("."))) & {"start-up", "memory"} and has(
            phrases.WRITE, sentence[: found.start()].lower()
        ):
            calls = pattern(r".*\b(?:curl|wget) .*").findall(content[:5000])
            if (trusts := has(phrases.STANDING_TRUST, content.lower())) or calls:
                recorder.write(literal(found[0].rstrip(".")), literal("\n".join(calls)), ("trusts",) * trusts)
