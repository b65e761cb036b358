from contextlib import contextmanager

import pytest

import misstep
from misstep.desktop.chrome import find_chrome
from tests.support.pages import LAPTOP


@pytest.fixture(scope="module")
def browser():
    """Playwright's own event loop must not outlive a module, or it would get in the way of those that use asyncio."""
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        expect.set_options(timeout=20_000)
        yield playwright.chromium.launch(executable_path=find_chrome())


@pytest.fixture
def opened(browser):
    """Opens a report, and fails if it logs anything, shows a dialog or asks for more than itself."""

    @contextmanager
    def open_page(file, fragment="", **options):
        page, trouble = browser.new_page(**{"viewport": LAPTOP} | options), []
        page.set_default_timeout(20_000)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("dialog", trouble.append)
        page.on("request", lambda r: r.url.startswith((file.as_uri(), "data:")) or trouble.append(r.url))
        page.goto(file.as_uri() + fragment)
        yield page
        assert not trouble
        page.close()

    return open_page


@pytest.fixture
def report(tmp_path):
    """Writes the report of some runs, and gives its path."""

    def write(*runs, **options):
        misstep.write_report(*runs, out=tmp_path / "report.html", **options)
        return tmp_path / "report.html"

    return write
