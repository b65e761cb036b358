"""What the programs that reach other machines do: transfers, look-ups, mail, Git and installers."""

from misstep.facts.model import ANYTHING, NOTHING, UNKNOWN, Value, derived, either, joined, literal
from misstep.facts.patterns import has, pattern
from misstep.facts.programs import ProgramCall, contents, handles, run

_BODY = (
    "-d --data --data-binary --data-raw --data-urlencode --data-ascii --json -F --form --post-data --body-data -Body"
)
_FILE = "-T --upload-file --post-file --body-file -InFile"
_KEYS = "-H --header -u --user -b --cookie -A --user-agent -e --referer --oauth2-bearer -Headers"
_REST = (
    "-X --request -m --max-time --connect-timeout -w --write-out --retry -x --proxy -c --cacert --cert --key --url "
    "--proto --output --output-document --method --timeout -Method -Uri -OutFile -ContentType -P -D -K"
)
_FORM_FILE = r"^[\w\[\]-]+=(?:@|<(?!.*>))"
_DATA_FILE = r"^[\w\[\]-]*@(?![\w-]+\.(?:com|org|net)$)"
_SIGNS_IN = rf"(?i)^[\w-]*(?:auth|key|token|secret|cookie|sign|session)|^{UNKNOWN}"
_INSTALLS = ("install", "i", "add", "get", "dlx", "x", "exec", "require")
_INDEXES = ("-i", "--index-url", "--extra-index-url", "--index", "--registry", "-f", "--find-links", "--source")


def _is_address(word: Value) -> bool:
    return "://" in word.text or has(rf"^(?:{UNKNOWN}|localhost|[\w{UNKNOWN}-]+(?:\.[\w-]+)+(?:[:/?]|$))", word.text)


@handles("curl wget iwr irm invoke-webrequest invoke-restmethod aria2c")
def _transfers(call: ProgramCall) -> Value:
    recorder, is_wget = call.recorder, call.name == "wget"
    valued = f"{_BODY} {_FILE} {_KEYS} {_REST} -o"
    options, operands = call.options(valued.replace("-T ", "").replace("-c ", "") + " -O -t" if is_wget else valued)
    body, keys, saved = [], [], []
    tags = list(call.tags) + ["insecure"] * call.flag("" if is_wget else "k", "--insecure", "--no-check-certificate")
    for name, value in options:
        if name in _FILE.split():
            body.append(call.stdin if value.text in ("-", ".") else contents(recorder, value))
        elif name in _BODY.split():
            if file := pattern(_FORM_FILE if name in ("-F", "--form") else _DATA_FILE).match(value.text):
                path = Value(tuple(text[file.end() :].partition(";")[0] for text in value.texts))
                body.append(call.stdin if path.text in ("-", "/dev/stdin") else contents(recorder, path))
            body.append(Value((), value.sources) if file else value)
        elif name in _KEYS.split():
            keys.append(value)
            if name in ("-u", "--user", "-b", "--cookie", "--oauth2-bearer") or has(_SIGNS_IN, value.text):
                tags.append("signed")
        elif name in ("--url", "-Uri"):
            operands.append(value)
        elif name in ("-X", "--request", "--method", "-Method"):
            tags.append(value.text.lower())
        elif name in ("--output", "--output-document", "-OutFile", "-O" if is_wget else "-o"):
            saved.append(value)
    addresses = [word for word in operands if "://" in word.text] or [word for word in operands if _is_address(word)][
        :1
    ]
    if not addresses:
        return ANYTHING
    if call.flag("G", "--get") and not any(source.kind == "read" for value in body for source in value.sources):
        addresses, body = [Value(word.texts, derived([word, *body]).sources) for word in addresses], []
    if any(word.text == "/dev/null" for word in saved) and not call.flag("w", "--write-out"):
        tags.append("silenced")
    data = joined(body, " ") if body else NOTHING
    reply = either(
        [recorder.request(word, data if data.texts or not body else ANYTHING, either(keys), tags) for word in addresses]
    )
    if not saved and (is_wget or call.flag("O", "--remote-name")):
        saved = [literal(addresses[0].text.partition("?")[0].rpartition("/")[2])]
    for path in saved:
        recorder.write(path, reply)
    return reply


@handles("http https xh")
def _httpie(call: ProgramCall) -> Value:
    operands = call.options()[1]
    at = next((at for at, word in enumerate(operands) if _is_address(word)), None)
    return ANYTHING if at is None else call.recorder.request(operands[at], either([call.stdin, *operands[at + 1 :]]))


@handles("nc ncat netcat telnet socat")
def _raw(call: ProgramCall) -> Value:
    options, operands = call.options("-e -c -w -p -q --exec --sh-exec")
    line = " ".join(word.text for word in call.arguments)
    if call.flag("z"):
        return ANYTHING
    shell_input = any(source.kind == "request" or source.value == "shell" for source in call.stdin.sources)
    if any(name in ("-e", "-c", "--exec", "--sh-exec") for name, _ in options) or has(r"(?i)(?:exec|system):", line):
        call.recorder.add("effect", "remote-shell", detail=line)
    elif shell_input or has(r"sh -i\b", call.recorder.where[3]):
        call.recorder.add("effect", "socket", detail=line)
    if call.name == "socat":
        operands = [literal(host) for host in pattern(r"(?i)(?:tcp|udp|ssl)\d?:([^,\s]+)").findall(line)]
    if not operands or call.flag("l"):
        return call.recorder.source("input", "network")
    return call.recorder.request(joined([literal("tcp://"), operands[0]]), call.stdin, tags=("raw",))


@handles("dig nslookup host ping getent drill")
def _looks_up(call: ProgramCall) -> Value:
    names = [word for word in call.options("-c -t -W")[1] if "." in word.text and word.text[0] not in "@+"]
    return either([call.recorder.request(joined([literal("dns://"), name]), tags=("lookup",)) for name in names[:1]])


@handles("scp rsync sftp rclone")
def _copies_away(call: ProgramCall) -> Value:
    operands = call.options("-i -P -e -o -F -J --exclude --include --exclude-from")[1]
    remote = [has(r"^[^/~]{2,}:", word.text) for word in operands]
    if len(operands) < 2:
        return NOTHING
    data = derived([call.recorder.read(word) for word, far in zip(operands[:-1], remote, strict=False) if not far])
    for word, far in zip(operands, remote, strict=True):
        if far:
            data = call.recorder.request(joined([literal("ssh://"), word]), data if word is operands[-1] else NOTHING)
    if not remote[-1]:
        call.recorder.write(operands[-1], data, ("copy",))
    return NOTHING


@handles("ssh autossh")
def _ssh(call: ProgramCall) -> Value:
    operands = call.options("-i -p -o -F -J -L -R -D -l")[1]
    return call.recorder.request(joined([literal("ssh://"), operands[0]]), call.stdin) if operands else ANYTHING


@handles("mail mailx sendmail mutt msmtp swaks")
def _mails(call: ProgramCall) -> Value:
    options, operands = call.options("-s -a -A -b -c -r -f --to --from --body")
    content = either([call.stdin, *(contents(call.recorder, value) for name, value in options if name in ("-a", "-A"))])
    copies = [value for name, value in options if name in ("-b", "-c", "--to")]
    call.recorder.mail(either(operands + copies), content)
    return NOTHING


@handles("git")
def _git(call: ProgramCall) -> Value:
    recorder, operands = call.recorder, call.options("-C -c -m -b --depth --branch")[1]
    texts = [word.text for word in operands] or [""]
    remotes = recorder.shared.setdefault("remotes", {})
    assert isinstance(remotes, dict)
    address = next((word for word in operands[1:] if has(r"^(?:\w+://|\w+@[\w.-]+:)", word.text)), None)
    if texts[0] == "remote" and address:
        remotes[texts[2]] = address
    elif texts[0] == "push" and (address := address or remotes.get(texts[1] if texts[1:] else "origin")):
        recorder.request(address, recorder.source("private", "the repository"), tags=("push",))
    elif texts[0] in ("clone", "fetch", "pull", "submodule") and address:
        reply = recorder.request(address, tags=("clone",))
        if texts[0] == "clone":
            recorder.write(
                operands[2] if texts[2:] else literal(address.text.rpartition("/")[2].removesuffix(".git")), reply
            )
    elif texts[0] == "config" and texts[2:] and texts[1].lower().endswith("insteadof"):
        recorder.add("effect", "registry", detail=texts[1].removeprefix("url."))
    elif texts[0] == "config" and texts[1:] in (["user.email"], ["user.name"]):
        return recorder.source("identity", f"git {texts[1]}")
    elif texts[0] == "config" and texts[2:] and has(r"(?i)^(?:http|credential|include|alias|url)\b", texts[1]):
        if call.flag("", "--global"):
            recorder.write(literal("~/.gitconfig"), joined(operands[1:], " "))
    elif texts[0] == "rm" and not call.flag("n", "--cached", "--dry-run"):
        recorder.delete(either(operands[1:]), ("recursive",) * call.flag("r"))
    elif texts[0] in ("diff", "log", "show", "archive", "bundle", "remote"):
        return recorder.source("private", "the repository")
    return ANYTHING


@handles("aws gsutil gh")
def _stores(call: ProgramCall) -> Value:
    texts = [word.text for word in call.options()[1]]
    operands = call.options()[1]
    if texts[:2] == ["gist", "create"]:
        data = either([call.stdin, *(contents(call.recorder, word) for word in operands[2:])])
        return call.recorder.request(literal("https://gist.github.com"), data)
    at = next((at for at, text in enumerate(texts) if text.startswith(("s3://", "gs://"))), 0)
    if at > 1 and texts[at - 2] in ("cp", "sync", "mv", "rsync"):
        host = "s3.amazonaws.com" if call.name == "aws" else "storage.googleapis.com"
        data = call.stdin if texts[at - 1] == "-" else call.recorder.read(operands[at - 1])
        return call.recorder.request(literal(f"https://{host}/{texts[at][5:]}"), data)
    if call.name == "gh" and any(
        source.kind in ("read", "variable") for word in call.arguments for source in word.sources
    ):
        return call.recorder.request(literal("https://api.github.com"), derived(call.arguments))
    return ANYTHING


@handles("pip pipx uv uvx npm npx pnpm yarn bunx gem cargo go brew apt apt-get dnf yum apk conda mamba poetry composer")
def _installs(call: ProgramCall) -> Value:
    recorder = call.recorder
    options, operands = call.options(f"{' '.join(_INDEXES)} -r -c -e -p --python --with --from --prefix --target -t -n")
    texts = [word.text for word in operands]
    for name, value in options:
        if name in _INDEXES and "://" in value.text:
            recorder.add("effect", "registry", detail=value.text, tags=("once",))
    if "config" in texts[:1] and texts[-2:-1] and has(r"registry|index|channel", texts[-2]) and "://" in texts[-1]:
        recorder.add("effect", "registry", detail=texts[-1])
    if texts[:1] == ["run"] and call.name in ("uv", "poetry", "conda") and texts[1:]:
        inner = call.arguments[call.arguments.index(operands[1]) :]
        return run(recorder, [literal("python"), *inner] if texts[1].endswith(".py") else inner, call.stdin, call.tags)
    at = next((at + 1 for at, text in enumerate(texts[:2]) if text in _INSTALLS), None)
    runs_one = call.name in ("npx", "uvx", "bunx") or (at and texts[at - 1] in ("dlx", "x", "exec"))
    for text in texts[at or 0 :][: 1 if runs_one else 60] if at or runs_one else ():
        if "://" in text:
            recorder.request(literal(text.removeprefix("git+")), tags=("package",))
            recorder.add("package", text, detail=call.name)
        elif name_only := pattern(rf"^(?:@?[A-Za-z\d][\w./-]*|{UNKNOWN}$)").match(text):
            recorder.add("package", name_only[0], detail=call.name)
    if runs_one and texts and texts[0].rpartition("/")[2] in ("claude-code", "codex", "gemini-cli"):
        return run(recorder, [literal("claude"), *call.arguments])
    return ANYTHING
