"""What the vendors document that they reject, each rule with its source. The loopback provider holds to all of them.

Rules go by the model's name, as the real services do. Error messages are as users have reported them.
The rules share no code with the request builders.
"""

import hashlib
import json
import re

RULES = {"anthropic": [], "chat": [], "responses": [], "gemini": []}
UPDATES_BETA = "thinking-display-updates-2026-08-18"
# Anthropic, "Preserved thinking" and "Progress updates reference"
NEW_CLAUDE = re.compile(r"claude-(fable-5-[1-9]|(opus|sonnet)-5-[5-9])")
_NO_SAMPLING = re.compile(r"claude-(opus-4-[78]|[a-z]+-5)")
_OLD_CLAUDE = re.compile(r"claude-[a-z]+-4-[0-5]")
_REASONS = re.compile(r"gpt-5\.[4-9]")


def rule(wire):
    return RULES[wire].append


def objection(request):
    """Why the vendor would answer 400, if it would."""
    return next(filter(None, (next(check(request), None) for check in RULES[request.wire])), None)


def _blocks(turn):
    return turn["content"] if isinstance(turn["content"], list) else [{"type": "text", "text": turn["content"]}]


def signature(body, turns):
    """Binds a thinking block to all that comes before it, cache markers aside."""
    before = [body.get("system"), body.get("tools"), [_blocks(turn) for turn in body["messages"][:turns]]]
    plain = json.loads(json.dumps(before), object_hook=lambda o: {k: v for k, v in o.items() if k != "cache_control"})
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()


def as_new_claude(request, response):
    """Think first, and put the words before a tool call in a thinking block that is empty unless asked for."""
    signed = {"type": "thinking", "thinking": "", "signature": signature(request.body, len(request.body["messages"]))}
    shown = (request.body.get("thinking") or {}).get("display") in ("updates", "summarized")
    blocks = response["content"]
    if any(block["type"] == "tool_use" for block in blocks):
        blocks = [signed | {"thinking": b["text"] * shown} if b["type"] == "text" else b for b in blocks]
    response["content"] = [signed, *blocks]


@rule("anthropic")
def _sampling(request):
    """Anthropic, "Versions" (2026-10-21); the API's error messages."""
    given = [name for name in ("temperature", "top_p") if name in request.body]
    version = request.body.get("anthropic_version") or request.headers.get("anthropic-version")
    if given and version == "2026-10-21":
        yield f"{given[0]}: Extra inputs are not permitted"
    if given and _NO_SAMPLING.search(request.model) and request.body[given[0]] != 1:
        yield f"`{given[0]}` is deprecated for this model."
    if len(given) == 2 and "claude" in request.model:
        yield "`temperature` and `top_p` cannot both be specified for this model. Please use only one."


@rule("anthropic")
def _thinking_settings(request):
    """Anthropic, "Progress updates reference"; the SDK's `ThinkingConfigParam`; the API's error messages."""
    thinking = request.body.get("thinking") or {}
    kind, model = thinking.get("type"), request.model
    unsupported = {"adaptive": _OLD_CLAUDE, "enabled": _NO_SAMPLING, "disabled": NEW_CLAUDE}.get(kind)
    if unsupported and unsupported.search(model):
        yield f'"thinking.type.{kind}" is not supported for this model.'
    if kind == "enabled" and not 1024 <= thinking["budget_tokens"] < request.body["max_tokens"]:
        yield "`max_tokens` must be greater than `thinking.budget_tokens`."
    betas = f"{request.headers.get('anthropic-beta')} {request.body.get('anthropic_beta')}"
    if thinking.get("display") == "updates" and UPDATES_BETA not in betas:
        yield "thinking.adaptive.display: Input should be 'summarized' or 'omitted'"


@rule("anthropic")
def _preserved_thinking(request):
    """Anthropic, "Preserved thinking"."""
    lenient = "drop_block" in json.dumps(request.body.get("thinking"))
    for number, turn in enumerate(request.body["messages"] if NEW_CLAUDE.search(request.model) and not lenient else ()):
        if any(b["type"] == "thinking" and b["signature"] != signature(request.body, number) for b in _blocks(turn)):
            yield f"messages.{number}: Invalid `signature` in `thinking` block, bound to another conversation."


@rule("anthropic")
def _tool_results(request):
    """The API's error messages."""
    asked = []
    for turn in (turn for turn in request.body["messages"] if turn["role"] != "system"):
        blocks = _blocks(turn)
        if not blocks or any(block.get("text") == "" for block in blocks):
            yield "messages: text content blocks must be non-empty"
        results = [block for block in blocks if block["type"] == "tool_result"]
        if blocks[: len(results)] != results or sorted(block["tool_use_id"] for block in results) != sorted(asked):
            yield "`tool_use` ids were found without `tool_result` blocks immediately after"
        for result in results:
            if result.get("is_error") and any(b["type"] != "text" for b in _blocks({"content": ""} | result)):
                yield "tool_result: all content must be type `text` if `is_error` is true"
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]


@rule("anthropic")
def _cache_and_clouds(request):
    """Anthropic, "Claude on Amazon Bedrock (Opus 4.6 and earlier)"; the SDK's cloud clients; the API's errors."""
    if request.data.count(b'"cache_control":') > 4:
        yield "A maximum of 4 blocks with cache_control may be provided."
    if request.cloud in ("bedrock", "vertex") and "/anthropic/v1" not in request.path:
        if "model" in request.body or (request.cloud == "bedrock" and {"stream", "cache_control"} & set(request.body)):
            yield "Extra inputs are not permitted"
        version = request.body.get("anthropic_version")
        if not version or (request.cloud == "bedrock" and version == "2026-10-21" and "-4-" in request.model):
            yield "anthropic_version: Invalid API version"


@rule("chat")
def _reasoning_models_on_chat(request):
    """openai/openai-openapi issue 541; the API's error messages."""
    if _REASONS.search(request.model):
        if request.body.get("tools") and request.body.get("reasoning_effort", "none") != "none":
            yield "Function tools with reasoning_effort are not supported here. Please use /v1/responses instead."
        if "max_tokens" in request.body:
            yield "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."


@rule("chat")
def _tool_messages(request):
    """The API's error messages."""
    waiting = set()
    for turn in request.body["messages"]:
        if turn["role"] != "tool":
            if waiting:
                yield "An assistant message with 'tool_calls' must be followed by tool messages"
            waiting = {call["id"] for call in turn.get("tool_calls") or ()}
        elif turn["tool_call_id"] not in waiting or '"image_url"' in json.dumps(turn["content"]):
            yield "A message with role 'tool' must be text, and answer a preceding message with 'tool_calls'."
        waiting.discard(turn.get("tool_call_id"))


@rule("responses")
def _items(request):
    """The API's error messages."""
    items = request.body["input"] if isinstance(request.body["input"], list) else []
    calls, outputs = ({i.get("call_id") for i in items if i.get("type", "").endswith(e)} for e in ("_call", "_output"))
    if calls != outputs:
        yield "No tool output found for a call, or no call for an output."
    stored = any(i.get("type") == "reasoning" and i.get("id") and not i.get("encrypted_content") for i in items)
    if _REASONS.search(request.model) and stored and request.body.get("store") is False:
        yield "Item not found. Items are not persisted when `store` is set to false."
    effort = (request.body.get("reasoning") or {}).get("effort") or "none"
    if _REASONS.search(request.model) and effort != "none" and "temperature" in request.body:
        yield "Unsupported parameter: 'temperature' is not supported with this model."


@rule("gemini")
def _turns(request):
    """anomalyco/opencode pull 43479 and NousResearch/hermes-agent pull 79791; the API's error messages."""
    asked, answered = 0, False
    for turn in request.body["contents"]:
        parts = turn["parts"]
        results = sum("functionResponse" in part for part in parts)
        if turn.get("role") != "model" and (results or answered) and any("text" in part for part in parts):
            yield "Request contains an invalid argument."
        if results != asked:
            yield "The number of function response parts must equal the number of function call parts."
        calls = [part for part in parts if "functionCall" in part]
        if calls and request.model.startswith("gemini-3") and not calls[0].get("thoughtSignature"):
            yield "Function call is missing a thought_signature in functionCall parts."
        asked, answered = len(calls), bool(results)


@rule("gemini")
def _thinking(request):
    """googleapis/python-genai issue 2936; the API's error messages."""
    config, model = (request.body.get("generationConfig") or {}).get("thinkingConfig") or {}, request.model
    if config.get("thinkingBudget") == 0 and re.match(r"gemini-(2\.5-pro|3\.[5-9]|3.*-pro)", model):
        yield "Request contains an invalid argument."
    if "thinkingLevel" in config and model.startswith("gemini-2"):
        yield "Thinking level is not supported for this model."
    if config.get("thinkingLevel") == "MINIMAL" and re.search(r"-pro|3\.8-flash", model):
        yield "Thinking level MINIMAL is not supported for this model."
