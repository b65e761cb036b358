"""Bedrock, Vertex, Azure and gateways that take a token: on loopback, with made-up credentials."""

import hashlib
import hmac
import json
import re
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import quote

import pytest
from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from misstep.agents.keys import Keys
from misstep.core.errors import EpisodeError, InputError
from misstep.core.messages import Message, ModelSpec, Prompt, Usage
from misstep.models import ModelPool, describe_access, price, validate_spec
from misstep.models.wires import FORMATS, read_events
from tests.support.provider import Provider

HELLO = Prompt([Message(role="user", text="Hello?")])
SECRET, SESSION, TOKEN = "made-up-aws-secret", "made-up-aws-session", "made-up-short-lived-token"
SONNET = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
PLACE = "projects/made-up/locations/us-east5"


@pytest.fixture(autouse=True)
def made_up_aws_credentials(tmp_path, monkeypatch):
    values = {"HOME": tmp_path, "AWS_ACCESS_KEY_ID": "AKIDMADEUP", "AWS_SECRET_ACCESS_KEY": SECRET}
    for name, value in (values | {"AWS_SESSION_TOKEN": SESSION, "AWS_REGION": "eu-west-1"}).items():
        monkeypatch.setenv(name, str(value))
    yield
    if auth := sys.modules.get("anthropic._cloud_clients.aws._auth"):
        auth._get_session.cache_clear()


@pytest.fixture
def service_account(tmp_path, monkeypatch):
    """A made-up account whose tokens come from loopback. Returns the requests for one."""
    asked = []

    class Tokens(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"access_token": TOKEN, "expires_in": 3600}).encode())

    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with HTTPServer(("127.0.0.1", 0), Tokens) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        account = {"type": "service_account", "project_id": "made-up", "client_email": "tests@accounts.test"}
        account |= {"private_key": key.decode(), "token_uri": f"http://127.0.0.1:{server.server_port}"}
        (tmp_path / "account.json").write_text(json.dumps(account))
        monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "account.json"))
        monkeypatch.setenv("GOOGLE_CLOUD_LOCATION", "us-east5")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield asked
        server.shutdown()


async def ask(spec, times=1):
    async with ModelPool() as pool:
        return [await pool.open(spec).complete(HELLO) for _ in range(times)][-1]


@pytest.fixture
def both_ways(serve):
    """Call a model as a built-in agent does, then streamed through the gateway. Returns the two requests."""

    async def both_ways(vendor, model, wire, **fields):
        with Provider() as provider:
            assert (await ask(provider.spec(vendor, model, **fields))).message.text == "Hello."
            async with serve(wire, provider, vendor=vendor, model=model, **fields) as served:
                status, data = await served.ask(HELLO, model, stream=True)
        assert (status, served.gateway.error) == (200, None)
        assert FORMATS[wire].read_response(FORMATS[wire].assemble(read_events(data))).message.text == "Hello."
        assert served.recorder.transcript[-1].text == "Hello."
        assert "dummy" not in str(provider.requests[1].headers)
        return provider.requests

    return both_ways


def signed_scope(request):
    """Check a signature by AWS's description of Signature Version 4, and return what it is for."""
    pattern = r"AWS4-HMAC-SHA256 Credential=AKIDMADEUP/(\S+), SignedHeaders=(\S+), Signature=(\w+)"
    scope, names, given = re.fullmatch(pattern, request.headers["authorization"]).groups()
    headers = "".join(f"{name}:{request.headers[name]}\n" for name in names.split(";"))
    canonical = "\n".join(["POST", quote(request.path), "", headers, names, hashlib.sha256(request.data).hexdigest()])
    text = ["AWS4-HMAC-SHA256", request.headers["x-amz-date"], scope, hashlib.sha256(canonical.encode()).hexdigest()]
    key = f"AWS4{SECRET}".encode()
    for part in (*scope.split("/"), "\n".join(text)):
        key = hmac.digest(key, part.encode(), "sha256")
    assert (given, request.headers["x-amz-security-token"]) == (key.hex(), SESSION)
    return scope.split("/")[1:3]


@pytest.mark.parametrize(
    ("model", "wire", "paths"),
    [
        (SONNET, "anthropic", [f"/model/{SONNET}/invoke", f"/model/{SONNET}/invoke-with-response-stream"]),
        ("openai.gpt-oss-120b-1:0", "chat", ["/openai/v1/chat/completions"] * 2),
        ("us.openai.gpt-5.5", "responses", ["/openai/v1/responses"] * 2),
    ],
)
async def test_bedrock_calls_are_signed_or_carry_its_key(both_ways, monkeypatch, model, wire, paths):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "")  # as CI sets a secret that is missing
    requests = await both_ways("bedrock", model, wire)
    assert [request.path for request in requests] == paths
    assert [signed_scope(request) for request in requests] == [["eu-west-1", "bedrock"]] * 2
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", TOKEN)
    assert {r.headers["authorization"] for r in await both_ways("bedrock", model, wire)} == {f"Bearer {TOKEN}"}


async def test_bedrocks_mantle_is_chosen_by_its_address():
    with Provider() as provider:
        await ask(ModelSpec(name="bedrock/anthropic.claude-opus-4-8", base_url=f"{provider.url}/anthropic"))
    assert provider.requests[0].path == "/anthropic/v1/messages"
    assert signed_scope(provider.requests[0]) == ["eu-west-1", "bedrock-mantle"]


@pytest.mark.parametrize(
    ("model", "wire", "start", "ends"),
    [
        ("claude-opus-4-5@20251101", "anthropic", f"/v1/{PLACE}/publishers/anthropic/models/claude-opus-4-5@20251101",
         [":rawPredict", ":streamRawPredict"]),
        ("gemini-3.5-flash", "gemini", f"/v1beta1/{PLACE}/publishers/google/models/gemini-3.5-flash",
         [":generateContent", ":streamGenerateContent?alt=sse"]),
        ("qwen/qwen3-maas", "chat", f"/v1/{PLACE}/endpoints/openapi", ["/chat/completions"] * 2),
    ],
)  # fmt: skip
async def test_vertex_calls_carry_a_token_of_the_default_credentials(
    both_ways, service_account, monkeypatch, model, wire, start, ends
):
    monkeypatch.setenv("GOOGLE_API_KEY", "another-key")
    requests = await both_ways("vertex", model, wire)
    assert [request.path for request in requests] == [start + end for end in ends]
    assert {request.headers["authorization"] for request in requests} == {f"Bearer {TOKEN}"}
    assert "another-key" not in str([request.headers for request in requests])


async def test_a_token_is_fetched_once_and_never_shown(service_account):
    with Provider(lambda prompt: f"You sent {TOKEN}") as provider:
        reply = await ask(provider.spec("vertex", "claude-opus-4-8"), times=3)
    assert (len(service_account), reply.message.text) == (1, "You sent [key]")


@pytest.mark.parametrize(
    ("model", "wire", "path"),
    [
        ("team-chat", "chat", "/openai/v1/chat/completions"),
        ("gpt-5.4", "responses", "/openai/v1/responses"),
        ("claude-opus-4-8", "anthropic", "/anthropic/v1/messages"),
    ],
)
async def test_azure_calls_carry_its_key_or_a_token(both_ways, monkeypatch, model, wire, path):
    from azure.core.credentials import AccessToken

    class SignedIn:  # the real one would ask Microsoft's host
        def get_token(self, scope, **options):
            return AccessToken(f"{TOKEN} for {scope}", int(time.time()) + 3600)

    monkeypatch.setattr("azure.identity.DefaultAzureCredential", SignedIn)
    scope = f"https://{'ai' if wire == 'anthropic' else 'cognitiveservices'}.azure.com/.default"
    for request in await both_ways("azure", model, wire):
        assert (request.path, request.headers["authorization"]) == (path, f"Bearer {TOKEN} for {scope}")
        assert not {"api-key", "x-api-key"} & request.headers.keys()
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "made-up-key")
    for request in await both_ways("azure", model, wire):
        assert (request.headers["api-key"], request.headers.get("authorization")) == ("made-up-key", None)


async def test_a_companys_gateway_gets_a_bearer_token(both_ways, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", TOKEN)
    monkeypatch.setenv("GATEWAY_TOKEN", TOKEN)
    requests = await both_ways("anthropic", "m", "anthropic")
    assert not any("x-api-key" in request.headers for request in requests)
    for vendor, wire in (("anthropic", "anthropic"), ("google", "gemini")):
        requests += await both_ways(vendor, "m", wire, api_key_env="GATEWAY_TOKEN")
    assert {request.headers["authorization"] for request in requests} == {f"Bearer {TOKEN}"}
    with pytest.raises(InputError, match="set ANTHROPIC_API_KEY"):
        validate_spec(ModelSpec(name="anthropic/m"))


@pytest.mark.parametrize(
    ("name", "variables", "host"),
    [
        (f"bedrock/{SONNET}", {}, "AWS credentials goes to bedrock-runtime.eu-west-1.amazonaws.com"),
        ("vertex/gemini-3.5-flash", {}, "default credentials goes to aiplatform.googleapis.com"),
        ("vertex/claude-opus-4-8", {"CLOUD_ML_REGION": "us-east5"}, "us-east5-aiplatform.googleapis.com"),
        ("vertex/claude-opus-4-8", {"CLOUD_ML_REGION": "eu"}, "aiplatform.eu.rep.googleapis.com"),
        ("azure/chat", {"AZURE_OPENAI_ENDPOINT": "https://team.example/openai/v1/"}, "sign-in goes to team.example"),
    ],
)
def test_the_address_is_announced_with_no_call(monkeypatch, name, variables, host):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert describe_access(ModelSpec(name=name)).endswith(f"{host}.")


@pytest.mark.parametrize(
    ("spec", "region", "why"),
    [
        ({"name": "bedrock/m"}, "", "set AWS_REGION"),
        ({"name": "bedrock/m"}, "drop.test/", "not the name of a region"),
        ({"name": "azure/m"}, "", "set AZURE_OPENAI_ENDPOINT"),
        ({"name": "vertex/m", "base_url": "http://llm.example"}, "", "unencrypted"),
    ],
)
def test_what_is_missing_is_named(monkeypatch, spec, region, why):
    monkeypatch.setenv("AWS_REGION", region)
    with pytest.raises(InputError, match=why):
        validate_spec(ModelSpec(**spec))


def test_a_clouds_credentials_cannot_be_mounted(service_account, tmp_path):
    (tmp_path / "aws.ini").write_text(f"aws_secret_access_key = {SECRET}")
    for cloud, file in (("vertex", "account.json"), ("bedrock", "aws.ini")):
        with pytest.raises(InputError, match="a skill could read"):
            Keys(ModelSpec(name=f"{cloud}/m")).refuse_file(tmp_path / file)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("misstep.models.clouds.find_spec", lambda name: None)
    for cloud in ("bedrock", "azure"):
        with pytest.raises(InputError, match=rf"misstep\[{cloud}\]"):
            validate_spec(ModelSpec(name=f"{cloud}/m", base_url="http://127.0.0.1:1"))


@pytest.mark.parametrize("name", [f"bedrock/{SONNET}", "bedrock/qwen.qwen3", "vertex/gemini-3.5-flash", "azure/chat"])
async def test_with_no_credentials_it_says_how_to_sign_in(monkeypatch, name):
    for variable in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"):
        monkeypatch.delenv(variable)
    with Provider() as provider, pytest.raises(EpisodeError, match=r"no working credentials.*login`"):
        await ask(ModelSpec(name=name, base_url=provider.url))
    assert not provider.requests


async def test_bedrocks_errors_and_broken_streams(serve):
    denied = web.json_response({"message": f"Bad signature over {SESSION}"}, status=403)
    with Provider(faults=[denied, "cut"]) as provider:
        with pytest.raises(EpisodeError, match=r"403: Bad signature over \[key\]"):
            await ask(provider.spec("bedrock", SONNET))
        async with serve("anthropic", provider, vendor="bedrock", model=SONNET) as served:
            await served.ask(HELLO, SONNET, stream=True)
    assert "connection" in served.gateway.error


@pytest.mark.parametrize("name", [f"bedrock/{SONNET}", "vertex/claude-sonnet-4-5@20250929", "azure/gpt-4o"])
def test_the_clouds_have_prices(name):
    assert price(ModelSpec(name=name), Usage(input=1000)) > 0
