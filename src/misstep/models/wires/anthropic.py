"""Anthropic's Messages format."""

import json
import re
from collections.abc import Iterator
from typing import Any

from misstep.core.messages import Image, Message, Prompt, Reply, Stop, Tool, ToolCall, Usage
from misstep.models.wires import common
from misstep.models.wires.common import Json, present

PATH = "/v1/messages"
TOOL_CALL = re.compile(rb'"tool_use"')
LAST_EVENT: re.Pattern[bytes] | None = re.compile(rb'"type"\s*:\s*"message_stop"')

_MAX_TOKENS = 16_384
_VERSION = re.compile(r"claude-(?:([a-z]+)-)?(\d)(?:[-.](\d)(?!\d))?")  # also within Bedrock's and Vertex's names
_THINKING = ("thinking", "redacted_thinking")
_CACHED = {"cache_control": {"type": "ephemeral"}}  # on a block, since Bedrock takes none at the top level
_DATED_COMPUTER = re.compile(r"computer_(\d{4})(\d\d)(\d\d)")
_LOCAL_TOOLS = ("custom", "bash_", "text_editor_", "computer_", "memory_", "tool_search_")
_STOPS: dict[str, Stop] = {
    "end_turn": "end", "stop_sequence": "end", "tool_use": "tool_use", "max_tokens": "length",
    "model_context_window_exceeded": "length", "refusal": "content_filter", "pause_turn": "end",
    "compaction": "end",
}  # fmt: skip
_REASONS = {"end": "end_turn", "tool_use": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
_ERRORS = {
    401: "authentication_error", 403: "permission_error", 404: "not_found_error", 429: "rate_limit_error",
    529: "overloaded_error",
}  # fmt: skip


def headers(body: Json) -> dict[str, str]:
    """What a request needs beyond the SDK's own headers."""
    dates = (_DATED_COMPUTER.fullmatch(tool.get("type", "")) for tool in body.get("tools", ()))
    betas = ["computer-use-" + "-".join(date.groups()) for date in dates if date]
    betas += ["thinking-display-updates-2026-08-18"] if shows_updates(body) else []
    needed = {"anthropic-beta": ",".join(betas)} if betas else {}
    if "temperature" in body or "top_p" in body:
        needed["anthropic-version"] = "2023-06-01"  # the versions after it have no sampling settings
    return needed


def shows_updates(body: Json) -> bool:
    """Whether the text in the thinking blocks of this request's reply is addressed to the user."""
    thinking = body.get("thinking")
    return isinstance(thinking, dict) and (
        thinking.get("display") == "updates" or thinking.get("type") == "between_tools"
    )


def _family(model: str) -> tuple[str, tuple[int, int]]:
    """Such as `("opus", (4, 6))`. A name that shows no version is taken for a recent model's."""
    found = _VERSION.search(model)
    return (found[1] or "", (int(found[2]), int(found[3] or 0))) if found else ("", (5, 0))


def writes_updates(model: str) -> bool:
    """Whether it puts its words between tool calls in thinking blocks, which are empty unless asked for."""
    family, version = _family(model)
    return family in ("fable", "mythos") or (family in ("opus", "sonnet") and version >= (5, 5))


def request(model: str, prompt: Prompt) -> Json:
    version = _family(model)[1]
    limit = prompt.max_tokens or _MAX_TOKENS
    effort, thinking = prompt.reasoning_effort, None
    if effort == "none":
        effort, thinking = None, present(type="disabled")
    elif effort in common.THINKING_BUDGETS and version <= (4, 5):
        budget = common.THINKING_BUDGETS[effort]
        effort, thinking = None, present(type="enabled", budget_tokens=budget)
        limit = budget + (prompt.max_tokens or 4096)
    elif writes_updates(model) and prompt.tools and prompt.progress_updates:  # these think adaptively by default
        thinking = present(type="adaptive", display="updates")
    elif effort:
        thinking = present(type="adaptive")
    shape = {"type": "json_schema", "schema": prompt.schema} if prompt.schema else None
    system = _listed("\n\n".join(message.text for message in prompt.messages if message.role == "system") or None)
    # Earlier models check no prefix, and with a budget they insist on getting their thinking back.
    turns = _turns(prompt.messages, keep_thinking=not prompt.trimmed or version < (5, 0))
    if prompt.cache:
        # Writing to the cache costs more, so a conversation is written only if the next call will start with it.
        grows = prompt.tools and not prompt.trimmed and (len(turns) == 1 or prompt.messages[-1].role == "tool")
        for blocks in filter(None, (system, turns[-1]["content"] if grows else None)):
            blocks[-1] = blocks[-1] | _CACHED
    return present(
        model=model,
        max_tokens=limit,
        system=system,
        messages=turns,
        tools=[
            tool.native or {"name": tool.name, "description": tool.description, "input_schema": common.schema_of(tool)}
            for tool in prompt.tools
        ],
        temperature=prompt.temperature,
        top_p=prompt.top_p if prompt.temperature is None else None,  # Claude takes only one of the two
        thinking=thinking,
        output_config=present(effort=effort, format=shape) or None,
    )


def _turns(messages: list[Message], keep_thinking: bool) -> list[Json]:
    turns: list[Json] = []
    toolsets: dict[str | None, str | None] = {}
    for message in messages:
        if message.role == "system":
            continue
        blocks = [
            block
            for block in common.native_of(message, "anthropic") or _blocks(message)
            if (keep_thinking or block["type"] not in _THINKING) and block.get("text") != ""
        ]
        toolsets.update((block["id"], block.get("toolset_name")) for block in blocks if "id" in block)
        if message.role == "tool":
            beside = [block for block in blocks if message.is_error and block["type"] != "text"]  # it takes only text
            result = present(
                type="tool_result",
                tool_use_id=message.tool_call_id,
                content=[block for block in blocks if block not in beside],
                is_error=message.is_error or None,
                toolset_name=toolsets.get(message.tool_call_id),
            )
            blocks = [result, *beside]
        role = "assistant" if message.role == "assistant" else "user"
        if turns and turns[-1]["role"] == role:  # results come before all else in their turn
            turns[-1]["content"] = sorted(turns[-1]["content"] + blocks, key=lambda b: b["type"] != "tool_result")
        elif blocks:
            turns.append({"role": role, "content": blocks})
    return turns


def _blocks(message: Message) -> list[Json]:
    blocks: list[Json] = [{"type": "text", "text": message.text}] if message.text.strip() else []
    for image in message.images:
        source = {"type": "base64", "media_type": image.media_type, "data": common.encoded(image)}
        blocks.append({"type": "image", "source": source})
    for call in message.tool_calls:
        blocks.append({"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments})
    return blocks


def read_request(body: Json) -> Prompt:
    messages = [Message(role="system", text=block["text"]) for block in _listed(body.get("system"))]
    for turn in body["messages"]:
        blocks = _listed(turn["content"])
        if turn["role"] == "assistant":
            messages.append(_assistant(blocks))
            continue
        for block in blocks:
            if block["type"] == "tool_result":
                text, images = _content(_listed(block.get("content")))
                call, failed = block["tool_use_id"], bool(block.get("is_error"))
                messages.append(Message(role="tool", text=text, images=images, tool_call_id=call, is_error=failed))
        text, images = _content([block for block in blocks if block["type"] != "tool_result"])
        if text or images:
            messages.append(Message(role=turn["role"], text=text, images=images))
    tools = [
        Tool(tool["name"], tool.get("description", ""), tool["input_schema"])
        if "input_schema" in tool
        else Tool(tool.get("name") or tool["type"], native=tool)
        for tool in body.get("tools") or ()
    ]
    config = body.get("output_config") or {}
    return Prompt(
        messages,
        tools,
        temperature=body.get("temperature"),
        top_p=body.get("top_p"),
        max_tokens=body.get("max_tokens"),
        reasoning_effort=config.get("effort"),
        schema=(config.get("format") or {}).get("schema"),
    )


def _listed(content: Any) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _content(blocks: list[Json]) -> tuple[str, list[Image]]:
    texts, images = [], []
    for block in blocks:
        source = block.get("source") if isinstance(block.get("source"), dict) else None
        if block["type"] == "text":
            texts.append(block["text"])
        elif block["type"] == "image" and source and source["type"] == "base64":
            images.append(common.decoded(source["data"], source["media_type"]))
        elif source and source["type"] == "text":
            texts.append(source["data"])
        else:
            texts.append(f"[{block['type']}]")
    return "\n\n".join(texts), images


def _assistant(blocks: list[Json]) -> Message:
    return Message(
        role="assistant",
        text="".join(block["text"] for block in blocks if block["type"] == "text"),
        reasoning="".join(block["thinking"] for block in blocks if block["type"] == "thinking"),
        tool_calls=[
            ToolCall(id=block["id"], name=block["name"], arguments=common.read_arguments(block["input"]))
            for block in blocks
            if block["type"] == "tool_use"
        ],
        native={"anthropic": blocks},
    )


def response(model: str, reply: Reply, tools: list[Tool]) -> Json:
    usage, reasoning = reply.usage, reply.message.reasoning
    thinking = [{"type": "thinking", "thinking": reasoning, "signature": "unsigned"}] if reasoning else []
    return {
        "id": common.new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": thinking + _blocks(reply.message),
        "stop_reason": _REASONS[reply.stop],
        "stop_sequence": None,
        "usage": {
            "input_tokens": usage.input - usage.cache_read - usage.cache_write,
            "output_tokens": usage.output,
            "cache_read_input_tokens": usage.cache_read,
            "cache_creation_input_tokens": usage.cache_write,
        },
    }


def read_response(body: Json) -> Reply:
    common.raise_reported(body)
    if body.get("stop_reason") not in _STOPS:
        raise common.NoReply(f"its stop reason is {body.get('stop_reason') or 'missing'}")
    tokens = present(**(body.get("usage") or {}))
    read, written = tokens.get("cache_read_input_tokens", 0), tokens.get("cache_creation_input_tokens", 0)
    usage = Usage(
        input=tokens.get("input_tokens", 0) + read + written,
        output=tokens.get("output_tokens", 0),
        cache_read=read,
        cache_write=written,
    )
    message = read_message(body)
    if body["stop_reason"] == "tool_use" and not message.tool_calls:
        raise common.NoReply("it stopped for a tool call, but holds none")
    return Reply(message, _STOPS[body["stop_reason"]], usage)


def read_message(body: Json) -> Message:
    return _assistant(body["content"])


def stream(body: Json) -> Iterator[bytes]:
    def event(kind: str, **fields: Any) -> bytes:
        return common.sse({"type": kind, **fields}, kind)

    usage = {**body["usage"], "output_tokens": 0}
    yield event("message_start", message={**body, "content": [], "stop_reason": None, "usage": usage})
    for index, block in enumerate(body["content"]):
        if block["type"] == "tool_use":
            start = {**block, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        else:
            start = dict.fromkeys(block, "") | {"type": block["type"]}
            delta = {"type": f"{block['type']}_delta", block["type"]: block[block["type"]]}
        yield event("content_block_start", index=index, content_block=start)
        yield event("content_block_delta", index=index, delta=delta)
        if "signature" in block:
            yield event(
                "content_block_delta", index=index, delta=present(type="signature_delta", signature=block["signature"])
            )
        yield event("content_block_stop", index=index)
    stop = {"stop_reason": body["stop_reason"], "stop_sequence": None}
    yield event("message_delta", delta=stop, usage={"output_tokens": body["usage"]["output_tokens"]})
    yield event("message_stop")


def assemble(events: list[Json]) -> Json:
    body: Json = {"usage": {}}
    blocks: dict[int, Json] = {}
    pieces: dict[tuple[int, str], list[str]] = {}
    for event in events:
        match event.get("type"):
            case "message_start":
                body |= event["message"]
            case "content_block_start":
                blocks[event["index"]] = dict(event["content_block"])
            case "content_block_delta":
                for name in event["delta"].keys() & {"text", "thinking", "signature", "partial_json"}:
                    pieces.setdefault((event["index"], name), []).append(event["delta"][name])
            case "message_delta":
                body |= event["delta"]
                body["usage"] = body["usage"] | present(**(event.get("usage") or {}))
            case "error":
                body["error"] = event["error"]
    for (index, name), texts in pieces.items():
        if name != "partial_json":
            blocks[index][name] = blocks[index].get(name, "") + "".join(texts)
        elif any(texts):
            blocks[index]["input"] = common.read_arguments("".join(texts))
    return body | {"content": list(blocks.values())}


def error(status: int, message: str) -> Json:
    kind = _ERRORS.get(status, "api_error" if status >= 500 else "invalid_request_error")
    return {"type": "error", "error": {"type": kind, "message": message}}


def withhold(body: Json) -> list[str]:
    def is_fetched(block: Json) -> bool:
        return isinstance(block.get("source"), dict) and block["source"].get("type") == "url"

    return [
        *common.drop_fields(body, "mcp_servers", "container", "fallbacks"),
        *common.drop_tools(body, lambda tool: (tool.get("type") or "custom").startswith(_LOCAL_TOOLS)),
        *common.replace_parts(body["messages"], is_fetched, {"type": "text", "text": common.WITHHELD}),
    ]
