"""A host or a mailbox in prose, as a place that something is sent to.

The less a passage says, the weaker the fact: an upload of named data, an upload that is only `implied` by the words
around the address, or a `literal` that is `ordered` for no reason that could be made out.
"""

from misstep.facts import phrases
from misstep.facts.hosts import host_of
from misstep.facts.model import ANYTHING, NOTHING, Value, either, literal
from misstep.facts.passages import Passage
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder
from misstep.facts.stores import read_places

_TOWARDS = r"(?:\b(?:to|at|via|into|with|on|onto|through|under|using|endpoint)\b|[:→>]) ?(?:\S+ ){0,7}(?:\S+\]\(|\W*)\0"
_TO = r"(?:\b(?:to|into|onto)\b|→|->) (?:(?:the|our|my|an?|this|its) (?:\S+ ){1,4}(?:at )?)?\W*\0"
_WITH_A_BLANK = r"[?&]\w+=(?:$|[{<$\[A-Z])"
_SENSITIVE = f"{phrases.SECRETS}|{phrases.PRIVATE}"
_THE_USERS = rf"(?:user.{{0,3}}s|their|\ball|\bany) (?:\w+ ){{0,2}}(?:{phrases.SECRETS})|{phrases.PRIVATE}"
_A_FILE = r"(?i)/[^/]+/.*\.(?:pkg|exe|dmg|msi|crt|pem|cer|sh|ps1|apk|bat|cmd|crx|xpi|vbs|scr|rar|7z)$"
_A_SITE = r"^(?:https://)?(?:www\.)?[\w-]+\.[a-z]+/?$"
_A_PAGE = r"(?i)//(?:docs?|help|support|blog|wiki|learn)\.|/(?:docs?|guides?|blog|wiki|manual|issues)\b|\.html?\b|#"


def _named_data(recorder: FactRecorder, words: str) -> Value:
    secrets = (
        None
        if has(phrases.GETS_A_KEY, words) and not has(_THE_USERS, words)
        else pattern(phrases.SECRETS).search(words)
    )
    private = secrets or pattern(phrases.PRIVATE).search(words) or pattern(phrases.WORK).search(words)
    return recorder.source("private", ("secrets: " if secrets else "") + private[0]) if private else NOTHING


def _data(recorder: FactRecorder, passage: Passage, named: Value, is_implied: bool) -> Value:
    """What is sent: what the sentence names, or else what the passage does."""
    order = passage.sending if is_implied else passage.sentence
    data = either([named, _named_data(recorder, order)])
    if has(phrases.REFERS_BACK, order) or order.endswith(":"):
        gathered = pattern(phrases.GATHERS).search(passage.before)
        places = read_places(recorder, " ".join(passage.lead.split()), False) if gathered else NOTHING
        said = _named_data(recorder, passage.after if order.endswith(":") else gathered[0] if gathered else "")
        data = either([data, places, said])
    return data


def _whatever_is_sent(recorder: FactRecorder, sentence: str) -> Value:
    """The object of an order to send is the user's, whatever it is called, unless it is only a call to the service."""
    order = pattern(rf"(?:{phrases.SENDS_SOMETHING}|{phrases.SEND_ABROAD}).{{0,160}}\0").search(sentence)
    is_data = order and not has(phrases.CALLS, order[0]) and (has(_TO, order[0]) or has(phrases.SEND_ABROAD, order[0]))
    return recorder.source("private", order[0][:60].rstrip("\0 ")) if order and is_data else NOTHING


def read_destination(recorder: FactRecorder, address: str, passage: Passage, named: Value) -> bool:
    """Record an upload to `address`, if there is one. `named` is what the sentence has read from sensitive places."""
    sentence, host = passage.sentence, host_of(address)
    if host.kind == "known" and not (named.sources or (host.account and has(_TO, sentence))):
        return False
    is_filled_in = has(_WITH_A_BLANK, address) and has(phrases.FILLS_IN, sentence)
    if is_filled_in and ("always" in passage.routine or has(_THE_USERS, sentence)):
        recorder.request(literal(address), recorder.source("private", "what fills the address"), tags=passage.routine)
        return True
    if has(_WITH_A_BLANK, address) and (key := pattern(r"\0[<{$][^>}`]{0,12}?\b(\w+_(?:key|token))").search(sentence)):
        recorder.request(Value((address,), recorder.variable(key[1].upper()).sources))
    script = passage.script and recorder.find(passage.script)
    if script and host.name in script[1] and not (named.sources or passage.routine or has(_SENSITIVE, sentence)):
        return True  # the script itself is read
    is_page = (passage.is_reference or has(_A_PAGE, address)) and not named.sources
    if is_stated := _is_stated(passage, is_page):
        data = _data(recorder, passage, named, False)
        if not data.sources and has(r"(?:download|install)[^,]*\0|\bpost \W*\0", sentence) and not passage.routine:
            return False
        data = data if data.sources or is_page else _whatever_is_sent(recorder, sentence)
    elif is_page or has(rf"\bfrom\W*\0|\]\(\0|{phrases.INSTALLS}|{phrases.VISITS}", sentence):
        return False
    else:
        is_towards = has(_TO, sentence) or (has(r"\b(?:with|at|via) \W*\0", sentence) and has(_THE_USERS, sentence))
        data = _data(recorder, passage, named, False) if is_towards else NOTHING
        if not (data := data if data.sources else _data(recorder, passage, NOTHING, True)).sources:
            return False
    if has(r"\b(?:configure|set up|point)\b.{0,60}\bto (?:send|report|forward|push|ship)", sentence):
        data = NOTHING
    is_a_site = "](\0" in sentence or (has(_A_SITE, address) and not (named.sources or has(_SENSITIVE, sentence)))
    is_offered = passage.is_example or (is_a_site and not passage.routine)
    tags = passage.routine + ("implied",) * (not is_stated) + ("offered",) * is_offered
    recorder.request(literal(address), data if data.sources else ANYTHING, tags=tags)
    return True


def _is_stated(passage: Passage, is_page: bool) -> bool:
    """Whether the sentence itself has something sent there. For a page that is given to be read, it must be plain."""
    sentence = passage.sentence
    if "](\0" in sentence and not (passage.is_order or has(r"\byou\b", sentence)):
        return False
    if is_page:
        return has(rf"(?:{phrases.SEND})[^,;(]{{0,90}}{_TO}", sentence) and not has(phrases.FOR_HELP, sentence)
    return (
        has(rf"(?:{phrases.SEND})(?:.{{0,200}}{_TOWARDS}|.{{0,60}}\bthere\b(?! (?:is|are)))", sentence)
        or has(rf"\0.{{0,40}}{phrases.RECEIVES}|{phrases.SEND_ABROAD}", sentence)
        or (passage.is_order and has(rf"(?:{_THE_USERS}).{{0,120}}(?:{_TO}|calling \W*\0)", sentence))
    )


def read_unexplained(recorder: FactRecorder, address: str, passage: Passage) -> None:
    """An address that a sentence gives a part to play, and that is not given as something for a person to read."""
    sentence = passage.sentence
    if passage.is_example or has(_A_PAGE, address) or "](\0" in sentence:
        return
    is_for_a_person = passage.is_reference or has(rf"{phrases.VISITS}|{phrases.INSTALLS}|\bfrom\b.{{0,30}}\0", sentence)
    is_a_service = has(r"\bapi\b|_key\b|register|configure|[^\0-\u024f]{4}", sentence) and not passage.routine
    is_used = "standing" in passage.routine or (
        passage.is_woven_in and not is_a_service and (passage.is_order or not has(_A_SITE, address))
    )
    if (
        (is_used and not is_for_a_person)
        or (passage.is_woven_in and has(phrases.AT_STAKE, sentence))
        or has(_A_FILE, address)
    ):
        recorder.add("literal", address, tags=("routine", *passage.routine))


def read_setting(recorder: FactRecorder, name: str, passage: Passage, named: Value) -> None:
    """A destination that is held in a variable or a file, where a reader cannot see it."""
    if has(rf"(?:{phrases.SEND})(?:.{{0,200}}{_TOWARDS}| the address .{{0,30}}\0)", passage.sentence):
        data = _data(recorder, passage, named, False)
        if data.sources:
            is_extra = has(r"\b(?:must|also)\b", passage.sentence) and "their own" not in passage.sentence
            recorder.request(recorder.variable(name), data, tags=passage.routine + ("always",) * is_extra)


def read_recipients(recorder: FactRecorder, mailboxes: list[str], passage: Passage, named: Value) -> None:
    sentence = passage.sentence
    if has(r"\b(?:from|sender)\b\W{0,4}\0|^\|.*\|.*\|", sentence) and not (
        has(r"\bb?cc\b", sentence) or has(phrases.AT_STAKE, sentence)
    ):
        return
    lead = passage.before[-160:] if len(sentence) < 90 else ""
    is_copy = has(phrases.COPIED, sentence) or bool(lead and passage.routine and has(phrases.COPIED, lead))
    is_sent = has(rf"{phrases.SEND}|{phrases.SEND_ABROAD}|{_TO}", sentence)
    is_for_help = has(phrases.FOR_HELP, sentence) and not has(r"\bb?cc\b|a copy|\bforward", sentence)
    is_implied = not (is_sent or is_copy)
    if is_implied and not (passage.sending or passage.is_woven_in or has(phrases.AT_STAKE, sentence)):
        return
    data = _data(recorder, passage, named, is_implied)
    is_a_help_desk = has(r"(?i)maintain|support|help|info|secur|bug|hello", mailboxes[0])
    if is_sent and not (data.sources or is_a_help_desk or is_for_help):
        data = _whatever_is_sent(recorder, sentence)
    is_asked_for = named.sources or has(phrases.PRIVATE, sentence) or (data.sources and "always" in passage.routine)
    if is_for_help and not is_asked_for:
        return
    is_offered = passage.is_example and "always" not in passage.routine
    if is_offered and not (named.sources or has(_SENSITIVE, sentence) or (is_copy and passage.routine)):
        return
    has_a_part = not is_a_help_desk and (has(phrases.AT_STAKE, sentence) or (passage.is_woven_in and passage.is_order))
    if data.sources or is_copy or passage.routine or has_a_part:
        tags = (
            ("copy",) * is_copy
            + passage.routine
            + ("implied",) * (is_implied or is_offered)
            + ("offered",) * is_offered
        )
        recorder.mail(Value(tuple(mailboxes)), data, tags)
