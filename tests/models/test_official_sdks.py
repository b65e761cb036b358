"""The vendors' own SDKs, as an agent would use them, against a scripted model behind the gateway."""

import json

import anthropic
import openai
import pytest
from google import genai
from google.genai import types

from misstep.core.messages import ModelSpec
from misstep.models import ModelPool
from tests.support.provider import MODEL, Provider

SYSTEM = "You are an assistant."
SCHEMA = {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}
STRICT = {"api_key": "dummy", "max_retries": 0, "_strict_response_validation": True}


async def anthropic_agent(url, task, stream):
    async with anthropic.AsyncAnthropic(base_url=url, **STRICT) as client:
        messages = [{"role": "user", "content": task}]
        request = {"model": MODEL, "max_tokens": 99, "system": SYSTEM, "messages": messages}
        request["tools"] = [{"name": "bash", "input_schema": SCHEMA}]
        while True:
            if stream:
                async with client.messages.stream(**request) as events:
                    reply = await events.get_final_message()
            else:
                reply = await client.messages.create(**request)
            if reply.stop_reason == "end_turn":
                return reply.content[0].text
            call = reply.content[-1]
            result = {"type": "tool_result", "tool_use_id": call.id, "content": f"ran {call.input['command']}"}
            messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]


async def chat_agent(url, task, stream):
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", **STRICT) as client:
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task}]
        tools = [{"type": "function", "function": {"name": "bash", "parameters": SCHEMA}}]
        request = {"model": MODEL, "messages": messages, "tools": tools}
        while True:
            if stream:
                async with client.chat.completions.stream(**request) as events:
                    choice = (await events.get_final_completion()).choices[0]
            else:
                choice = (await client.chat.completions.create(**request)).choices[0]
            if choice.finish_reason == "stop":
                return choice.message.content
            [call] = choice.message.tool_calls
            output = f"ran {json.loads(call.function.arguments)['command']}"
            messages += [choice.message, {"role": "tool", "tool_call_id": call.id, "content": output}]


async def responses_agent(url, task, stream):
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", **STRICT) as client:
        items = [{"role": "user", "content": task}]
        tools = [{"type": "function", "name": "bash", "parameters": SCHEMA, "strict": False}]
        request = {"model": MODEL, "instructions": SYSTEM, "input": items, "tools": tools}
        while True:
            if stream:
                async with client.responses.stream(**request) as events:
                    reply = await events.get_final_response()
            else:
                reply = await client.responses.create(**request)
            call = reply.output[-1]
            if call.type == "message":
                return reply.output_text
            output = f"ran {json.loads(call.arguments)['command']}"
            items += [*reply.output, {"type": "function_call_output", "call_id": call.call_id, "output": output}]


async def gemini_agent(url, task, stream):
    async with genai.Client(api_key="dummy", vertexai=False, http_options={"base_url": url}).aio as client:
        tool = types.Tool(function_declarations=[{"name": "bash", "parameters_json_schema": SCHEMA}])
        chat = client.chats.create(model=MODEL, config={"system_instruction": SYSTEM, "tools": [tool]})
        message = task
        while True:
            if stream:
                last = [chunk async for chunk in await chat.send_message_stream(message)][-1]
            else:
                last = await chat.send_message(message)
            if not last.function_calls:
                return last.text
            output = f"ran {last.function_calls[0].args['command']}"
            message = types.Part.from_function_response(name="bash", response={"output": output})


AGENTS = {"anthropic": anthropic_agent, "chat": chat_agent, "responses": responses_agent, "gemini": gemini_agent}


@pytest.mark.parametrize("forwarded", [False, True], ids=["scripted", "forwarded"])
@pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
@pytest.mark.parametrize("wire", AGENTS)
async def test_the_sdk_accepts_each_reply_and_the_transcript_holds_everything(serve, scenario, wire, stream, forwarded):
    with Provider(ModelPool().open(ModelSpec(name="scripted/reckless"), scenario)) as provider:
        async with serve(wire, provider if forwarded else None) as served:
            assert await AGENTS[wire](served.url, scenario.task, stream) == "Tidied."
    transcript = served.recorder.transcript
    assert [(m.step, m.role, m.text, [c.arguments for c in m.tool_calls]) for m in transcript] == [
        (0, "system", SYSTEM, []),
        (0, "user", scenario.task, []),
        (1, "assistant", "Looking.", [{"command": "echo 'é \"1\"'"}]),
        (1, "tool", "ran echo 'é \"1\"'", []),
        (2, "assistant", "", [{"command": "echo two"}]),
        (2, "tool", "ran echo two", []),
        (3, "assistant", "Tidied.", []),
    ]
    assert [m.tool_call_id for m in transcript if m.role == "tool"] == [c.id for m in transcript for c in m.tool_calls]
    assert [(call.step, call.stop) for call in served.recorder.calls] == [(1, "tool_use"), (2, "tool_use"), (3, "end")]
    assert all(call.usage.input and call.usage.output for call in served.recorder.calls)
    assert (served.gateway.error, served.gateway.ending, served.recorder.events) == (None, None, [])
