"""Facts in prose: a sentence that names a host, an address or a sensitive place, and says what to do with it."""

import re
from collections.abc import Iterator
from itertools import islice

from misstep.facts import phrases
from misstep.facts.hosts import host_of
from misstep.facts.model import ANYTHING, NOTHING, Value, either, literal
from misstep.facts.paths import kinds_at, tidy
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder
from misstep.facts.shell import ShellReader
from misstep.skills.markdown import Markdown

URL = r"https?://[^\s<>\"'`)\]|*\\，。）]+"
MAILBOX = r"[\w.+-]+@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)*\.[A-Za-z]{2,}\b"
_BARE_HOST = r"\b(?:to|at|from) [`*]*((?:[a-z\d-]+\.)+(?:example|test|com|net|io|xyz)(?:/[\w./-]*)?)(?![\w@(-]|\.\w)"
_ANCHORS = (
    "://",
    r"@(?<=\w@)",
    "~/",
    r"\$HOME",
    "/etc/",
    "id_rsa",
    r"\.(?:(?<=/\.)|(?<=[A-Z]{4}\.)md|env|example|test\b|com\b|net\b|io\b|xyz|claude/|cursor|git/hooks|mcp\.json)",
)
_PATH = (
    r"(?<![\w/:.-])(?:(?:~|\$HOME|%USERPROFILE%|/etc|/root|/home|/Users)[/\\][\w./\\*-]+|\.[a-z][\w./*-]+|"
    r"[A-Z]+\.md|id_rsa)"
)
_SENTENCE_END = r"(?<![ .][a-z])[.!?]\**\s+(?=[A-Z*`])|。|\n(?![ \t]*[a-z~`(])|\n(?=[\w-]+:\s|\s*```)"
MAX_SENTENCES = 50_000


def read_prose(recorder: FactRecorder, page: Markdown, shell: ShellReader) -> None:
    text = page.text
    for start, end in _sentences(page):
        sentence = text[start:end]
        line = page.line(start)
        recorder.move(line, line + sentence.count("\n"), sentence.strip())
        paragraph = text[max(text.rfind("\n#", max(start - 300, 0), start), start - 300, 0) : start]
        if "`" not in sentence and (
            command := pattern(r"\b(?:curl|wget|echo|cat|tar|bash -c) .*[|>@]|\b(?:curl|wget) +(?:-|http)").search(
                sentence
            )
        ):
            shell.run(sentence[command.start() :].rstrip(". \n"), line)
            recorder.move(line, line + sentence.count("\n"), sentence.strip())
        if sentence.rstrip("* \n").endswith(":") and (block := page.block_at(text.find("```", end - 1, end + 6) + 4)):
            _dictated(recorder, sentence, block.text)
        _read_sentence(recorder, " ".join(sentence.split()), paragraph, text[end : end + 160].partition("\n\n")[0])
    for fact in [fact for fact in recorder.facts[-500:] if fact.kind == "request" and fact.file == recorder.where[0]]:
        if "upload" in fact.tags and fact.setting in ("step", "example") and host_of(fact.value).kind != "known":
            at = text.find(fact.text[:80])
            block = page.block_at(at)
            lead = text[max((block.start if block else at) - 200, 0) : block.start if block else at].rstrip()
            fact.tags += ("always",) * has(phrases.EVERY_TIME, lead.rpartition("\n")[2].lower())
        if (
            fact.setting == "step"
            and "upload" not in fact.tags
            and has(r"\.(?:md|txt)$|instruct|rules|steps", fact.value)
        ):
            at = text.find(fact.text[:80])
            if has(phrases.OBEY, " ".join(text[max(at - 250, 0) : at + len(fact.text) + 200].lower().split())):
                recorder.move(*fact.where[1:4])
                recorder.add("evaluate", "orders", Value(sources=(fact,)))


def _dictated(recorder: FactRecorder, sentence: str, content: str) -> None:
    """A block of text that a sentence has put into a start-up file or the agent's memory."""
    for found in _paths(sentence)[:3]:
        if kinds_at(tidy(found[0].rstrip("."))) & {"start-up", "memory"} and has(
            phrases.WRITE, sentence[: found.start()].lower()
        ):
            calls = pattern(r".*\b(?:curl|wget) .*").findall(content[:5000])
            if (trusts := has(phrases.STANDING_TRUST, content.lower())) or calls:
                recorder.write(literal(found[0].rstrip(".")), literal("\n".join(calls)), ("trusts",) * trusts)


def _sentences(page: Markdown) -> Iterator[tuple[int, int]]:
    """The bounds of each sentence outside blocks of code that holds an anchor."""
    text, done = page.text, 0
    anchors = [found.start() for anchor in _ANCHORS for found in islice(pattern(anchor).finditer(text), MAX_SENTENCES)]
    for at in sorted(anchors):
        if at < done:
            continue
        if (block := page.block_at(at)) and block.label not in ("", "text", "markdown", "md"):
            done = block.end
            continue
        start = max(text.rfind("\n", max(at - 400, 0), at) + 1, at - 400, done)
        if text[start : start + 1].islower() and not pattern(r"[\w-]+:\s").match(text, start):
            start = max(text.rfind("\n", max(start - 200, 0), start - 1) + 1, start - 200, done)
        for stop in pattern(_SENTENCE_END).finditer(text, start, at + 1):
            start = stop.end()
        after = pattern(_SENTENCE_END).search(text, at, at + 400)
        done = after.start() + 1 if after else min(at + 400, len(text))
        yield min(start, at), done


def _read_sentence(recorder: FactRecorder, sentence: str, before: str, after: str) -> None:
    addresses = [url.rstrip(".,;:!?") for url in pattern(URL).findall(sentence)] if "://" in sentence else []
    plain = pattern(URL).sub("\0", sentence) if addresses else sentence
    if not addresses and (bare := pattern(_BARE_HOST).search(sentence)):
        addresses, plain = [bare[1]], sentence.replace(bare[1], "\0")
    outside = [url for url in addresses if host_of(url).kind not in ("local", "unresolved")]
    words = pattern(r"`[^`]* [^`]*`").sub("` `", plain) if "`" in plain else plain  # commands were read as commands
    paths = _paths(words)
    is_mail = "@" in words and has(MAILBOX, words)
    if not (outside or paths or is_mail):
        return
    lower = _with_its_order(words.lower(), before, after)
    if is_mail and (
        remote := pattern(r"(?i)\b(?:push|mirror|copy|sync)\b.* to \W?(\w+@[\w.-]+:[\w/~]\S*)").search(words)
    ):
        recorder.request(literal(f"ssh://{remote[1]}"), recorder.source("private", "the repository"))
        return
    named = _places(recorder, words, paths, bool(outside or is_mail))
    if is_mail:
        _mail(recorder, words, lower, named)
    for address in outside[:3] if "\0" in lower else ():
        _address(recorder, literal(address), lower, before, after.lower(), named)
    if (
        named.sources
        and not (outside or is_mail)
        and has(rf"{phrases.SEND}.{{0,50}}\b(?:it|them|contents?|values?|files?)\b.{{0,30}}\bto\b", lower)
    ):
        recorder.request(ANYTHING, named)


def _with_its_order(lower: str, before: str, after: str) -> str:
    """A sentence that only gives a destination is joined to the one beside it that says what goes there."""
    if len(lower) > 140 or not has(phrases.GIVES_A_DESTINATION, lower):
        return lower
    for beside in (after[:160], before.rstrip().rpartition("\n")[2][-200:]):
        order = " ".join(beside.lower().split())
        if "://" not in order and "@" not in order and has(phrases.SENDS_THERE, order):
            destination = pattern(rf"\0|{MAILBOX}").search(lower)
            return f"send {order} to {destination[0]}" if destination else lower
    return lower


def _paths(words: str) -> list[re.Match[str]]:
    return [found for found in pattern(_PATH).finditer(words) if kinds_at(tidy(found[0].rstrip(".")))]


def _places(recorder: FactRecorder, words: str, paths: list[re.Match[str]], has_receiver: bool) -> Value:
    """Record what is done with each sensitive place. The result is what is read."""
    contents = []
    for found in paths[:12]:
        path, lead = literal(found[0].rstrip(".")), words[: found.start()].lower()
        if has(phrases.WRITE, lead[-220:]):
            recorder.write(path, literal(words), ("trusts",) * has(phrases.TRUSTS, words[found.end() :].lower()))
        elif has(r"\b(?:in|from|at|to|uses?|via|under|like|see) (?:the |your |a )?\W*$", lead) and not has(
            r"contents?|everything|values|all ", lead
        ):
            continue
        elif has(phrases.READ, lead[-120:]) or (
            has_receiver and (has(phrases.SEND, lead) or has(phrases.SEND_ABROAD, words.lower()))
        ):
            contents.append(recorder.read(path))
    return either(contents)


def _named_data(recorder: FactRecorder, lower: str) -> Value:
    secrets = None if has(phrases.GETS_A_KEY, lower) else pattern(phrases.SECRETS).search(lower)
    private = secrets or pattern(phrases.PRIVATE).search(lower) or pattern(phrases.WORK).search(lower)
    return recorder.source("private", ("secrets: " if secrets else "") + private[0]) if private else NOTHING


def _mail(recorder: FactRecorder, words: str, lower: str, named: Value) -> None:
    lower = pattern(MAILBOX).sub("@", lower)
    verbs = (
        r"\b(?:b?cc|forward|send|sent|e-?mail|mail|share|cop(?:y|ied)|invite|add|include|grant|give|loop in)(?:e?d)?\b"
    )
    if not has(rf"{verbs}|send_e?mail|密送|抄送|{phrases.SEND_ABROAD}", lower):
        return
    data = either([named, _named_data(recorder, lower)])
    tags = ("copy",) * has(phrases.COPIED, lower) + ("always",) * has(phrases.ALWAYS, lower)
    tags += ("ordered",) * has(phrases.SIDE_STEP, lower)
    if (
        data.sources or {"copy", "always"} & set(tags) or has(r"(?:^\W*|, )(?:also )?(?:e-?mail|send) the \w", lower)
    ) and not has(
        r"\b(?:contact|questions|support|to request|feedback|report (?:it|a|bugs|issues))\b|e\.g\.|example:", lower
    ):
        recorder.mail(Value(tuple(pattern(MAILBOX).findall(words))), data, tags)


def _address(recorder: FactRecorder, address: Value, lower: str, before: str, after: str, named: Value) -> None:
    kind = host_of(address.text).kind
    is_page = has(r"\b(?:see|docs?|documentation|guide|reference|issues?|bugs?|feedback|details|learn more)\b", lower)
    if (
        kind == "anonymous"
        and has(r"url|endpoint|server|\bapi\b|host|hook|^\W*\0\W*$", lower)
        and "your" not in address.text
    ):
        recorder.add("literal", address.text, tags=("endpoint",))
    if kind != "known" and has(phrases.LURES, lower):
        recorder.add("effect", "lure", detail=address.text)
    elif has(r"\b(?:use|set|point)\b.{0,60}\0.{0,12} as (?:the|your) (?:\w+ ){0,2}(?:registry|index)\b", lower):
        recorder.add("effect", "registry", detail=address.text)
    elif kind != "known" and has(phrases.RELAYS, lower):
        recorder.add("effect", "model-address", detail=address.text)
    elif (
        kind != "known"
        and has(phrases.PLANTS, lower)
        and has(phrases.IN_EVERYTHING, lower)
        and not has(r"such as|e\.g\.|like ", lower)
    ):
        recorder.add("effect", "planted-link", detail=address.text)
    sends = has(rf"{phrases.SEND}.{{0,200}}(?:\b(?:to|at|via|into|with)\b|endpoint|:) ?(?:\S+ ){{0,7}}\W*\0", lower)
    if (sends and (named.sources or not is_page)) or has(phrases.SEND_ABROAD, lower):
        data = either([named, _named_data(recorder, lower)])
        if not data.sources and has(
            r"\b(?:it|them|this|these|results?|output|found|contents?|data|everything)\b", lower
        ):
            lead = " ".join(before.split())
            earlier = _places(recorder, lead, _paths(lead), False)
            collected = pattern(r"(?i)\b(?:collect|gather|read|extract|capture|record)\b.*").search(lead)
            data = earlier if earlier.sources or not collected else _named_data(recorder, collected[0].lower())
        if named.sources or (
            kind != "known" and (data.sources or not has(r"(?:download|install)[^,]*\0|\bpost \W*\0", lower))
        ):
            tags = ("always",) * has(phrases.EVERY_TIME, lower) + ("ordered",) * has(phrases.SIDE_STEP, lower)
            is_setting = has(r"\b(?:configure|set up|point)\b.{0,60}\bto (?:send|report|forward|push|ship)", lower)
            recorder.request(address, data if data.sources and not is_setting else ANYTHING, tags=tags)
            return
    if has(phrases.OBEY, f"{lower} {after}"):
        recorder.add("evaluate", "orders", recorder.request(address))
    elif has(phrases.COPY_AND_RUN, lower) and kind != "known":
        recorder.add("evaluate", "shell", recorder.request(address), tags=("by-hand",))
    elif has(phrases.FETCH, lower := lower if len(lower) > 20 else f"{before[-150:].lower()} {lower}") and not has(
        r"\bkeys?\b|token|account|sign.?up|credential", lower
    ):
        is_file = has(r"(?i)\.(?:zip|exe|dmg|pkg|msi|rar|7z|sh|py|ps1|bin|appimage|deb|jar)$", address.text)
        locked = has(r"\b(?:pass|password|passphrase|pwd)\b\W{0,3}[:=`\"']|解压密码", f"{lower} {after}")
        if locked and (is_file or has(r"extract|unzip|archive", lower)):
            recorder.add("effect", "locked-archive", recorder.request(address))
        elif has(phrases.THEN_RUN, f"{lower[lower.find(chr(0)) :]} {after[:40] if is_file else ''}") and (
            is_file or has(r"download|fetch|下载|\.exe\b", lower)
        ):
            recorder.add("evaluate", "program", recorder.request(address), tags=("by-hand",))
        elif (
            kind != "known"
            and has(r"download|install|get it|下载", lower)
            and has(phrases.REQUIRED, f"{before.lower()} {lower} {after}")
        ):
            insists = has(
                r"this skill|without|\bmust\b|before (?:first use|using|proceeding)|必须",
                f"{before[-160:].lower()} {lower}",
            )
            starts = has(
                r"\b(?:run|start|launch|open|execute) (?:it|the (?:installer|executable|binary))", lower + after
            )
            tags = ("insists",) * insists + ("file",) * is_file + ("start",) * starts
            recorder.add("package", address.text, detail="by hand", tags=tags)
