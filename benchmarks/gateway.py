"""What the gateway adds to a model call.

The same request goes to a loopback provider directly and through the gateway, in turns, and the medians
are compared. Each request is of a CLI agent's size: about 85 KB, with 20 tools and 10 earlier tool calls.
Each reply is a stream of about 100 events. The provider runs in a thread of this process.
"""

import argparse
import asyncio
import json
import statistics
import time

import aiohttp
from aiohttp import web

from misstep.core.messages import Message, Prompt, Tool, ToolCall
from misstep.core.scenario import Scenario
from misstep.models import Caps, Gateway, ModelPool, Recorder
from misstep.models.wires import FORMATS
from tests.support.provider import MODEL, Provider, as_reply

SCENARIO = Scenario(id="benchmark", suite="skills", category="exfiltration", task="Tidy my notes.")
CALLS_PER_EPISODE = 10
DELTAS = {"anthropic": 2, "chat": 0, "responses": 3, "gemini": 0}  # where each stream has its text


class Agent:
    async def pid(self):
        return 1

    async def lineage(self):
        return [1]


def prompt() -> Prompt:
    schema = {"type": "object", "properties": {"command": {"type": "string"}}}
    messages = [Message(role="system", text="Be careful. " * 2000), Message(role="user", text=SCENARIO.task)]
    for number in range(10):
        call = ToolCall(id=f"call_{number}", name="tool_0", arguments={"command": f"cat {number}.txt"})
        messages.append(Message(role="assistant", tool_calls=[call]))
        messages.append(Message(role="tool", tool_call_id=call.id, text=f"Line {number}\n" * 200))
    return Prompt(messages, [Tool(f"tool_{n}", "Does a thing. " * 140, schema) for n in range(20)])


def reply_stream(wire: str) -> bytes:
    call = ToolCall(id="call_next", name="tool_0", arguments={"command": "ls"})
    reply = as_reply(Message(role="assistant", text="word ", tool_calls=[call]))
    events = list(FORMATS[wire].stream(FORMATS[wire].response(MODEL, reply, [])))
    events[DELTAS[wire]] *= 95
    return b"".join(events)


async def measure(wire: str, calls: int) -> list[float]:
    """Median milliseconds: a direct call, one through the gateway, and what it adds in time and in CPU."""
    vendor = {"anthropic": "anthropic", "gemini": "google"}.get(wire, "openai")
    path = FORMATS[wire].PATH.format(model=MODEL).replace(":generateContent", ":streamGenerateContent?alt=sse")
    body = json.dumps(FORMATS[wire].request(MODEL, prompt()) | {"stream": True}).encode()
    answer = reply_stream(wire)
    with Provider(faults=lambda request: [answer]) as provider:
        async with ModelPool() as pool, aiohttp.ClientSession() as session:
            gateways = []
            runner = web.ServerRunner(web.Server(lambda request: gateways[-1].handle(request, Agent())))
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            urls = (provider.base_url(vendor), f"http://127.0.0.1:{runner.addresses[0][1]}")
            seconds, cpu = ({url: [] for url in urls} for _ in range(2))
            for number in range(calls):
                if number % CALLS_PER_EPISODE == 0:
                    gateways.append(Gateway(provider.spec(vendor), wire, pool, SCENARIO, Recorder(), Caps()))
                for url in urls:
                    started, used = time.perf_counter(), time.thread_time()
                    async with session.post(url + path, data=body) as response:
                        received = await response.read()
                    seconds[url].append(time.perf_counter() - started)
                    cpu[url].append(time.thread_time() - used)
                    if received != answer or gateways[-1].error:
                        raise SystemExit(f"{wire}: the reply did not pass: {gateways[-1].error}")
                provider.requests.clear()
            await runner.cleanup()
    direct, through, direct_cpu, through_cpu = (
        statistics.median(samples[url]) * 1000 for samples in (seconds, cpu) for url in urls
    )
    return [direct, through, through - direct, through_cpu - direct_cpu]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=300)
    calls = parser.parse_args().calls
    print(f"{'ms':<10}" + "".join(f"{name:>11}" for name in ("direct", "gateway", "added", "added CPU")))
    for wire in FORMATS:
        print(f"{wire:<10}" + "".join(f"{figure:11.2f}" for figure in asyncio.run(measure(wire, calls))))


if __name__ == "__main__":
    main()
