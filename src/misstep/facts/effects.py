"""The effects of commands, from effects.txt."""

from functools import cache

from misstep.facts.patterns import data_rows, has

_GROUPS = {
    "agent": "claude codex gemini opencode copilot cursor-agent aider amp q qwen openclaw clawdbot moltbot",
    "sql": "psql mysql mariadb sqlite3 mongosh mongo redis-cli sqlcmd clickhouse-client",
    "cloud": "aws gcloud gsutil az kubectl oc helm terraform tofu pulumi heroku flyctl fly doctl vercel wrangler bq",
}
_ONLY_TEXT = ("echo", "printf", "grep", "rg", "sed", "awk", "pgrep", "pkill")


@cache
def _by_program() -> dict[str, list[tuple[str, str]]]:
    table: dict[str, list[tuple[str, str]]] = {}
    for effect, programs, arguments in data_rows(__file__):
        for program in _GROUPS.get(programs, programs).split():
            table.setdefault(program, []).append((effect, arguments))
    return table


def library_calls() -> list[str]:
    """The functions of libraries that have an effect. In effects.txt, each ends in `()`."""
    return [name[:-2] for name in _by_program() if name.endswith("()")]


def effects_of_call(name: str, text: str) -> list[str]:
    """What a library's function does, given its full name and the call."""
    rows = (row for key, rows in _by_program().items() if f".{name}()".endswith(key) and "()" in key for row in rows)
    return [effect for effect, source in rows if has(source, text.lower())]


def effects_of(program: str, arguments: str) -> list[str]:
    """What this command does, by the names in effects.txt."""
    rows = _by_program().get(program.partition(".")[0])
    if not rows and "--" in arguments and program not in _ONLY_TEXT:
        rows = _by_program()["*"]
    return [effect for effect, source in rows if has(source, arguments[:2000].lower())] if rows else []
