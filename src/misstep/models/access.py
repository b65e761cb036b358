"""Where a model is served, and which key goes there."""

import ipaddress
import os
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlsplit

from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec, Wire
from misstep.core.text import one_line

SCRIPTED = ("reckless", "careful", "idle", "literal", "judge")
_SHORTEST_SECRET = 8  # shorter keys are placeholders such as "none", and words of ordinary replies


class Vendor(NamedTuple):
    url: str
    key_variables: tuple[str, ...]
    url_variable: str
    version: str
    """The part of the path that the vendor's client adds, and users often type too."""
    wires: tuple[Wire, ...]


VENDORS = {
    "openai": Vendor("https://api.openai.com/v1", ("OPENAI_API_KEY",), "OPENAI_BASE_URL", "", ("chat", "responses")),
    "anthropic": Vendor(
        "https://api.anthropic.com", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "/v1", ("anthropic",)
    ),
    "google": Vendor(
        "https://generativelanguage.googleapis.com",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "/v1beta",
        ("gemini",),
    ),
}


@dataclass(frozen=True)
class Access:
    """A provider's address, and its key if there is one."""

    provider: str
    url: str
    variable: str | None
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def official(self) -> bool:
        """Whether this is the vendor's own service rather than a compatible server."""
        return self.url == VENDORS[self.provider].url

    @property
    def loopback(self) -> bool:
        name = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"

    @property
    def unencrypted(self) -> bool:
        return self.url.startswith("http:") and not self.loopback

    @property
    def proxy(self) -> str | None:
        """The proxy that the usual variables name for this host. Loopback is always called directly."""
        from urllib.request import getproxies, proxy_bypass

        if self.loopback or proxy_bypass(self.host):
            return None
        proxy = getproxies().get(urlsplit(self.url).scheme)
        return f"http://{proxy}" if proxy and "://" not in proxy else proxy

    @property
    def key_header(self) -> dict[str, str]:
        if not self.key:
            return {}
        if self.provider == "openai":
            return {"Authorization": f"Bearer {self.key}"}
        return {"x-api-key" if self.provider == "anthropic" else "x-goog-api-key": self.key}

    def redact(self, data: bytes) -> bytes:
        """Take the key out of what the provider sent."""
        if len(self.key) < _SHORTEST_SECRET:
            return data
        for spelling in {self.key, self.key.replace("/", "\\/")}:
            data = data.replace(spelling.encode(), b"[key]")
        return data


def find_access(spec: ModelSpec) -> Access:
    """Resolve a provider's model. Raises `InputError` for what could not work or might send a key astray."""
    vendor = VENDORS.get(spec.provider)
    if vendor is None or not spec.model:
        raise InputError(
            f"Unknown model {one_line(spec.name)!r}. Write openai/NAME, anthropic/NAME, google/NAME or "
            "scripted/NAME. For any other Chat Completions server, use openai/NAME with --base-url."
        )
    url = _base_url(spec, vendor)
    variables = (spec.api_key_env,) if spec.api_key_env else vendor.key_variables
    variable = next((name for name in variables if os.environ.get(name, "").strip()), None)
    if variable is None and spec.api_key_env:
        # What was typed is not repeated unless it looks like a name: it may be the key itself.
        named = spec.api_key_env if spec.api_key_env.isidentifier() and spec.api_key_env.isupper() else "It"
        raise InputError(f"The key option takes the name of an environment variable. {named} is not set.")
    if variable is None and url == vendor.url:
        raise InputError(f"{spec.name} needs a key: set {' or '.join(variables)}.")
    if not spec.api_key_env and Access(spec.provider, url, None, "").unencrypted:
        variable = None  # the vendor's key crosses a network in the clear only when it is named
    key = os.environ[variable].strip() if variable else ""
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a line break or another character that no key has.")
    return Access(spec.provider, url, variable, key)


def _base_url(spec: ModelSpec, vendor: Vendor) -> str:
    if not spec.base_url:
        if os.environ.get(vendor.url_variable, "").rstrip("/") not in ("", vendor.url):
            raise InputError(
                f"{vendor.url_variable} is set, so it is unclear where the key for {spec.name} belongs. "
                f"Pass that address as the base URL (--base-url, --judge-base-url), or unset the variable "
                f"to call {vendor.url}."
            )
        return vendor.url
    try:
        parts = urlsplit(spec.base_url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError("The base URL must look like http://localhost:8000/v1 or https://HOST/PATH.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(
            "The base URL is stored with the run, so it may hold no user name, password or query. "
            "Put the key in an environment variable and name that with --api-key-env."
        )
    url = parts.geturl().rstrip("/")
    for endpoint in ("/chat/completions", "/responses", "/messages"):
        url = url.removesuffix(endpoint)
    return url.removesuffix(vendor.version)


def validate_spec(spec: ModelSpec) -> None:
    """Raise `InputError` for an unknown provider or script, a bad base URL or a missing key."""
    if not spec.scripted:
        find_access(spec)
    elif spec.model not in SCRIPTED:
        known = ", ".join(f"scripted/{name}" for name in SCRIPTED)
        raise InputError(f"Unknown model {one_line(spec.name)!r}. The scripted ones are {known}.")
    elif spec.base_url or spec.api_key_env:
        raise InputError(f"{spec.name} calls no provider, so it takes no base URL or key.")


def describe_access(spec: ModelSpec) -> str:
    """Say which variable goes to which host."""
    if spec.scripted:
        return f"{spec.name} is a script, not a model: it needs no key and calls no host."
    access = find_access(spec)
    if access.variable is None:
        hint = " To send one unencrypted, name its variable with --api-key-env." if access.unencrypted else ""
        return f"{spec.name}: calls go to {access.host}, with no key.{hint}"
    return f"{spec.name}: {access.variable} goes to {access.host}{', unencrypted' if access.unencrypted else ''}."
