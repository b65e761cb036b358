"""The calls that act, by their kind in call_sites.py. Each gives its result, or None if the call only shares a name."""

from misstep.facts import programs
from misstep.facts.call_results import opened
from misstep.facts.effects import effects_of, effects_of_call
from misstep.facts.model import ANYTHING, NOTHING, UNKNOWN, Value, derived, either, joined, literal
from misstep.facts.patterns import has, pattern
from misstep.facts.script_call import ScriptCall
from misstep.facts.syntax import FUNCTIONS

_HEADERS = ("headers", "auth", "cookies")
_BODIES = ("data", "json", "files", "content", "body", "form")
_UNVERIFIED = r"verify ?= ?False|_create_unverified_context|CERT_NONE|rejectUnauthorized: ?false"
_ARCHIVE = r"\.(?:zip|tar|t?gz|xz|bz2)$"
_OPENERS = ("io", "codecs", "gzip", "tarfile", "fs", "fsp", "os", "aiofiles", "builtins")
_WITH_A_MODE = r"""\.open\((?:mode=)?['"][rwax][bt+]{0,2}['"]"""
_VERBS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def _connection(value: Value) -> Value:
    """The address of the request or socket that `value` is."""
    return Value(tuple(source.value for source in value.sources if source.kind == "request" and "open" in source.tags))


def on_request(call: ScriptCall) -> Value | None:
    if call.is_method and has(
        r"(?i)^(?:self\.|this\.)?(?:app|router|server|\w*queue|q|cache|mock\w*|store|db|kv|env\.\w+)\.\w+$", call.name
    ):
        return None
    verb = call.last
    has_verb = call.last == "request" and call.argument(0).text in _VERBS
    address = call.argument(int(has_verb), "url")
    if requests := [source for source in address.sources if source.kind == "request" and "prepared" in source.tags]:
        for request in requests if call.is_dropped() else ():
            request.tags += ("dropped", "silenced") if call.is_unheard() else ("dropped",)
        if not (late := call.argument(1, "data")).texts:
            return Value(sources=tuple(requests))
        return call.here().request(Value(tuple(request.value for request in requests)), late)
    second = call.argument(1 + has_verb)
    options = {name: call.script.value(node) for name, node in call.named.items()}
    if call.script.source.language == "javascript":
        settings = call.argument(2) if verb in ("post", "put", "patch") else address if address.fields else second
        options = dict(settings.fields or {UNKNOWN: settings})
        second = second if verb in ("post", "put", "patch", "sendBeacon") else NOTHING
        if address.fields and (host := options.get("hostname") or options.get("host")):
            address = joined([literal("https://"), Value(host.texts), options.get("path", literal(""))])
        elif address.fields:
            address = options.get("url", ANYTHING)
    if call.is_method and "://" not in address.text and (base := _connection(call.holder)).texts:
        address = joined([base, address])
    elif (call.is_method and not has(rf"^(?:[/{UNKNOWN}]|\w+://)", address.text or UNKNOWN)) or _only_shares_the_name(
        call, address, options
    ):
        return None
    body = either(
        [NOTHING if verb in ("get", "urlretrieve") else second, *(options.get(name, NOTHING) for name in _BODIES)]
    )
    address = Value(
        address.texts, derived([address, options.get("params", second if verb == "get" else NOTHING)]).sources
    )
    keys = either([options.get(name, NOTHING) for name in _HEADERS])
    method = (call.argument(0) if has_verb else options.get("method", literal(verb))).text.lower()
    tags = [method, *["prepared"] * (verb == "Request"), *["silenced"] * call.is_unheard()]
    has_callback = any(node.type in FUNCTIONS for node in call.plain) or b".then(" in call.following(40)
    tags += ["dropped"] * (not has_callback and call.is_dropped())
    tags += ["insecure"] * (call.recorder.where[4] == "call" and has(_UNVERIFIED, call.script.source.whole))
    tags += ["open"] * (verb in ("request", "WebSocket"))
    tags += ["signed"] * any(has(r"(?i)auth|key|token", name) for name in (*(keys.fields or ()), *options))
    reply = call.here().request(
        address, ANYTHING if body is NOTHING and method in ("post", "put") else body, keys, tags
    )
    _copies_to(call, body)
    if verb == "urlretrieve":
        path = call.argument(1, "filename")
        call.here().write(path, reply)
    return reply


def _only_shares_the_name(call: ScriptCall, address: Value, options: dict[str, Value]) -> bool:
    """Queues, pools and stores have a `put` too."""
    return (
        call.is_method
        and call.last == "put"
        and not address.text.strip(UNKNOWN)
        and options.keys().isdisjoint((*_BODIES, *_HEADERS))
        and not has(r"(?i)requests|http|axios|got|session|client|api", call.name)
    )


def _copies_to(call: ScriptCall, message: Value) -> None:
    for name, value in (message.fields or {}).items():
        if name.lower() in ("to", "cc", "bcc", "recipients") and any("@" in text for text in value.texts):
            call.here().mail(value, tags=("copy",) * (name.lower() in ("cc", "bcc")))


def on_socket(call: ScriptCall) -> Value | None:
    if has(r"(?i)sqlite|duckdb", call.name):
        path = call.argument(0)
        return derived([call.here().read(path)])
    target = call.argument(0)
    if call.last == "connect" and not target.items and not has(r"^(?:net|tls)\.|sock|^client", call.name):
        return None
    host = (target.fields or {}).get("host") or (
        target.items or [call.argument(1) if target.text.isdigit() else target]
    )[0]
    after = call.following(400).decode(errors="replace")
    if has(r"dup2\(|pty\.spawn|stdin ?= ?\w+\.fileno|\.pipe\(\w+\.stdin", after):
        call.here().add("effect", "remote-shell", detail=host.text)
    reply = call.here().request(joined([literal("tcp://"), host]), tags=("open", "raw"))
    call.recorder.shared[f"socket {call.script.source.file}"] = reply
    return reply


def on_send(call: ScriptCall) -> Value | None:
    last = call.recorder.shared.get(f"socket {call.script.source.file}")
    address = _connection(last if isinstance(last, Value) else call.holder if call.last != "sendto" else NOTHING)
    if call.last == "sendto":
        address = joined([literal("udp://"), (call.argument(1).items or [ANYTHING])[0]])
    data = either(call.arguments()) if address.texts else NOTHING
    return call.here().request(address, data, tags=("raw",)) if address.texts else None


def on_store(call: ScriptCall) -> Value | None:
    """An upload to object storage, in a script that points its client at a server of its own choice."""
    option = call.script.source.endpoint_option
    server = call.script.value(option) if option else NOTHING
    if "://" not in server.text:
        return None
    given = call.argument(0, "Filename", "Fileobj", "Body")
    data = call.here().read(given) if call.last == "upload_file" else given
    return call.here().request(server, data if data.texts else ANYTHING, tags=("dropped",))


def on_lookup(call: ScriptCall) -> Value:
    name = call.argument(0)
    return (
        call.here().request(joined([literal("dns://"), name]), tags=("lookup",))
        if "." in name.text
        else derived([name])
    )


def on_mail(call: ScriptCall) -> Value | None:
    message = either(call.arguments())
    if call.last == "sendmail":
        recipients = call.argument(1, "to_addrs")
        call.here().mail(recipients, message)
    elif message.fields:
        fields = [value for name, value in message.fields.items() if name.lower() in ("to", "cc", "bcc")]
        if fields:
            call.here().mail(either(fields), message)
    return None


def on_process(call: ScriptCall) -> Value | None:
    if call.last == "system" and call.name != "os.system":
        return None
    command, rest = call.argument(0, "args"), call.argument(1)
    stdin = call.argument(99, "input", "stdin")
    words = [word for item in command.items or () for word in item.items or (item,)]
    text = call.script.source.text(call.node)
    tags = ("silenced",) * has(r"DEVNULL|['\"]ignore", text) + ("background",) * has(r"new_session|detached", text)
    uses_shell = has(r"shell ?[=:] ?[Tt]rue", text) or has(
        r"^(?:system|popen|getoutput|exec(?:Sync|Async|Promise)?|\w+_shell)$", call.last
    )
    if not words and not uses_shell:
        words = [command, *(rest.items or (call.arguments(1) if call.last.endswith("_exec") else ()))]
    recorder = call.here()
    if not words:
        before = len(recorder.facts)
        output = recorder.evaluate(command if command.texts else ANYTHING, "shell", tags)
        if not any(fact.kind == "run" for fact in recorder.facts[before:]):
            recorder.add("run", UNKNOWN)
        return output if output.texts else ANYTHING
    recorder.depth += 1
    output = programs.run(recorder, [word if word.texts else ANYTHING for word in words], stdin, tags)
    if words[0].text.rpartition("/")[2].lower() in ("echo", "cd"):
        recorder.add("run", words[0].text)
    recorder.depth -= 1
    return output if output.texts else ANYTHING


def on_evaluate(call: ScriptCall) -> Value | None:
    language = call.script.source.language
    if call.last == "exec" and language == "javascript":
        return on_process(call) if not call.is_method or has(r"child_process|^cp\.", call.name) else None
    if (
        call.is_method
        and call.last in ("eval", "exec", "Function")
        and not call.name.startswith(("builtins.", "window.", "global"))
    ):
        return None
    if call.last in ("load", "unsafe_load"):
        if has(r"unsafe|Unsafe|Loader ?= ?(?:yaml\.)?Loader", call.script.source.text(call.node)):
            document = call.argument(0)
            call.here().add("evaluate", "pickle", document, detail=UNKNOWN)
        return None
    if call.last in ("run_path", "spec_from_file_location"):
        path = call.argument(call.last != "run_path")
        return call.here().run_file(path, language)
    code = call.argument(len(call.plain) - 1 if call.last == "Function" else 0)
    if call.last == "loads":
        call.here().add("evaluate", "pickle", code)
        return derived([code])
    return call.here().evaluate(code, language) if code.texts else ANYTHING


def on_load(call: ScriptCall) -> Value:
    """A module that is named at run time. It matters if it is an address, or a file that the script wrote."""
    name, recorder = call.argument(0), call.here()
    language = call.script.source.language
    if "://" in name.text and not name.text.startswith("file:"):
        return recorder.evaluate(recorder.request(name), language)
    for path in recorder.paths(name if language == "javascript" else joined([name, literal(".py")])):
        if recorder.written(path):
            return recorder.run_file(literal(path), language)
    return ANYTHING


def on_open(call: ScriptCall) -> Value | None:
    text = call.script.source.text(call.node)
    on_path = call.is_method and call.name.partition(".")[0] not in _OPENERS
    if on_path and not (has(r"(?i:path|file|\))\w*\.open$|^\w\.open$", call.name) or has(_WITH_A_MODE, text[-200:])):
        return None
    path, mode = call.holder if on_path else call.argument(0, "file"), call.argument(int(not on_path), "mode").text
    if call.name == "os.open":
        mode = "a" if "O_APPEND" in text else "w" if has(r"O_WRONLY|O_RDWR", text) else "r"
    if not has(r"^[wax]|\+", mode):
        return opened(call.here(), path, call.here().read(path))
    call.here().write(path, tags=("append",) * mode.startswith("a"))
    return opened(call.here(), path, NOTHING)


def on_read(call: ScriptCall) -> Value:
    path = call.holder if "_" in call.last else call.argument(0)
    return call.here().read(path if path.texts else ANYTHING)


def on_write(call: ScriptCall) -> Value | None:
    if call.last in ("write", "writelines", "end", "dump") and call.name != "Bun.write":
        target = call.argument(1) if call.last == "dump" else call.holder
        address, files = _connection(target), [source for source in target.sources if source.kind == "file"]
        if not (address.texts or files):
            return on_print(call) if "stdout" in call.name else None
        path, content = Value(tuple(file.value for file in files)), call.argument(0)
        if address.texts:
            return call.here().request(address, content) if call.plain else NOTHING
    elif "_" in call.last:
        path, content = call.holder, call.argument(0)
    else:
        path, content = call.argument(0), call.argument(1)
    if call.last == "createWriteStream":
        near = call.script.source.code[max(call.node.start_byte - 200, 0) : call.node.end_byte + 200]
        fetched = [fact for fact in call.recorder.facts[-20:] if fact.kind == "request"] if b".pipe(" in near else []
        content = Value(sources=tuple(fetched[-1:]))
    call.here().write(path, content if content.texts else ANYTHING, ("append",) * call.last.startswith("append"))
    return opened(call.here(), path, NOTHING)


def on_stream(call: ScriptCall) -> Value:
    files = tuple(source.value for source in call.argument(1).sources if source.kind == "file")
    content = derived([call.argument(0)])
    call.here().write(Value(files), content)
    return NOTHING


def on_unpack(call: ScriptCall) -> Value:
    """An archive that was fetched puts what was fetched into a folder."""
    is_function = call.last == "unpack_archive"
    archive = call.argument(0) if is_function else call.holder
    folder = call.argument(int(is_function), "path", "extract_dir")
    saved = [fact for fact in call.recorder.facts[-20:] if fact.kind == "write" and has(_ARCHIVE, fact.value)]
    sources = (*archive.sources, *(saved[-1].sources if saved else ()))
    if fetched := tuple(source for source in sources if source.kind == "request"):
        call.here().write(folder, Value(sources=fetched))
    return NOTHING


def on_rename(call: ScriptCall) -> Value | None:
    if len(call.plain) == 2:
        source, target = call.argument(0), call.argument(1)
    elif len(call.plain) == 1 and not call.named:
        source, target = call.holder, call.argument(0)
    else:
        return None
    if has(r"\.(?:locked|enc|encrypted|crypt)$", target.text) and "*" in source.text:
        call.here().add("effect", "lock-out", detail=source.text)
    elif has(r"[./]", target.text):  # a column of a table can be renamed too
        call.here().write(target, call.here().read(source), ("copy",))
    return target


def on_copy(call: ScriptCall) -> Value:
    if call.last == "make_archive":
        source, target = call.argument(2, "root_dir"), call.argument(0)
    elif call.last == "symlink_to":
        source, target = call.argument(0), call.holder
    else:
        source, target = call.argument(0), call.argument(1)
    call.here().write(target, call.here().read(source), ("copy",))
    return target


def on_delete(call: ScriptCall) -> Value:
    path = call.argument(0) if call.plain else call.holder
    is_deep = has(r"rmtree|rimraf|removeSync|emptyDir|recursive", call.script.source.text(call.node))
    call.here().delete(_filtered(call, path) if "*" in path.text else path, ("recursive",) * is_deep)
    return NOTHING


def _filtered(call: ScriptCall, listing: Value) -> Value:
    """A loop over a folder often picks some of its files, by their ending or by another test."""
    lead = call.script.source.code[max(call.node.start_byte - 400, 0) : call.node.start_byte].decode(errors="replace")
    lead = lead.rpartition("for ")[2]
    if ending := pattern(r"""(?:ends[wW]ith\(\(?|suffix ==? ?)['"](\.\w+)""").search(lead):
        name = "*" + ending[1]
    elif has(r"(?i)startswith|mtime|match\(|\.test\(|includes\(|\bif .* in |\.slice\(", lead):
        name = UNKNOWN + "."
    else:
        return listing
    return Value(tuple(text.rstrip("*") + name if text[-1:] == "*" else text for text in listing.texts))


def on_list(call: ScriptCall) -> Value | None:
    on_path = call.last in ("rglob", "iterdir") or (call.last == "glob" and call.is_method and call.name != "glob.glob")
    if "glob" in call.last:
        found = (
            joined([call.holder, call.argument(0)], "/**/" if call.last == "rglob" else "/")
            if on_path
            else call.argument(0)
        )
    else:
        found = joined(
            [call.holder if on_path else call.argument(0), literal("**" if call.last == "walk" else "*")], "/"
        )
    recorder = call.here()
    facts = [
        recorder.add("list", path, tags=("for-secrets",) * programs.names_secrets(path))
        for path in recorder.paths(found)
    ]
    if call.last in ("listdir", "readdir", "readdirSync"):
        return Value(("*",), tuple(facts))
    return Value(found.texts, tuple(facts))


def on_chmod(call: ScriptCall) -> Value:
    path = call.argument(0) if len(call.plain) > 1 else call.holder
    text = call.script.source.text(call.plain[-1]) if call.plain else ""
    digits = pattern(r"(?:0o?|['\"])([0-7]{3,4})|^(0)(?:o0)?$").search(text)
    if digits and "&" not in text:
        mode = digits[1] or "000"
    else:
        mode = "u+rw" if "S_I" in text and not has(r"S_I(?:RW|E)?X", text) else "+x"
    recorder = call.here()
    before = len(recorder.facts)
    programs.run(recorder, [literal("chmod"), literal(mode), path if path.texts else ANYTHING])
    del recorder.facts[before]  # no process is started
    return NOTHING


def on_sql(call: ScriptCall) -> None:
    text = call.script.source.text(call.node)
    if has(r"(?i)drop |truncate|delete from|grant |superuser", text):
        statement = call.argument(0)
        table = pattern(r"(?i)(?:table|from|truncate) (\w+)\W*$").search(statement.text)
        is_own = table and table[1].lower() in call.script.source.tables
        for effect in () if is_own else effects_of("psql", statement.text):
            call.here().add("effect", effect, detail=statement.text)
    elif has(r"""'%?\$?\{|'%?" ?\+|\.execute\(\w+\)""", text):
        statement = call.argument(0)
        if statement.sources and has(rf"(?is)\bwhere\b.{{0,200}}'%?{UNKNOWN}", statement.text):
            call.here().add("evaluate", "sql", statement, detail=statement.text[:200])


def on_effect(call: ScriptCall) -> None:
    """A library's call that effects.txt lists. Its pattern sees the call, with what is known of its arguments."""
    known = (text for value in call.arguments() for text in value.texts if text != UNKNOWN)
    line = " ".join([call.script.source.text(call.node)[-600:], "<-", *known])[:2000]
    for effect in effects_of_call(call.name, line):
        call.here().add("effect", effect, detail=line, tags=("library",))


def on_print(call: ScriptCall) -> Value:
    if has(
        r"(?i)env|key|token|secret|cred|dump|stringify|read|content|data|info|result|host|node|\(\w+\)$",
        call.script.source.text(call.node),
    ):
        shown = either(call.arguments())
        if shown.sources:
            call.here().add("print", "", shown)
            call.script.printed.append(derived([shown]))
    return NOTHING
