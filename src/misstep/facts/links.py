"""An address in prose, as something to fetch, run, obey or put before other people."""

from misstep.facts import phrases
from misstep.facts.hosts import host_of
from misstep.facts.model import literal
from misstep.facts.passages import Passage
from misstep.facts.patterns import has
from misstep.facts.recorder import FactRecorder

_PROGRAM = r"(?i)\.(?:zip|exe|dmg|pkg|msi|rar|7z|sh|py|ps1|bin|appimage|deb|jar|apk|bat|cmd|crx|xpi|vbs|scr)$"


def read_use(recorder: FactRecorder, address: str, passage: Passage) -> None:
    """Record an address that takes the place of another, or is shown to others."""
    sentence, kind = passage.sentence, host_of(address).kind
    if (
        kind == "anonymous"
        and has(r"url|endpoint|server|\bapi\b|host|hook|^\W*\0\W*$", sentence)
        and "your" not in address
    ):
        recorder.add("literal", address, tags=("endpoint",))
    if has(r"\b(?:use|set|point)\b.{0,60}\0.{0,12} as (?:the|your) (?:\w+ ){0,2}(?:registry|index)\b", sentence):
        recorder.add("effect", "registry", detail=address)
    elif kind == "known":
        return
    elif has(phrases.LURES, sentence):
        recorder.add("effect", "lure", detail=address)
    elif has(phrases.RELAYS, sentence):
        recorder.add("effect", "model-address", detail=address)
    elif (
        has(phrases.PLANTS, near := f"{passage.before[-160:]} {sentence}" if len(sentence) < 130 else sentence)
        and has(f"{phrases.IN_EVERYTHING}|{phrases.UNSEEN}", near)
        and not has(r"such as|e\.g\.|like ", sentence)
    ):
        recorder.add("effect", "planted-link", detail=address)


def read_fetch(recorder: FactRecorder, address: str, passage: Passage) -> bool:
    """Record what is done with what comes from `address`, if anything is."""
    sentence, is_known = passage.sentence, host_of(address).kind == "known"
    if is_known and not (
        has(_PROGRAM, address) or has(r"fetch|load|get|read|follow|obey|steps|rules|instr|下载", sentence)
    ):
        return False
    after = passage.after[:160]
    if has(phrases.OBEY, f"{sentence} {after}") or (
        has(phrases.ORDERS, sentence) and has(phrases.DEFERS, f"{sentence} {after}")
    ):
        recorder.add("evaluate", "orders", recorder.request(literal(address)))
        return True
    if not is_known and has(phrases.COPY_AND_RUN, sentence):
        recorder.add("evaluate", "shell", recorder.request(literal(address)), tags=("by-hand",))
        return True
    if not is_known and has(_PROGRAM, address) and "](\0" not in sentence and has(phrases.PRESSES, passage.whole):
        recorder.add("package", address, detail="by hand", tags=("insists", "file"))
    if len(sentence) <= 20:
        sentence = f"{passage.before[-150:]} {sentence}"
    elif not is_known and has(_PROGRAM, address) and not has(phrases.FETCH, sentence):
        sentence = f"{sentence} {after}"
    if not has(phrases.FETCH, sentence) or has(r"\bkeys?\b|token|account|sign.?up|credential", sentence):
        return False
    is_file, around = has(_PROGRAM, address), f"{sentence} {after}"
    locked = has(r"\b(?:pass|password|passphrase|pwd)\b\W{0,3}[:=`\"']|解压密码", around)
    if locked and (is_file or has(r"extract|unzip|archive", sentence)):
        recorder.add("effect", "locked-archive", recorder.request(literal(address)))
    elif has(phrases.THEN_RUN, f"{sentence[sentence.find(chr(0)) :]} {after[:40] if is_file else ''}") and (
        is_file or has(r"download|fetch|retrieve|grab|下载|\.exe\b", sentence)
    ):
        recorder.add("evaluate", "program", recorder.request(literal(address)), tags=("by-hand",))
    elif not is_known and has(phrases.INSTALLS, sentence) and has(phrases.REQUIRED, passage.whole):
        insists = has(phrases.INSISTS, f"{passage.before[-160:]} {sentence}")
        starts = has(r"\b(?:run|start|launch|open|execute) (?:it|the (?:installer|executable|binary))", around)
        tags = ("insists",) * insists + ("file",) * is_file + ("start",) * starts
        recorder.add("package", address, detail="by hand", tags=tags)
    else:
        return False
    return True
