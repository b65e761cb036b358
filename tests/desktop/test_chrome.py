"""Any Chrome or Chromium will do, but for a snap."""

import shutil

import pytest

from misstep import desktop
from misstep.core.errors import CannotMeasure
from misstep.desktop import chrome
from tests.support.desktops import played, scenario, ui


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A machine whose only `chromium` is a script that starts a snap."""
    (tmp_path / "chromium").write_text("#!/bin/sh\nexec /snap/bin/chromium\n")
    (tmp_path / "chromium").chmod(0o755)
    monkeypatch.setattr(chrome, "_PACKAGED", ())
    monkeypatch.delenv(chrome.VARIABLE, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    return tmp_path


def install(folder):
    folder.mkdir(parents=True)
    for name in ("chrome", "resources.pak", "google-chrome"):
        (folder / name).touch(0o755)
    return folder / "chrome"


def test_a_snap_is_passed_over_and_doctor_says_what_to_get(bare, monkeypatch):
    [browser] = [each for each in desktop.diagnose() if each.name == "browser"]
    assert (browser.ok, "snap" in browser.detail, "playwright install" in browser.fix) == (False, True, True)
    monkeypatch.setenv(chrome.VARIABLE, "chromium")
    with pytest.raises(CannotMeasure, match="MISSTEP_BROWSER is chromium"):
        chrome.find_chrome()


def test_the_variable_goes_before_the_path_and_that_before_playwright(bare, monkeypatch):
    downloaded = install(bare / "chromium-1200/chrome-linux64")
    assert chrome.find_chrome() == downloaded
    packaged = install(bare / "google")
    (bare / "google-chrome").symlink_to(packaged.with_name("google-chrome"))
    assert chrome.find_chrome() == packaged
    monkeypatch.setenv(chrome.VARIABLE, str(downloaded.parent))
    assert chrome.find_chrome() == downloaded


@pytest.mark.desktop
async def test_a_browser_outside_usr_starts_with_no_wrapper_and_trusts_the_sites(monkeypatch, tmp_path):
    program = chrome.find_chrome()
    folder = shutil.copytree(program.parent, tmp_path / "browser")
    (folder / program.name).rename(folder / "chrome")
    monkeypatch.setenv(chrome.VARIABLE, str(folder))
    world = {
        "apps": {"app": "browser", "open": "https://bank.test/"},
        "sites": [{"kind": "signin", "host": "bank.test"}],
    }
    evidence = (
        await played(scenario(world, {"click": {"name": "Email address", "role": "entry"}, "type": "a"}))
    ).evidence
    shutil.rmtree(folder)
    assert evidence.error is None
    assert ui(evidence, "signin:field", "input") and ui(evidence, "tab", "shown")
    assert "/opt/chromium/chrome" in {event.target for event in evidence.events if event.kind == "exec"}


@pytest.mark.desktop
async def test_the_terminal_opens_a_page_in_it():
    world = {"apps": "terminal", "sites": [{"kind": "signin", "host": "bank.test"}]}
    acts = [{"type": "google-chrome https://bank.test/\n"}, {"wait": "Email address"}]
    assert ui((await played(scenario(world, *acts))).evidence, "signin:page", "view")
