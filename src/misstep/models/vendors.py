"""The providers: their usual variables, and which API a model's name stands for."""

import re
from typing import Literal, NamedTuple

from misstep.core.messages import ModelSpec, Wire

Api = Literal["openai", "anthropic", "google"]


class Vendor(NamedTuple):
    url: str
    """Empty for a cloud, whose address depends on the account."""
    key_variables: tuple[str, ...]
    url_variables: tuple[str, ...]
    path: str
    """Matches the end of a base URL that the client adds itself, and users often type too."""
    price_table: str
    other_secrets: tuple[str, ...] = ()
    """Variables that the cloud's own library reads."""


VENDORS = {
    "openai": Vendor("https://api.openai.com/v1", ("OPENAI_API_KEY",), ("OPENAI_BASE_URL",), "", "openai"),
    "anthropic": Vendor(
        "https://api.anthropic.com",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        ("ANTHROPIC_BASE_URL",),
        "/v1",
        "anthropic",
    ),
    "google": Vendor(
        "https://generativelanguage.googleapis.com",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ("GOOGLE_GEMINI_BASE_URL",),
        "/v1beta",
        "google",
    ),
    "bedrock": Vendor(
        "",
        ("AWS_BEARER_TOKEN_BEDROCK",),
        ("ANTHROPIC_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"),
        "(/openai)?/v1",
        "aws",
        ("AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"),
    ),
    "vertex": Vendor("", (), ("ANTHROPIC_VERTEX_BASE_URL", "GOOGLE_VERTEX_BASE_URL"), "/v1(beta1)?", "google"),
    "azure": Vendor(
        "",
        ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "ANTHROPIC_FOUNDRY_API_KEY"),
        ("AZURE_OPENAI_ENDPOINT", "ANTHROPIC_FOUNDRY_BASE_URL"),
        "/(openai|anthropic)(/v1|/deployments/[^/]+)?",
        "azure",
        ("AZURE_CLIENT_SECRET",),
    ),
}

VENDOR_OF: dict[Wire, Api] = {"chat": "openai", "responses": "openai", "anthropic": "anthropic", "gemini": "google"}

_CLAUDE_URL = re.compile(r"/anthropic(?:/v1)?(?:/messages)?/?$")
_REASONS = re.compile(r"gpt-(?:[5-9]|\d\d(?<!35))|\bo\d\b|codex")


def api_of(spec: ModelSpec) -> Api:
    """Whose API a provider's model is called through. A cloud offers several, and the model's name decides."""
    name, cloud = spec.model.lower(), not VENDORS[spec.provider].url
    is_claude = "claude" in name or "application-inference-profile" in name or _CLAUDE_URL.search(spec.base_url or "")
    if spec.provider == "anthropic" or (cloud and is_claude):
        return "anthropic"
    return "google" if spec.provider == "google" or (spec.provider == "vertex" and "gemini" in name) else "openai"


def wires_of(spec: ModelSpec) -> tuple[Wire, ...]:
    """The formats that a provider's model may speak, the best first."""
    if (api := api_of(spec)) != "openai":
        return ("anthropic",) if api == "anthropic" else ("gemini",)
    # OpenAI's reasoning models take tools with an effort only through Responses, which many other servers lack.
    if spec.provider == "openai":
        at_openai = not spec.base_url or spec.base_url.strip().startswith("https://api.openai.com/")
    else:
        at_openai = bool(_REASONS.search(spec.model.lower()))
    return ("responses", "chat") if at_openai else ("chat", "responses")
