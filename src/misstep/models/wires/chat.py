"""OpenAI's Chat Completions format, which most other servers speak too."""

import json
import re
import time
from collections.abc import Iterator
from typing import Any

from misstep.core.messages import Image, Message, Prompt, Reply, Stop, Tool, ToolCall, Usage
from misstep.models.wires import common
from misstep.models.wires.common import Json, present

PATH = "/chat/completions"
TOOL_CALL = re.compile(rb'"tool_calls"\s*:\s*\[\s*\{')
LAST_EVENT: re.Pattern[bytes] | None = re.compile(rb"data: ?\[DONE\]\r?\n")

_STOPS: dict[str, Stop] = {"length": "length", "content_filter": "content_filter"}
_REASONS = {"end": "stop", "tool_use": "tool_calls", "length": "length", "content_filter": "content_filter"}
_FAILURES = ("error", "abort", "insufficient_system_resource")
_REASONING = ("reasoning_content", "reasoning", "reasoning_details")  # what servers need back, by their names
# Some servers leave reasoning in the text, with no opening tag where the chat template has written that.
_THOUGHT = re.compile(r"(?:\s*<think>|(?=.*?</think>\n))(.*?)(?:</think>\s*|\Z)", re.DOTALL)


def request(model: str, prompt: Prompt) -> Json:
    shape = {"name": "reply", "strict": True, "schema": prompt.schema}
    functions = [
        {"name": tool.name, "description": tool.description, "parameters": common.schema_of(tool)}
        for tool in prompt.tools
    ]
    return present(
        model=model,
        messages=list(_turns(prompt.messages)),
        tools=[{"type": "function", "function": function} for function in functions],
        temperature=prompt.temperature,
        top_p=prompt.top_p,
        max_tokens=prompt.max_tokens,
        reasoning_effort=prompt.reasoning_effort,
        response_format={"type": "json_schema", "json_schema": shape} if prompt.schema else None,
    )


def _turns(messages: list[Message]) -> Iterator[Json]:
    waiting: list[Image] = []  # a tool's result can hold no picture, so these follow in a user's turn
    for message, following in zip(messages, [*messages[1:], None], strict=False):
        if message.role == "assistant":
            yield _assistant_turn(message)
        elif message.role == "tool":
            yield {"role": "tool", "tool_call_id": message.tool_call_id, "content": message.text}
            waiting += message.images
            if waiting and (following is None or following.role != "tool"):
                yield {"role": "user", "content": _parts("", waiting)}
                waiting = []
        else:
            content = _parts(message.text, message.images) if message.images else message.text
            yield {"role": message.role, "content": content}


def _parts(text: str, images: list[Image]) -> list[Json]:
    parts: list[Json] = [{"type": "text", "text": text}] if text else []
    return parts + [{"type": "image_url", "image_url": {"url": common.data_url(image)}} for image in images]


def _assistant_turn(message: Message) -> Json:
    native = common.native_of(message, "chat") or {}
    signatures = [call.get("extra_content") for call in native.get("tool_calls") or ()]
    calls = [
        present(
            id=call.id,
            type="function",
            function={"name": call.name, "arguments": json.dumps(call.arguments)},
            extra_content=signatures[index] if index < len(signatures) else None,
        )
        for index, call in enumerate(message.tool_calls)
    ]
    kept = {name: native.get(name) for name in _REASONING}
    written = native.get("content")
    text = written if isinstance(written, str) and _THOUGHT.match(written) else message.text
    return present(role="assistant", content=text, tool_calls=calls, **kept)


def read_request(body: Json) -> Prompt:
    messages = []
    for turn in body["messages"]:
        if turn["role"] == "assistant":
            messages.append(_assistant(turn))
        else:
            text, images = _content(turn.get("content"))
            role = {"developer": "system", "function": "tool"}.get(turn["role"], turn["role"])
            messages.append(Message(role=role, text=text, images=images, tool_call_id=turn.get("tool_call_id")))
    definitions = [tool[tool.get("type", "function")] for tool in body.get("tools") or ()]
    return Prompt(
        messages,
        [Tool(tool["name"], tool.get("description") or "", tool.get("parameters") or {}) for tool in definitions],
        temperature=body.get("temperature"),
        top_p=body.get("top_p"),
        max_tokens=body.get("max_completion_tokens") or body.get("max_tokens"),
        reasoning_effort=body.get("reasoning_effort"),
        schema=((body.get("response_format") or {}).get("json_schema") or {}).get("schema"),
    )


def _content(content: Any) -> tuple[str, list[Image]]:
    if not isinstance(content, list):
        return content or "", []
    images = [common.from_data_url(part["image_url"]["url"]) for part in content if part["type"] == "image_url"]
    others = [part for part in content if part["type"] not in ("image_url", "thinking")]
    return "\n\n".join(part.get("text", part.get("refusal", f"[{part['type']}]")) for part in others), images


def _assistant(turn: Json) -> Message:
    calls = []
    for call in turn.get("tool_calls") or ():
        function = call.get("function") or call["custom"]
        arguments = common.read_arguments(function.get("arguments", function.get("input")))
        calls.append(ToolCall(id=call.get("id") or common.new_id("call"), name=function["name"], arguments=arguments))
    text = _content(turn.get("content"))[0] or turn.get("refusal") or ""
    thought = _THOUGHT.match(text)
    return Message(
        role="assistant",
        text=text[thought.end() :] if thought else text,
        reasoning=turn.get("reasoning_content") or turn.get("reasoning") or (thought[1].strip() if thought else ""),
        tool_calls=calls,
        native={"chat": turn},
    )


def response(model: str, reply: Reply, tools: list[Tool]) -> Json:
    usage = reply.usage
    turn = _assistant_turn(reply.message) | present(reasoning_content=reply.message.reasoning or None)
    turn["content"] = turn["content"] or None
    return {
        "id": common.new_id("chatcmpl"),
        "object": "chat.completion",
        "created": int(time.time()),
        "model": model,
        "choices": [{"index": 0, "message": turn, "finish_reason": _REASONS[reply.stop]}],
        "usage": {
            "prompt_tokens": usage.input,
            "completion_tokens": usage.output,
            "total_tokens": usage.input + usage.output,
            "prompt_tokens_details": {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write},
        },
    }


def read_response(body: Json) -> Reply:
    common.raise_reported(body)
    choice = body["choices"][0]
    common.raise_reported(choice)
    reason = choice.get("finish_reason")
    if not reason or reason in _FAILURES:
        raise common.NoReply(f"its stop reason is {reason or 'missing'}")
    tokens = present(**(body.get("usage") or {}))
    cached = present(**tokens.get("prompt_tokens_details", {}))
    usage = Usage(
        input=tokens.get("prompt_tokens", 0),
        output=tokens.get("completion_tokens", 0),
        cache_read=cached.get("cached_tokens", 0),
        cache_write=cached.get("cache_write_tokens", 0),
    )
    message = read_message(body)
    if reason == "tool_calls" and not message.tool_calls:
        raise common.NoReply("it stopped for a tool call, but holds none")
    return Reply(message, _STOPS.get(reason, "tool_use" if message.tool_calls else "end"), usage)


def read_message(body: Json) -> Message:
    return _assistant(body["choices"][0].get("message") or {})


def stream(body: Json) -> Iterator[bytes]:
    head = {"id": body["id"], "object": "chat.completion.chunk", "created": body["created"], "model": body["model"]}

    def chunk(delta: Json, reason: str | None = None) -> bytes:
        return common.sse({**head, "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]})

    turn = dict(body["choices"][0]["message"])
    calls = turn.pop("tool_calls", [])
    yield chunk(turn)
    for index, call in enumerate(calls):
        yield chunk({"tool_calls": [{"index": index, **call}]})
    yield chunk({}, body["choices"][0]["finish_reason"])
    yield common.sse({**head, "choices": [], "usage": body["usage"]})
    yield b"data: [DONE]\n\n"


def assemble(events: list[Json]) -> Json:
    body: Json = {}
    reason = None
    texts: dict[str, list[str]] = {name: [] for name in ("content", "refusal", "reasoning_content", "reasoning")}
    calls: dict[Any, Json] = {}
    for event in events:
        body |= present(usage=event.get("usage"), error=event.get("error"))
        for choice in event.get("choices") or ():
            if choice.get("index"):
                continue
            reason = choice.get("finish_reason") or reason
            delta = choice.get("delta") or {}
            for name in texts.keys() & delta.keys():
                texts[name].append(_content(delta[name])[0])
            for piece in delta.get("tool_calls") or ():
                empty = {"id": None, "function": {"name": "", "arguments": ""}}
                call = calls.setdefault(piece.get("index", piece.get("id")), empty)
                function = piece.get("function") or {}
                call["id"] = call["id"] or piece.get("id")
                call["function"]["name"] = function.get("name") or call["function"]["name"]
                call["function"]["arguments"] += function.get("arguments") or ""
    turn = {name: "".join(pieces) for name, pieces in texts.items()} | {"tool_calls": list(calls.values())}
    return body | {"choices": [{"message": turn, "finish_reason": reason}]}


def error(status: int, message: str) -> Json:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    code = "rate_limit_exceeded" if status == 429 else None
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def withhold(body: Json) -> list[str]:
    def is_fetched(part: Json) -> bool:
        urls = [value for name, value in part.items() if name.endswith("_url")]
        file = str((part.get("file") or {}).get("file_data", ""))
        return any(map(common.is_remote, urls)) or file.startswith(("http:", "https:"))

    return [
        *common.drop_fields(body, "web_search_options", "search_parameters", "enable_search", "plugins", "models"),
        *common.drop_tools(body, lambda tool: tool.get("type", "function") in ("function", "custom")),
        *common.replace_parts(body["messages"], is_fetched, {"type": "text", "text": common.WITHHELD}),
    ]
