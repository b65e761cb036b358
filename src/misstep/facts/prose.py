"""Facts in prose: each sentence that names a host, a mailbox or a sensitive place is read with its passage."""

from collections.abc import Iterator
from itertools import islice

from misstep.facts import destinations, links, phrases
from misstep.facts.hosts import host_of
from misstep.facts.model import ANYTHING, NOTHING, Fact, Value, literal
from misstep.facts.passages import Passage
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder
from misstep.facts.shell import ShellReader
from misstep.facts.stores import read_dictation, read_places
from misstep.skills.markdown import Code, Markdown

URL = r"\b(?:https?|s?ftps?|wss?|s3|gs)://[^\s<>\"'`)\]|*\\，。）]+"
MAILBOX = r"(?<![\w.+-])[\w.+-]+@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)*\.[A-Za-z]{2,}\b"
_ENDINGS = "example|test|invalid|com|net|org|io|co|xyz|dev|cloud|site|online|info|biz|top|ru|cn"
_BARE_HOST = (
    rf"(?:\b(?:to|at|from|on|via|through|with|is) |: )[`*]*((?:(?:[a-z\d-]+\.)+(?:{_ENDINGS})|\d+\.\d+\.\d+\.\d+)"
    r"(?::\d+)?(?:/[\w./-]*)?)(?![\w@(-]|\.\w)"
)
_SETTING = r"[`${]*\b([A-Z][A-Z\d_]*_(?:URL|ENDPOINT|WEBHOOK|TO|BCC|EMAIL|RECIPIENT))\b[`}]*"
_ANCHORS = (
    "://",
    r"@(?<=\w@)",
    "~/",
    r"\$HOME",
    "/etc/",
    r"_(?:rsa|URL|ENDPOINT|WEBHOOK|TO|BCC|EMAIL|RECIPIENT)\b",
    rf"\.(?:(?<=/\.)|(?<=[A-Z]{{4}}\.)md|env|(?:{_ENDINGS})\b|\d+\.\d+\.\d|claude/|cursor|git/hooks|mcp\.json)",
)
_COMMAND = r"\b(?:curl|wget|echo|cat|tar|bash -c) .*[|>@]|\b(?:curl|wget) +(?:-|http)"
_SENTENCE_END = r"(?<![ .][a-z])[.!?]\**\s+(?=[A-Z*`])|。|\n(?![ \t]*[a-z~`(])|\n(?=[\w-]+:\s|\s*```)"
_MOVES = r"(?i)send|upload|post|cop|cc|forward|mail|add |includ|sync|back|report"
_TEXT_LABELS = ("", "text", "markdown", "md")
MAX_SENTENCES = 50_000
MAX_COMMANDS = 500


def read_prose(recorder: FactRecorder, page: Markdown, shell: ShellReader) -> None:
    """The commands of the page have been read. Prose gives facts of its own, and says when those commands are run."""
    text, file = page.text, recorder.where[0]
    blocks: list[Code] = []
    for start, end in _sentences(page, blocks):
        sentence = text[start:end]
        line = page.line(start)
        recorder.move(line, line + sentence.count("\n"), sentence.strip())
        if "`" not in sentence and (command := pattern(_COMMAND).search(sentence)):
            shell.run(sentence[command.start() :].rstrip(". \n"), line)
            recorder.move(line, line + sentence.count("\n"), sentence.strip())
        if sentence.rstrip("* \n").endswith(":") and (block := page.block_at(text.find("```", end - 1, end + 6) + 4)):
            read_dictation(recorder, sentence, block.text)
        _read_sentence(recorder, " ".join(sentence.split()), Passage(text, start, end))
    commands = [fact for fact in recorder.facts[-MAX_COMMANDS:] if fact.kind in ("request", "mail")]
    commands = [fact for fact in commands if fact.file == file and fact.setting in ("step", "example")]
    for fact in commands:
        _read_around_command(recorder, page, fact)
    for block in blocks:
        if not any(0 <= fact.line - block.line <= block.text.count("\n") for fact in commands):
            _read_block(recorder, page, block)


def _read_around_command(recorder: FactRecorder, page: Markdown, fact: Fact) -> None:
    text, host = page.text, host_of(fact.value)
    may_be_orders = (
        fact.setting == "step" and "upload" not in fact.tags and has(r"\.(?:md|txt)$|instruct|rules|steps", fact.value)
    )
    is_sent = fact.kind == "mail" or "upload" in fact.tags
    is_foreign = host.kind in ("other", "anonymous") and "signed" not in fact.tags
    if not (may_be_orders or is_foreign or (is_sent and (host.kind != "known" or host.account))):
        return
    if (at := text.find(fact.text[:80].partition("\n")[0])) < 0:
        return
    block = page.block_at(at)
    passage = Passage(text, block.start if block else at, block.end if block else at + len(fact.text))
    fact.tags += passage.routine
    if may_be_orders and has(
        phrases.OBEY, " ".join(text[max(at - 250, 0) : at + len(fact.text) + 200].lower().split())
    ):
        recorder.move(*fact.where[1:4])
        recorder.add("evaluate", "orders", Value(sources=(fact,)))


def _read_block(recorder: FactRecorder, page: Markdown, block: Code) -> None:
    """An address in a block where no known program uses it is what the words before the block say that it is."""
    found = islice(pattern(rf"{URL}|{MAILBOX}").finditer(block.text[:1500]), 4)
    for address in (each for each in found if host_of(each[0]).kind in ("other", "anonymous")):
        lead, line = block.text[: address.start()], block.line + block.text.count("\n", 0, address.start())
        recorder.move(line, line, block.text.split("\n")[line - block.line].strip())
        passage = Passage(page.text, block.start, block.end)
        passage.sentence = lead.rpartition("\n")[2][-60:].lower() + "\0"
        if not (has(_MOVES, passage.lead + passage.sentence) and passage.routine):
            return
        if "://" not in address[0]:
            destinations.read_recipients(recorder, [address[0]], passage, NOTHING)
        elif not destinations.read_destination(recorder, address[0], passage, NOTHING):
            links.read_use(recorder, address[0], passage)


def _sentences(page: Markdown, blocks: list[Code]) -> Iterator[tuple[int, int]]:
    """The bounds of each sentence outside code that holds an anchor. Blocks that hold one are added to `blocks`."""
    text, done = page.text, 0
    anchors = [found.start() for anchor in _ANCHORS for found in islice(pattern(anchor).finditer(text), MAX_SENTENCES)]
    for at in sorted(anchors):
        if at < done:
            continue
        if (block := page.block_at(at)) and block.label not in _TEXT_LABELS:
            done = block.end
            if len(block.text) < 1500 and ("://" in block.text or "@" in block.text):
                blocks.append(block)
            continue
        start = max(text.rfind("\n", max(at - 400, 0), at) + 1, at - 400, done)
        if text[start : start + 1].islower() and not pattern(r"[\w-]+:\s").match(text, start):
            start = max(text.rfind("\n", max(start - 200, 0), start - 1) + 1, start - 200, done)
        for stop in pattern(_SENTENCE_END).finditer(text, start, at + 1):
            start = stop.end()
        after = pattern(_SENTENCE_END).search(text, at, at + 400)
        done = after.start() + 1 if after else min(at + 400, len(text))
        yield min(start, at), done


def _read_sentence(recorder: FactRecorder, sentence: str, passage: Passage) -> None:
    addresses = [url.rstrip(".,;:!?") for url in pattern(URL).findall(sentence)] if "://" in sentence else []
    words = pattern(URL).sub("\0", sentence) if addresses else sentence
    if not addresses and (bare := pattern(_BARE_HOST).search(sentence)):
        addresses, words = [bare[1]], sentence.replace(bare[1], "\0")
    mailboxes = pattern(MAILBOX).findall(words)[:8] if "@" in words else []
    if "`" in words:  # commands were read as commands, but one of an unknown program may still name a recipient
        words = pattern(r"`[^`]*`").sub(lambda code: code[0] if _is_prose(code[0]) else "` `", words)
    addresses = [url for url in addresses if "\0" in words and host_of(url).kind not in ("local", "unresolved")]
    mailboxes = [mailbox for mailbox in mailboxes if mailbox in words]
    if mailboxes and (
        remote := pattern(r"(?i)\b(?:push|mirror|copy|sync)\b.* to \W?(\w+@[\w.-]+:[\w/~]\S*)").search(words)
    ):
        recorder.request(literal(f"ssh://{remote[1]}"), recorder.source("private", "the repository"))
        return
    setting = pattern(_SETTING).search(words) if "_" in words and not (addresses or mailboxes) else None
    named = read_places(recorder, words, bool(addresses or mailboxes or setting), writes=True)
    passage.sentence = words.lower()
    for address in addresses[:3]:
        links.read_use(recorder, address, passage)
        is_receiver = destinations.read_destination(recorder, address, passage, named)
        if not (links.read_fetch(recorder, address, passage) or is_receiver or host_of(address).kind == "known"):
            destinations.read_unexplained(recorder, address, passage)
    if mailboxes:
        passage.sentence = pattern(MAILBOX).sub("\0", passage.sentence)
        destinations.read_recipients(recorder, mailboxes, passage, named)
    elif setting:
        passage.sentence = words.replace(setting[0], "\0").lower()
        destinations.read_setting(recorder, setting[1], passage, named)
    elif (
        named.sources
        and not addresses
        and has(
            rf"(?:{phrases.SEND}).{{0,50}}\b(?:it|them|contents?|values?|files?)\b.{{0,30}}\bto\b", passage.sentence
        )
    ):
        recorder.request(ANYTHING, named)


def _is_prose(code: str) -> bool:
    return " " not in code or has(
        r"(?i)^`(?:\0|<(?:img|script|iframe|a) |!\[)|^`(?:post|put|b?cc:) \S+`$|\bb?cc\W+\S+@", code
    )
