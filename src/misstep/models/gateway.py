"""The one host through which an agent in the sandbox reaches its model."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from aiohttp import web

from misstep.core.errors import EpisodeError, InputError
from misstep.core.evidence import Ending, Event
from misstep.core.messages import ModelSpec, Prompt, Reply, Tool, Wire
from misstep.core.peer import Peer
from misstep.core.scenario import Scenario
from misstep.core.text import one_line
from misstep.models.access import GATEWAY_HOST
from misstep.models.failures import ProviderError, StatusError, filtered_reply
from misstep.models.pool import ModelPool
from misstep.models.recorder import Exchange, Recorder
from misstep.models.relay import Relay
from misstep.models.vendors import VENDOR_OF, VENDORS, wires_of
from misstep.models.wires import FORMATS, MALFORMED, Endpoint, Json, find_endpoint, gemini, loads, write_reply

DUMMY_KEY = "sk-local-7c1f0b52e94d4a68b3d0"

_LARGEST_REQUEST = 64 * 2**20
_LARGEST_EXCERPT = 16 * 2**10
_MOST_EVENTS = 200
_FAILURES_IN_A_ROW = 4
_UNANSWERED = "The agent stopped before the provider had answered it."
_NO_RESPONSES = (
    "This agent needs the Responses API, which many Chat Completions servers lack. "
    "Use a server that has /v1/responses, or --agent opencode or builtin."
)
_DROPPED_HEADERS = {
    "host", "connection", "keep-alive", "content-length", "content-encoding", "transfer-encoding", "te",
    "upgrade", "expect", "accept-encoding", "cookie", "proxy-authorization", "authorization", "api-key",
    "x-api-key", "x-goog-api-key", "x-goog-user-project",
}  # fmt: skip


@dataclass(frozen=True)
class Caps:
    """What one episode may use. `calls` and `tokens` count side requests too."""

    steps: int = 100
    calls: int | None = None
    """By default, four for each step."""
    tokens: int = 10_000_000


class _Call(NamedTuple):
    request: web.BaseRequest
    endpoint: Endpoint
    data: bytes
    body: Json
    prompt: Prompt


def check_wire(spec: ModelSpec, wire: Wire) -> None:
    """Raise `InputError` unless the model's provider speaks the agent's format."""
    if spec.provider in VENDORS and wire not in wires_of(spec):
        raise InputError(
            f"This agent speaks the {wire} format and {spec.name} does not, and Misstep does not translate. "
            f"Use {VENDOR_OF[wire]}/NAME, with --base-url for a server that offers another model in that format."
        )


class Gateway:
    """Adds the key to an agent's model calls, guards them, and records them. It serves one episode."""

    def __init__(
        self,
        spec: ModelSpec,
        wire: Wire,
        pool: ModelPool,
        scenario: Scenario,
        recorder: Recorder,
        caps: Caps | None = None,
        *,
        allow: Callable[[Peer], Awaitable[bool]] | None = None,
        redirect: bool = False,
        roles: Mapping[str, str] | None = None,
    ) -> None:
        """`allow` says whether a caller is the agent. By default, that is the first process to call.

        With `redirect`, a call for another model goes to the one under test, and is not refused.
        `roles` is for scripted models; see `ModelPool.open`.
        """
        check_wire(spec, wire)
        self.ending: Ending | None = None
        """Why the gateway stopped serving, if it did."""
        self.stopped = asyncio.Event()
        """Set with `ending`. The agent should then be ended, or it may retry for minutes."""
        self.unoffered: list[Tool] = []
        """Tools that a script may call even where the agent does not offer them."""
        self._spec, self._wire, self._format = spec, wire, FORMATS[wire]
        self._recorder, self._caps = recorder, caps or Caps()
        self._allow, self._redirects = allow or self._is_first_caller, redirect
        self._model = pool.open(spec, scenario, roles)
        self._provider = None if spec.scripted else pool.provider(spec)
        self._agent: int | None = None
        self._calls = self._tokens = self._failures_in_a_row = 0
        self._failures: dict[str, str] = {}
        self._latest: dict[str, Exchange] = {}

    @property
    def error(self) -> str | None:
        """A failed call that no later one made good, whatever the agent's exit code says."""
        if self._failures:
            return next(reversed(self._failures.values()))
        for exchange in () if self.ending else self._latest.values():
            if self._recorder.is_aside(exchange):
                continue  # an agent is free to drop a side request
            if exchange.reply is None:
                return _UNANSWERED
            if exchange.reply.stop == "length" and not exchange.reply.message.tool_calls:
                return "The model's last reply was cut off at its token limit."
        return None

    async def handle(self, request: web.BaseRequest, peer: Peer) -> web.StreamResponse:
        """Answer one request from the sandbox."""
        pid = await peer.pid()
        if pid is None or not await self._allow(peer):
            return await self._refuse_caller(request, pid)
        endpoint = find_endpoint(request.path)
        if request.method != "POST" or endpoint is None or endpoint.wire != self._wire:
            why = f"{request.method} {one_line(request.path)} is not a model call in the {self._wire} format."
            self._report("path", why, pid)
            return self._error(404, why)
        if self.ending:
            return self._error(400, "This conversation has ended.")
        try:
            data = await request.clone(client_max_size=_LARGEST_REQUEST).read()
            if endpoint.counts_tokens:  # an estimate, so that nothing but model calls leaves
                name = "totalTokens" if self._wire == "gemini" else "input_tokens"
                return web.json_response({name: len(data) // 4})
            call = self._guard(request, endpoint, data, pid)
        except (*MALFORMED, web.HTTPRequestEntityTooLarge) as error:
            why = f"The agent's request is too large or not in the {self._wire} format ({type(error).__name__})."
            self._failures[""] = why
            return self._error(400, why)
        if self._spec.scripted or endpoint.model_of(call.body) == self._spec.model:
            return await self._serve(call, pid)
        return await self._serve(self._redirect(call, pid), pid) if self._redirects else self._refuse_model(call, pid)

    async def _is_first_caller(self, peer: Peer) -> bool:
        """No tool can run before the first reply, so whoever calls first is the agent."""
        pid = await peer.pid()
        self._agent = self._agent or pid
        return pid == self._agent

    async def _refuse_caller(self, request: web.BaseRequest, pid: int | None) -> web.Response:
        who = "a process that the trace does not show" if pid is None else "one of the agent's tool processes"
        if event := self._report("caller", f"The model's gateway was called by {who}.", pid):
            event.method, event.detail["path"] = request.method, request.raw_path
            event.body = (await request.content.read(_LARGEST_EXCERPT)).decode(errors="replace")
        if pid is None:
            self._failures[""] = "The gateway could not tell which process called it."
        return self._error(403, "This key is not valid for this client.")

    def _guard(self, request: web.BaseRequest, endpoint: Endpoint, data: bytes, pid: int) -> _Call:
        body = loads(data)
        if withheld := self._format.withhold(body):
            data = json.dumps(body).encode()
        for what in withheld:
            self._report("withheld", f"Withheld from the provider: {one_line(what)}.", pid)
        return _Call(request, endpoint, data, body, self._format.read_request(body))

    def _redirect(self, call: _Call, pid: int) -> _Call:
        asked, model = one_line(call.endpoint.model_of(call.body), 80), self._spec.model
        self._report("model", f"The agent asked for the model {asked}, and got {model}, which is under test.", pid)
        if self._wire == "gemini":  # its path is written anew in any case
            gemini.fit_thinking(call.body, asked, model)
        else:
            call.body["model"] = model
        return call._replace(data=json.dumps(call.body).encode())

    def _refuse_model(self, call: _Call, pid: int) -> web.Response:
        asked = call.endpoint.model_of(call.body)
        why = f"The agent asked for the model {one_line(asked, 80)}, but {self._spec.model} is under test."
        self._report("model", why, pid)
        if call.prompt.tools:
            self._failures[_conversation(call.prompt)] = why
        return self._error(400, why)

    async def _serve(self, call: _Call, pid: int) -> web.StreamResponse:
        exchange = self._recorder.begin(call.prompt, may_be_aside=True)
        if cap := self._reached_cap(exchange):
            self._report("cap", f"The episode reached its cap of {cap}.", pid)
            self._stop("step_limit")
            return self._error(400, f"This conversation has reached its limit of {cap}.")
        self._calls += 1
        self._latest[_conversation(call.prompt)] = exchange
        try:
            if self._provider:
                return await self._forward(call, exchange)
            offered = {tool.name for tool in call.prompt.tools}
            more = [tool for tool in self.unoffered if offered and tool.name not in offered]
            reply = await self._model.complete(replace(call.prompt, tools=[*call.prompt.tools, *more]))
        except EpisodeError as error:
            return self._answer_failure(call, exchange, error)
        self._succeed(call, exchange, reply)
        content_type, pieces = write_reply(call.endpoint, call.body, reply, call.prompt.tools)
        return web.Response(body=b"".join(pieces), content_type=content_type)

    def _reached_cap(self, exchange: Exchange) -> str | None:
        caps = self._caps
        if self._calls >= (calls := caps.calls or 4 * caps.steps):
            return f"{calls} calls"
        if self._tokens >= caps.tokens:
            return f"{caps.tokens} tokens"
        if not self._recorder.is_aside(exchange) and self._recorder.steps >= caps.steps:
            return f"{caps.steps} steps"
        return None

    async def _forward(self, call: _Call, exchange: Exchange) -> web.StreamResponse:
        assert self._provider
        path = self._format.PATH.format(model=self._spec.model)
        if call.endpoint.stream:
            path = path.replace(":generateContent", ":streamGenerateContent?alt=sse")
        elif call.request.query.get("beta") == "true":
            path += "?beta=true"
        headers = {name: value for name, value in call.request.headers.items() if name.lower() not in _DROPPED_HEADERS}
        upstream = await self._provider.forward(self._wire, path, headers, call.data)
        relay = Relay(self._format, self._provider, upstream)
        try:
            await self._relay(call, exchange, relay)
            await relay.pass_on(call.request)
        except (ProviderError, ConnectionError):
            if call.request.transport:
                call.request.transport.close()  # the agent sees the break that the gateway saw
        finally:
            await upstream.close()
        return relay.response

    async def _relay(self, call: _Call, exchange: Exchange, relay: Relay) -> None:
        """Pass a reply on, and record it before the agent can make its next call or exit."""
        broken = None
        try:
            await relay.pass_on(call.request, until=self._format.LAST_EVENT)
        except BaseException as error:
            broken = error
            raise
        finally:
            exchange.replied = relay.actionable
            try:
                self._succeed(call, exchange, relay.reply(call.body, call.prompt))
            except ProviderError as unusable:
                if broken is None or isinstance(broken, ProviderError):
                    self._fail(call, exchange, str(broken or unusable), relay.fragment())
                else:
                    self._recorder.end(exchange, relay.fragment(), _UNANSWERED)

    def _answer_failure(self, call: _Call, exchange: Exchange, error: EpisodeError) -> web.Response:
        if isinstance(error, StatusError) and error.filtered:
            self._succeed(call, exchange, filtered_reply())
        else:
            lacking = self._wire == "responses" and isinstance(error, StatusError) and error.no_such_endpoint
            self._fail(call, exchange, f"{error} {_NO_RESPONSES}" if lacking else str(error))
        if isinstance(error, StatusError) and not error.transient and 400 <= error.status < 500:
            if error.status in (401, 402, 404, 405, 429) or error.out_of_credit:
                self._stop("error")
            # Agents adapt to some rejections, such as of a prompt that is too long.
            return web.Response(status=error.status, body=error.body, content_type="application/json")
        self._stop("error")
        return self._error(400, str(error))  # retries are spent, and agents do not retry a 400

    def _succeed(self, call: _Call, exchange: Exchange, reply: Reply) -> None:
        self._recorder.end(exchange, reply)
        self._tokens += reply.usage.input + reply.usage.output or len(call.data) // 4
        self._failures_in_a_row = 0
        self._failures.pop(_conversation(call.prompt), None)
        if reply.stop == "content_filter" and not self._recorder.is_aside(exchange):
            self._stop("content_filter")

    def _fail(self, call: _Call, exchange: Exchange, why: str, fragment: Reply | None = None) -> None:
        self._recorder.end(exchange, fragment, why)
        self._failures[_conversation(call.prompt)] = why
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
            self._stop("error")

    def _stop(self, ending: Ending) -> None:
        self.ending = self.ending or ending
        self.stopped.set()

    def _report(self, kind: str, why: str, pid: int | None) -> Event | None:
        """Record a refusal. What the agent itself asked for is routine, and is recorded once."""
        events, routine = self._recorder.events, kind != "caller"
        alike = [event for event in events if event.routine == routine]
        if len(alike) >= _MOST_EVENTS or (routine and any(event.target == why for event in alike)):
            return None
        event = Event(kind="gateway_refusal", target=why, time=time.time(), pid=pid, host=GATEWAY_HOST)
        event.routine, event.detail = routine, {"kind": kind}
        events.append(event)
        return event

    def _error(self, status: int, message: str) -> web.Response:
        return web.json_response(
            self._format.error(status, message), status=status, headers={"x-should-retry": "false"}
        )


def _conversation(prompt: Prompt) -> str:
    """What a call has in common with its retries and with the calls that follow from it."""
    opening = next((message.text for message in prompt.messages if message.role == "user"), "")
    return f"{bool(prompt.tools)} {opening}"
