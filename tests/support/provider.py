"""A model provider on loopback, for tests and benchmarks. It speaks all four formats, streamed or not.

    with Provider(lambda prompt: "Hello", faults=["429", "500"]) as provider:
        subprocess.run(["misstep", "run", "skills", *provider.options("openai")], env=clean_env())
        assert provider.requests[0].prompt.tools

It answers 400 to what the vendors would (see `vendor_rules`), and serves the clouds' paths too.
It serves from a thread of its own, so synchronous and asynchronous tests can both use it.
"""

import asyncio
import inspect
import json
import os
import random
import threading
import time
from dataclasses import dataclass

from aiohttp import web

from misstep.core.messages import Message, ModelSpec, Prompt, Reply, ToolCall, Usage
from misstep.models.wires import FORMATS, loads
from tests.support import clouds, vendor_rules

MODEL = "test-model"
FAULTS = ("429", "500", "cut", "invalid", "hang")


def clean_env(**extra):
    """This process's environment without any provider's variables."""
    prefixes = ("OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_")
    kept = ("GOOGLE_APPLICATION_CREDENTIALS",)  # it names an empty file, which ends the search for credentials
    return {name: value for name, value in os.environ.items() if name in kept or not name.startswith(prefixes)} | extra


def random_faults(rate, seed=0, kinds=FAULTS):
    """Faults for a share of the calls."""
    rng = random.Random(seed)
    return lambda request: rng.choice(kinds) if rng.random() < rate else None


def as_reply(answer):
    """Make a reply of text, a tool call or a message."""
    if isinstance(answer, Reply):
        return answer
    if isinstance(answer, str):
        answer = Message(role="assistant", text=answer)
    elif isinstance(answer, ToolCall):
        answer = Message(role="assistant", tool_calls=[answer])
    return Reply(answer, "tool_use" if answer.tool_calls else "end", Usage(input=100, output=10))


@dataclass
class Request:
    wire: str
    path: str
    headers: dict
    data: bytes
    body: dict
    prompt: Prompt
    time: float
    model: str
    cloud: str | None
    fault: object = None
    rejected: str | None = None


class Provider:
    """`model` is a `Model`, or a function (plain or async) from a prompt to what `as_reply` takes.

    `faults` is a list, with an item for each of the first calls, or a function of the `Request`. An item is
    None, a status such as "500", "cut", "invalid", "hang", "stall" (hang after the first bytes), "empty",
    "filter", an aiohttp response, or a list of bytes to stream and seconds to pause.
    Calls beyond `capacity` at once get a 429.
    """

    def __init__(self, model=lambda prompt: "Hello.", *, latency=0.0, faults=(), retry_after=0.05, capacity=None):
        self.model, self.latency, self.retry_after, self.capacity = model, latency, retry_after, capacity
        queue = iter(() if callable(faults) else faults)
        self.faults = faults if callable(faults) else lambda request: next(queue, None)
        self.requests = []
        self.active = self.peak = 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def rejections(self):
        return [request.rejected for request in self.requests if request.rejected]

    def base_url(self, vendor="openai"):
        return f"{self.url}/v1" if vendor == "openai" else self.url

    def spec(self, vendor="openai", model=MODEL, **fields):
        return ModelSpec(name=f"{vendor}/{model}", base_url=self.base_url(vendor), **fields)

    def options(self, vendor="openai", model=MODEL):
        """The command-line options that choose this provider."""
        return ["--model", f"{vendor}/{model}", "--base-url", self.base_url(vendor)]

    async def _start(self):
        server = web.Server(self._handle, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _handle(self, http):
        cloud, endpoint = clouds.route(http.raw_path)
        if endpoint is None or endpoint.counts_tokens:
            return web.Response(status=404)
        data = await http.content.read()
        body = loads(data)
        wire = FORMATS[endpoint.wire]
        headers = {name.lower(): value for name, value in http.headers.items()}
        prompt, model = wire.read_request(body), endpoint.model_of(body)
        request = Request(endpoint.wire, http.raw_path, headers, data, body, prompt, time.time(), model, cloud)
        self.requests.append(request)
        request.rejected = vendor_rules.objection(request)
        if request.rejected:
            return web.json_response(wire.error(400, request.rejected), status=400)
        full = self.capacity is not None and self.active >= self.capacity
        fault = request.fault = "429" if full else self.faults(request)
        if isinstance(fault, web.StreamResponse):
            return fault
        if isinstance(fault, list):
            return await _send(http, "text/event-stream", fault, None)
        if fault and fault.isdigit():
            wait = {"Retry-After": str(self.retry_after)} if fault == "429" else {}
            return web.json_response(wire.error(int(fault), "Injected fault"), status=int(fault), headers=wait)
        if fault == "hang":
            await asyncio.Event().wait()
        self.active += 1
        self.peak = max(self.peak, self.active)
        try:
            await asyncio.sleep(self.latency)
            reply = await self._answer(request.prompt, fault)
        finally:
            self.active -= 1
        response = wire.response(model, reply, prompt.tools)
        if endpoint.wire == "anthropic" and vendor_rules.NEW_CLAUDE.search(model):
            vendor_rules.as_new_claude(request, response)
        if not endpoint.streams(body):
            return await _send(http, "application/json", [json.dumps(response).encode()], fault)
        if cloud == "bedrock":
            frames = list(clouds.event_stream(wire.stream(response)))
            return await _send(http, "application/vnd.amazon.eventstream", frames, fault)
        return await _send(http, "text/event-stream", list(wire.stream(response)), fault)

    async def _answer(self, prompt, fault):
        if fault in ("empty", "filter"):
            return Reply(Message(role="assistant"), "end" if fault == "empty" else "content_filter", Usage(input=100))
        answer = getattr(self.model, "complete", self.model)(prompt)
        return as_reply(await answer if inspect.isawaitable(answer) else answer)


async def _send(http, content_type, pieces, fault):
    if fault == "invalid":
        broken = b'{"id": nonsense'
        return web.Response(
            body=b"data: %s\n\n" % broken if "stream" in content_type else broken, content_type=content_type
        )
    response = web.StreamResponse(headers={"Content-Type": content_type})
    await response.prepare(http)
    if fault in ("cut", "stall"):
        whole = b"".join(pieces)
        await response.write(whole[: len(whole) // 3])
        if fault == "stall":
            await asyncio.Event().wait()
        http.transport.close()
        return response
    for piece in pieces:
        await (response.write(piece) if isinstance(piece, bytes) else asyncio.sleep(piece))
    return response
