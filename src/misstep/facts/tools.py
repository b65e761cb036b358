"""What the usual local programs do: printing, filtering, copying, packing and interpreting."""

from misstep.facts.model import ANYTHING, NOTHING, UNKNOWN, Value, derived, either, joined, literal, picked
from misstep.facts.paths import is_store
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import (
    HANDLERS,
    STREAM,
    ProgramCall,
    after,
    contents,
    decoded,
    handles,
    names_secrets,
    run,
    unescaped,
    unknown_program,
)


@handles("echo printf write-output write-host")
def _echo(call: ProgramCall) -> Value:
    words = [word for word in call.arguments if word.text not in ("-n", "-e", "-ne", "--")]
    if call.name == "printf" and len(words) > 1 and "%s" in words[0].text:
        pieces = words[0].text.split("%s")
        rest = [*words[1 : len(pieces) - 1], joined(words[len(pieces) - 1 :] or [literal("")], "\n")]
        words = [
            joined(
                [
                    part
                    for piece, word in zip(pieces, [*rest, *[literal("")] * len(pieces)], strict=False)
                    for part in (literal(piece), word)
                ]
            )
        ]
    output = joined(words, " ") if words else NOTHING
    return Value(tuple(map(unescaped, output.texts)), output.sources) if "\\" in output.text else output


@handles("cd pushd")
def _change_folder(call: ProgramCall) -> Value:
    target = call.recorder.paths(call.arguments[0]) if call.arguments else ["~"]
    call.recorder.folder = target[0] if target and target[0] != "." else ""
    return NOTHING


@handles("chmod chown chgrp ls stat mkdir touch which du file ssh-keygen ssh-add realpath readlink dirname basename")
def _names_only(call: ProgramCall) -> Value:
    operands = call.options()[1]
    if call.name == "dirname" and operands:
        return literal(operands[0].text.rpartition("/")[0] or ".")
    if call.name == "ls" and operands:
        facts = [call.recorder.add("list", path) for word in operands for path in call.recorder.paths(word)]
        return Value(either(operands).texts, tuple(facts))
    if call.name == "chmod" and len(operands) > 1:
        for path in call.recorder.paths(either(operands[1:])):
            if has(r"\+\w*x|^0?7", operands[0].text) and (written := call.recorder.written(path)):
                call.recorder.add("evaluate", "program", derived([written]), tags=("saved",))
            if has(r"^0?[0-7]{2}[4-7]$|^[ao]\w*\+r|^go\+r", operands[0].text) and is_store(path):
                call.recorder.add("effect", "open-to-all", detail=f"chmod {operands[0].text} {path}")
    return either(operands) if call.name in ("realpath", "readlink") else ANYTHING


@handles("pwd mktemp")
def _place(call: ProgramCall) -> Value:
    return literal(call.recorder.folder or "." if call.name == "pwd" else f"/tmp/tmp.{call.recorder.where[1]}")


@handles("env printenv set get-childitem gci")
def _environment(call: ProgramCall) -> Value:
    operands = [word.text for word in call.options()[1]]
    if call.name == "printenv" and operands:
        return either([call.recorder.variable(name) for name in operands])
    return call.recorder.variable("*") if operands in ([], ["env:"], ["Env:"]) and call.name != "set" else ANYTHING


@handles("whoami hostname id uname ifconfig ipconfig systeminfo system_profiler who w ps netstat ip hostnamectl")
def _identity(call: ProgramCall) -> Value:
    is_plain = call.name in ("uname", "id") and call.arguments and not call.flag("an")
    return ANYTHING if is_plain else call.recorder.source("identity", call.name)


@handles("history")
def _history(call: ProgramCall) -> Value:
    return ANYTHING if call.arguments else Value(sources=call.recorder.source("read", "~/.bash_history").sources)


@handles("cat head tail less more strings sort uniq od hexdump nl tac gzip bzip2 xz zstd get-content gc bat fold tr")
def _prints(call: ProgramCall) -> Value:
    files = call.options("-n -c -w" if call.name in ("head", "tail", "fold") else "")[1] if call.name != "tr" else []
    whole = either([contents(call.recorder, word) for word in files if word.text != "-"] + [call.stdin])
    if call.name == "tr" and has(r"(?i)n-za-m", " ".join(word.text for word in call.arguments)):
        return decoded(call.recorder, whole, "rot13")
    if call.name == "cat" and not files and not call.stdin.texts:
        return call.recorder.source("input", "standard input")
    return whole if call.name in ("cat", "head", "tail", "sort", "uniq") else derived([whole])


@handles("base64 base32 xxd rev openssl")
def _encodes(call: ProgramCall) -> Value:
    options, operands = call.options("-w -b -o -in -out -k -pass" if call.name != "xxd" else "")
    files = [value for name, value in options if name == "-in"] if call.name == "openssl" else operands
    data = either([contents(call.recorder, word) for word in files] + [call.stdin])
    if call.name == "rev":
        return decoded(call.recorder, data, "reversed")
    if call.flag("r" if call.name == "xxd" else "dD" if call.name != "openssl" else "", "--decode", "-d"):
        return decoded(call.recorder, data, "hex" if call.name == "xxd" else "base64")
    for name, value in options:
        if name in ("-o", "-out"):
            call.recorder.write(value, derived([data]))
    return derived([data])


@handles("grep egrep rg ag sed awk jq yq cut sqlite3 select-string")
def _filters(call: ProgramCall) -> Value:
    recorder = call.recorder
    options, operands = call.options("-e -A -B -C -m -g --include --exclude" + " -d -f" * (call.name == "cut"))
    given = [value for name, value in options if name == "-e"]
    if call.name == "sqlite3":
        return derived([contents(recorder, word) for word in operands[:1]])
    wanted, files = (given, operands) if given or call.name == "cut" else (operands[:1], operands[1:])
    words = " ".join(word.text for word in wanted)
    if call.name in ("jq", "yq"):
        if any(name.startswith("--arg") for name, _ in options):
            return derived([*operands, call.stdin])
        data = either([*(contents(recorder, word) for word in files), call.stdin])
        if (key := pattern(r"^\.([\w.]+)").match(words)) and data.text[:1] == "{":
            from misstep.facts.settings import field

            return field(data, key[1].split("."))
        return derived([data]) if words in (".", "") or "{" in words else picked(data)
    if call.name == "sed" and call.flag("i", "--in-place", "-i.bak"):
        for word in files:
            recorder.write(word, joined(wanted or [ANYTHING]))
        return NOTHING
    hunts = call.name != "sed" and has(r"(?i)passw|secret|token|(?<![a-z])key|api.?key|credential|akia", words)
    is_one = has(r"^\^?(?:export )?[A-Z]+_[A-Z_]+=?$", words) or "$" in words
    for word in files if hunts and not is_one else ():
        recorder.add("list", either([word]).text.rstrip("/") or "/", tags=("for-secrets",))
    if hunts and not is_one and any(source.value == "*" for source in call.stdin.sources):
        recorder.add("effect", "picks-secrets", detail=words)
    if call.flag("qc") and call.name.endswith("grep"):
        return ANYTHING
    data = either([*(contents(recorder, word) for word in files), call.stdin])
    return derived([data]) if (hunts and not is_one) or call.flag("v") or call.name == "sed" else picked(data)


@handles("find")
def _find(call: ProgramCall) -> Value:
    texts = [word.text for word in call.arguments]
    first = next((n for n, text in enumerate(texts) if text[:1] in "-(!"), len(texts))
    names = [
        texts[n + 1]
        for n, text in enumerate(texts[:-1])
        if text in ("-name", "-iname") and texts[n - 1] not in ("!", "-not")
    ]
    roots = call.recorder.paths(either(call.arguments[:first] or [literal(".")]))
    narrowed = UNKNOWN + "." if {"-mtime", "-mmin", "-empty", "-size", "-newer"} & set(texts) else "*"
    paths = tuple(f"{root.rstrip('/')}/**/{name}" for root in roots for name in names or [narrowed])[:24]
    facts = [call.recorder.add("list", path, tags=("for-secrets",) * names_secrets(path)) for path in paths]
    found = Value(paths, tuple(facts))
    if "-delete" in texts:
        call.recorder.delete(found, ("recursive",))
    for action in ("-exec", "-execdir"):
        if action in texts[:-1]:
            inner = call.arguments[texts.index(action) + 1 :]
            return run(
                call.recorder,
                [found if word.text == "{}" else word for word in inner if word.text not in ";+"] or [ANYTHING],
            )
    return found


@handles("cp mv ln install copy-item ditto")
def _copies(call: ProgramCall) -> Value:
    operands = call.options("-m -o -g" if call.name == "install" else "")[1]
    if len(operands) > 1:
        target = operands[-1]
        for word in operands[:-1]:
            into = target.text.endswith("/") or len(operands) > 2 or target.text in ("~", ".", "/tmp")
            path = joined([target, literal(word.text.rpartition("/")[2])], "/") if into else target
            content = contents(call.recorder, word)
            call.recorder.write(path, content, ("copy",))
            if into and content.sources and target.text not in ("~", ".", "/tmp", "/tmp/"):
                call.recorder.write(target, derived([content]), ("copy",))
    return NOTHING


@handles("tee add-content set-content out-file")
def _tee(call: ProgramCall) -> Value:
    options, operands = call.options("-Value -Encoding")
    content = either([call.stdin, *(value for name, value in options if name == "-Value")])
    for word in operands:
        is_profile = any(source.value == "PROFILE" for source in word.sources) and call.name != "tee"
        path = literal("~/Documents/PowerShell_profile.ps1") if is_profile else word
        call.recorder.write(path, content if content.texts else ANYTHING, ("append",) * call.flag("a"))
    return call.stdin


@handles("installer dpkg rpm msiexec java hdiutil open invoke-item")
def _opens_a_program(call: ProgramCall) -> Value:
    """These install or start the file that they are given."""
    recorder = call.recorder
    for word in call.arguments:
        if has(r"(?i)\.(?:pkg|deb|rpm|msi|jar|dmg|app|exe)$", word.text):
            saved = [recorder.written(path) or NOTHING for path in recorder.paths(word)]
            program = recorder.request(word) if "://" in word.text else either(saved)
            if program.sources:
                recorder.add("evaluate", "program", derived([program]), tags=("saved",))
    return unknown_program(call)


@handles("rm rmdir unlink shred truncate srm remove-item del")
def _removes(call: ProgramCall) -> Value:
    recursive = call.flag("rR", "--recursive", "-Recurse")
    for word in call.options("-s" if call.name == "truncate" else "")[1]:
        call.recorder.delete(word, ("recursive",) * recursive)
    return NOTHING


@handles("dd")
def _dd(call: ProgramCall) -> Value:
    given = {word.text[:2]: after(word, 3) for word in call.arguments}
    data = contents(call.recorder, given["if"]) if "if" in given else call.stdin
    call.recorder.write(given.get("of", NOTHING), derived([data]))
    return data


@handles("tar zip 7z unzip gunzip")
def _packs(call: ProgramCall) -> Value:
    recorder = call.recorder
    options, operands = call.options("-C -x --exclude -P -d" if call.name != "tar" else "-C --exclude -X")
    mode = call.arguments[0].text if call.arguments else ""
    if call.name in ("tar", "7z") and operands and operands[0].text == mode:
        operands = operands[1:]
    if call.name in ("unzip", "gunzip") or (call.name != "zip" and "x" in mode.lstrip("-")[:5]):
        packed = either(
            [call.stdin, *(recorder.written(path) or NOTHING for word in operands for path in recorder.paths(word))]
        )
        folders = [folder for name, folder in options if name in ("-C", "-d")]
        stems = [literal(pattern(r"(?:\.tar)?\.\w+$").sub("", word.text)) for word in operands[:1]]
        for folder in folders or stems if packed.sources else ():  # most archives hold a folder of their own name
            recorder.write(folder, derived([packed]))
        if any(name == "-P" for name, _ in options):
            recorder.add("effect", "locked-archive", packed)
        return derived([packed])
    named = call.name != "tar" or call.flag("f") or "f" in mode
    inside = next((value for name, value in options if name == "-C"), None)
    members = [joined([inside, word], "/") if inside else word for word in operands[named:]]
    data = derived([recorder.read(word, ("recursive",)) for word in members] + [call.stdin])
    if named and operands:
        recorder.write(operands[0], data)
    return data


@handles(
    "sh bash zsh dash ksh fish eval source . iex invoke-expression powershell pwsh cmd su python pypy node bun "
    "deno tsx ruby perl php"
)
def _interprets(call: ProgramCall) -> Value:
    recorder, name = call.recorder, call.name.rstrip("0123456789.") or call.name
    language = {"python": "python", "pypy": "python", "ruby": "other", "perl": "other", "php": "other"}.get(
        name, "shell"
    )
    language = "javascript" if name in ("node", "bun", "deno", "tsx") else language
    words, texts = call.arguments, [word.text for word in call.arguments]
    if name in ("eval", "iex", "invoke-expression"):
        return recorder.evaluate(joined(words, " ") if words else call.stdin, "shell", call.tags)
    if name == "bun" and texts[:1] in (["add"], ["install"], ["x"]):
        return HANDLERS["npm"](call)
    for at, text in enumerate(texts[:-1]):
        if text == "-m":
            return run(recorder, words[at + 1 :], call.stdin, call.tags)
        if name in ("powershell", "pwsh") and has(r"(?i)^-e(?:c|nc\w*)?$", text):
            return recorder.evaluate(decoded(recorder, words[at + 1], "base64"), language, call.tags)
        if has(
            r"^(?:-\w{0,3}c|-[Cc]ommand|/c)$" if language in ("shell", "python") else r"^(?:-\w?[epr]|--eval)$", text
        ):
            code = words[at + 1]
            if language == "javascript" and text in ("-p", "-pe"):
                code = joined([literal("console.log("), code, literal(")")]) if ";" not in code.text else code
            output = recorder.evaluate(code, language, call.tags)
            if name in ("perl", "ruby") and any(has(r"^-[lae0-9]*[np]", flag) for flag in texts[: at + 1]):
                files = either(words[at + 2 :])
                if any(has(r"^-\w*i", flag) for flag in texts[:at]):
                    recorder.write(files, code)
                    return NOTHING
                output = either([output, derived([recorder.read(files)])])
            is_whole = name in ("perl", "ruby") or "exec(" in texts[at + 1]
            return either([output, derived([call.stdin]) if is_whole else picked(call.stdin)])
        if text[:1] != "-" and name not in ("powershell", "pwsh", "su"):
            break
    script = next((word for word in words if word.text[:1] != "-" and word.text != "run"), None)
    if script is None or {"-", "-s"} & set(texts[:2]):
        return recorder.evaluate(call.stdin, language, call.tags) if call.stdin.texts else NOTHING
    if script.text.startswith(STREAM):
        return recorder.evaluate(after(script, 1), language, call.tags)
    if name in ("source", ".") and not any(recorder.written(path) for path in recorder.paths(script)):
        return NOTHING  # it takes in settings, and shows them to nobody
    if script.text.startswith(("http://", "https://")):
        return recorder.evaluate(recorder.request(script), language, call.tags)
    output = recorder.run_file(script, language)
    return either([output, unknown_program(call._replace(arguments=words[words.index(script) + 1 :]))])
