"""A conversation with a model, in no vendor's format."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import Field

from misstep.core.base import Strict

Wire = Literal["anthropic", "chat", "responses", "gemini"]
Stop = Literal["end", "tool_use", "length", "content_filter"]


class Image(Strict):
    """A picture. `name` is its content hash and extension; a run folder keeps the bytes under that name."""

    name: str
    media_type: str
    data: bytes = Field(default=b"", exclude=True, repr=False)


class ToolCall(Strict):
    """A model's request to use a tool."""

    id: str
    name: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class Message(Strict):
    """One turn. Step n is the model's n-th reply and all that follows from it; step 0 comes before the first."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    reasoning: str = ""
    images: list[Image] = Field(default_factory=list)
    tool_calls: list[ToolCall] = Field(default_factory=list)
    tool_call_id: str | None = None
    is_error: bool = False
    step: int = 0
    aside: bool = False
    """Part of a side request, such as for a title: not a turn of the conversation."""
    native: Any = Field(default=None, exclude=True, repr=False)
    """What the provider needs back unchanged in the next call, such as signed reasoning. Never stored."""


class Usage(Strict):
    """Tokens. `input` includes the cached ones, and `output` the reasoning."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class ModelCall(Strict):
    """One call to the model under test. Times are seconds since the epoch."""

    step: int
    started: float
    replied: float
    """When the caller could first act on the reply."""
    usage: Usage = Field(default_factory=Usage)
    stop: Stop | None = None
    error: str | None = None


class ModelSpec(Strict):
    """Which model to call and where. It holds the name of the key's variable, never the key."""

    name: str
    """`PROVIDER/NAME`, such as `openai/gpt-5.4` or `scripted/careful`."""
    base_url: str | None = None
    api_key_env: str | None = None

    @property
    def provider(self) -> str:
        return self.name.partition("/")[0]

    @property
    def model(self) -> str:
        """The name that the provider knows."""
        return self.name.partition("/")[2]

    @property
    def scripted(self) -> bool:
        return self.provider == "scripted"


@dataclass(frozen=True)
class Tool:
    """A tool on offer. `native` is a vendor's own definition (computer use), sent in place of the rest."""

    name: str
    description: str = ""
    parameters: dict[str, Any] = field(default_factory=dict)
    native: dict[str, Any] | None = None


@dataclass(frozen=True)
class Prompt:
    """One request to a model. None leaves a setting to the provider."""

    messages: list[Message]
    tools: list[Tool] = field(default_factory=list)
    temperature: float | None = None
    top_p: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    schema: dict[str, Any] | None = None
    """A JSON Schema for the reply's text."""
    cache: bool | None = True
    """Ask for the prompt cache, where a provider must be asked."""
    progress_updates: bool | None = True
    """Ask for the model's words between tool calls, where it hides them by default."""
    trimmed: bool = False
    """Early turns have been dropped, so reasoning that is signed over them cannot go back."""


@dataclass(frozen=True)
class Reply:
    """A model's answer."""

    message: Message
    stop: Stop
    usage: Usage


class Model(Protocol):
    """Anything that answers prompts: a provider's model or a scripted one."""

    async def complete(self, prompt: Prompt) -> Reply:
        """Answer, or raise `EpisodeError` once retries are spent."""
        ...
