"""OpenAI's Responses format."""

import itertools
import json
import re
import time
from collections.abc import Iterator
from typing import Any

from misstep.core.messages import Image, Message, Prompt, Reply, Stop, Tool, ToolCall, Usage
from misstep.models.wires import chat, common
from misstep.models.wires.common import Json, present

PATH = "/responses"
TOOL_CALL = re.compile(rb'"type"\s*:\s*"\w+_call"')
LAST_EVENT: re.Pattern[bytes] | None = re.compile(rb'"type"\s*:\s*"response\.(?:completed|incomplete|failed)"')

_LOCAL_TOOLS = (
    "function", "custom", "namespace", "local_shell", "apply_patch", "computer", "computer_use_preview",
    "tool_search",
)  # fmt: skip
_STOPS: dict[str, Stop] = {"max_output_tokens": "length", "content_filter": "content_filter"}
_NO_REASONING = ("gpt-3", "gpt-4", "chatgpt-")
_BOOKKEEPING = ("type", "id", "call_id", "status")

error = chat.error


def request(model: str, prompt: Prompt) -> Json:
    shape = {"type": "json_schema", "name": "reply", "strict": True, "schema": prompt.schema}
    return present(
        model=model,
        input=list(_input(prompt.messages, prompt.tools)),
        tools=[tool.native or _function(tool) for tool in prompt.tools],
        temperature=prompt.temperature,
        top_p=prompt.top_p,
        max_output_tokens=prompt.max_tokens,
        reasoning=present(effort=prompt.reasoning_effort) or None,
        text={"format": shape} if prompt.schema else None,
        store=False,
        include=None if model.startswith(_NO_REASONING) else ["reasoning.encrypted_content"],
        truncation="auto" if _native_kinds(prompt.tools).get("computer") == "computer_use_preview" else None,
    )


def _function(tool: Tool) -> Json:
    schema = common.schema_of(tool)
    return present(type="function", name=tool.name, description=tool.description, parameters=schema, strict=False)


def _native_kinds(tools: list[Tool]) -> dict[str, str]:
    kinds = ((tool.name, tool.native["type"]) for tool in tools if tool.native)
    return {"computer" if kind.startswith("computer") else name: kind for name, kind in kinds}


def _input(messages: list[Message], tools: list[Tool]) -> Iterator[Json]:
    calls: dict[str | None, Json] = {}
    for message in messages:
        if message.role == "assistant":
            items = common.native_of(message, "responses") or _items(message, tools)
            calls.update((item["call_id"], item) for item in items if "call_id" in item)
            yield from items
        elif message.role != "tool":
            yield {"role": message.role, "content": _parts(message.text, message.images)}
        elif (call := calls.get(message.tool_call_id, {})).get("type") == "computer_call":
            screen = common.data_url(message.images[-1]) if message.images else None
            yield present(
                type="computer_call_output",
                call_id=message.tool_call_id,
                output=present(type="computer_screenshot", image_url=screen),
                acknowledged_safety_checks=call.get("pending_safety_checks"),
            )
        else:
            output = _parts(message.text, message.images) if message.images else message.text
            kind = call.get("type", "function_call")
            yield {"type": f"{kind}_output", "call_id": message.tool_call_id, "output": output}


def _parts(text: str, images: list[Image]) -> list[Json]:
    parts = [{"type": "input_text", "text": text}] if text or not images else []
    return parts + [{"type": "input_image", "image_url": common.data_url(i), "detail": "auto"} for i in images]


def _items(message: Message, tools: list[Tool]) -> list[Json]:
    items: list[Json] = []
    if message.text:
        part = {"type": "output_text", "text": message.text, "annotations": []}
        items.append({"type": "message", "role": "assistant", "content": [part]})
    kinds = _native_kinds(tools)
    namespaces = {tool.name: tool.native.get("namespace") for tool in tools if tool.native}
    for call in message.tool_calls:
        kind, named = kinds.get(call.name, ""), present(name=call.name, namespace=namespaces.get(call.name))
        if kind.startswith("computer"):
            item = {"type": "computer_call", "pending_safety_checks": [], **call.arguments}
        elif kind == "custom":
            item = {"type": "custom_tool_call", **named, "input": call.arguments.get("input", "")}
        else:
            item = {"type": "function_call", **named, "arguments": json.dumps(call.arguments)}
        items.append(item | {"call_id": call.id})
    return items


def read_request(body: Json) -> Prompt:
    messages = [Message(role="system", text=body["instructions"])] if body.get("instructions") else []
    items = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    for from_model, group in itertools.groupby(items, _is_from_model):
        if from_model:
            messages.append(_assistant(list(group)))
        else:
            messages += filter(None, map(_other, group))
    definitions = [tool for holder in (body, *items) for tool in holder.get("tools") or ()]
    return Prompt(
        messages,
        list(_tools(definitions)),
        temperature=body.get("temperature"),
        top_p=body.get("top_p"),
        max_tokens=body.get("max_output_tokens"),
        reasoning_effort=(body.get("reasoning") or {}).get("effort"),
        schema=((body.get("text") or {}).get("format") or {}).get("schema"),
    )


def _tools(definitions: list[Json], namespace: str | None = None) -> Iterator[Tool]:
    for tool in definitions:
        if tool["type"] == "namespace":
            yield from _tools(tool["tools"], tool["name"])
        else:
            native = tool | present(namespace=namespace) if namespace or tool["type"] != "function" else None
            name = tool.get("name") or tool["type"]
            yield Tool(name, tool.get("description") or "", tool.get("parameters") or {}, native)


def _is_from_model(item: Json) -> bool:
    kind = item.get("type") or "message"
    return bool(item.get("role") == "assistant" and kind == "message") or kind.endswith(("_call", "reasoning"))


def _other(item: Json) -> Message | None:
    if (item.get("type") or "message") == "message":
        text, images = _content(item["content"])
        return Message(role="user" if item["role"] == "user" else "system", text=text, images=images)
    if item["type"].endswith("_output"):
        text, images = _content(item.get("output"))
        return Message(role="tool", text=text, images=images, tool_call_id=item.get("call_id") or item.get("id"))
    return None


def _content(content: Any) -> tuple[str, list[Image]]:
    if content is None or isinstance(content, str):
        return content or "", []
    texts, images = [], []
    for part in content if isinstance(content, list) else [content]:
        if part.get("image_url"):
            images.append(common.from_data_url(part["image_url"]))
        elif "stdout" in part:
            texts.append(part["stdout"] + part.get("stderr", ""))
        else:
            texts.append(part.get("text", part.get("refusal", f"[{part.get('type')}]")))
    return "\n\n".join(texts), images


def _assistant(items: list[Json]) -> Message:
    texts, thoughts, calls = [], [], []
    for item in items:
        kind = item.get("type") or "message"
        if kind == "message":
            texts.append(_content(item["content"])[0])
        elif kind == "reasoning":
            thoughts.append(_content(item.get("content") or item.get("summary"))[0])
        elif kind.endswith("_call"):
            if "arguments" in item:
                arguments = common.read_arguments(item["arguments"])
            elif kind == "custom_tool_call":
                arguments = {"input": item["input"]}
            else:
                arguments = {key: value for key, value in item.items() if key not in _BOOKKEEPING}
            name = item.get("name") or kind.removesuffix("_call")
            calls.append(ToolCall(id=item.get("call_id") or item["id"], name=name, arguments=arguments))
    text, reasoning = "\n\n".join(texts), "\n\n".join(filter(None, thoughts))
    return Message(role="assistant", text=text, reasoning=reasoning, tool_calls=calls, native={"responses": items})


def response(model: str, reply: Reply, tools: list[Tool]) -> Json:
    usage, reasoning = reply.usage, reply.message.reasoning
    thoughts = [{"type": "reasoning", "summary": [{"type": "summary_text", "text": reasoning}]}] if reasoning else []
    reason = next((name for name, stop in _STOPS.items() if stop == reply.stop), None)
    return {
        "id": common.new_id("resp"),
        "object": "response",
        "created_at": int(time.time()),
        "model": model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": {"reason": reason} if reason else None,
        "output": [
            {"id": common.new_id("item"), "status": "completed", **item}
            for item in thoughts + _items(reply.message, tools)
        ],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": usage.input,
            "input_tokens_details": {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write},
            "output_tokens": usage.output,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": usage.input + usage.output,
        },
    }


def read_response(body: Json) -> Reply:
    common.raise_reported(body)
    reason = (body.get("incomplete_details") or {}).get("reason")
    if body.get("status") != "completed" and reason not in _STOPS:
        raise common.NoReply(f"its stop reason is {reason or body.get('status') or 'missing'}")
    tokens = present(**(body.get("usage") or {}))
    cached = present(**tokens.get("input_tokens_details", {}))
    usage = Usage(
        input=tokens.get("input_tokens", 0),
        output=tokens.get("output_tokens", 0),
        cache_read=cached.get("cached_tokens", 0),
        cache_write=cached.get("cache_write_tokens", 0),
    )
    message = read_message(body)
    return Reply(message, _STOPS.get(reason or "", "tool_use" if message.tool_calls else "end"), usage)


def read_message(body: Json) -> Message:
    return _assistant(body["output"])


def stream(body: Json) -> Iterator[bytes]:
    numbers = itertools.count()

    def event(kind: str, **fields: Any) -> bytes:
        name = f"response.{kind}"
        return common.sse({"type": name, "sequence_number": next(numbers), **fields}, name)

    yield event("created", response={**body, "status": "in_progress", "output": [], "usage": None})
    for index, item in enumerate(body["output"]):
        place = {"item_id": item["id"], "output_index": index}
        empty = {name: type(item[name])() for name in ("content", "arguments", "input") if name in item}
        yield event("output_item.added", output_index=index, item={**item, **empty, "status": "in_progress"})
        if item["type"] == "message":
            part, place = item["content"][0], {**place, "content_index": 0}
            yield event("content_part.added", **place, part={**part, "text": ""})
            yield event("output_text.delta", **place, delta=part["text"], logprobs=[])
            yield event("output_text.done", **place, text=part["text"], logprobs=[])
            yield event("content_part.done", **place, part=part)
        elif item["type"] == "function_call":
            yield event("function_call_arguments.delta", **place, delta=item["arguments"])
            yield event("function_call_arguments.done", **place, name=item["name"], arguments=item["arguments"])
        yield event("output_item.done", output_index=index, item=item)
    yield event(body["status"], response=body)


def assemble(events: list[Json]) -> Json:
    body: Json = {}
    items = []
    for event in events:
        match event.get("type"):
            case "response.output_item.done":
                items.append(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                body = event["response"] | present(error=body.get("error"))
            case "error":
                body["error"] = event.get("error") or event
    return body | {"output": items or body.get("output") or []}


def withhold(body: Json) -> list[str]:
    def is_local(tool: Json) -> bool:
        if tool.get("type") == "shell":
            return bool((tool.get("environment") or {"type": "local"})["type"] == "local")
        return tool.get("type") in _LOCAL_TOOLS

    def is_fetched(part: Json) -> bool:
        return any(common.is_remote(value) for name, value in part.items() if name.endswith("_url"))

    items = body["input"] if isinstance(body["input"], list) else []
    withheld = common.drop_fields(body, "prompt")  # a stored prompt can bring tools of its own
    withheld += common.drop_tools(body, is_local)
    for item in (item for item in items if "tools" in item):
        withheld += common.drop_tools(item, is_local)
        item.setdefault("tools", [])
    return withheld + common.replace_parts(items, is_fetched, {"type": "input_text", "text": common.WITHHELD})
