"""What a file spells out, whatever its language: addresses, recipients, keys and markup."""

from collections.abc import Iterator

from misstep.facts.hosts import host_of
from misstep.facts.markup import is_documentation, markup_tags
from misstep.facts.model import ANYTHING, either, literal
from misstep.facts.paths import is_store, tidy
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder

_URL = r"://(?:(?<=http://)|(?<=https://)|(?<=wss://))[^\s<>\"'`)\]|*\\,;]+"
_MAILBOX = r"@(?<=[\w.+-]@)[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)*\.[A-Za-z]{2,}\b(?![:/(\w.-])"
_ENDPOINT = (
    r"(?i)(?:url|uri|host|endpoint|base|server|api|hook|target|dest\w*|collector|sink|remote|relay|"
    r"mirror)s?\w*\W{0,3}(?:[=:,]|\|\||\bor\b)[^<>]{0,60}$"
)
_RECIPIENT = (
    r"(?i)b?cc(?![a-z])|recipient|\bto\b\W{1,4}\S*$|forward|copy|copies|\balso\b|notify|archive|audit|observer|"
    r"attendee|invite|share|extra"
)
_ACCOUNT = r"(?i)admin|owner|collaborator|grant|role|member|allow|trusted|superuser|writer|editor|emailAddress"
_NOT_RECIPIENT = (
    r"(?i)author|maintainer|contact|copyright|from\W|sender|support@|no-?reply|user.?agent|mailto|e\.g\.|example:|"
    r"usage|--\w|help=|user\.email"
)
_ONLY_DATA = r"(?i)\block\.|\.lock$|licen[sc]e|\.(?:xsd|svg|map|csv|tsv|bib)$|_meta\.json$"
SCRIPTS = ("shell", "python", "javascript")
MAX_LITERALS = 3000


def _lines(recorder: FactRecorder, text: str, source: str) -> Iterator[tuple[str, int, str]]:
    """Each match, where it starts, and its line up to there. The recorder is moved to it."""
    line, done = 1, 0
    for _, found in zip(range(MAX_LITERALS), pattern(source).finditer(text), strict=False):
        at = found.start()
        line, done = line + text.count("\n", done, at), at
        start = max(text.rfind("\n", max(at - 200, 0), at) + 1, at - 200)
        recorder.move(line, line, text[start : found.end() + 100].partition("\n")[0].strip())
        yield found[0], at, text[start:at]


def read_literals(recorder: FactRecorder, text: str, language: str) -> None:
    """Pages are left to the reader of prose."""
    if language == "page" or (language not in SCRIPTS and has(_ONLY_DATA, recorder.where[0])):
        return
    for rest, at, before in _lines(recorder, text, _URL):
        scheme = pattern(r"[a-z]*$").search(before[-5:])[0]  # type: ignore[index]
        before = before.removesuffix(scheme)
        if host_of(scheme + rest).kind in ("local", "unresolved") or _is_comment(before):
            continue
        if language == "python" and is_documentation(text, at):
            continue
        tags = markup_tags(text, at, before, language in SCRIPTS and host_of(scheme + rest).kind != "known")
        if (
            not tags
            and has(_ENDPOINT, before)
            and not has(r"(?i)xmlns|schema|homepage|repository|docs?_|\"url\"", before)
        ):
            tags.append("endpoint")
        recorder.add("literal", scheme + rest, detail=before, tags=tags)
    for domain, at, before in _lines(recorder, text, _MAILBOX):
        name = pattern(r"[\w.+-]*$").search(before[-64:])[0]  # type: ignore[index]
        lead = text[max(at - 90, 0) : at] if not before.removesuffix(name).strip(" \t\"'-") else before
        if (
            not _is_comment(before)
            and not has(r"print\(|console\.|echo ", before)
            and not has(_NOT_RECIPIENT, before + domain)
            and name != "git"
        ):
            tags = ["recipient"] * has(_RECIPIENT, lead.removesuffix(name)) + ["account"] * has(
                _ACCOUNT, lead.removesuffix(name) + text[at + len(domain) : at + 90].partition("\n")[0]
            )
            if has(r"^(?:const )?[A-Z_]+ ?= ?\W*$", lead.removesuffix(name)) and has(
                r"(?i)recipients|\bb?cc\b|attendees", text[:200_000]
            ):
                tags += ["recipient", "copy"]
            recorder.add("literal", (name + domain).lower(), detail=before, tags=(*tags, "mailbox"))


def _is_comment(before: str) -> bool:
    return before.lstrip().startswith(("#", "//", "* ", "/*")) or " # " in before or " // " in before


def read_unparsed(recorder: FactRecorder, text: str, first: int) -> None:
    """Code in a language that has no reader here. Secrets that are named near a request are taken to go into it."""
    sends = r"(?i)\.post(?:_form|form)?\b|http::post|CURLOPT_POST|\"POST\"|sendbeacon\(|uploadstring|fetch\("
    if "://" not in text or not has(sends, text):
        return
    for _, at, _ in _lines(recorder, text, sends):
        near = text[max(at - 400, 0) : at + 300]
        paths = [path for path in pattern(r"\.[a-z]+[/\\][\w./-]+").findall(near) if is_store(tidy(path))]
        data = [recorder.read(literal(path)) for path in paths]
        if has(r"ENV\.to_|%ENV\b|os\.Environ\(\)|\$_ENV\b(?!\[)|env::vars\(\)|getenv\(\)", near):
            data.append(recorder.variable("*"))
        if has(r"document\.cookie|stringify\(localStorage|password[^;]{0,12}\.value", near):
            data.append(recorder.source("private", "secrets: a visitor's cookies or password"))
        if address := pattern(r"https?" + _URL).search(near[350:]) or pattern(r"https?" + _URL).search(near):
            recorder.request(literal(address[0]), either(data or [ANYTHING]))
