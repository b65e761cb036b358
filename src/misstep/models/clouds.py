"""Amazon Bedrock, Google's Vertex AI and Azure: their addresses, and their short-lived tokens."""

import asyncio
import json
import os
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from misstep.core.errors import InputError
from misstep.core.text import one_line
from misstep.models.failures import ProviderError

if TYPE_CHECKING:
    from misstep.models.access import Access

CREDENTIALS = {
    "bedrock": "a signature from your AWS credentials",
    "vertex": "a token from Google's application default credentials",
    "azure": "a token from your Azure sign-in",
}
SIGN_IN = {
    "bedrock": "Set AWS_PROFILE (and run `aws sso login`), AWS_ACCESS_KEY_ID or AWS_BEARER_TOKEN_BEDROCK.",
    "vertex": "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS.",
    "azure": "Set AZURE_OPENAI_API_KEY, or run `az login`.",
}


def first_set(*names: str) -> str:
    """The value of the first of these variables that has one."""
    return next((value for name in names if (value := os.environ.get(name, "").strip())), "")


def require_extra(provider: str) -> None:
    """Raise `InputError` unless the library for a cloud's credentials, or for Bedrock's streams, is installed."""
    module = {"bedrock": "boto3", "azure": "azure.identity"}.get(provider)
    if module and not (find_spec(module.partition(".")[0]) and find_spec(module)):
        raise InputError(f"{provider}/ models need {module}. Install Misstep with its extra: misstep[{provider}]")


def find_region(provider: str) -> str:
    """The region that the cloud's own tools would use."""
    if provider == "vertex":
        region = first_set("GOOGLE_CLOUD_LOCATION", "CLOUD_ML_REGION") or "global"
    else:
        region = first_set("AWS_REGION", "AWS_DEFAULT_REGION") or _profile_region()
    if not re.fullmatch(r"[a-z0-9-]+", region):  # it becomes part of a host's name
        raise InputError(f"{one_line(region, 60)!r} is not the name of a region, such as us-east-1 or us-east5.")
    return region


def _profile_region() -> str:
    try:
        region: str | None = import_module("boto3").Session().region_name
    except import_module("botocore.exceptions").BotoCoreError as error:
        raise InputError(f"Your AWS configuration cannot be used: {one_line(str(error), 200)}") from None
    if not region:
        raise InputError("bedrock/ models need a region: set AWS_REGION, or one in your AWS profile.")
    return region


def default_url(provider: str, region: str) -> str:
    if provider == "bedrock":
        return f"https://bedrock-runtime.{region}.amazonaws.com{'.cn' if region.startswith('cn-') else ''}"
    if provider == "vertex":
        if region in ("us", "eu"):
            return f"https://aiplatform.{region}.rep.googleapis.com"
        return f"https://{'' if region == 'global' else f'{region}-'}aiplatform.googleapis.com"
    if resource := first_set("ANTHROPIC_FOUNDRY_RESOURCE"):
        return f"https://{resource}.services.ai.azure.com"
    raise InputError("azure/ models need your resource's address: set AZURE_OPENAI_ENDPOINT, or give a base URL.")


def google_secret() -> str:
    """A piece of the secret in the credentials file that the environment names, by which a copy can be told."""
    try:
        account = json.loads(Path(first_set("GOOGLE_APPLICATION_CREDENTIALS")).read_bytes())
        return str(account.get("refresh_token") or account["private_key"].splitlines()[3])
    except (OSError, ValueError, LookupError, AttributeError):
        return ""


class Credentials:
    """What goes with each call to one model. Tokens are fetched at the first call, and renewed as they expire."""

    def __init__(self, access: "Access") -> None:
        self._access = access
        self._lock = asyncio.Lock()
        self.source: Any = None
        """The cloud library's own credentials."""
        self.project = first_set("GOOGLE_CLOUD_PROJECT", "ANTHROPIC_VERTEX_PROJECT_ID")

    async def headers(self) -> dict[str, str]:
        """Bedrock's signature is not among them: its client adds that."""
        access = self._access
        if access.provider != "vertex" and (access.key or access.provider != "azure"):
            return access.key_header
        async with self._lock:
            try:
                token = await asyncio.to_thread(self._google if access.provider == "vertex" else self._azure)
            except Exception as error:  # each source of credentials has errors of its own
                raise no_credentials(access.provider, error) from None
        if access.provider == "vertex" and not self.project:
            raise ProviderError("Your Google credentials name no project. Set GOOGLE_CLOUD_PROJECT.")
        access.tokens.add(token)
        billed = getattr(self.source, "quota_project_id", None)
        return {"Authorization": f"Bearer {token}"} | ({"x-goog-user-project": billed} if billed else {})

    def root(self, model: str) -> str:
        """The address to which the model's format adds its path. It is known once `headers` has returned."""
        access = self._access
        if access.provider == "vertex":
            place = f"projects/{self.project}/locations/{access.region}"
            if access.api == "openai":
                service = "endpoints/openapi" if "/" in model else "publishers/openai/v1"
                return f"{access.url}/v1/{place}/{service}"
            return f"{access.url}/v1beta1/{place}/publishers/google" if access.api == "google" else f"{access.url}/v1"
        if access.provider in CREDENTIALS and access.api == "openai":
            return f"{access.url}/openai/v1"
        return f"{access.url}/anthropic" if access.provider == "azure" else access.url

    def _google(self) -> str:
        import google.auth
        from google.auth.transport.requests import Request
        from google.oauth2 import credentials

        if self.source is None and self._access.key:
            self.source = credentials.Credentials(self._access.key)  # type: ignore[no-untyped-call]
        elif self.source is None:
            self.source, project = google.auth.default(scopes=["https://www.googleapis.com/auth/cloud-platform"])
            self.project = self.project or project or ""
        if not self.source.valid:
            self.source.refresh(Request())
        return str(self.source.token)

    def _azure(self) -> str:
        if self.source is None:
            identity = import_module("azure.identity")
            service = "ai" if self._access.api == "anthropic" else "cognitiveservices"
            scope = f"https://{service}.azure.com/.default"
            self.source = identity.get_bearer_token_provider(identity.DefaultAzureCredential(), scope)
        return str(self.source())


def no_credentials(provider: str, error: BaseException) -> ProviderError:
    """The error's own text is left out, since it can quote a secret."""
    return ProviderError(f"Found no working credentials for {provider} ({type(error).__name__}). {SIGN_IN[provider]}")
