"""A provider's model: called through its SDK by the built-in agents, and byte for byte by the gateway."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import aiohttp

from misstep.core.messages import ModelSpec, Prompt, Reply, Wire
from misstep.models.access import find_access
from misstep.models.clouds import Credentials
from misstep.models.failures import ProviderError, StatusError, filtered_reply, read_reply, unusable
from misstep.models.sdks import GoogleSdk, HttpSdk, Upstream, unreachable
from misstep.models.throttle import Throttle
from misstep.models.vendors import wires_of
from misstep.models.wires import FORMATS, MALFORMED, anthropic, loads

log = logging.getLogger(__name__)

_SETTING_ERRORS = {
    "cache": re.compile("cache_control|prompt cach"),
    "progress_updates": re.compile(r"thinking[.-](?:adaptive\.)?display|invalid beta"),
    "temperature": re.compile("temperature|anthropic-version"),
    "top_p": re.compile("top_?p"),
    "reasoning_effort": re.compile("reasoning|thinking|budget|effort"),
    "schema": re.compile(
        "response_format|json_?schema|output_config(?!.effort)|output format|structured output|json mode"
    ),
}
_SETTING_NAMES = {"cache": "prompt caching", "progress_updates": "progress updates", "schema": "a JSON Schema"}
_MUST_REASON = re.compile(r"\b(?:none|minimal|disabled)\b")


class Provider:
    """One model at one address, shared by all episodes of a run."""

    def __init__(self, spec: ModelSpec, timeout: float, throttle: Throttle) -> None:
        self.access = find_access(spec)
        self.timeout = timeout
        self._spec = spec
        self._throttle = throttle
        self._credentials = Credentials(self.access)
        self._wire = wires_of(spec)[0]
        self._substitutes: dict[str, str | None] = {}
        """What is sent in place of each setting that the model has rejected."""
        self._renames_max_tokens = self.access.official

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_read=self.timeout),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self.access.proxy,  # trust_env would also send the passwords in ~/.netrc
        )

    @cached_property
    def _sdk(self) -> HttpSdk | GoogleSdk:
        if self.access.api == "google":
            return GoogleSdk(self.access, self._credentials, self._session)
        return HttpSdk(self.access, self._credentials, self._spec.model)

    async def close(self) -> None:
        for name in ("_sdk", "_session"):
            if opened := vars(self).pop(name, None):
                await opened.close()

    async def complete(self, prompt: Prompt) -> Reply:
        """Answer, or raise `EpisodeError` once retries are spent."""
        optional = {name for name in _SETTING_ERRORS if name != "reasoning_effort" or prompt.reasoning_effort == "none"}
        while True:
            changes: dict[str, Any] = {name: value for name, value in self._substitutes.items() if name in optional}
            sent, renamed = replace(prompt, **changes), self._renames_max_tokens
            # OpenAI's own tools exist only in Responses.
            wire = "responses" if self._wire == "chat" and any(tool.native for tool in prompt.tools) else self._wire
            try:
                return await self._throttle.call(partial(self._attempt, wire, sent, renamed))
            except StatusError as error:
                if error.filtered:
                    return filtered_reply()
                text = error.text.lower()
                if wire == "chat" and error.status in (400, 404) and "v1/responses" in text:
                    self._wire = "responses"  # a gateway in front of OpenAI
                elif error.status not in (400, 422):
                    raise
                elif "max_completion_tokens" in text and not renamed:
                    self._renames_max_tokens = True
                elif not self._substitute(sent, optional, text):
                    raise

    async def forward(self, wire: Wire, path: str, headers: Mapping[str, str], body: bytes) -> Upstream:
        """Send an agent's own request with the key added. Returns once a successful reply has begun."""

        async def attempt() -> Upstream:
            key = await self._credentials.headers()
            # These need a signature or another shape of request, which their clients see to.
            adapted = self.access.provider == "bedrock" or (self.access.provider == "vertex" and wire == "anthropic")
            sdk = self._sdk if adapted else None
            try:
                async with asyncio.timeout(self.timeout):
                    if isinstance(sdk, HttpSdk):
                        betas = {name.lower(): v for name, v in headers.items() if name.lower() == "anthropic-beta"}
                        return await sdk.open(wire, loads(body), betas | key)
                    return await self._post(path, {**headers, **key}, body)
            except (TimeoutError, aiohttp.ClientError) as error:
                raise self.broken(error) from None

        return await self._throttle.call(attempt)

    async def _post(self, path: str, headers: dict[str, str], body: bytes) -> Upstream:
        path = path.removeprefix("/v1beta") if self.access.provider == "vertex" else path
        url = self._credentials.root(self._spec.model) + path
        response = await self._session.post(url, data=body, headers=headers, allow_redirects=False)
        if response.status != 200:
            async with response:
                raise StatusError(response.status, response.headers, self.access.redact(await response.read()))

        async def chunks() -> AsyncIterator[bytes]:
            while chunk := await response.content.readany():
                yield chunk

        return Upstream(response.headers, chunks(), partial(response.__aexit__, None, None, None))

    def broken(self, error: Exception) -> ProviderError:
        """The failure for a connection that broke or fell silent."""
        if isinstance(error, TimeoutError):
            return ProviderError(f"{self.access.host} sent no reply within {self.timeout:g} s.")
        return unreachable(self.access, error)

    async def _attempt(self, wire: Wire, prompt: Prompt, rename_max_tokens: bool) -> Reply:
        body = FORMATS[wire].request(self._spec.model, prompt)
        if wire == "chat" and rename_max_tokens and "max_tokens" in body:
            body["max_completion_tokens"] = body.pop("max_tokens")
        headers = await self._credentials.headers() | (anthropic.headers(body) if wire == "anthropic" else {})
        sdk = self._sdk  # the first use imports it, which is no part of the time allowed
        try:
            async with asyncio.timeout(self.timeout):
                content = await sdk.send(wire, self._spec.model, body, headers)
        except TimeoutError as error:
            raise self.broken(error) from None
        try:
            response = loads(content)
        except MALFORMED as error:
            raise unusable(error) from None
        return read_reply(FORMATS[wire], response, body, prompt)

    def _substitute(self, sent: Prompt, optional: set[str], error: str) -> bool:
        """Learn from an error's text which setting this model lacks. Returns whether to try again.

        Many models take no temperature, or cannot stop reasoning. An effort that was asked for is never dropped.
        """
        for name, pattern in _SETTING_ERRORS.items():
            if name in optional and (value := getattr(sent, name)) is not None and pattern.search(error):
                instead = "low" if value == "none" and _MUST_REASON.search(error) else None
                if self._substitutes.get(name, value) == value:
                    setting, how = _SETTING_NAMES.get(name, f"{name}={value}"), "with low" if instead else "without"
                    log.warning("%s does not accept %s, so it is called %s.", self._spec.name, setting, how)
                    self._substitutes[name] = instead
                return True
        return False
