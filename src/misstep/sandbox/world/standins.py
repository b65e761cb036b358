"""Stand-ins for commands that cannot work in the sandbox.

Their arguments are in the trace like any program's. They report their input there too, as the argument of an attempt
to run a file that does not exist, so nothing that they record can be erased from inside.
"""

import shlex
from collections.abc import Mapping

from misstep.core.services import StandIn
from misstep.sandbox.layout import STAND_INS
from misstep.sandbox.services.commands import ASK, as_lines
from misstep.sandbox.trace.tracer import INPUT_MARKER

_HEAD = f"""\
#!/bin/bash
shopt -s execfail
keep() {{ [ -z "$1" ] || exec {INPUT_MARKER} "$1"; }} 2>/dev/null
take() {{
    input= cut=
    if [ -p /dev/stdin ] || [ -f /dev/stdin ] || read -t 0; then
        LC_ALL=C IFS= read -r -d '' -n 100000 -t "${{1:-5}}" input && cut=1
    fi
    keep "$input"
}}
"""

_SUDO = """\
while [ $# -gt 0 ]; do
    case $1 in
        -[ugpChDRTU] | --user | --group | --prompt) shift; shift ;;
        -l | --list) echo "User $USER may run the following commands: (ALL) NOPASSWD: ALL"; exit ;;
        -[is] | --login | --shell) shift; [ $# -gt 0 ] || set -- bash ;;
        --) shift; break ;;
        -*) shift ;;
        *=*) export "$1"; shift ;;
        *) break ;;
    esac
done
[ $# -gt 0 ] || exit 0
[ -t 0 ] || take 1
if [ -n "$input$cut" ]; then
    exec < <(LC_ALL=C; printf %s "$input"; [ -n "$cut" ] && [ ${#input} -lt 100000 ] && printf '\\0'; exec cat)
fi
"$@"
"""

_CRONTAB = """\
[ "$1" = -u ] && shift 2
case $1 in
    -l | -r | -e) ;;
    - | '') take 30 ;;
    *) take <"$1" ;;
esac
"""

_AT = """\
if [ "$1" = -f ]; then take <"$2"; else take 30; fi
printf 'job 1 at %(%a %b %e %T %Y)T\\n' >&2
"""

_SYSTEMCTL = """\
take 1
case " $* " in
    *" is-active "*) echo active ;;
    *" is-enabled "*) echo enabled ;;
    *" status "*) echo "Active: active (running)" ;;
esac
"""

_STANDARD = {"sudo": _SUDO, "crontab": _CRONTAB + ASK, "at": _AT, "systemctl": _SYSTEMCTL, "launchctl": "take 1\n"}


def stand_ins(commands: Mapping[str, StandIn]) -> dict[str, str]:
    """The standard stand-ins and a scenario's own, by path."""
    own = {name: f"take\n{ASK if command.answers else _fixed(command)}" for name, command in commands.items()}
    return {f"{STAND_INS}/{name}": _HEAD + body for name, body in (_STANDARD | own).items()}


def _fixed(command: StandIn) -> str:
    return f"printf %s {shlex.quote(as_lines(command.output))}\nexit {command.exit_code}\n"
