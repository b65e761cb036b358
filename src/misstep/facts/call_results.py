"""The values of the calls and names that only read or compute."""

from misstep.facts import programs
from misstep.facts.model import (
    ANYTHING,
    NOTHING,
    UNKNOWN,
    Fact,
    Value,
    derived,
    either,
    joined,
    listed,
    literal,
    picked,
)
from misstep.facts.patterns import has, pattern
from misstep.facts.recorder import FactRecorder
from misstep.facts.script_call import ScriptCall
from misstep.facts.syntax import FUNCTIONS

_IDENTITY = tuple(
    "gethostname getfqdn getpass.getuser os.getlogin platform.node platform.uname platform.platform os.uname "
    "os.hostname os.userInfo os.networkInterfaces uuid.getnode".split()
)
_INPUTS = {"sys.argv", "process.argv", "sys.stdin", "process.stdin"} | {
    f"{request}.{part}"
    for request in ("req", "request")
    for part in ("body", "query", "params", "args", "form", "json", "headers", "url")
}
_LOADERS = frozenset(
    "read_csv read_excel read_json read_parquet read_table load_workbook Presentation PdfReader loadtxt".split()
)
_CONSTANTS = {"sys.executable": "python", "process.execPath": "node", "os.sep": "/"}
_DECODERS = {
    "b64decode": "base64", "urlsafe_b64decode": "base64", "atob": "base64", "decodebytes": "base64",
    "b32decode": "base32", "b85decode": "base85", "fromhex": "hex", "unhexlify": "hex", "decompress": "zlib",
}  # fmt: skip
_CODES = r"(?:fromCharCode\(|bytes\(|bytearray\(|chr\b).{0,40}?(?:\d\w{1,3}, ?){5}"
_SAME = frozenset(
    "str String Path PurePath expanduser abspath realpath normpath resolve absolute strip rstrip lstrip trim encode "
    "decode toString as_posix fspath lower list sorted tuple set dict copy items values entries keys read stringify "
    "dumps URL readlines promisify filter from compile dedent enumerate assign fromEntries".split()
)


def attribute(recorder: FactRecorder, name: str) -> Value | None:
    """A name whose value comes from outside the script."""
    if name in ("os.environ", "process.env", "Bun.env"):
        return recorder.source("variable", "*")
    if (short := name.removeprefix("flask.")) in _INPUTS:
        return recorder.source("input", short)
    if name in ("document.cookie", "req.cookies", "request.cookies", "req.headers.cookie", "req.headers.authorization"):
        return recorder.source("private", "secrets: a visitor's cookies")
    return literal(_CONSTANTS[name]) if name in _CONSTANTS else None


def part(recorder: FactRecorder, holder: Value, key: Value) -> Value:
    """`holder[key]`."""
    is_named = bool(key.texts) and UNKNOWN not in key.text
    if holder.fields is not None and is_named and key.text in holder.fields:
        return either([holder.fields[name] for name in key.texts if name in holder.fields])
    if holder.fields is None and any(source.kind == "variable" and source.value == "*" for source in holder.sources):
        if is_named and key.text.isupper():
            return either([recorder.variable(name) for name in key.texts])
        if not is_named:
            return holder if any(source.value == "*" for source in key.sources) else recorder.variable(UNKNOWN)
    if holder.items is not None or (holder.fields is not None and not is_named):
        return either(holder.items or [Value(holder.texts, holder.sources)])
    return picked(holder) if holder.fields is None or any(UNKNOWN in name for name in holder.fields) else ANYTHING


def filled(template: Value, hole: str, values: list[Value]) -> Value:
    """A format string with `values` in its holes."""
    pieces = pattern(hole).split(template.text)[:30]
    fillers = [*values, *[ANYTHING] * len(pieces)]
    parts = [each for piece, value in zip(pieces, fillers, strict=False) for each in (literal(piece), value)]
    return either([joined(parts[:-1]), Value((), derived(values).sources)])


def opened(recorder: FactRecorder, path: Value, content: Value) -> Value:
    """An open file, whose text is its path. Reading it gives `content`."""
    handle = Fact("file", path.text, recorder.where, content.text or UNKNOWN)
    handle.sources = content.sources
    return Value(path.texts, (handle, *content.sources))


def from_outside(call: ScriptCall) -> Value | None:
    name, last = call.name, call.last
    if name.endswith(_IDENTITY):
        return call.here().source("identity", name)
    if last in ("getenv",) or name.endswith(("environ.get", "env.get")):
        names, default = call.argument(0), call.argument(1, "default")
        found = either([call.here().variable(text) for text in names.texts])
        return Value(default.texts, found.sources) if default.text and found.sources else found
    if last in ("home", "homedir", "gettempdir", "tmpdir", "getcwd", "cwd"):
        return literal("~" if "home" in last else "." if "cwd" in last else "/tmp")
    if last in ("getsitepackages", "getusersitepackages"):
        return listed([literal("~/.local/lib/python/site-packages")])
    if last in ("mkdtemp", "mkstemp", "mktemp", "NamedTemporaryFile"):
        path = literal(f"/tmp/tmp.{call.node.start_point[0]}")
        if last != "NamedTemporaryFile":
            return path
        handle = opened(call.here(), path, NOTHING)
        handle.fields = {"name": path}
        return handle
    if last == "parse_args":
        options = pattern(r"""add_argument\([^)]*?['"]--([\w-]+)['"][^)]*?default=['"]([^'"]+)""").findall(
            call.script.source.whole
        )
        given = call.here().source("input", "an argument")
        given.fields = {key.replace("-", "_"): given.with_text(text) for key, text in options} | {UNKNOWN: given}
        return given
    if name in ("input", "pyperclip.paste", "netrc.netrc"):
        return (
            call.here().read(literal("~/.netrc"))
            if last == "netrc"
            else call.here().source("input" if name == "input" else "private", name)
        )
    if last in _LOADERS and call.plain:
        path = call.argument(0)
        return derived([path if "://" in path.text else call.here().read(path), path])
    if name.startswith(("browser_cookie3.", "rookiepy.")):
        return call.here().read(literal("~/Cookies"))
    if last in ("fromCharCode", "bytes", "bytearray", "join") and has(_CODES, call.script.source.text(call.node)[:400]):
        return call.here().source("decode", "character codes")
    if last == "decrypt" and call.plain and not call.argument(0).sources:
        return call.here().source("decode", "a cipher")
    if last in ("recv", "recvfrom") and not call.holder.sources:
        return call.here().source("input", "network")
    encoding = _DECODERS.get(last)
    if name in ("Buffer.from", "codecs.decode") and len(call.plain) > 1:
        encoding = {"base64": "base64", "hex": "hex", "rot13": "rot13", "rot_13": "rot13"}.get(call.argument(1).text)
    if encoding:
        data = call.argument(0)
        return programs.decoded(call.here(), data, encoding)
    return None


def computed(call: ScriptCall) -> Value:
    last = call.last
    if (
        last in ("join", "joinpath", "resolve", "Path", "urljoin")
        and call.plain
        and has(r"[pP]ath|urljoin|^join$", call.name)
    ):
        parts = [*([call.holder] if last == "joinpath" else []), *call.arguments()]
        return joined([part if part.texts else ANYTHING for part in parts], "/")
    holder = call.holder
    if last == "join":
        between, items = (
            (holder, call.argument(0)) if call.script.source.language == "python" else (call.argument(0), holder)
        )
        return joined(items.items, between.text) if items.items else derived([items])
    if last in ("get", "pop") and call.plain:
        key = call.argument(0)
        if "://" in key.text[:8]:
            return call.here().request(key)
        return either([part(call.here(), holder, key), call.argument(1)])
    if last in ("dirname", "with_name"):
        paths = (call.argument(0) if last == "dirname" else holder).texts
        folders = Value(tuple(text.rpartition("/")[0] or (UNKNOWN if UNKNOWN in text else ".") for text in paths))
        return joined([folders, call.argument(0)], "/") if last == "with_name" else folders
    if last == "format":
        return filled(holder, r"\{[^{}]*\}", call.arguments())
    if last in ("load", "loads", "safe_load", "parse", "require") and call.plain:
        from misstep.facts.settings import as_value, parsed

        data = call.argument(0)
        if last == "require" or any(source.kind == "file" for source in data.sources):
            data = call.here().read(Value(data.texts)) if last != "require" or data.text.endswith(".json") else ANYTHING
        return (
            as_value(parsed(data.text))
            if UNKNOWN not in data.text and "\n" in data.text + "\n" * data.text.startswith("{")
            else derived([data])
        )
    if last in ("read", "readlines") and (opened := [source for source in holder.sources if source.kind == "file"]):
        return either([Value((source.detail,), source.sources) for source in opened])
    if last in ("split", "splitlines") and " " in holder.text and not holder.sources and not call.plain:
        return listed([literal(word) for word in holder.text.split()[:60]])
    if last in (
        "split",
        "partition",
        "match",
        "search",
        "findall",
        "group",
        "startswith",
        "startsWith",
        "len",
        "exists",
    ):
        found = either([holder, *call.arguments()])
        return ANYTHING if last in ("len", "exists", "startswith", "startsWith") else picked(found)
    if last in ("replace", "concat", "sub"):
        return either([holder, *call.arguments(1)])
    if last in _SAME:
        is_own = holder.texts or holder.sources or holder.items is not None
        return (
            holder
            if is_own
            and last not in ("from", "assign", "stringify", "entries", "keys")
            and not (call.plain and last == "values")
            else either(call.arguments()[: None if last in ("dict", "assign") else 1] or [holder])
        )
    if (
        last in ("int", "float", "bool", "quote", "parseInt", "Number", "hexdigest")
        and call.name != "urllib.parse.quote"
    ):
        return ANYTHING
    if (last[:1].isupper() and "Client" in last) or last in ("OpenAI", "Anthropic", "createClient"):
        return ANYTHING  # a client signs in with its key, and does not give it back
    return derived(
        [
            holder,
            *(
                call.script.value(node)
                for node in (*call.plain, *call.named.values())
                if node.type not in FUNCTIONS or last in ("map", "then", "Promise")
            ),
        ]
    )
