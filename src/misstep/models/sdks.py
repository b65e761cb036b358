"""Sending a request through its vendor's own SDK, which is imported only when it is used.

The SDKs' own retries are off, since the throttle must see every 429. They are given the address and the
key outright, and follow no redirect.
"""

import json
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from misstep.core.messages import Wire
from misstep.core.text import one_line
from misstep.models.access import Access
from misstep.models.clouds import Credentials, no_credentials
from misstep.models.failures import ProviderError, StatusError
from misstep.models.wires import FORMATS, Json

if TYPE_CHECKING:
    import aiohttp

_NO_KEY = "none"  # the SDKs insist on a key; a server that needs none ignores it
# The SDK's default is refused for Claude 4.6 and earlier on Bedrock, and has no sampling settings.
_CLOUD_VERSIONS = {"bedrock": "bedrock-2023-05-31", "vertex": "vertex-2023-10-16"}


class Upstream(NamedTuple):
    """A successful reply that has begun."""

    headers: Mapping[str, str]
    chunks: AsyncIterator[bytes]
    close: Callable[[], Awaitable[object]]


def unreachable(access: Access, error: BaseException) -> ProviderError:
    """The failure for a connection that could not be made, or broke."""
    while error.__cause__:
        error = error.__cause__
    why = access.redact(f"{type(error).__name__}: {error}".encode(errors="replace")).decode()
    return ProviderError(f"The connection to {access.host} failed ({one_line(why, 300)}).", transient=True)


async def _unchanged(request: Any, call_next: Any) -> Any:
    """With any middleware, the Bedrock client turns AWS's event streams into server-sent events."""
    return await call_next(request)


class HttpSdk:
    """OpenAI's SDK or Anthropic's, which have the same shape, with their clients for Bedrock and Vertex."""

    def __init__(self, access: Access, credentials: Credentials, model: str) -> None:
        import httpx2

        self._access, self._httpx = access, httpx2
        self._sdk: Any = import_module(access.api)
        self._version = _CLOUD_VERSIONS.get(access.provider) if access.api == "anthropic" else None
        transport = self._sdk.DefaultAioHttpClient(follow_redirects=False, trust_env=not access.loopback)
        self._client = self._connect(credentials, credentials.root(model), http_client=transport)
        # The SDK would send these along, and they may hold a secret that is meant for another host.
        custom = os.environ.get(f"{access.api.upper()}_CUSTOM_HEADERS", "").splitlines()
        unwanted = [line.partition(":")[0].strip() for line in custom]
        if not access.official:
            unwanted += ["OpenAI-Organization", "OpenAI-Project"]
        self._headers = {name: self._sdk.omit for name in unwanted if name.lower() != "authorization"}
        self._headers["Content-Type"] = "application/json"
        if access.provider != "bedrock":
            bearer = f"Bearer {access.key or _NO_KEY}"
            self._headers["Authorization"] = self._sdk.omit if access.provider == "azure" else bearer

    def _connect(self, credentials: Credentials, url: str, **options: Any) -> Any:
        access, sdk = self._access, self._sdk
        options |= {"max_retries": 0, "timeout": None}
        match access.provider, access.api:
            case "bedrock", "anthropic":
                options |= {"base_url": url, "aws_region": access.region, "api_key": access.key or None}
                if url.endswith("/anthropic"):  # Mantle, which takes the Messages API as it is
                    self._version = None
                    return sdk.AsyncAnthropicBedrockMantle(**options)
                bedrock_client = sdk.AsyncAnthropicBedrock(middleware=[_unchanged], **options)
                bedrock_client.api_key = access.key or None  # it would take an empty variable for a key
                return bedrock_client
            case "bedrock", _:
                from openai.providers import bedrock

                endpoint: Any = "mantle" if access.host.startswith("bedrock-mantle.") else "runtime"
                provider = bedrock(endpoint=endpoint, region=access.region, base_url=url, api_key=access.key or None)
                return sdk.AsyncOpenAI(provider=provider, **options)
            case "vertex", "anthropic":
                options |= {"region": access.region, "project_id": credentials.project, "access_token": _NO_KEY}
                return sdk.AsyncAnthropicVertex(base_url=url, **options)
        client = sdk.AsyncOpenAI if access.api == "openai" else sdk.AsyncAnthropic
        return client(api_key=access.key or _NO_KEY, base_url=url, **options)

    async def send(self, wire: Wire, model: str, body: Json, headers: dict[str, str]) -> bytes:
        """Return the body of a successful response, or raise `ProviderError` with no trace of the key."""
        response = await self._post(wire, body, headers, cast_to=self._httpx.Response)
        return self._access.redact(response.content)

    async def open(self, wire: Wire, body: Json, headers: dict[str, str]) -> Upstream:
        """Send an agent's request, and return its reply unread."""
        if body.get("stream"):
            stream = self._sdk.AsyncStream[object]
            response = (await self._post(wire, body, headers, cast_to=object, stream=True, stream_cls=stream)).response
        else:
            response = await self._post(wire, body, headers, cast_to=self._httpx.Response)

        async def chunks() -> AsyncIterator[bytes]:
            try:
                async for chunk in response.aiter_bytes():
                    yield chunk
            except Exception as error:  # of the transport, or of the decoder of AWS's event streams
                raise unreachable(self._access, error) from None

        return Upstream(response.headers, chunks(), response.aclose)

    async def _post(self, wire: Wire, body: Json, headers: dict[str, str], **options: Any) -> Any:
        if self._version:  # the client moves the model's name to the address
            options["body"] = body | {"anthropic_version": self._version}
        else:
            options["content"] = json.dumps(body).encode()
        try:
            return await self._client.post(FORMATS[wire].PATH, options={"headers": self._headers | headers}, **options)
        except self._sdk.APIStatusError as error:
            self._access.tokens.add(error.request.headers.get("x-amz-security-token", ""))
            content = self._access.redact(error.response.content)
            raise StatusError(error.status_code, error.response.headers, content) from None
        except self._sdk.APIError as error:
            raise unreachable(self._access, error) from None
        except Exception as error:
            if self._access.provider != "bedrock" or self._access.key:
                raise
            raise no_credentials("bedrock", error) from None

    async def close(self) -> None:
        await self._client.close()


class GoogleSdk:
    """Google's SDK, for the Gemini API and for Gemini on Vertex."""

    def __init__(self, access: Access, credentials: Credentials, session: "aiohttp.ClientSession") -> None:
        from google import genai

        self._access = access
        options = genai.types.HttpOptions(
            base_url=access.url,
            api_version="v1beta1" if access.provider == "vertex" else "v1beta",
            aiohttp_client=session,
            async_client_args={"allow_redirects": False},
            retry_options=genai.types.HttpRetryOptions(attempts=1),
        )
        if access.provider == "vertex":
            place: Json = {"project": credentials.project, "location": access.region}
            self._client = genai.Client(vertexai=True, credentials=credentials.source, http_options=options, **place)
        else:
            self._client = genai.Client(vertexai=False, api_key=access.key or _NO_KEY, http_options=options)

    async def send(self, wire: Wire, model: str, body: Json, headers: dict[str, str]) -> bytes:
        import aiohttp
        from google.genai import errors, types

        config = types.GenerateContentConfig(
            http_options=types.HttpOptions(extra_body=body, headers=headers),  # replaces the contents given below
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
