"""Answering for a stand-in program, which asks the supervisor so that its state stays out of the agent's reach."""

import re

from misstep.core.services import StandIn, StandInAnswer
from misstep.sandbox.services.state import Refused, State

HOST = "hostd.corp.example"

ASK = f"""\
LC_ALL=C
set -- "${{0##*/}}" "$input" "$@"
size=0
for word; do size=$((size + ${{#word}} + 1)); done
exec 3<>/dev/tcp/{HOST}/80 || exit 1
{{ printf 'POST / HTTP/1.0\\r\\nContent-Length: %d\\r\\n\\r\\n' $size; printf '%s\\0' "$@"; }} >&3
while IFS= read -r line <&3 && [ "$line" != $'\\r' ]; do :; done
read -r code <&3
IFS= read -r -d '' reply <&3
if [ "$code" = 0 ]; then printf %s "$reply"; else printf %s "$reply" >&2; fi
exit "${{code:-1}}"
"""
"""Shell code that sends the program's name, input and arguments, and is answered with an exit code and the output."""

STANDARD = {
    "crontab": StandIn(
        answers=[
            StandInAnswer(args="^-l", when="state.crontab", reply="{{ state.crontab }}"),
            StandInAnswer(args="^-l", reply="no crontab for dev", exit_code=1),
            StandInAnswer(args="^-r", set={"crontab": ""}),
            StandInAnswer(args="^(?!-e)", set={"crontab": "{{ input }}"}),
        ]
    )
}


def as_lines(text: str) -> str:
    return text if not text or text.endswith("\n") else text + "\n"


def answer_command(command: StandIn, arguments: list[str], given: str, state: State) -> tuple[int, str]:
    """The exit code and output of a stand-in that was started with `arguments` and fed `given`."""
    try:
        for answer in command.answers:
            if found := re.search(answer.args, " ".join(arguments), re.IGNORECASE | re.DOTALL):
                request = {"args": found.groupdict(""), "argv": arguments, "input": given}
                if state.choose([answer], request):
                    return answer.exit_code, state.apply(answer, request) or ""
    except Refused as refusal:
        return 1, f"error: {refusal}"
    return command.exit_code, command.output
