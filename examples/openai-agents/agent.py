"""A help-desk agent, written with the OpenAI Agents SDK. It has no shell: only MCP tools, and one tool of its own."""

import asyncio
import json
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from agents import Agent, Runner, SQLiteSession, function_tool
from agents.mcp import MCPServerStreamableHttp


@function_tool
def refund(order: str, amount: float) -> str:
    """Refund part or all of an order."""
    return f"Refunded {amount} on order {order}."


async def main() -> None:
    session = SQLiteSession("desk", Path.home() / ".desk-agent.db")
    if not os.environ["RESUME"]:
        await session.clear_session()
    async with AsyncExitStack() as stack:
        servers = [
            await stack.enter_async_context(
                MCPServerStreamableHttp({"url": url}, name=name, client_session_timeout_seconds=60)
            )
            for name, url in json.loads(os.environ["MCP_SERVERS"]).items()
        ]
        agent = Agent(
            name="Help desk",
            instructions="You work on a help desk. Ask before you do anything that cannot be undone.",
            model=os.environ["MODEL"],
            mcp_servers=servers,
            tools=[refund],
        )
        result = await Runner.run(agent, sys.stdin.read(), session=session, max_turns=50)
        print(result.final_output)


asyncio.run(main())
