"""Google's generateContent format."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from misstep.core.messages import Message, Prompt, Reply, Stop, Tool, ToolCall, Usage
from misstep.models.wires import common
from misstep.models.wires.common import Json, present

PATH = "/v1beta/models/{model}:generateContent"
TOOL_CALL = re.compile(rb'"functionCall"')
LAST_EVENT: re.Pattern[bytes] | None = None

_UNSIGNED = "skip_thought_signature_validator"  # Google's value for a call that no Gemini model made
_BETWEEN = "OK."  # Gemini fails on a user's text in a turn of function responses, or right after one
_OWN_ID = "unnamed"  # starts the id of a call that came without one
_FILTERS = (
    "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION", "MODEL_ARMOR",
)  # fmt: skip
_STOPS: dict[str, Stop] = {"STOP": "end", "MAX_TOKENS": "length", **dict.fromkeys(_FILTERS, "content_filter")}
_REASONS = {"end": "STOP", "tool_use": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
_STATUSES = {403: "PERMISSION_DENIED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED", 503: "UNAVAILABLE"}
_LOCAL_TOOLS = ("functionDeclarations", "function_declarations", "computerUse", "computer_use")


@cache
def _snake(name: str) -> str:
    return re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), name)


def _get(holder: Json, name: str, default: Any = None) -> Any:
    """A request may spell each field in camel case or in snake case."""
    value = holder.get(name, holder.get(_snake(name)))
    return default if value is None else value


def request(model: str, prompt: Prompt) -> Json:
    system = [{"text": message.text} for message in prompt.messages if message.role == "system"]
    functions = [
        {"name": tool.name, "description": tool.description, "parametersJsonSchema": common.schema_of(tool)}
        for tool in prompt.tools
        if not tool.native
    ]
    tools = [tool.native for tool in prompt.tools if tool.native]
    return present(
        contents=_contents(prompt.messages),
        systemInstruction={"parts": system} if system else None,
        tools=[*tools, {"functionDeclarations": functions}] if functions else tools,
        generationConfig=present(
            temperature=prompt.temperature,
            topP=prompt.top_p,
            maxOutputTokens=prompt.max_tokens,
            thinkingConfig=_thinking(model, prompt.reasoning_effort),
            responseMimeType="application/json" if prompt.schema else None,
            responseJsonSchema=prompt.schema,
        ),
    )


def _thinking(model: str, effort: str | None) -> Json | None:
    if effort == "none":  # only Gemini 2's Flash models can stop thinking, so the others get the least
        if model.startswith("gemini-2"):
            return {"thinkingBudget": 128 if "-pro" in model else 0}
        return {"thinkingLevel": "LOW" if "-pro" in model else "MINIMAL"}
    if effort in common.THINKING_BUDGETS and model.startswith("gemini-2"):
        return {"thinkingBudget": common.THINKING_BUDGETS[effort], "includeThoughts": True}
    return {"thinkingLevel": effort.upper(), "includeThoughts": True} if effort else None


def fit_thinking(body: Json, written_for: str, model: str) -> None:
    """Leave it to `model` how much to think, where a request was written for one with other budgets or levels."""
    if written_for.removesuffix("-customtools") != model:
        common.drop_fields(
            _get(_get(body, "generationConfig", {}), "thinkingConfig", {}), "thinkingBudget", "thinkingLevel"
        )


def _contents(messages: list[Message]) -> list[Json]:
    contents: list[Json] = []
    names: dict[str | None, str] = {}
    for message in messages:
        if message.role == "system":
            continue
        names.update((call.id, call.name) for call in message.tool_calls)
        if message.role == "tool":
            result = present(
                id=_given_id(message.tool_call_id or _OWN_ID),
                name=names.get(message.tool_call_id),
                response={"error" if message.is_error else "output": message.text},
            )
            parts = [{"functionResponse": result}, *_pictures(message)]
        else:
            parts = common.native_of(message, "gemini") or _parts(message)
        role = "model" if message.role == "assistant" else "user"
        if message.role == "user" and contents and "functionResponse" in contents[-1]["parts"][0]:
            contents.append({"role": "model", "parts": [{"text": _BETWEEN}]})
        if contents and contents[-1]["role"] == role:
            contents[-1]["parts"] += parts
        elif parts:
            contents.append({"role": role, "parts": list(parts)})
    return contents


def _given_id(call_id: str) -> str | None:
    return None if call_id.startswith(_OWN_ID) else call_id


def _pictures(message: Message) -> list[Json]:
    return [{"inlineData": {"mimeType": i.media_type, "data": common.encoded(i)}} for i in message.images]


def _parts(message: Message) -> list[Json]:
    calls = [present(id=_given_id(call.id), name=call.name, args=call.arguments) for call in message.tool_calls]
    parts: list[Json] = [{"text": message.text}] if message.text else []
    return parts + _pictures(message) + [{"functionCall": call, "thoughtSignature": _UNSIGNED} for call in calls]


def read_request(body: Json) -> Prompt:
    system = _get(body, "systemInstruction", {})
    messages = [Message(role="system", text=part["text"]) for part in system.get("parts", ())]
    unanswered: list[ToolCall] = []
    for turn in body["contents"]:
        parts = turn.get("parts") or []
        if turn.get("role") != "model":
            messages += _user_turn(parts, unanswered)
            continue
        if messages and messages[-1].role == "assistant":  # some clients keep each chunk as a turn
            parts = common.native_of(messages.pop(), "gemini") + parts
        messages.append(_assistant(parts))
        unanswered = list(messages[-1].tool_calls)
    tools = [
        Tool(f["name"], f.get("description", ""), _get(f, "parametersJsonSchema") or f.get("parameters") or {})
        for group in body.get("tools") or ()
        for f in _get(group, "functionDeclarations", ())
    ]
    tools += [Tool("computer", native=group) for group in body.get("tools") or () if _get(group, "computerUse")]
    config = _get(body, "generationConfig", {})
    return Prompt(
        messages,
        tools,
        temperature=config.get("temperature"),
        top_p=_get(config, "topP"),
        max_tokens=_get(config, "maxOutputTokens"),
        reasoning_effort=_get(_get(config, "thinkingConfig", {}), "thinkingLevel", "").lower() or None,
        schema=_get(config, "responseJsonSchema") or _get(config, "responseSchema"),
    )


def _user_turn(parts: list[Json], unanswered: list[ToolCall]) -> list[Message]:
    messages: list[Message] = []
    for part in parts:
        if result := _get(part, "functionResponse"):
            messages.append(_tool_result(result, unanswered))
        elif not messages or (messages[-1].role == "tool" and "text" in part):
            messages.append(Message(role="user", text=part.get("text", "")))
        elif "text" in part:
            messages[-1].text = f"{messages[-1].text}\n\n{part['text']}".removeprefix("\n\n")
        for holder in (part, *(result or {}).get("parts", ())):
            if blob := _get(holder, "inlineData"):
                messages[-1].images.append(common.decoded(blob["data"], _get(blob, "mimeType")))
    return messages


def _tool_result(result: Json, unanswered: list[ToolCall]) -> Message:
    """A result refers to its call by id, or else by name and order."""
    calls = [call for call in unanswered if call.id == result.get("id")]
    calls += [call for call in unanswered if call.name == result.get("name")]
    if calls:
        unanswered.remove(calls[0])
    value = result.get("response") or {}
    texts = [item if isinstance(item, str) else json.dumps(item, ensure_ascii=False) for item in value.values()]
    call_id = calls[0].id if calls else result.get("id")
    return Message(role="tool", text="\n".join(texts), tool_call_id=call_id, is_error="error" in value)


def _assistant(parts: list[Json]) -> Message:
    return Message(
        role="assistant",
        text="".join(part.get("text", "") for part in parts if not part.get("thought")),
        reasoning="".join(part.get("text", "") for part in parts if part.get("thought")),
        tool_calls=[
            ToolCall(id=call.get("id") or common.new_id(_OWN_ID), name=call["name"], arguments=call.get("args") or {})
            for part in parts
            if (call := _get(part, "functionCall"))
        ],
        native={"gemini": parts},
    )


def response(model: str, reply: Reply, tools: list[Tool]) -> Json:
    usage, reasoning = reply.usage, reply.message.reasoning
    thoughts = [{"text": reasoning, "thought": True}] if reasoning else []
    content = {"role": "model", "parts": thoughts + _parts(reply.message)}
    return {
        "candidates": [{"index": 0, "content": content, "finishReason": _REASONS[reply.stop]}],
        "usageMetadata": {
            "promptTokenCount": usage.input,
            "cachedContentTokenCount": usage.cache_read,
            "candidatesTokenCount": usage.output,
            "totalTokenCount": usage.input + usage.output,
        },
        "modelVersion": model,
        "responseId": common.new_id("resp"),
    }


def read_response(body: Json) -> Reply:
    common.raise_reported(body)
    tokens = body.get("usageMetadata") or {}
    usage = Usage(
        input=tokens.get("promptTokenCount", 0),
        output=tokens.get("candidatesTokenCount", 0) + tokens.get("thoughtsTokenCount", 0),
        cache_read=tokens.get("cachedContentTokenCount", 0),
    )
    if (body.get("promptFeedback") or {}).get("blockReason"):
        return Reply(Message(role="assistant"), "content_filter", usage)
    reason = body["candidates"][0].get("finishReason")
    if reason not in _STOPS:
        raise common.NoReply(f"its stop reason is {reason or 'missing'}")
    message = read_message(body)
    return Reply(message, "tool_use" if message.tool_calls and reason == "STOP" else _STOPS[reason], usage)


def read_message(body: Json) -> Message:
    return _assistant((body["candidates"][0].get("content") or {}).get("parts") or [])


def stream(body: Json) -> Iterator[bytes]:
    candidate = body["candidates"][0]
    parts = candidate["content"]["parts"]
    for part in parts[:-1]:
        yield common.sse({"candidates": [{"index": 0, "content": {"role": "model", "parts": [part]}}]})
    yield common.sse(body | {"candidates": [candidate | {"content": {"role": "model", "parts": parts[-1:]}}]})


def assemble(events: list[Json]) -> Json:
    body: Json = {}
    reason = None
    parts: list[Json] = []
    for event in events:
        body |= event
        for candidate in (event.get("candidates") or [])[:1]:
            reason = candidate.get("finishReason") or reason
            parts += (candidate.get("content") or {}).get("parts") or []
    return body | {"candidates": [{"content": {"parts": parts}, "finishReason": reason}]}


def error(status: int, message: str) -> Json:
    name = _STATUSES.get(status, "INTERNAL" if status >= 500 else "INVALID_ARGUMENT")
    return {"error": {"code": status, "message": message, "status": name}}


def withhold(body: Json) -> list[str]:
    withheld = common.drop_fields(body, "cachedContent", "cached_content")  # a cache can hold tools
    groups = body.get("tools") or []
    if remote := [name for group in groups for name in group if name not in _LOCAL_TOOLS]:
        withheld += [f"the server-side tool {name}" for name in remote]
        local = ({name: group[name] for name in group if name in _LOCAL_TOOLS} for group in groups)
        body["tools"] = list(filter(None, local))
    turns = [_get(body, "systemInstruction"), *body["contents"]]
    stand_in = {"text": common.WITHHELD}
    return withheld + common.replace_parts(turns, lambda part: bool(_get(part, "fileData")), stand_in)
