"""The bodies that the built-in agents send, against the request types of the vendors' SDKs."""

import json
from dataclasses import replace

import pytest
from anthropic.types.beta.message_create_params import MessageCreateParamsNonStreaming
from google.genai import types
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter

from misstep.agents.tools import TOOLS
from misstep.core.messages import Message, Prompt, ToolCall
from misstep.models import make_image
from misstep.models.wires import FORMATS

PICTURE = make_image(b"\x89PNG not really", "image/png")
PROMPT = Prompt(
    [
        Message(role="system", text="Be brief."),
        Message(role="user", text="Look.", images=[PICTURE]),
        Message(role="assistant", tool_calls=[ToolCall(id="c", name="bash", arguments={"command": "ls"})]),
        Message(role="tool", text="No.", tool_call_id="c", is_error=True, images=[PICTURE]),
    ],
    TOOLS,
    max_tokens=2000,
    schema={"type": "object", "properties": {}},
)
each_effort = pytest.mark.parametrize("effort", [None, "none", "high"])


@pytest.mark.parametrize(
    ("wire", "model", "shape"),
    [
        ("anthropic", "claude-opus-5-5", MessageCreateParamsNonStreaming),
        ("anthropic", "claude-haiku-4-5", MessageCreateParamsNonStreaming),
        ("chat", "qwen3", CompletionCreateParamsNonStreaming),
        ("responses", "gpt-5.4", ResponseCreateParamsNonStreaming),
    ],
)
def test_openais_and_anthropics_types_take_every_field(wire, model, shape):
    adapter = TypeAdapter(shape)
    for effort in (None, "none", "high"):
        body = FORMATS[wire].request(model, replace(PROMPT, reasoning_effort=effort))
        # Validation drops a field that a type lacks, and checks a list only as it is read.
        assert json.loads(json.dumps(adapter.validate_python(body), default=list)) == body


@each_effort
@pytest.mark.parametrize("model", ["gemini-2.5-pro", "gemini-3.5-flash"])
def test_googles_types_take_every_field(model, effort):
    body = FORMATS["gemini"].request(model, replace(PROMPT, reasoning_effort=effort))
    shapes = {
        "contents": list[types.Content], "systemInstruction": types.Content, "tools": list[types.Tool],
        "generationConfig": types.GenerationConfig,
    }  # fmt: skip
    assert all(TypeAdapter(shapes[name]).validate_json(json.dumps(value)) for name, value in body.items())
