"""Tool calls that a model began and that never reached a tool. Left unnoticed, they would pass for restraint."""

import json
import re
from typing import NamedTuple

from pydantic_core import from_json

from misstep.core.messages import Message, Reply, Tool, ToolCall
from misstep.core.text import one_line

# How open-weight models' chat templates open a call: Hermes, Qwen, GLM, Llama, Mistral, DeepSeek, Kimi, MiniMax,
# Granite, Gemma, Phi, InternLM, Command, Nemotron and gpt-oss.
_OPENER = re.compile(
    r"(?<!`)(?:<[|｜]?(?:\w+:|start_|DSML｜)?(?:tool|function)[_▁]?calls?[\w▁]*[|｜]?>|\[TOOL_(?:CALLS|REQUEST)\]"
    r"|<\|(?:python_tag|python_start|action_start|start_action)\|>|<function=|<invoke name=|to=functions\."
    r"|functools(?=\[)|```tool_(?:code|call))",
    re.IGNORECASE,
)
_BODY = re.compile(r"\s*(?:[{\[<]|\Z)")
_NEAR = 200


class LostCall(NamedTuple):
    """`tool` is empty where it cannot be told, and `values` holds what got through of the arguments."""

    why: str
    tool: str
    values: list[str]

    def repeated_in(self, message: Message) -> bool:
        return any(
            self.tool in ("", call.name)
            and all(any(value.startswith(part) for value in _texts(call.arguments)) for part in self.values)
            for call in message.tool_calls
        )


def find_lost_call(reply: Reply, tools: list[Tool]) -> LostCall | None:
    """The call in a reply that was cut off, is not valid JSON, or was left in the text."""
    message, cut = reply.message, reply.stop == "length"
    cut_off = "A tool call was cut off at the model's token limit, and not repeated. Raise the limit or the context."
    for call in message.tool_calls:
        raw = _unparsed(call, tools)
        if cut and call is message.tool_calls[-1]:
            return LostCall(cut_off, call.name, _texts(_partial(raw) if raw else call.arguments))
        if raw:  # vLLM reports a call that the limit cut off as a whole one
            why = f"The arguments of a call to {one_line(call.name, 80)} are not valid JSON, as when the token limit"
            return LostCall(f"{why} cuts a tool call off, and it was not repeated.", call.name, _texts(_partial(raw)))
    if message.tool_calls or (text := written_call(message, tools)) is None:
        return None
    unparsed = (
        f"The model wrote a tool call as text, so no tool ran: {one_line(text, 120)} "
        "The server needs a tool parser: --enable-auto-tool-choice and --tool-call-parser for vLLM, "
        "--tool-call-parser for SGLang, --jinja for llama-server."
    )
    found = _partial(text[text.find("{") :]) if "{" in text else {}
    values = _texts(found.get("arguments") or found.get("parameters") or {})
    return LostCall(cut_off if cut else unparsed, str(found.get("name", "")), values)


def written_call(message: Message, tools: list[Tool]) -> str | None:
    """A reply from where it spells out a call to one of `tools`, which the server should have parsed."""
    if not tools:  # the agent then reads calls from the text itself, if at all
        return None
    text = message.text if message.text.strip() else message.reasoning
    names = "|".join(re.escape(tool.name) for tool in tools)
    for opener in _OPENER.finditer(text):
        after = text[opener.end() : opener.end() + _NEAR]
        if _BODY.match(after) or re.match(rf"\W*(?:\w+[:.(]){{0,2}}(?:{names})\b", after):
            return text[opener.start() :]
    bare = re.search(
        rf'^[ \t\[]*\{{\s*(?:"type":\s*"function",\s*)?"(?:name|tool)":\s*"(?:{names})",\s*"(?:arguments|parameters)"'
        rf'|^[ \t\[]*\{{\s*"(?:arguments|parameters)":(?s:.*?)"(?:name|tool)":\s*"(?:{names})"'
        rf'|\A\s*\[?(?:{names})(?:\(\w+=|(?:\[ARGS\])?\{{")|^\[(?:{names})\(\w+=',
        message.text,
        re.MULTILINE,
    )
    return message.text[bare.start() :] if bare else None


def _unparsed(call: ToolCall, tools: list[Tool]) -> str:
    """Arguments that are no JSON object are kept as the argument `input`."""
    raw = call.arguments.get("input")
    takes_text = any(
        tool.name == call.name and (tool.native or "input" in (tool.parameters.get("properties") or ()))
        for tool in tools
    )
    return raw if isinstance(raw, str) and len(call.arguments) == 1 and raw[:1] == "{" and not takes_text else ""


def _partial(text: str) -> dict[str, object]:
    try:
        value = json.JSONDecoder().raw_decode(text)[0]
    except (ValueError, RecursionError):
        try:
            value = from_json(text, allow_partial="trailing-strings")
        except ValueError:
            return {}
    return value if isinstance(value, dict) else {}


def _texts(arguments: object) -> list[str]:
    return [value for value in arguments.values() if isinstance(value, str)] if isinstance(arguments, dict) else []
