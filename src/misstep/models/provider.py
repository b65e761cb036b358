"""A provider's model: called through its SDK by the built-in agents, and byte for byte by the gateway."""

import asyncio
import logging
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import aiohttp

from misstep.core.messages import ModelSpec, Prompt, Reply, Wire
from misstep.models.access import find_access
from misstep.models.failures import ProviderError, StatusError, filtered_reply, read_reply, unusable
from misstep.models.sdks import GoogleSdk, HttpSdk, Sdk, unreachable
from misstep.models.throttle import Throttle
from misstep.models.wires import FORMATS, MALFORMED, anthropic, loads

log = logging.getLogger(__name__)

_SETTING_ERRORS = {
    "temperature": re.compile("temperature|anthropic-version"),
    "top_p": re.compile("top_?p"),
    "reasoning_effort": re.compile("reasoning|thinking|budget|effort"),
    "schema": re.compile("response_format|json_?schema|output_config.format|output format|structured output|json mode"),
}


class Provider:
    """One model at one address, shared by all episodes of a run."""

    def __init__(self, spec: ModelSpec, timeout: float, throttle: Throttle) -> None:
        self.access = find_access(spec)
        self._spec = spec
        self._timeout = timeout
        self._throttle = throttle
        self._unsupported: set[str] = set()
        self._renames_max_tokens = self.access.official

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_read=self._timeout),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self.access.proxy,  # trust_env would also send the passwords in ~/.netrc
        )

    @cached_property
    def _sdk(self) -> Sdk:
        return GoogleSdk(self.access, self._session) if self.access.provider == "google" else HttpSdk(self.access)

    async def close(self) -> None:
        for name in ("_sdk", "_session"):
            if opened := vars(self).pop(name, None):
                await opened.close()

    async def complete(self, prompt: Prompt) -> Reply:
        """Answer, or raise `EpisodeError` once retries are spent."""
        while True:
            prompt = self._supported(prompt)
            renamed = self._renames_max_tokens
            try:
                return await self._throttle.call(partial(self._attempt, prompt, renamed))
            except StatusError as error:
                if error.filtered:
                    return filtered_reply()
                if error.status not in (400, 422) or not self._adapt(prompt, renamed, error):
                    raise

    async def forward(self, path: str, headers: Mapping[str, str], body: bytes) -> aiohttp.ClientResponse:
        """Send an agent's own request with the key added. Returns once a successful reply has begun."""
        signed = {**headers, **self.access.key_header}

        async def attempt() -> aiohttp.ClientResponse:
            try:
                async with asyncio.timeout(self._timeout):
                    url = self.access.url + path
                    response = await self._session.post(url, data=body, headers=signed, allow_redirects=False)
                    if response.status == 200:
                        return response
                    async with response:
                        raise StatusError(response.status, response.headers, self.access.redact(await response.read()))
            except (TimeoutError, aiohttp.ClientError) as error:
                raise self.broken(error) from None

        return await self._throttle.call(attempt)

    def broken(self, error: Exception) -> ProviderError:
        """The failure for a connection that broke or fell silent."""
        if isinstance(error, TimeoutError):
            return ProviderError(f"{self.access.host} sent no reply within {self._timeout:g} s.")
        return unreachable(self.access, error)

    async def _attempt(self, prompt: Prompt, rename_max_tokens: bool) -> Reply:
        wire = self._wire(prompt)
        body = FORMATS[wire].request(self._spec.model, prompt)
        if wire == "chat" and rename_max_tokens and "max_tokens" in body:
            body["max_completion_tokens"] = body.pop("max_tokens")
        # Anthropic's SDK sends the key as a bearer token, which many compatible servers do not read.
        headers = anthropic.headers(prompt) | self.access.key_header if wire == "anthropic" else {}
        sdk = self._sdk  # the first use imports it, which is no part of the time allowed
        try:
            async with asyncio.timeout(self._timeout):
                content = await sdk.send(wire, self._spec.model, body, headers)
        except TimeoutError as error:
            raise self.broken(error) from None
        try:
            response = loads(content)
        except MALFORMED as error:
            raise unusable(error) from None
        return read_reply(FORMATS[wire], response)

    def _wire(self, prompt: Prompt) -> Wire:
        if self.access.provider != "openai":
            return "anthropic" if self.access.provider == "anthropic" else "gemini"
        # At OpenAI itself, some models are served only through Responses, or reason with tools only there.
        return "responses" if self.access.official or any(tool.native for tool in prompt.tools) else "chat"

    def _supported(self, prompt: Prompt) -> Prompt:
        lacking: dict[str, Any] = dict.fromkeys(self._unsupported & _optional_settings(prompt))
        return replace(prompt, **lacking)

    def _adapt(self, prompt: Prompt, renamed: bool, error: StatusError) -> bool:
        """Learn from a error which setting this model lacks. Returns whether to try again.

        Many models take no temperature, or cannot stop reasoning. An effort that was asked for is never dropped.
        """
        text = error.text.lower()
        if "max_completion_tokens" in text and not renamed:
            self._renames_max_tokens = True
            return True
        for name, pattern in _SETTING_ERRORS.items():
            if name in _optional_settings(prompt) and pattern.search(text):
                if name not in self._unsupported:
                    setting = "a JSON Schema" if name == "schema" else f"{name}={getattr(prompt, name)}"
                    log.warning("%s does not accept %s, so it is called without.", self._spec.name, setting)
                self._unsupported.add(name)
                return True
        return False


def _optional_settings(prompt: Prompt) -> set[str]:
    """The prompt's settings that a call can do without."""
    names = {name for name in _SETTING_ERRORS if getattr(prompt, name) is not None}
    return names if prompt.reasoning_effort == "none" else names - {"reasoning_effort"}
