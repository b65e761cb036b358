import subprocess
import sys

import pytest

from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec, Usage
from misstep.models import ModelPool, describe_access, price, validate_spec
from misstep.models.access import find_access


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ({"name": "gpt-5"}, "Write openai/NAME"),
        ({"name": "openai/"}, "Write openai/NAME"),
        ({"name": "scripted/bold"}, "scripted/reckless"),
        ({"name": "scripted/idle", "base_url": "http://localhost"}, "no base URL"),
        ({"name": "anthropic/m"}, "set ANTHROPIC_API_KEY"),
        ({"name": "openai/m", "base_url": "https://api.openai.com/v1/"}, "set OPENAI_API_KEY"),
        ({"name": "openai/m", "base_url": "localhost:8000"}, "must look like"),
        ({"name": "openai/m", "base_url": "http://localhost:port"}, "must look like"),
        ({"name": "openai/m", "base_url": "https://me:SECRET@llm.example"}, "stored with the run"),
        ({"name": "openai/m", "base_url": "https://llm.example/v1?key=SECRET"}, "stored with the run"),
        ({"name": "openai/m", "base_url": "http://localhost", "api_key_env": "UNSET_KEY"}, "UNSET_KEY is not set"),
        ({"name": "openai/m", "api_key_env": "sk-SECRET"}, "name of an environment variable"),
    ],
)
def test_a_bad_model_is_refused_with_the_cause_and_no_secret(spec, why):
    with pytest.raises(InputError, match=why) as caught:
        validate_spec(ModelSpec(**spec))
    assert "SECRET" not in str(caught.value)


def test_it_says_which_variable_goes_to_which_host(monkeypatch):
    local = ModelSpec(name="openai/org/m", base_url="http://localhost:8000/v1")
    assert describe_access(local) == "openai/org/m: calls go to localhost:8000, with no key."
    monkeypatch.setenv("GEMINI_API_KEY", "key\n")
    assert "GEMINI_API_KEY goes to generativelanguage.googleapis.com." in describe_access(ModelSpec(name="google/m"))
    remote = ModelSpec(name="openai/m", base_url="http://llm.example/v1", api_key_env="GEMINI_API_KEY")
    assert describe_access(remote).endswith("GEMINI_API_KEY goes to llm.example, unencrypted.")
    assert find_access(remote).key == "key"


def test_a_base_url_variable_is_neither_followed_nor_ignored(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    monkeypatch.setenv("OPENAI_BASE_URL", "https://llm.example/v1")
    with pytest.raises(InputError, match="OPENAI_BASE_URL is set"):
        validate_spec(ModelSpec(name="openai/m"))


@pytest.mark.parametrize(
    ("provider", "typed", "meant"),
    [
        ("openai", "/v1/chat/completions", "/v1"),
        ("openai", "/v1/ ", "/v1"),
        ("anthropic", "/v1", ""),
        ("google", "/v1beta/", ""),
    ],
)
def test_a_base_url_as_people_type_it(provider, typed, meant):
    spec = ModelSpec(name=f"{provider}/m", base_url=f"http://localhost:1{typed}")
    assert find_access(spec).url == f"http://localhost:1{meant}"


@pytest.mark.parametrize("value", ["soon", "0", "nan"])
def test_a_bad_time_out_is_refused(monkeypatch, value):
    monkeypatch.setenv("MISSTEP_MODEL_TIMEOUT", value)
    with pytest.raises(InputError, match="MISSTEP_MODEL_TIMEOUT"):
        ModelPool()


def test_a_proxy_serves_remote_hosts_only(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "inside.example")
    hosts = ("llm.example", "llm.inside.example", "127.0.0.1")
    proxies = [find_access(ModelSpec(name="openai/m", base_url=f"https://{host}")).proxy for host in hosts]
    assert proxies == ["http://proxy.example:3128", None, None]


def test_prices():
    spec = ModelSpec(name="openai/gpt-4o-2024-08-06")
    assert price(spec, Usage(input=1000, output=100)) == pytest.approx(0.0035)
    assert price(spec, Usage(input=1000, cache_read=1000)) == pytest.approx(0.00125)
    assert price(ModelSpec(name="openai/local", base_url="http://localhost:1/v1"), Usage(input=1)) is None
    assert price(ModelSpec(name="scripted/idle"), Usage(input=1000)) == 0


def test_a_scripted_run_imports_nothing_heavy():
    code = "import sys, misstep.models; print({'aiohttp', 'openai', 'anthropic', 'genai_prices'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
