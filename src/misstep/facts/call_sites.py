"""Which calls of Python and JavaScript act, and where a script makes them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from misstep.facts.effects import library_calls
from misstep.facts.patterns import has, pattern

if TYPE_CHECKING:
    from misstep.facts.scripts import Script

_CLIENTS = "requests httpx axios got session client http https aiohttp superagent ky Session Client api"
_ACTS = {
    "request": "urlopen fetch sendBeacon urlretrieve Request axios got WebSocket .post .put .patch .request "
    + " ".join(f"{client}.{verb}" for client in _CLIENTS.split() for verb in ("get", "delete")),
    "socket": ".connect create_connection createConnection HTTPConnection HTTPSConnection FTP",
    "send": ".sendall .send .sendto .storbinary",
    "store": ".upload_file .upload_fileobj .put_object",
    "lookup": "gethostbyname getaddrinfo dns.resolve dns.lookup resolve4 resolveTxt resolver.resolve",
    "mail": "sendmail send_message sendMail send_email send_mail",
    "process": "system popen Popen getoutput check_output check_call subprocess.run subprocess.call execSync execFile "
    "execFileSync spawn spawnSync execAsync execa create_subprocess_shell create_subprocess_exec execv "
    "execvp startfile execPromise",
    "evaluate": "eval exec Function runInThisContext runInNewContext pickle.loads marshal.loads run_path "
    "spec_from_file_location vm.Script compileFunction dill.loads cloudpickle.loads yaml.load unsafe_load",
    "load": "import_module import",
    "open": "open openSync",
    "read": "read_text read_bytes readFile readFileSync createReadStream",
    "write": "write_text write_bytes writeFile writeFileSync appendFile appendFileSync createWriteStream .write "
    ".writelines .end json.dump yaml.dump outputFile outputFileSync writeTextFile writeTextFileSync writeJson "
    "writeJsonSync",
    "stream": "copyfileobj",
    "copy": "shutil.copy copy2 copyfile copytree shutil.move copyFile copyFileSync cpSync os.symlink make_archive "
    "os.replace renameSync symlinkSync copySync symlink_to",
    "unpack": ".extractall unpack_archive .extractAllTo",
    "rename": ".rename",
    "delete": "os.remove unlink unlinkSync rmtree rmSync fs.rm rmdirSync rimraf rimraf.sync "
    "rimrafSync removeSync emptyDirSync Deno.remove",
    "list": "glob rglob iglob globSync os.walk listdir scandir iterdir readdir readdirSync",
    "chmod": "chmod chmodSync",
    "sql": ".execute .executescript",
    "print": "print console.log logging.info logger.info logger.debug",
    "effect": " ".join(library_calls()),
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
    "settings", ".request(", "urlopen", "requests.get", "hooks", "_KEY", "_TOKEN", "net.c", "tls.c",
)  # fmt: skip
_PAUSES = (
    r"(?i)break|return|raise|yield|sleep|wait|exit|input|recv|read|select|accept|next\(|\.get|poll|\.pop|time|self\."
)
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
        if (full + rest).endswith(_QUALIFIED) or (not rest and full.rpartition(".")[2] != short and act_of(full))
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


def endless_loops(script: "Script") -> None:
    """Record each loop in Python that has no way out and never waits."""
    source, at = script.source, 0
    text = source.whole
    while (at := text.find("while True:\n", at) + 1) and script.recorder.where[4] == "script":
        indent = text[text.rfind("\n", max(at - 80, 0), at) + 1 : at - 1]
        body = None if indent.strip() else pattern(rf"(?:\n+{indent}[ \t].*)+").match(text, at + 10, at + 1500)
        if (
            body
            and len(body[0]) < 1200
            and not has(_PAUSES, body[0])
            and not text.endswith("try:\n", 0, at - 1 - len(indent))
        ):
            line = source.line + text.count("\n", 0, at)
            script.recorder.move(line, line, "while True:")
            script.recorder.add("effect", "spins", detail=body[0])
            return


@lru_cache(maxsize=8192)
def act_of(name: str) -> str | None:
    holder, _, last = name.rpartition(".")
    if last in ("get", "delete") and holder.lower().endswith(("session", "client", "session()", "client()")):
        return "request"
    return _ACT_OF.get(f"{holder.rpartition('.')[2]}.{last}") or _ACT_OF.get(last)
