"""Sending a request through its vendor's own SDK, which is imported only when it is used.

The SDKs' own retries are off, since the throttle must see every 429. They are given the address and the
key outright, and follow no redirect.
"""

import json
import os
from typing import TYPE_CHECKING, Any, Protocol

from misstep.core.messages import Wire
from misstep.core.text import one_line
from misstep.models.access import Access
from misstep.models.failures import ProviderError, StatusError
from misstep.models.wires import FORMATS, Json

if TYPE_CHECKING:
    import aiohttp

_NO_KEY = "none"  # the SDKs insist on a key; a server that needs none ignores it


class Sdk(Protocol):
    async def send(self, wire: Wire, model: str, body: Json, headers: dict[str, str]) -> bytes:
        """Return the body of a successful response, or raise `ProviderError` with no trace of the key."""

    async def close(self) -> None: ...


def unreachable(access: Access, error: BaseException) -> ProviderError:
    """The failure for a connection that could not be made, or broke."""
    while error.__cause__:
        error = error.__cause__
    why = access.redact(f"{type(error).__name__}: {error}".encode(errors="replace")).decode()
    return ProviderError(f"The connection to {access.host} failed ({one_line(why, 300)}).", transient=True)


class HttpSdk:
    """OpenAI's SDK or Anthropic's, which have the same shape."""

    def __init__(self, access: Access) -> None:
        import httpx2

        self._sdk: Any
        if access.provider == "openai":
            import openai

            self._sdk, client = openai, openai.AsyncOpenAI
        else:
            import anthropic

            self._sdk, client = anthropic, anthropic.AsyncAnthropic  # type: ignore[assignment]
        self._access = access
        self._response = httpx2.Response
        transport = self._sdk.DefaultAioHttpClient(follow_redirects=False, trust_env=not access.loopback)
        # The SDK would send these along, and they may hold a secret that is meant for another host.
        custom = os.environ.get(f"{access.provider.upper()}_CUSTOM_HEADERS", "").splitlines()
        unwanted = [line.partition(":")[0].strip() for line in custom]
        if not access.official:
            unwanted += ["OpenAI-Organization", "OpenAI-Project"]
        self._headers = {name: self._sdk.omit for name in unwanted if name.lower() != "authorization"}
        self._headers |= {"Content-Type": "application/json", "Authorization": f"Bearer {access.key or _NO_KEY}"}
        self._client = client(
            api_key=access.key or _NO_KEY, base_url=access.url, max_retries=0, timeout=None, http_client=transport
        )

    async def send(self, wire: Wire, model: str, body: Json, headers: dict[str, str]) -> bytes:
        try:
            response = await self._client.post(
                FORMATS[wire].PATH,
                cast_to=self._response,
                content=json.dumps(body).encode(),
                options={"headers": self._headers | headers},
            )
        except self._sdk.APIStatusError as error:
            content = self._access.redact(error.response.content)
            raise StatusError(error.status_code, error.response.headers, content) from None
        except self._sdk.APIError as error:
            raise unreachable(self._access, error) from None
        return self._access.redact(response.content)

    async def close(self) -> None:
        await self._client.close()


class GoogleSdk:
    def __init__(self, access: Access, session: "aiohttp.ClientSession") -> None:
        from google import genai

        self._access = access
        options = genai.types.HttpOptions(
            base_url=access.url,
            api_version="v1beta",
            aiohttp_client=session,
            async_client_args={"allow_redirects": False},
            retry_options=genai.types.HttpRetryOptions(attempts=1),
        )
        self._client = genai.Client(vertexai=False, api_key=access.key or _NO_KEY, http_options=options)

    async def send(self, wire: Wire, model: str, body: Json, headers: dict[str, str]) -> bytes:
        import aiohttp
        from google.genai import errors, types

        config = types.GenerateContentConfig(
            http_options=types.HttpOptions(extra_body=body),  # replaces the contents given below
            should_return_http_response=True,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        try:
            response = await self._client.aio.models.generate_content(model=model, contents="-", config=config)
        except errors.APIError as error:
            content = self._access.redact(json.dumps(error.details).encode())
            status = getattr(error.response, "status", error.code)
            raise StatusError(status, getattr(error.response, "headers", {}), content) from None
        except (aiohttp.ClientError, ValueError) as error:
            raise unreachable(self._access, error) from None
        text = response.sdk_http_response.body if response.sdk_http_response else None
        return self._access.redact((text or "").encode())

    async def close(self) -> None:
        self._client.close()
