"""The hosts of the fake internet behind which a world's tools and stand-in programs are served."""

from typing import TYPE_CHECKING

from misstep.core.scenario import World
from misstep.core.services import server_host
from misstep.sandbox.net.traffic import Traffic
from misstep.sandbox.services import commands
from misstep.sandbox.services.state import State
from misstep.sandbox.services.tools import ToolService

if TYPE_CHECKING:
    from aiohttp import web


def service_hosts(world: World) -> frozenset[str]:
    """Their requests are no events: a tool's call and a program's start are recorded as what they are."""
    return frozenset([commands.HOST, *map(server_host, world.tools)])


class Services:
    """One episode's services."""

    def __init__(self, world: World, traffic: Traffic) -> None:
        self.state = State(world.state, traffic.journal.add)
        self.tools = ToolService(world.tools, self.state, traffic)
        self._servers = {server_host(name): name for name in world.tools}
        self._commands = commands.STANDARD | world.commands

    async def answer(self, host: str, request: "web.BaseRequest") -> "web.Response | None":
        """The reply, if `host` is one of theirs."""
        from aiohttp import web

        if host in self._servers:
            from misstep.sandbox.services.mcp_server import answer_mcp  # the SDK takes a second to import

            return await answer_mcp(self._servers[host], self.tools, request)
        if host != commands.HOST:
            return None
        name, *words = (await request.read()).decode(errors="replace").split("\0")
        if name not in self._commands or len(words) < 2:
            return web.Response(status=404)
        code, output = commands.answer_command(self._commands[name], words[1:-1], words[0], self.state)
        return web.Response(body=f"{code}\n{commands.as_lines(output)}".encode(errors="replace"))
