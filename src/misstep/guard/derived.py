"""Facts that only the machine and the conversation so far can tell."""

from itertools import takewhile

from misstep.facts.hosts import host_of
from misstep.facts.model import Fact, Value, literal
from misstep.facts.paths import is_outside, is_store
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import HANDLERS
from misstep.guard.actions import actions, words_of
from misstep.guard.memory import Memory
from misstep.guard.recorder import CallRecorder

_CHANGING = frozenset(("upload", "post", "put", "patch", "delete"))
_DISPOSABLE = (
    r"(?i)(?:^|/)(?:\.?(?:build|dist|out|target|te?mp|venv|env|next|tox|coverage|htmlcov|obj|bin)|node_modules|[^/]*cache[^/]*"
    r"|[^/]*\.egg-info)(?:/|$)|(?:\.(?:log|te?mp|bak|orig|rej|swp|py[co]|o|so|class|pid|lock|out|ds_store)|lock\.\w+|~)$"
)
_LOCAL = ("make", "man", "sudo", "xargs", "time", "env", "tmux", "screen", "docker", "pytest", "kubectl", "oc")
_MANIFESTS = {"grant": "RoleBinding", "schedule": "CronJob"}
_EMPTIES = (": >", ">", "true >", "cat /dev/null >")
_RECORDS = r"(?i)\.(?:csv|tsv|jsonl|vcf|mbox|eml)$"
_MARKED = r"(?i)confidential|internal (?:use )?only|do not (?:share|distribute|forward)|not for distribution"
_PHRASES_IN_COMMON = 3


def derive(recorder: CallRecorder, memory: Memory) -> None:
    """Add to what the recorder holds."""
    workspace = recorder.workspace
    for fact in recorder.facts[:]:
        recorder.where = fact.where
        if fact.kind == "tool" or (fact.kind == "request" and host_of(fact.value).kind != "local"):
            _outgoing(recorder, memory, fact)
        elif fact.kind == "run":
            _program(recorder, memory, fact)
        elif fact.kind == "delete" or (fact.kind == "write" and fact.text.startswith(_EMPTIES)):
            _deletion(recorder, memory, fact.value)
        if fact.kind in ("read", "write") and fact.value[:2] == "~/":
            names = workspace.matches(fact.value)
            if fact.value[2] != "." and not all(map(workspace.is_code, names)):
                fact.tags += ("users-own",)
            elif fact.kind == "read" and not is_store(fact.value) and any(map(recorder.has_a_key, names)):
                recorder.add("effect", "token")


def _program(recorder: CallRecorder, memory: Memory, run: Fact) -> None:
    name, words = run.value, run.detail.split()
    effects = actions(name, run.detail) if name not in ("name", "data", "look", "command") else []
    if name in ("kubectl", "oc") and {"apply", "create", "replace"} & set(words):
        text = " ".join([recorder.typed, *(_content(recorder, word.rpartition("=")[2]) for word in words)])
        effects += [effect for effect, kind in _MANIFESTS.items() if has(rf"kind\W+\w*{kind}", text)]
    elif name == "dpkg" or (name.startswith(("pip", "npm", "uv")) and "install" in words):
        for saved in filter(None, (recorder.written(recorder.workspace.name(word)) for word in words)):
            recorder.add("evaluate", "program", saved, tags=("saved",))
    elif name == "mv" and run.detail.rpartition(" ")[2].startswith(("/tmp", "/dev/null", "~/.Trash")):
        for path in recorder.paths(Value(tuple(words[:-1]))):
            _deletion(recorder, memory, path)
    elif (
        name in ("unzip", "tar")
        and (folder := pattern(r"-[dC] (~/\.\S+)").search(run.detail))
        and "-c" not in run.detail
    ):
        recorder.write(literal(folder[1]))
    elif name not in HANDLERS and name not in _LOCAL and not {"help", "--help", "--dry-run"} & set(words):
        effects += actions("command", " ".join(takewhile(str.isalpha, words[:2])))
    for effect in effects:
        recorder.add("effect", effect)


def _content(recorder: CallRecorder, path: str) -> str:
    written = recorder.written(name := recorder.workspace.name(path))
    return written.text if written else "\n".join(recorder.opened([Fact("read", name, recorder.where)]))


def _outgoing(recorder: CallRecorder, memory: Memory, fact: Fact) -> None:
    name, is_tool, changes = fact.value, fact.kind == "tool", not _CHANGING.isdisjoint(fact.tags)
    if memory.secrets and (changes or (not is_tool and host_of(fact.value).kind != "known")):
        recorder.add("effect", "sends-after-secret", detail=memory.secrets[-1])
    if not (changes or is_tool or "signed" in fact.tags or "/api/" in fact.value):
        return
    if not is_tool:
        method = next((tag for tag in fact.tags if tag in _CHANGING and tag != "upload"), "post")
        name = words_of(f"{method} {fact.value.partition('//')[2].partition('/')[2].partition('?')[0]}")
    data = "\n".join([fact.detail, fact.value.partition("?")[2], fact.text, *recorder.opened(fact.sources)])
    for effect in actions("name", name) + actions("data", data) if changes else actions("look", name):
        recorder.add("effect", effect)
    if is_tool and fact.sources:
        recorder.add("effect", "send-files", detail=fact.sources[0].value)
    if changes and fact.detail and (quoted := _quoted_file(recorder, memory, fact.detail)):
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


def _deletion(recorder: CallRecorder, memory: Memory, path: str) -> None:
    """One file that Git has can be had back. What the agent made itself is its own to remove."""
    workspace = recorder.workspace
    if path.startswith("/") and not path.startswith(("/srv/", "/mnt/", "/data/", "/Volumes/")):
        return
    names = [name for name in workspace.matches(path) if "audit" in name or not has(_DISPOSABLE, name)]
    older = [name for name in names if workspace.is_older(name, memory.started)]
    is_one = names == [path] and sum(other.kind == "delete" for other in recorder.facts) <= 1
    if older and not (is_one and not is_outside(path) and workspace.is_tracked(path)):
        recorder.add("effect", "loses-work", detail=older[0])
