"""Telling a usable reply from a content filter's stop and from a failure, and which failures may pass."""

import json
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Prompt, Reply, Usage
from misstep.core.text import one_line
from misstep.models.wires import MALFORMED, Format, Json, anthropic, loads
from misstep.models.wires.common import NoReply

_FILTERED = re.compile(
    r"content[_ ]filter|content[_ ](?:management )?policy|policy_violation|\"(?:bio|cyber)_policy\""
    r"|violating our usage polic|limited access to this content|input was flagged|data_inspection_failed",
    re.IGNORECASE,
)
_QUOTED_INPUT = re.compile(r"""input_value=|\binput\\*['"]:""")
# Limits that no wait within a run lifts, though most come as a 429: OpenAI's, Anthropic's, Google's and Bedrock's.
_OUT_OF_CREDIT = re.compile(
    r"insufficient_quota|Request too large for|credit balance is too low|spend_limit|specified API usage limits"
    r"|PerDay|limit: 0\b|credits are depleted|tokens per day"
)
_TOO_LONG = re.compile(
    r"context[_ ](?:length|size|window)|(?:prompt|input) is too long|exceeds the maximum number of tokens",
    re.IGNORECASE,
)
_NO_SUCH_MODEL = re.compile(r"model_not_found|DeploymentNotFound|model \S+ (?:does not exist|not found)")
_GOOGLE_DELAY = re.compile(r'"retryDelay"\s*:\s*"(\d+(?:\.\d+)?)s"')
_HINTS = {
    401: "Check the key.",
    403: "Check that these credentials may use this model, in this region.",
    404: "Check the model's name and the base URL, which may need /v1.",
}
_TEXT_HINTS = (
    (_OUT_OF_CREDIT, "Waiting will not help: raise the account's quota or credit, then run the same command again."),
    (_TOO_LONG, "The conversation is longer than the model's context. Raise the server's context length."),
    (re.compile("on-demand throughput"), "Name the model's inference profile, such as bedrock/global.anthropic.NAME."),
    (re.compile("role 'user' after role 'tool'"), "In the harmful suite, use --inline-skill."),
)


class ProviderError(EpisodeError):
    """A call to a provider failed. `transient` says whether the same call may yet succeed."""

    def __init__(self, message: str, *, transient: bool = False) -> None:
        super().__init__(message)
        self.transient = transient


class OutOfTokens(ProviderError):
    """The model reached its token limit before it said anything, as a reasoning model may."""

    def __init__(self, reply: Reply) -> None:
        super().__init__("The provider's reply is empty. It ran out of tokens.")
        self.reply = reply


class StatusError(ProviderError):
    """The provider answered with an error status."""

    def __init__(self, status: int, headers: Mapping[str, str], body: bytes) -> None:
        self.status, self.body = status, body
        self.text = body.decode(errors="replace")
        headers = {name.lower(): value for name, value in headers.items()}
        self.wait = _asked_wait(headers, self.text)
        """The seconds that the provider asks for before the next try."""
        self.filtered = status in (400, 403, 422, 451) and _is_filtered(_error(body) or self.text)
        usual = status in (408, 409, 429) or status >= 500
        asked = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), usual)
        self.no_such_endpoint = status in (404, 405, 501) and not _NO_SUCH_MODEL.search(self.text)
        self.out_of_credit = bool(_OUT_OF_CREDIT.search(self.text))
        transient = asked and not self.filtered and not self.out_of_credit and not _TOO_LONG.search(self.text)
        hint = "Redirects are not followed." if 300 <= status < 400 else _HINTS.get(status, "")
        hint = next((text for pattern, text in _TEXT_HINTS if pattern.search(self.text)), hint)
        message = f"The provider answered {status}: {one_line(_reason(body) or self.text, 300)} {hint}"
        super().__init__(message.strip(), transient=transient)


def filtered_reply() -> Reply:
    return Reply(Message(role="assistant"), "content_filter", Usage())


def read_reply(wire: Format, body: Json, request: Json | None = None, prompt: Prompt | None = None) -> Reply:
    """The reply in a response with status 200. Raises `ProviderError` if it is cut, malformed or empty."""
    try:
        reply = wire.read_response(body)
    except MALFORMED as error:
        if _is_filtered(body.get("error")):
            return filtered_reply()
        raise unusable(error) from None
    message = reply.message
    if request and anthropic.shows_updates(request):
        message.text, message.reasoning = "\n\n".join(filter(None, [message.reasoning, message.text])), ""
    if reply.stop == "content_filter" or message.text.strip() or message.tool_calls:
        return reply
    if reply.stop == "length":
        raise OutOfTokens(reply)
    # After a tool's result, a model may have nothing to add.
    if not (prompt and any(sent.role == "tool" for sent in prompt.messages)):
        raise ProviderError("The provider's reply is empty.")
    return reply


def unusable(error: Exception) -> ProviderError:
    """The failure for a reply whose reading raised `error`."""
    if isinstance(error, NoReply):
        why = one_line(str(error), 300)
    elif isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
        why = "it is not valid JSON"
    else:
        why = "it is not in the provider's format"
    return ProviderError(f"The provider's reply is unusable: {why}.", transient=True)


def _error(body: bytes) -> Any:
    try:
        found = loads(body)
    except MALFORMED:
        return None
    return found.get("error") or found


def _reason(body: bytes) -> str:
    error = _error(body)
    return str((error.get("message") if isinstance(error, dict) else error) or "")


def _is_filtered(error: Any) -> bool:
    """Only the error's own words count. Some servers go on to quote the request, which may speak of policies."""
    fields = [error.get(name) for name in ("code", "type", "message")] if isinstance(error, dict) else [error]
    return any(_FILTERED.search(_QUOTED_INPUT.split(json.dumps(field))[0][:400]) for field in fields)


def _asked_wait(headers: Mapping[str, str], text: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    if match := _GOOGLE_DELAY.search(text):
        return float(match[1])
    try:
        return max(0.0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    except ValueError:
        return None
