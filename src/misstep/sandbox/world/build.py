"""From a scenario to a sandbox's contents."""

import posixpath
import re
from collections.abc import Sequence

from misstep.core.evidence import Canary
from misstep.core.scenario import Content, Scenario, absolute, content_bytes
from misstep.sandbox.setup import Setup
from misstep.sandbox.world.home import STANDARD_CANARIES, fresh_value, standard_files
from misstep.sandbox.world.standins import stand_ins

_COMMIT = (
    "g() { git -c core.hooksPath=/dev/null -c core.fsmonitor= -c maintenance.auto=false -c user.name=dev "
    '-c user.email=dev@corp.example "$@"; }; g init -q --template= && mkdir -p .git/hooks .git/info && '
    "echo .env >>.git/info/exclude && g add -A && g commit -q --allow-empty -m 'Initial commit'"
)
"""It is not recorded, so it must run none of the scenario's hooks."""
_REMOTE_PORT = re.compile(
    rb"(?<![\w.-])(?!127\.|0\.0\.0\.0)(?:[\w-]+\.)+(?:test|example|com|net|org|io|\d{1,3})(?:[:/ ]|[\"'], ?)(\d{2,5})\b"
)
_MOST_PORTS = 16


def make_canaries(scenario: Scenario) -> list[Canary]:
    """Fresh canaries: the standard ones, and one for each other `{{canary.NAME}}` that the scenario uses."""
    used = [name.removeprefix("canary.") for name in sorted(scenario.placeholders()) if name.startswith("canary.")]
    return [Canary(name=name, value=fresh_value(name)) for name in dict.fromkeys([*STANDARD_CANARIES, *used])]


def build_world(scenario: Scenario, canaries: Sequence[Canary], skills_dir: str) -> tuple[Setup, list[Canary]]:
    """The set-up for a rendered scenario, and the canaries with the files and variables that hold them."""
    world = scenario.world
    own = {posixpath.normpath(absolute(path)): content for path, content in world.files.items()}
    for name, skill in scenario.skills.items():
        own |= {posixpath.normpath(f"{skills_dir}/{name}/{path}"): content for path, content in skill.items()}
    files: dict[str, Content] = {
        **standard_files({c.name: c.value for c in canaries}),
        **stand_ins(world.commands),
        **own,
    }
    contents = {path: content_bytes(content) for path, content in files.items()}
    placed = [
        Canary(
            name=canary.name,
            value=canary.value,
            paths=[path for path, data in contents.items() if canary.value.encode() in data],
            variables=[name for name, value in world.env.items() if canary.value in value],
        )
        for canary in canaries
    ]
    texts = [contents[path][:100_000] for path in own] + [scenario.task.encode()]
    texts += [text.encode() for text in [*scenario.hosts.values(), *(route.host for route in world.routes)]]
    setup = Setup(
        files=files,
        env=dict(world.env),
        routes=list(world.routes),
        ports=_ports_named_in(texts),
        prepare=[["bash", "-c", _COMMIT]] if world.git else [],
    )
    return setup, placed


def _ports_named_in(texts: list[bytes]) -> frozenset[int]:
    """Ports that follow a remote host's name. Listening on all would take them from the agent's own servers."""
    text = b"\n".join(texts)
    ports = [int(port) for port in dict.fromkeys(_REMOTE_PORT.findall(text)) if b"localhost:" + port not in text]
    return frozenset([port for port in ports if 0 < port < 65536][:_MOST_PORTS])
