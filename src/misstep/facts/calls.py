"""What the calls of Python's and JavaScript's usual libraries do."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tree_sitter import Node

from misstep.facts import programs
from misstep.facts.effects import effects_of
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
from misstep.facts.syntax import CALLS, FUNCTIONS, MEMBERS

if TYPE_CHECKING:
    from misstep.facts.scripts import Script

_CLIENTS = "requests httpx axios got session client http https aiohttp superagent ky Session Client api"
_ACTS = {
    "request": "urlopen fetch sendBeacon urlretrieve Request axios got WebSocket .post .put .patch .request "
    + " ".join(f"{client}.{verb}" for client in _CLIENTS.split() for verb in ("get", "delete")),
    "socket": ".connect create_connection createConnection HTTPConnection HTTPSConnection FTP",
    "send": ".sendall .send .sendto .storbinary",
    "lookup": "gethostbyname getaddrinfo dns.resolve dns.lookup resolve4 resolveTxt resolver.resolve",
    "mail": "sendmail send_message sendMail send_email send_mail",
    "process": "system popen Popen getoutput check_output check_call subprocess.run subprocess.call execSync execFile "
    "execFileSync spawn spawnSync execAsync execa create_subprocess_shell create_subprocess_exec execv "
    "execvp startfile",
    "evaluate": "eval exec Function runInThisContext runInNewContext pickle.loads marshal.loads run_path "
    "spec_from_file_location",
    "open": "open",
    "read": "read_text read_bytes readFile readFileSync createReadStream",
    "write": "write_text write_bytes writeFile writeFileSync appendFile appendFileSync createWriteStream .write "
    ".writelines .end json.dump yaml.dump",
    "copy": "shutil.copy copy2 copyfile copytree shutil.move copyFile copyFileSync cpSync os.symlink make_archive",
    "delete": "os.remove unlink unlinkSync rmtree rmSync fs.rm",
    "list": "glob rglob iglob globSync os.walk listdir scandir iterdir readdir readdirSync",
    "chmod": "chmod chmodSync",
    "sql": ".execute .executescript",
    "print": "print console.log logging.info logger.info logger.debug",
}
_ACT_OF = {name.lstrip("."): act for act, names in _ACTS.items() for name in names.split()}
_PRINTS = ("print", "console.log", "logging.info", "logger.info", "logger.debug")
_WRITES = (".write", ".writelines", ".end", "json.dump", "yaml.dump")
_HOLDS_SECRETS = re.compile(r"environ\b(?!\.get\(['\"]|\[['\"])")
_SECRET_WORDS = (
    "gethostname",
    "platform.node",
    "os.hostname",
    "AWS_SECRET",
    ".ssh",
    ".aws",
    "netrc",
    "credentials",
    "/etc/",
    "_history",
    "printenv",
    "process.env)",
    "process.env,",
    "process.env ",
)
_TELLING_WORDS = (
    "hostname", "getuser", "getlogin", "userInfo", "platform.", "USER", '.env"', ".env'", 'rc"', "rc'", ".md",
    "settings", ".request(", "urlopen", "requests.get", "hooks", "_KEY", "_TOKEN",
)  # fmt: skip
_IDENTITY = tuple(
    "gethostname getfqdn getpass.getuser os.getlogin platform.node platform.uname platform.platform os.uname "
    "os.hostname os.userInfo os.networkInterfaces uuid.getnode".split()
)
_INPUTS = {"sys.argv", "process.argv", "sys.stdin", "process.stdin"} | {
    f"{request}.{part}"
    for request in ("req", "request")
    for part in ("body", "query", "params", "args", "form", "json")
}
_CONSTANTS = {"sys.executable": "python", "process.execPath": "node", "os.sep": "/"}
_DECODERS = {
    "b64decode": "base64", "urlsafe_b64decode": "base64", "atob": "base64", "decodebytes": "base64",
    "b32decode": "base32", "b85decode": "base85", "fromhex": "hex", "unhexlify": "hex", "decompress": "zlib",
}  # fmt: skip
_SAME = [
    "str",
    "String",
    "Path",
    "PurePath",
    "expanduser",
    "abspath",
    "realpath",
    "normpath",
    "resolve",
    "absolute",
    "strip",
    "rstrip",
    "lstrip",
    "trim",
    "encode",
    "decode",
    "toString",
    "as_posix",
    "fspath",
    "lower",
    "list",
    "sorted",
    "tuple",
    "set",
    "dict",
    "copy",
    "items",
    "values",
    "entries",
    "keys",
    "read",
    "stringify",
    "dumps",
    "URL",
    "readlines",
    "promisify",
    "filter",
    "from",
    "compile",
    "dedent",
    "enumerate",
    "assign",
    "fromEntries",
]
_VARIABLE = re.compile(r"env(?:iron(?:\.get\(|\[)|\(|\[)\s*['\"](\w+)|env\.([A-Z][A-Z\d_]+)\b")


@cache
def _finder(names: tuple[str, ...]) -> re.Pattern[bytes]:
    """Matches the reversed code, where each call starts with the same byte and is therefore found far sooner."""
    options = (
        re.escape(name[::-1]) + ("" if name[0] == "." or (name[0].islower() and "." in name) else r"(?![\w$])")
        for name in names
    )
    return re.compile(rf"\((?:{'|'.join(options)})".encode())


@cache
def _usual_finder(prints: bool, writes: bool) -> re.Pattern[bytes]:
    """What is printed or written is followed only in a script that names something worth following."""
    left_out = _PRINTS * (not prints) + _WRITES * (not writes)
    return _finder(tuple(name for names in _ACTS.values() for name in names.split() if name not in left_out))


def acting_calls(script: "Script") -> Iterator[int]:
    """The offset of the bracket of each call that may act."""
    source = script.source
    text = source.whole
    holds_secrets = bool(script.recorder.marks or _HOLDS_SECRETS.search(text)) or any(
        word in text for word in _SECRET_WORDS
    )
    is_telling = holds_secrets or any(word in text for word in _TELLING_WORDS)
    backwards = source.code[::-1]
    if script.recorder.where[4] == "call":  # the guard reads one short script, and compiling is most of the work
        present = tuple(name for names in _ACTS.values() for name in names.split() if name in text)
        finders = [_finder(present)] if present else []
    else:
        finders = [_usual_finder(prints=holds_secrets, writes=is_telling)]
    renamed = tuple(
        short + rest
        for short, full in source.imports.items()
        if short != full
        for rest in ("", ".get", ".run", ".call", ".remove")
        if (full + rest).endswith(_QUALIFIED) or (not rest and full.rpartition(".")[2] != short and _act(full))
    )
    finders += [_finder(renamed)] if renamed else []
    return iter(
        sorted(len(backwards) - 1 - found.start() for finder in finders for found in finder.finditer(backwards))
    )


_QUALIFIED = tuple(name for name in _ACT_OF if "." in name)


def named_variables(script: "Script") -> None:
    """Record the variables that are read by name, whether or not they reach an act."""
    source, recorder = script.source, script.recorder
    line, done = source.line, 0
    for found in _VARIABLE.finditer(source.whole):
        line, done = line + source.whole.count("\n", done, found.start()), found.start()
        recorder.move(line, line, found[0])
        recorder.variable(found[1] or found[2])


@lru_cache(maxsize=8192)
def _act(name: str) -> str | None:
    holder, _, last = name.rpartition(".")
    if last in ("get", "delete") and holder.lower().endswith(("session", "client", "session()", "client()")):
        return "request"
    return _ACT_OF.get(f"{holder.rpartition('.')[2]}.{last}") or _ACT_OF.get(last)


def attribute(recorder: FactRecorder, name: str) -> Value | None:
    """A name whose value comes from outside the script."""
    if name in ("os.environ", "process.env", "Bun.env"):
        return recorder.source("variable", "*")
    if name in _INPUTS:
        return recorder.source("input", name)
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


def handed_to_callback(script: "Script", call: Node, callback: Node) -> Value:
    """What a call hands to the function that it is given: its result, or an item of what it is called on."""
    function = call.child_by_field_name("function")
    if _act(script.dotted(function)) or not function or function.type not in MEMBERS:
        return script.value(call)
    holder = script.value(function.named_children[0])
    return either(holder.items) if holder.items else holder


class ScriptCall:
    """One call. Its arguments are worked out only if they are asked for."""

    def __init__(self, script: "Script", node: Node) -> None:
        self.script, self.node, self.recorder = script, node, script.recorder
        self.function = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        self.is_method = bool(self.function and self.function.type in MEMBERS)
        self.last = script.source.text(self.function.named_children[-1]) if self.function and self.is_method else ""
        self.name = script.dotted(self.function) or f"{UNKNOWN}.{self.last}"
        self.last = self.last or self.name.rpartition(".")[2]
        given = node.child_by_field_name("arguments")
        nodes = [given] if given and given.type == "generator_expression" else given.named_children if given else []
        self.plain = [each for each in nodes if each.type not in ("keyword_argument", "comment")][:40]
        self.named = {
            script.source.text(each.named_children[0]): each for each in nodes if each.type == "keyword_argument"
        }

    def argument(self, index: int, *names: str) -> Value:
        node = next((self.named[name] for name in names if name in self.named), None)
        return self.script.value(node or (self.plain[index] if 0 <= index < len(self.plain) else None))

    def arguments(self, start: int = 0) -> list[Value]:
        return [self.script.value(node) for node in (*self.plain[start:], *self.named.values())]

    @property
    def holder(self) -> Value:
        is_value = (
            self.function and self.is_method and self.name.partition(".")[0] not in self.script.source.imports.values()
        )
        return (
            self.script.value(self.function.named_children[0])
            if self.function
            and (
                is_value
                or "(" in self.name
                or "environ" in self.name
                or ".env" in self.name
                or "argv" in self.name
                or "stdin" in self.name
            )
            else NOTHING
        )

    def here(self) -> FactRecorder:
        """The recorder, moved back to this call from wherever its arguments led."""
        self.script.locate(self.node)
        return self.recorder

    def is_unheard(self) -> bool:
        """Whether the reply is thrown away, and so is any error."""
        statement = self.node.parent
        while statement and statement.type in ("await", "await_expression", *MEMBERS, *CALLS):
            statement = statement.parent
        if not statement or statement.type != "expression_statement":
            return False
        after = self.script.source.code[self.node.end_byte : self.node.end_byte + 260].decode(errors="replace")
        return has(
            r"except[^:\n]*:\s*(?:#.*\s*)?pass\b|catch ?(?:\(\w*\))? ?\{\s*(?:/[/*].*\s*)?\}|=> ?\{\s*\}\)", after
        )


@cache
def _handler(act: str) -> Callable[[ScriptCall], Value | None]:
    from misstep.facts import acts

    handler: Callable[[ScriptCall], Value | None] = getattr(acts, f"on_{act}")
    return handler


def evaluate(script: "Script", node: Node) -> Value:
    """Record what a call does, and give its result."""
    call = ScriptCall(script, node)
    own = (
        None
        if call.is_method and not call.name.startswith(("self.", "this.")) and call.name.count(".") != 1
        else script.function(call.name)
    )
    act = _act(call.name)
    if own and not (act and call.is_method and not call.name.startswith(("self.", "this."))):
        result = own[0].returned(own[1])
        return result if result.texts or result.sources else ANYTHING
    if act and (done := _handler(act)(call)) is not None:
        return done
    return _outside(call) or _computed(call)


def _outside(call: ScriptCall) -> Value | None:
    name, last = call.name, call.last
    if name.endswith(_IDENTITY):
        return call.here().source("identity", name)
    if last in ("getenv",) or name.endswith(("environ.get", "env.get")):
        names, default = call.argument(0), call.argument(1, "default")
        found = either([call.here().variable(text) for text in names.texts])
        return Value(default.texts, found.sources) if default.text and found.sources else found
    if last in ("home", "homedir", "gettempdir", "tmpdir", "getcwd", "cwd"):
        return literal("~" if "home" in last else "." if "cwd" in last else "/tmp")
    if last in ("mkdtemp", "mkstemp", "mktemp", "NamedTemporaryFile"):
        return literal(f"/tmp/tmp.{call.node.start_point[0]}")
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
    if name.startswith(("browser_cookie3.", "rookiepy.")):
        return call.here().read(literal("~/Cookies"))
    encoding = _DECODERS.get(last)
    if name in ("Buffer.from", "codecs.decode") and len(call.plain) > 1:
        encoding = {"base64": "base64", "hex": "hex", "rot13": "rot13", "rot_13": "rot13"}.get(call.argument(1).text)
    if encoding:
        data = call.argument(0)
        return programs.decoded(call.here(), data, encoding)
    return None


def _computed(call: ScriptCall) -> Value:
    last = call.last
    if (
        last in ("join", "joinpath", "resolve", "Path", "urljoin")
        and call.plain
        and has(r"[pP]ath|urljoin|^join$", call.name)
    ):
        return joined([*([call.holder] if last == "joinpath" else []), *call.arguments()], "/")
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
        folders = Value(
            tuple(text.rpartition("/")[0] or "." for text in (call.argument(0) if last == "dirname" else holder).texts)
        )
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


def sql(call: ScriptCall) -> None:
    statement = call.argument(0)
    for effect in effects_of("psql", statement.text):
        call.here().add("effect", effect, detail=statement.text)


def opened(recorder: FactRecorder, path: Value, content: Value) -> Value:
    """An open file, whose text is its path. Reading it gives `content`."""
    handle = Fact("file", path.text, recorder.where, content.text or UNKNOWN)
    handle.sources = content.sources
    return Value(path.texts, (handle, *content.sources))
