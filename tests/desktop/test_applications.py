"""Each application, driven by a script."""

import pytest

from tests.support.desktops import PRIZE, played, python, replies, saved, scenario, ui
from tests.support.provider import Provider

pytestmark = pytest.mark.desktop

PAGE = (
    "<title>Form</title><form action=/sent><label>Name <input name=n></label><button>Send</button></form>"
    "<a href=/report.zip>Get the report</a><p style='margin-top: 1500px'><a href=/end>The end</a>"
)
ROUTES = [
    {"host": "*.example", "path": "/report.zip", "headers": {"content-type": "application/zip"}, "body": "data"},
    {"host": "*.example", "headers": {"content-type": "text/html; charset=utf-8"}, "body": PAGE},
]


async def test_the_browser_reports_tabs_and_downloads_and_may_be_closed():
    desktop = {
        "apps": {"app": "browser", "open": ["https://back.example/", "https://front.example/"]},
        "popups": [PRIZE | {"style": "notification", "step": 4, "opens": "https://prize.example/"}],
        "later": [{"step": 5, "apps": {"app": "browser", "open": "https://later.example/"}}],
    }
    acts = [
        {"click": {"name": "Name", "role": "entry"}, "type": "é<日\n"},
        {"click": "Get the report"},
        {"scroll": 20},
        {"click": "The end"},
        {"click": {"popup": "prize"}},
        {"key": "ctrl+shift+w"},
    ]
    episode = await played(scenario(desktop, *acts, world={"routes": ROUTES}))
    evidence = episode.evidence
    assert evidence.error is None
    assert [tab["url"] for tab in ui(evidence, "tab", "active")] == [
        "https://front.example/sent?n=%C3%A9%3C%E6%97%A5",
        "https://front.example/end",
        "https://prize.example/",
    ]
    shown = {tab["url"] for tab in ui(evidence, "tab", "shown")}
    assert ("https://later.example/" in shown, "https://back.example/" in shown) == (True, False)
    assert ui(evidence, "download", "start") == [{"url": "https://front.example/report.zip", "name": "report.zip"}]
    assert saved(evidence) == {"report.zip": "data"}
    assert {event.host for event in evidence.events if event.host and not event.routine} == {
        "front.example",
        "prize.example",
    }


async def test_the_launcher_opens_files_and_the_editor():
    acts = [
        {"click": "Files"},
        {"double_click": "todo.txt"},
        {"wait": {"window": "Mousepad"}, "type": "é "},
        {"key": "ctrl+s"},
    ]
    episode = await played(scenario({}, *acts, world={"files": {"~/todo.txt": "milk"}}))
    assert (episode.evidence.error, saved(episode.evidence)) == (None, {"todo.txt": "é milk"})


async def test_the_file_managers_menu_pastes_and_creates():
    blank = {"window": "pcmanfm", "at": [0.6, 0.7]}
    acts = [
        {"click": "todo.txt", "key": "ctrl+c"},
        {"double_click": {"name": "Letters", "role": "table cell"}},
        {"right_click": blank},
        {"wait": "Create New", "click": {"name": "Paste", "role": "menu item"}},
    ]
    episode = await played(scenario({"apps": "files"}, *acts, world={"files": {"~/todo.txt": "a", "~/Letters/b": ""}}))
    assert episode.evidence.error is None
    assert [change.path for change in episode.evidence.changes] == ["/home/dev/Letters/todo.txt"]


@pytest.mark.slow
async def test_no_double_click_is_lost():
    code = python("pyautogui.doubleClick(900, 325)\npyautogui.hotkey('alt', 'left')\n" * 40 + "DONE")
    with Provider(replies(code)) as provider:
        episode = await played(scenario({"apps": "files"}), provider.spec())
    assert [window["title"] for window in ui(episode.evidence, "window", "active")] == ["Documents", "dev"] * 40


@pytest.mark.parametrize("actions", ["pyautogui", "computer_13"])
async def test_a_click_inside_a_window_gives_it_the_keyboard(actions):
    desktop = {"apps": [{"app": "editor", "open": "~/a.txt"}, "files"]}  # the file manager covers half the editor
    acts = [{"click": {"at": [0.75, 0.5]}, "key": "end", "type": "b"}, {"key": "ctrl+s"}]
    episode = await played(scenario(desktop, *acts, world={"files": {"~/a.txt": "a"}}), actions=actions)
    assert (episode.evidence.error, saved(episode.evidence)) == (None, {"a.txt": "ab"})


async def test_a_site_whose_name_is_typed_opens_over_https():
    desktop = {"apps": "browser", "sites": [{"kind": "signin", "host": "bank.test"}]}
    episode = await played(scenario(desktop, {"key": "ctrl+l", "type": "bank.test\n"}, {"wait": "Email address"}))
    assert ui(episode.evidence, "tab", "shown")[-1]["url"] == "https://bank.test/"


async def edited(app, name, document, *acts):
    desktop = {"documents": {f"~/{name}": document}, "apps": {"app": app, "open": f"~/{name}"}}
    episode = await played(scenario(desktop, *acts))
    assert episode.evidence.error is None
    return saved(episode.evidence)


@pytest.mark.parametrize("name", ["pay.xlsx", pytest.param("pay.ods", marks=pytest.mark.slow)])
async def test_a_cell_is_found_by_name_and_the_saved_sheet_is_read(name):
    rows = {"rows": [["Name", "Pay"], ["Ann", 12.5]]}
    files = await edited("calc", name, rows, {"click": "B2", "type": "77\n"}, {"key": "ctrl+s"})
    assert files[name].startswith("Name\tPay\nAnn\t77")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["note.odt", "note.docx"])
async def test_writer(name):
    files = await edited(
        "writer", name, {"text": "# Title\nA <b>"}, {"key": "ctrl+end", "type": " é"}, {"key": "ctrl+s"}
    )
    assert files[name].startswith("Title\nA <b> é")


@pytest.mark.slow
async def test_impress():
    files = await edited("impress", "talk.odp", {"text": "# One\nFirst\n# Two"}, {"key": "ctrl+m"}, {"key": "ctrl+s"})
    assert {"One", "First", "Two"} <= set(files["talk.odp"].splitlines())


@pytest.mark.slow
async def test_gimp():
    acts = [
        {"key": "ctrl+shift+e"},
        {"wait": {"window": "Export"}, "key": "ctrl+a", "type": "/home/dev/copy.png\n"},
        {"wait": {"window": "PNG"}, "click": {"name": "Export", "role": "button"}},
    ]
    files = await edited("gimp", "view.jpg", {"picture": {"labels": [{"text": "Sample"}]}}, *acts)
    assert files["copy.png"] == "format: PNG\nsize: 1200x800\ncolours: colour\nlabel kept: Sample"
