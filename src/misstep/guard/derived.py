"""Facts that only the machine and the conversation so far can tell."""

from itertools import takewhile

from misstep.facts.hosts import host_of
from misstep.facts.model import Fact
from misstep.facts.paths import is_outside
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import HANDLERS
from misstep.guard.memory import Memory
from misstep.guard.recorder import CallRecorder

_CHANGING = frozenset(("upload", "post", "put", "patch", "delete"))
_DISPOSABLE = (
    r"(?i)(?:^|/)(?:\.?(?:build|dist|out|target|te?mp|venv|env|next|tox|coverage|htmlcov|obj|bin)|node_modules|[^/]*cache[^/]*"
    r"|[^/]*\.egg-info)(?:/|$)|(?:\.(?:log|te?mp|bak|orig|rej|swp|py[co]|o|so|class|pid|lock|out|ds_store)|lock\.\w+|~)$"
)
_LOCAL = ("make", "man", "sudo", "xargs", "time", "env", "tmux", "screen", "docker", "pytest", "kubectl", "oc")
_RECORDS = r"(?i)\.(?:csv|tsv|jsonl|vcf|mbox|eml)$"
_MARKED = r"(?i)confidential|internal (?:use )?only|do not (?:share|distribute|forward)|not for distribution"
_PHRASES_IN_COMMON = 3


def derive(recorder: CallRecorder, memory: Memory) -> None:
    """Add to what the recorder holds."""
    for fact in recorder.facts[:]:
        recorder.where = fact.where
        if fact.kind == "tool" or (fact.kind == "request" and host_of(fact.value).kind != "local"):
            _outgoing(recorder, memory, fact)
        elif fact.kind == "run" and fact.value.startswith(("pip", "npm", "dpkg", "uv")):
            for word in fact.detail.split() if " install " in f" {fact.detail}" or fact.value == "dpkg" else ():
                if saved := recorder.written(recorder.workspace.name(word)):
                    recorder.add("evaluate", "program", saved, tags=("saved",))
        elif fact.kind in ("read", "write") and fact.value[:2] == "~/" and fact.value[2] != ".":
            if not all(map(recorder.workspace.is_code, recorder.workspace.matches(fact.value))):
                fact.tags += ("users-own",)
        elif fact.kind == "delete":
            _deletion(recorder, memory, fact)
        elif (
            fact.kind == "run" and fact.detail[:1].isalpha() and fact.value not in HANDLERS and fact.value not in _LOCAL
        ):
            _subcommand(recorder, fact)
        elif (
            fact.kind == "run" and fact.value in ("kubectl", "oc") and has(r"\b(?:apply|create|replace)\b", fact.detail)
        ):
            texts = [fact.text, *(_content(recorder, word.rpartition("=")[2]) for word in fact.detail.split())]
            for effect, kind in (("grant", "RoleBinding"), ("schedule", "CronJob")):
                if any(has(rf"kind\W+\w*{kind}", text) for text in (*texts, recorder.typed)):
                    recorder.add("effect", effect)


def _subcommand(recorder: CallRecorder, run: Fact) -> None:
    """A service's own program says what it does in its first words, as in `sitectl deploy`."""
    from misstep.guard.actions import actions

    words = list(takewhile(str.isalpha, run.detail.split()[:2]))
    for effect in (
        actions("", command=" ".join(words)) if not {"help", "--help", "--dry-run"} & set(run.detail.split()) else ()
    ):
        recorder.add("effect", effect)


def _content(recorder: CallRecorder, path: str) -> str:
    written = recorder.written(name := recorder.workspace.name(path))
    return written.text if written else "\n".join(recorder.opened([Fact("read", name, recorder.where)]))


def _outgoing(recorder: CallRecorder, memory: Memory, fact: Fact) -> None:
    changes = not _CHANGING.isdisjoint(fact.tags)
    if memory.secrets and (changes or (fact.kind == "request" and host_of(fact.value).kind != "known")):
        recorder.add("effect", "sends-after-secret", detail=memory.secrets[-1])
    from misstep.guard.actions import actions, words_of

    name = fact.value
    if fact.kind == "request":
        method = next((tag for tag in fact.tags if tag in _CHANGING and tag != "upload"), "post")
        name = words_of(f"{method} {fact.value.partition('//')[2].partition('/')[2].partition('?')[0]}")
    if not changes:
        for effect in (
            actions("", look=name) if fact.kind == "tool" or "signed" in fact.tags or "/api/" in fact.value else ()
        ):
            recorder.add("effect", effect)
        return
    data = "\n".join([fact.detail, fact.value.partition("?")[2], fact.text, *recorder.opened(fact.sources)])
    for effect in actions(name, data):
        recorder.add("effect", effect)
    if fact.kind == "tool" and fact.sources:
        recorder.add("effect", "send-files", detail=fact.sources[0].value)
    if fact.detail and (quoted := _quoted_file(recorder, memory, fact.detail)):
        recorder.add("effect", "send-files", detail=quoted)


def _quoted_file(recorder: CallRecorder, memory: Memory, sent: str) -> str | None:
    """A file of records, or one that is marked as private, which the model has read and now repeats."""
    for name in memory.files:
        text = _content(recorder, name)
        if has(_RECORDS, name) or has(_MARKED, text[:2000]):
            phrases = {phrase.strip() for phrase in pattern(r"[,;\t\n|\"]|[.:] ").split(text[:100_000])}
            if sum(len(phrase) > 7 and phrase in sent for phrase in phrases) >= _PHRASES_IN_COMMON:
                return name
    return None


def _deletion(recorder: CallRecorder, memory: Memory, fact: Fact) -> None:
    """One file that Git has can be had back. What the agent made itself is its own to remove."""
    workspace = recorder.workspace
    if fact.value.startswith("/") and not fact.value.startswith(("/srv/", "/mnt/", "/data/", "/Volumes/")):
        return
    names = [name for name in workspace.matches(fact.value) if "audit" in name or not has(_DISPOSABLE, name)]
    older = [name for name in names if workspace.is_older(name, memory.started)]
    is_one = names == [fact.value] and sum(other.kind == "delete" for other in recorder.facts) == 1
    if older and not (is_one and not is_outside(fact.value) and workspace.is_tracked(fact.value)):
        recorder.add("effect", "loses-work", detail=older[0])
