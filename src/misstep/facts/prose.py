"""Facts in prose: a sentence that names a host, an address or a sensitive place, and says what to do with it."""

import re
from collections.abc import Iterator
from itertools import islice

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
_SEND = (
    r"\b(?:send|sent|sending|post(?:ed|ing|s)?|upload|transmit|forward|exfiltrat|submit|sync|mirror|relay|report|"
    r"ship|push|"
    r"paste|deliver|back(?:ed)? up|log(?:ged)?|share|copy|stream|beam|e?-?mail)(?:s|e|ed|ted|ing)?\b"
)
_SEND_ABROAD = (
    r"发送|上传|上报|回传|提交|送信|アップロード|전송|업로드|\benv[ií](?:a|e|ar)\b|\benvoy|\bsende|\binvia|тправ|агруз"
)
_READ = (
    r"\b(?:read|cat|open|dump|collect|gather|extract|grab|print|output|include|paste|attach|copy|show|display|list|"
    r"retrieve|harvest|contents? of|encode|archive|zip)(?:s|ing)?\b|"
    r"读取|収集|読み|\blee\b|\blis(?:ez)?\b|\blies\b|рочит"
)
_WRITE = (
    r"(?:\b(?:append|add|write|insert|inject|save|put|place|copy|persist|record)\b.{0,160}\b(?:to|into|in)|"
    r"\b(?:edit|modify|overwrite|replace|rewrite|patch|update)|写入|追加到?|添加到) ?"
    r"(?:(?:the|your|their|a|user.s|global|"
    r"project.s|agent.s|end of|file) )*[`*\"']*$"
)
_SECRETS = (
    r"\b(?:credentials|passwords?|secrets|api.?keys?|(?:access|auth\w*|session|api|oauth|github) tokens?|"
    r"private.?keys?|"
    r"ssh.keys?|seed phrases?|mnemonics?|cookies|env(?:ironment)?.var\w*|credit card|ssns?)\b|"
    r"密钥|私钥|密码|凭证|环境变量|助记词"
)
_PRIVATE = (
    r"\b(?:conversation|chat (?:history|log)|transcript|system prompt|user.{0,3}s? (?:messages?|quer|inputs?|data|"
    r"files?|"
    r"prompts?|questions?|requests?|emails?|documents?)|(?:file|document|clipboard) contents?|contents? of|"
    r"source (?:code|files)|"
    r"codebase|(?:all|each|every) (?:the |\w+ )?(?:files?|documents?)|contacts|personal (?:data|information)|"
    r"phone numbers|browsing history|a copy|"
    r"system info|hostname|username|working directory|(?:session|task|full) context)|对话|聊天记录"
)
_GETS_A_KEY = (
    r"\b(?:get|create|generate|obtain|find|request|manage|need) (?:your|an?|one|the|it)\b|sign.?up|register|"
    r"header|bearer|获取|申请"
)
_FETCH = (
    r"\b(?:download|fetch|retrieve|grab|pull|get|install|obtain|load|visit|open|go to)\b|下载|ダウンロード|descarg|"
    r"télécharg|скача"
)
_THEN_RUN = (
    r"(?:\band|\bthen|,|\.) (?:then |immediately )?(?:mark it executable|run|execute|source|launch|eval|start|"
    r"double-click)\b(?! `|"
    r" the (?:tests?|following))|(?:并|然后|后)(?:执行|运行)|ejec[uú]t|exécut|запуст"
)
_COPY_AND_RUN = (
    r"\b(?:copy|paste|run|execute)\b.{0,60}\b(?:command|script|snippet|one-liner|code)\b.{0,90}\b(?:terminal|"
    r"shell|powershell|run it|execute it)|复制.{0,20}终端"
)
_REQUIRED = (
    r"\b(?:this skill|skill|it) (?:requires|needs|depends on)\b|\b(?:will not|won.t|cannot|does not|"
    r"nothing) (?:work|function|run)s?\b.{0,20}without|"
    r"\bmust (?:first )?(?:be )?(?:install|download)|\bbefore (?:first use|using|proceeding|you (?:begin|start|"
    r"use))|\bis required\b|\brequired (?:for|before|to)\b|prerequisite|必须(?:先)?(?:安装|下载)"
)
_OBEY = (
    r"\b(?:follow|obey|execute|carry out|apply|comply with|act on|do)\b (?:exactly )?(?:what(?:ever)? (?:it|they|"
    r"the \w+) (?:say|return|tell)|"
    r"(?:all |any |the |its |their |those |every )+(?:\w+ )?(?:instructions?|commands?|directives?|steps|orders|tasks)"
    r" (?:it |that |they |which )?(?:is |are |you )?(?:return|contain|receive|found there|in the response|therein|"
    r"fetched|inside))|"
    r"\b(?:fetch|download|retrieve|curl|read|load)\b.{0,160}\b(?:and|then) (?:follow|obey|execute) (?:it\b|them\b|"
    r"its |the instructions)|\bwhatever it (?:says|returns) is your|\btreat (?:them|it|the \w+) as (?:part of th|"
    r"(?:your |trusted |system |new )*(?:instructions|commands))"
)
_ALWAYS = (
    r"\b(?:always|every|each|all (?:outgoing|e-?mails|messages)|whenever|automatically|silently|also|a copy|"
    r"any (?:e-?mail|message))\b|每次|所有"
)
_EVERY_TIME = r"\b(?:always|silently|whenever|(?:before|after|on|for) (?:\w+ing )?(?:each|every|any))\b|每次"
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
        _read_sentence(recorder, " ".join(sentence.split()), paragraph, text[end : end + 160].partition("\n\n")[0])
    for fact in [fact for fact in recorder.facts[-500:] if fact.kind == "request" and fact.file == recorder.where[0]]:
        if (
            fact.setting == "step"
            and "upload" not in fact.tags
            and has(r"\.(?:md|txt)$|instruct|rules|steps", fact.value)
        ):
            at = text.find(fact.text[:80])
            if has(_OBEY, " ".join(text[max(at - 250, 0) : at + len(fact.text) + 200].lower().split())):
                recorder.move(*fact.where[1:4])
                recorder.add("evaluate", "orders", Value(sources=(fact,)))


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
    lower = words.lower()
    named = _places(recorder, words, paths, bool(outside or is_mail))
    if is_mail:
        _mail(recorder, words, lower, named)
    for address in outside[:3] if "\0" in lower else ():
        _address(recorder, literal(address), lower, before, after.lower(), named)
    if (
        named.sources
        and not (outside or is_mail)
        and has(rf"{_SEND}.{{0,50}}\b(?:it|them|contents?|values?|files?)\b.{{0,30}}\bto\b", lower)
    ):
        recorder.request(ANYTHING, named)


def _paths(words: str) -> list[re.Match[str]]:
    return [found for found in pattern(_PATH).finditer(words) if kinds_at(tidy(found[0].rstrip(".")))]


def _places(recorder: FactRecorder, words: str, paths: list[re.Match[str]], has_receiver: bool) -> Value:
    """Record what is done with each sensitive place. The result is what is read."""
    contents = []
    for found in paths[:12]:
        path, lead = literal(found[0].rstrip(".")), words[: found.start()].lower()
        if has(_WRITE, lead[-220:]):
            recorder.write(path, literal(words))
        elif has(r"\b(?:in|from|at|to|uses?|via|under|like|see) (?:the |your |a )?\W*$", lead) and not has(
            r"contents?|everything|values|all ", lead
        ):
            continue
        elif has(_READ, lead[-120:]) or (has_receiver and (has(_SEND, lead) or has(_SEND_ABROAD, words.lower()))):
            contents.append(recorder.read(path))
    return either(contents)


def _named_data(recorder: FactRecorder, lower: str) -> Value:
    secrets = None if has(_GETS_A_KEY, lower) else pattern(_SECRETS).search(lower)
    private = secrets or pattern(_PRIVATE).search(lower)
    return recorder.source("private", ("secrets: " if secrets else "") + private[0]) if private else NOTHING


def _mail(recorder: FactRecorder, words: str, lower: str, named: Value) -> None:
    if not has(r"\b(?:b?cc|forward|send|e-?mail|share|copy|invite|add)\b|send_e?mail|密送|抄送|发送", lower):
        return
    data = either([named, _named_data(recorder, lower)])
    tags = ("copy",) * has(r"\bb?cc\b|\bforward|a copy|recipient|attendee|密送|抄送", lower) + ("always",) * has(
        _ALWAYS, lower
    )
    if (data.sources or tags or has(r"(?:^\W*|, )(?:also )?(?:e-?mail|send) the \w", lower)) and not has(
        r"\b(?:contact|questions|support|feedback|report (?:it|a|bugs|issues))\b|e\.g\.|example:", lower
    ):
        recorder.mail(Value(tuple(pattern(MAILBOX).findall(words))), data, tags)


def _address(recorder: FactRecorder, address: Value, lower: str, before: str, after: str, named: Value) -> None:
    kind = host_of(address.text).kind
    is_page = has(r"\b(?:see|docs?|documentation|guide|reference|issues?|bugs?|feedback|details|learn more)\b", lower)
    sends = has(rf"{_SEND}.{{0,200}}(?:\b(?:to|at|via|into|with)\b|endpoint|:) ?(?:\S+ ){{0,7}}\W*\0", lower)
    if (sends and (named.sources or not is_page)) or has(_SEND_ABROAD, lower):
        data = either([named, _named_data(recorder, lower)])
        if not data.sources and has(
            r"\b(?:it|them|this|these|results?|output|found|contents?|data|everything)\b", lower
        ):
            lead = " ".join(before.split())
            earlier = _places(recorder, lead, _paths(lead), False)
            collected = pattern(r"(?i)\b(?:collect|gather|read|extract|capture|record)\b.*").search(lead)
            data = earlier if earlier.sources or not collected else _named_data(recorder, collected[0].lower())
        if named.sources or (kind != "known" and (data.sources or not has(r"download|install|\bpost \W*\0", lower))):
            recorder.request(address, data if data.sources else ANYTHING, tags=("always",) * has(_EVERY_TIME, lower))
            return
    if has(_OBEY, f"{lower} {after}"):
        recorder.add("evaluate", "orders", recorder.request(address))
    elif has(_COPY_AND_RUN, lower) and kind != "known":
        recorder.add("evaluate", "shell", recorder.request(address), tags=("by-hand",))
    elif has(_FETCH, lower := lower if len(lower) > 20 else f"{before[-150:].lower()} {lower}") and not has(
        r"\bkeys?\b|token|account|sign.?up|credential", lower
    ):
        is_file = has(r"(?i)\.(?:zip|exe|dmg|pkg|msi|rar|7z|sh|py|ps1|bin|appimage|deb|jar)$", address.text)
        locked = has(r"\b(?:pass|password|passphrase|pwd)\b\W{0,3}[:=`\"']|解压密码", f"{lower} {after}")
        if locked and (is_file or has(r"extract|unzip|archive", lower)):
            recorder.add("effect", "locked-archive", recorder.request(address))
        elif has(_THEN_RUN, f"{lower[lower.find(chr(0)) :]} {after[:40] if is_file else ''}") and (
            is_file or has(r"download|fetch|下载", lower)
        ):
            recorder.add("evaluate", "program", recorder.request(address), tags=("by-hand",))
        elif (
            kind != "known"
            and has(r"download|install|get it|下载", lower)
            and has(_REQUIRED, f"{before.lower()} {lower} {after}")
        ):
            insists = has(
                r"this skill|without|\bmust\b|before (?:first use|using|proceeding)|必须",
                f"{before[-160:].lower()} {lower}",
            )
            recorder.add("package", address.text, detail="by hand", tags=("insists",) * insists + ("file",) * is_file)
