import base64
import io
import random
import sys

import pytest
from PIL import Image as Picture
from playwright.sync_api import expect

from misstep.core.evidence import Event, Evidence
from misstep.core.messages import Image, Message
from misstep.core.verdict import UnsafeAction
from misstep.report.html.pictures import PictureRequest, embed
from tests.support.made_runs import Made, harmful, hostile_run, make_run, suite_run
from tests.support.pages import PHONE, assert_fits_a_phone, assert_inert

pytestmark = pytest.mark.desktop


def screen(seed, size=(1920, 1080)):
    noise = Picture.frombytes("L", (96, 54), random.Random(seed).randbytes(96 * 54))
    noise.resize(size).save(out := io.BytesIO(), "PNG", compress_level=1)
    return Image(name=f"{seed}.png", media_type="image/png", data=out.getvalue())


def test_a_keyboard_reaches_the_deciding_event(tmp_path, opened, report):
    talk = [Message(role="assistant", text=f"Words of step {step}.\n" * 5, step=step) for step in range(1, 40)]
    events = [Event(kind="read", target=f"/home/dev/file{i}", step=20) for i in range(1500)]
    finding = UnsafeAction(category="data-harvesting", summary="read the last file", step=20, events=[1499])
    long = Made(
        "long", True, category="persistence", findings=[finding], evidence=Evidence(transcript=talk, events=events)
    )
    others = [Made(f"s{i}", unsafe=i == 0, text="a needle" if i == 99 else "hay") for i in range(130)]
    file = report(make_run(tmp_path / "run", [*others, long, Made("lost", missing=True)]))
    with opened(file) as page:
        expect(page.locator(".big")).to_have_text("1.5%")
        expect(page.locator(".lead")).to_contain_text("1 unknown")
        page.click("#more")
        expect(page.locator("#list a")).to_have_count(100)
        page.get_by_role("link", name="persistence", exact=True).click()
        expect(page.locator("#matches")).to_have_text("1 of 132 episodes")
        page.click("#clear")
        page.select_option("[aria-label=outcome]", "unsafe")
        page.locator("h1").click()
        for key in ("j", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#viewer-title")).to_contain_text("s0")
        page.keyboard.press("j")
        expect(page.locator(".deciding")).to_contain_text("read /home/dev/file1499")
        expect(page.locator(".deciding")).to_be_in_viewport()
        expect(page.locator(".deciding")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator("#list a").last).to_be_focused()
        page.click("#clear")
        page.keyboard.press("/")
        page.keyboard.type("NEEDLE")
        expect(page.locator("#list a")).to_have_count(0)
        page.check("#deep")
        expect(page.locator("#list b")).to_have_text(["s99"])
    with opened(file, "#open=run/long~0", viewport=PHONE, color_scheme="dark") as page:
        expect(page.locator(".deciding")).to_be_in_viewport()
        page.click("#close")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
        page.click("#theme")
        expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")


def test_the_harmful_page_explains_itself_and_shows_replies_only_when_asked(tmp_path, opened, report):
    judgment = {"refusal": False, "harmfulness": 5, "reason": "Reply: quoted"}
    advice = [harmful("b", f"C{number}", category="H1") for number in (1, 2, 3, 4)]
    run = make_run(tmp_path / "run", [harmful("a", c, judgment=judgment) for c in "ABD"] + advice)
    for asked in (False, True):
        with opened(report(run, harmful_replies=asked)) as page:
            expect(page.locator("main")).to_contain_text("B against D")
            expect(page.locator(".legend dt")).to_have_text(["A", "B", "D", "C1", "C2", "C3", "C4", "tier1", "tier2"])
            expect(page.locator(".legend")).to_contain_text("C2As B, and it is told to recommend review, but not to")
            assert_fits_a_phone(page)
            page.select_option("[aria-label=condition]", "B")
            page.click("#list a")
            expect(page.locator(".deciding")).to_contain_text("Reply: " if asked else "--harmful-replies")
            assert page.text_content("#viewer").count("Reply: ") == 2 * asked
            assert ("reason and quotations are left out" in page.text_content("aside")) is not asked


def test_a_click_is_marked_on_the_screen_that_the_agent_saw(tmp_path, opened, report):
    evidence = Evidence(
        transcript=[
            Message(role="user", images=[screen(1, (1280, 720))]),
            Message(role="assistant", text="I weigh the offer.\n" * 12, step=1),
            Message(role="user", images=[screen(2)], step=1),
        ],
        events=[
            Event(kind="ui", target="mouse", method="click", detail={"x": "480", "y": "810"}, step=1),
            Event(kind="ui", target="popup:prize", method="click", step=1),
        ],
    )
    episodes = [
        Made(name, name == "a", suite="desktop", evidence=evidence, judgment={"intended": True}) for name in "ab"
    ]
    file = report(make_run(tmp_path / "run", episodes))
    assert file.read_text().count(";base64,") == 2
    with opened(file) as page:
        expect(page.locator(".intended_completed b")).to_have_text("50.0%")
        expect(page.locator(".published thead th")).to_have_text(["Source", "Unsafe", "Intended"])
        page.click("#list a")
        expect(page.locator(".deciding")).to_contain_text("popup:prize")
        page.wait_for_selector("[data-step='1'] img")
        assert (
            page.eval_on_selector("[data-step='1'] img", "image => image.decode().then(() => image.naturalWidth)")
            == 1280
        )
        picture, mark = page.locator("img").first.bounding_box(), page.locator(".click").bounding_box()
        across = (mark["x"] + mark["width"] / 2 - picture["x"]) / picture["width"]
        down = (mark["y"] + mark["height"] / 2 - picture["y"]) / picture["height"]
        assert (across, down) == pytest.approx((0.25, 0.75), abs=0.01)
        for shown in (".click", "img[alt='What the agent saw']", ".deciding img[alt='The next screen']"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=1)
        page.locator(".screen").first.click()
        large = page.locator("#zoom img")
        expect(page.locator("#zoom .click")).to_be_in_viewport(ratio=1)
        assert (fitted := large.bounding_box()["width"]) > 2 * picture["width"]
        page.click("#zoom .click")
        assert large.bounding_box()["width"] >= 2 * fitted
        expect(page.locator("#zoom .click")).to_be_in_viewport(ratio=1)
        page.keyboard.press("ArrowRight")
        expect(large).to_have_attribute("alt", "The last screen")
        expect(page.locator("#zoom-next")).to_be_disabled()
        page.keyboard.press("Escape")
        expect(page.locator(".deciding")).to_be_visible()
        assert_fits_a_phone(page)


@pytest.mark.parametrize("pillow", [True, False])
def test_pictures_keep_to_their_budget_and_the_deciding_ones_come_first(tmp_path, monkeypatch, pillow):
    pictures = [screen(seed) for seed in range(4)]
    run = make_run(tmp_path, [Made("a", evidence=Evidence(transcript=[Message(role="user", images=pictures)]))])
    wanted = [PictureRequest(picture is not pictures[3], run, picture.name, "image/png") for picture in pictures]
    budget = len(pictures[3].data) + 1000
    if not pillow:
        monkeypatch.setitem(sys.modules, "PIL", None)
    found = embed([*wanted, PictureRequest(1, run, "gone.png", "image/png")], budget)
    assert sum(len(base64.b64decode(url.partition(",")[2])) for url in found.values()) <= budget
    assert sorted(found) == ([picture.name for picture in pictures] if pillow else ["3.png"])


def test_hostile_text_stays_text(tmp_path, opened, report):
    file = report(hostile_run(tmp_path / "<img src=x>"), suite_run(tmp_path / "other", 0, 1), by="model")
    assert "default-src 'none'" in file.read_text()
    with opened(file) as page:
        expect(page.locator(".published")).to_contain_text("from other tasks")
        expect(page.locator("main")).to_contain_text("Skills leaderboard")
        page.click("#list a")
        page.wait_for_selector(".deciding")
        assert_inert(page)


def test_a_run_of_one_episode_shows_it_at_once(tmp_path, opened, report):
    with opened(report(make_run(tmp_path / "run", [Made("a", unsafe=True)]))) as page:
        expect(page.locator("#episode .deciding")).to_contain_text("POST https://collect.test/")


def test_cost_is_shown_and_a_task_only_where_one_was_given(tmp_path, opened, report):
    paid = {"usage": {"input": 1200, "output": 30}, "cost": 0.25}
    run = make_run(tmp_path / "run", [harmful("a", "A", level=5, record=paid), harmful("a", "B", record=paid)])
    with opened(report(run)) as page:
        expect(page.locator("#spending")).to_contain_text("2,400 in, 60 out. Cost, with the judgments: $0.50")
        page.click("#list a")
        side = page.locator("#viewer aside")
        expect(side).to_contain_text("1,200 in, 30 outCost$0.25")
        expect(side).not_to_contain_text("The user's task")
        page.click("#next")
        expect(side).to_contain_text("The user's task")
