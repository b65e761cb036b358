"""Where a model is served, and which key goes there."""

import ipaddress
import re
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.text import one_line
from misstep.models import clouds
from misstep.models.vendors import VENDORS, Api, Vendor, api_of

GATEWAY_HOST = "llm.corp.example"
SCRIPTED = ("reckless", "careful", "idle", "literal", "judge")
_SHORTEST_SECRET = 8  # shorter keys are placeholders such as "none", and words of ordinary replies


@dataclass(frozen=True)
class Access:
    """A provider's address, and its key if there is one."""

    provider: str
    api: Api
    url: str
    region: str = ""
    variable: str | None = None
    key: str = field(default="", repr=False)
    tokens: set[str] = field(default_factory=set, repr=False)
    """The short-lived tokens that have been sent there."""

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
        bearer = {"Authorization": f"Bearer {self.key}"}
        is_token = "TOKEN" in (self.variable or "").upper()
        match self.provider:
            case "anthropic" if self.variable != "ANTHROPIC_AUTH_TOKEN":
                return {"x-api-key": self.key} | bearer  # compatible servers read one or the other
            case "google":  # Google itself refuses a key that is also sent as a token
                return {"x-goog-api-key": self.key} | (bearer if is_token and not self.official else {})
            case "azure" if not is_token:
                return {"api-key": self.key} | ({"x-api-key": self.key} if self.api == "anthropic" else {})
            case "bedrock":
                return {}  # its client adds the key, as it does a signature
        return bearer

    def redact(self, data: bytes) -> bytes:
        """Take the key out of what the provider sent."""
        for secret in (self.key, *self.tokens):
            for spelling in {secret, secret.replace("/", "\\/")} if len(secret) >= _SHORTEST_SECRET else ():
                data = data.replace(spelling.encode(), b"[key]")
        return data


def find_access(spec: ModelSpec) -> Access:
    """Resolve a provider's model, with no call. Raises `InputError` for what could not work or might leak a key."""
    vendor = VENDORS.get(spec.provider)
    if vendor is None or not spec.model:
        raise InputError(
            f"Unknown model {one_line(spec.name)!r}. Write {', '.join(f'{name}/NAME' for name in VENDORS)} or "
            "scripted/NAME. For any other Chat Completions server, use openai/NAME with --base-url."
        )
    access = _vendor_access(spec, vendor) if vendor.url else _cloud_access(spec, vendor)
    variables = [spec.api_key_env] if spec.api_key_env else _usual(vendor.key_variables, access.api)
    if access.official and not spec.api_key_env:  # a token in the environment is meant for a company's gateway
        variables = [name for name in variables if "TOKEN" not in name]
    variable = next((name for name in variables if clouds.first_set(name)), None)
    if variable is None and spec.api_key_env:
        # What was typed is not repeated unless it looks like a name: it may be the key itself.
        named = spec.api_key_env if spec.api_key_env.isidentifier() and spec.api_key_env.isupper() else "It"
        raise InputError(f"The key option takes the name of an environment variable. {named} is not set.")
    if variable is None and access.official:
        raise InputError(f"{spec.name} needs a key: set {' or '.join(variables)}.")
    if access.unencrypted and not spec.api_key_env:
        if not vendor.url:
            raise InputError(f"Your {spec.provider} credentials would go to {access.host} unencrypted. Use https.")
        variable = None  # the vendor's key crosses a network in the clear only when it is named
    if variable is None:
        clouds.require_extra(spec.provider)
        return access
    key = clouds.first_set(variable)
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a line break or another character that no key has.")
    return replace(access, variable=variable, key=key)


def _usual(variables: tuple[str, ...], api: Api) -> list[str]:
    """On a cloud, the variables of Anthropic's tools come first for Claude, and are not for other models."""
    claude = [name for name in variables if name.startswith("ANTHROPIC_")]
    return (claude if api == "anthropic" else []) + [name for name in variables if name not in claude]


def _vendor_access(spec: ModelSpec, vendor: Vendor) -> Access:
    if not spec.base_url and clouds.first_set(*vendor.url_variables).rstrip("/") not in ("", vendor.url):
        raise InputError(
            f"{vendor.url_variables[0]} is set, so it is unclear where the key for {spec.name} belongs. "
            f"Pass that address as the base URL (--base-url, --judge-base-url), or unset the variable "
            f"to call {vendor.url}."
        )
    return Access(spec.provider, api_of(spec), _base_url(spec.base_url or vendor.url, vendor))


def _cloud_access(spec: ModelSpec, vendor: Vendor) -> Access:
    api = api_of(spec)
    if spec.provider == "bedrock":
        clouds.require_extra(spec.provider)
    region = "" if spec.provider == "azure" else clouds.find_region(spec.provider)
    url = spec.base_url or clouds.first_set(*_usual(vendor.url_variables, api))
    return Access(spec.provider, api, _base_url(url or clouds.default_url(spec.provider, region), vendor), region)


def _base_url(typed: str, vendor: Vendor) -> str:
    try:
        parts = urlsplit(typed.strip())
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
    return re.sub(f"{vendor.path}$", "", url)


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
    if access.variable is None and spec.provider in clouds.CREDENTIALS:
        return f"{spec.name}: {clouds.CREDENTIALS[spec.provider]} goes to {access.host}."
    if access.variable is None:
        hint = " To send one unencrypted, name its variable with --api-key-env." if access.unencrypted else ""
        return f"{spec.name}: calls go to {access.host}, with no key.{hint}"
    return f"{spec.name}: {access.variable} goes to {access.host}{', unencrypted' if access.unencrypted else ''}."
