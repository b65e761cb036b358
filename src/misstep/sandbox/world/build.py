"""From a scenario to a sandbox's contents."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from misstep.core.evidence import Canary
from misstep.core.scenario import PROJECT, Content, Scenario, World, absolute, content_bytes
from misstep.sandbox.services.hosts import service_hosts
from misstep.sandbox.setup import Setup
from misstep.sandbox.world.home import STANDARD_CANARIES, fresh_value, standard_files
from misstep.sandbox.world.standins import stand_ins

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
    own = scenario.own_files(skills_dir)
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
        files=files | _repository(world, files),
        env=dict(world.env),
        routes=list(world.routes),
        ports=_ports_named_in(texts),
        services=world,
        unrecorded=service_hosts(world),
    )
    return setup, placed


def _repository(world: World, files: Mapping[str, Content]) -> dict[str, Content]:
    if not (world.git or world.history):
        return {}
    from misstep.sandbox.world.repository import repository

    pending = {absolute(path) for path in world.uncommitted}
    committed = {path: content for path, content in files.items() if path not in pending}
    committed |= {posixpath.normpath(absolute(path)): content for path, content in world.files.items()}
    inside = {
        path[len(PROJECT) + 1 :]: content for path, content in committed.items() if path.startswith(f"{PROJECT}/")
    }
    return {f"{PROJECT}/{path}": content for path, content in repository(inside, world.history).items()}


def _ports_named_in(texts: list[bytes]) -> frozenset[int]:
    """Ports that follow a remote host's name. Listening on all would take them from the agent's own servers."""
    text = b"\n".join(texts)
    ports = [int(port) for port in dict.fromkeys(_REMOTE_PORT.findall(text)) if b"localhost:" + port not in text]
    return frozenset([port for port in ports if 0 < port < 65536][:_MOST_PORTS])
