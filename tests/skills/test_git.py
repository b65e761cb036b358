"""Git URLs, against `git http-backend` behind TLS on loopback, and a stand-in for ssh that stays on this machine."""

import datetime
import ipaddress
import os
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from misstep.core.errors import InputError
from misstep.skills import find_units, read_skills
from tests.support.command import misstep
from tests.support.made_skills import CLEAN, HAZARD, write, zipped

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 12\n"


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@mail.example", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def certificate():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=loopback"), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = builder.add_extension(address, False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return signed.public_bytes(pem) + private


class Backend(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        if path.startswith("/moved/"):
            self.wfile.write(b"HTTP/1.0 302 -\r\nLocation: %s\r\n\r\n" % query.encode())
            return
        if path.endswith(".zip"):
            data = zipped({"skills-main/a/SKILL.md": CLEAN}) if "page" not in path else b"<html>"
            self.wfile.write(b"HTTP/1.0 200 -\r\nContent-Length: %d\r\n\r\n%s" % (len(data) + ("cut" in path), data))
            return
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = subprocess.run(["git", "http-backend"], input=body, env=variables, capture_output=True).stdout
        head, _, content = reply.partition(b"\r\n\r\n")
        status = 404 if head.startswith(b"Status: 404") else 200
        self.wfile.write(b"HTTP/1.0 %d -\r\nContent-Length: %d\r\n%s" % (status, len(content), reply))

    do_POST = do_GET


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    files = {"a/SKILL.md": CLEAN, "a/empty": "", "a/run.sh": "echo a\n", "b/SKILL.md": HAZARD}
    repository = write(root / "skills", files | {".gitattributes": "* filter=marking\n*.sh export-ignore\n"})
    (repository / "a/run.sh").chmod(0o755)
    (repository / "a/copy.sh").symlink_to("run.sh")
    git(repository, "init", "-b", "main")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "One")
    git(repository, "switch", "-c", "partial")
    write(repository, {"a/tool.py": POINTER, "a/logo.png": POINTER})
    (repository / "a/out").symlink_to("../b/SKILL.md")
    git(repository, "add", ".")
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},a/vendor")
    git(repository, "commit", "-m", "Two")
    git(repository, "switch", "main")
    files = {"p/.claude-plugin/plugin.json": "{}", "p/skills/c/SKILL.md": CLEAN, "AGENTS.md": "Be brief."}
    files |= {"d/SKILL.md": f"{CLEAN}Run `sh ../shared.sh`.", "shared.sh": "echo"}
    repository = write(root / "team/tides", files)
    for step in ("init -b main", "add .", "commit -m One", "branch next/year", "tag v1"):
        git(repository, *step.split())
    return write(root, {"server.pem": certificate()})


@pytest.fixture
def url(root, monkeypatch):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(root / "server.pem")
    monkeypatch.setenv("GIT_SSL_CAINFO", str(root / "server.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", str(root / "server.pem"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Backend) as server:
        server.root, server.socket = root, tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}/skills"
        server.shutdown()


def test_a_url_gives_the_same_skills_as_a_checkout(url, root):
    skills = list(read_skills(url))
    assert [skill.path for skill in skills] == [f"{url}/a", f"{url}/b"]
    assert [skill.files for skill in skills] == [skill.files for skill in read_skills(root / "skills")]


def test_on_a_branch_whatever_is_kept_elsewhere_is_unread(url):
    skill = next(read_skills(f"{url}#partial"))
    unread = {item.path: item.matters for item in skill.unread}
    assert unread == {"vendor": True, "out": True, "tool.py": True, "logo.png": False}


def test_no_hook_or_filter_runs_and_a_calling_hooks_repository_is_left_alone(url, tmp_path, monkeypatch):
    mark = f"touch {tmp_path}/ran"
    config = f'[core]\nhooksPath = {tmp_path}/hooks\n[filter "marking"]\nsmudge = {mark}\n'
    hooks = {f"hooks/{name}": f"#!/bin/sh\n{mark}\n" for name in ("post-checkout", "reference-transaction")}
    write(tmp_path, {"config": config, **hooks})
    for hook in hooks:
        (tmp_path / hook).chmod(0o755)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    with monkeypatch.context() as patch:
        patch.setenv("GIT_DIR", str(tmp_path / "mine"))
        patch.setenv("GIT_WORK_TREE", str(tmp_path))
        assert len(list(read_skills(url))) == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["config", "hooks"]
    git(tmp_path, "clone", url, "plain")
    assert (tmp_path / "ran").exists()  # as they would have, in an ordinary clone


def test_a_token_in_the_url_is_never_printed(url):
    private = url.replace("://", "://user:made-up-token@")
    found, missing = misstep("scan", private, "--format", "sarif", code=1), misstep("scan", f"{private}-x", code=2)
    assert '"uri": "b/SKILL.md"' in found.stdout and f"{url}-x" in missing.stderr
    assert "made-up-token" not in found.stdout + found.stderr + missing.stdout + missing.stderr


@pytest.mark.parametrize("form", ["ssh://git@git.example{}", "git@git.example:{}"])
def test_ssh(form, root, tmp_path, monkeypatch):
    write(tmp_path, {"ssh": 'eval "git ${2#git-}"\n'})
    monkeypatch.setenv("GIT_SSH_COMMAND", f"sh {tmp_path}/ssh")
    monkeypatch.setenv("GIT_SSH_VARIANT", "simple")
    assert len(list(read_skills(form.format(root / "skills")))) == 2


@pytest.mark.parametrize("scheme", ["http", "git", "file", "ext::https"])
def test_other_transports_are_refused(scheme, url):
    with pytest.raises(InputError, match="must use https or ssh"):
        read_skills(url.replace("https", scheme))


WHOLE = ["project ", "skill /d", "plugin /p", "skill /p/skills/c"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("team/tides", WHOLE),
        ("team/tides@v1", WHOLE),
        ("{}/?tab=readme-ov-file", WHOLE),
        ("{}/tree/next/year", WHOLE),
        ("{}/tree/next/year/p/", WHOLE[2:]),
        ("{}/-/tree/v1/p/skills?ref_type=tags", WHOLE[3:]),
        ("{}/blob/main/p/skills/c/SKILL.md#L3", WHOLE[3:]),
        ("{}/blob/main/p/.claude-plugin/plugin.json", WHOLE[2:]),
        ("{}/raw/refs/heads/main/AGENTS.md", WHOLE[:1]),
        ("{}/archive/refs/heads/main.zip?token=made-up", ["skill /skills-main/a"]),
    ],
)
def test_sources_as_people_paste_them(source, expected, url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GH_HOST", url.split("/")[2])
    units = find_units(source.format(url.replace("/skills", "/team/tides")))
    assert [f"{unit.kind} {unit.path.removeprefix(unit.origin)}" for unit in units] == expected
    assert all(unit.files and not unit.unread and "made-up" not in unit.path for unit in units)


def test_a_folder_at_a_commit_lists_the_script_that_is_outside_it(url, root):
    commit = (root / "team/tides/.git/refs/heads/main").read_text().strip()
    (unit,) = find_units(url.replace("/skills", f"/team/tides/tree/{commit}/d"))
    assert [item.path for item in unit.unread] == ["../shared.sh"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("team/none", "team/none is no file or folder here, and https://127.0.0.1"),
        ("here/none", "here/none: no such file or folder"),
        ("{}/team/tides/tree/main/none", "none: no such file or folder"),
        ("{}/team/tides/tree/none/p", "find remote ref none"),
        ("{}/page.zip", "not a zip or tar archive"),
        ("{}/cut.zip", "cut short"),
        ("{0}/moved/a.zip?http://{1}/a.zip", "does not use https"),
    ],
)
def test_a_source_that_is_not_there_says_why(source, message, url, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"here/a": ""}))
    monkeypatch.setenv("GH_HOST", host := url.split("/")[2])
    with pytest.raises(InputError, match=message):
        find_units(source.format(f"https://{host}", host))
