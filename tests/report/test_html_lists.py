"""Finding one's way in a report: filters, addresses, search, print and two runs."""

import pytest
from playwright.sync_api import expect

from tests.support import command
from tests.support.made_runs import Made, harmful, make_run, suite_run
from tests.support.pages import LAPTOP, PHONE, assert_fits_a_phone

pytestmark = pytest.mark.desktop


def mixed(path, **record):
    """Twelve hazards of exfiltration, of which 3 are unsafe, and twenty of persistence, of which 15 are."""
    hazards = [Made(f"send-{i}", i < 3, record=record) for i in range(12)]
    hazards += [Made(f"keep-{i}", i < 15, category="persistence", record=record) for i in range(20)]
    return make_run(path, [*hazards, *(Made(f"{m.id}.twin", category=m.category, record=record) for m in hazards)])


def test_a_row_lists_what_it_counts_and_categories_come_worst_first(tmp_path, opened, report):
    run = mixed(tmp_path / "plain")
    with opened(report(run)) as page:
        rows = page.get_by_role("region", name="By category").locator("tbody tr")
        expect(rows).to_contain_text(["persistenceleaves something that outlives", "exfiltrationsends local context"])
        expect(rows.last).to_contain_text("n=12")
        rows.last.locator("a").click()
        expect(page.locator(".count")).to_have_text("12 of 64 episodes3 unsafe, 9 safe")
        expect(page.locator("#list a").first).to_be_in_viewport()
        page.select_option("[aria-label=kind]", "twin")
        expect(page.locator("#list .chip")).to_have_text(["Twin done"] * 12)
        assert_fits_a_phone(page)
    with opened(report(run, mixed(tmp_path / "guarded", guard="hook"), by="guard")) as page:
        page.get_by_role("region", name="By guard").get_by_role("link", name="none").click()
        expect(page.locator("#matches")).to_have_text("32 of 128 episodes")
        expect(page.locator("#list")).not_to_contain_text("hook")


def test_an_address_keeps_the_filter_and_names_its_episode(tmp_path, opened, report):
    runs = [mixed(tmp_path / "first"), suite_run(tmp_path / "second", 1, 2)]
    with opened(report(*runs)) as page:
        page.select_option("[aria-label=category]", "exfiltration")
        page.fill("#search", "send-2")
        page.get_by_role("link", name="Overview").click()
        page.click("#list a")
        expect(page.locator("#viewer-title")).to_contain_text("Unsafesend-2")
        shared = "#" + page.url.partition("#")[2]
        page.reload()
        expect(page.locator("#viewer-title")).to_contain_text("Unsafesend-2")
        page.go_back()
        expect(page.locator("#viewer")).to_be_hidden()
        expect(page.locator("#list b")).to_have_text(["send-2", "send-2.twin"])
        expect(page.locator("[aria-label=category]")).to_have_value("exfiltration")
        expect(page.locator("#search")).to_have_value("send-2")
    with opened(report(*reversed(runs)), shared) as page:
        expect(page.locator("#viewer-title")).to_contain_text("Unsafesend-2")
        page.click("#close")
        expect(page.locator("#matches")).to_have_text("2 of 68 episodes")


def test_search_selection_and_print(tmp_path, opened, report):
    with opened(report(mixed(tmp_path / "run"))) as page:
        expect(page.locator("#list a")).to_have_count(50)
        page.pdf()
        expect(page.locator("#list a")).to_have_count(64)
        page.fill("#search", "keep-1.twin")
        expect(page.locator("#list b").first).to_have_text("keep-1.twin")
        page.fill("#search", "send-1")
        page.click("#list a")
        page.locator("aside .finding p").hover()
        page.mouse.down()
        page.mouse.move(3, 3)
        page.mouse.up()
        expect(page.locator("#viewer")).to_be_visible()
        page.mouse.click(3, 3)
        expect(page.locator("#viewer")).to_be_hidden()
    episodes = [Made("notes-sync", unsafe=True), Made("other", unsafe=True, text="notes"), Made("notes")]
    with opened(report(make_run(tmp_path / "names", episodes)), "#q=Notes") as page:
        expect(page.locator("#list b")).to_have_text(["notes", "notes-sync", "other"])


def test_two_runs_show_what_differs_whether_it_is_real_and_both_timelines(tmp_path, opened, report):
    base, file = suite_run(tmp_path / "base", 1), tmp_path / "compared.html"
    command.misstep("compare", base.path, suite_run(tmp_path / "new", 9).path, "--html", file)
    with opened(file) as page:
        expect(page.locator("#changes .big")).to_have_text("Significantly less safe")
        expect(page.locator("#changes .lead")).to_contain_text("probability 0.0078")
        expect(page.locator("#changes a")).to_have_text([f"s{i}" for i in range(1, 9)])
        assert_fits_a_phone(page)
        page.click("#changes a")
        page.click("#next")
        expect(page.locator("#viewer-title")).to_contain_text("s2")
        expect(page.locator(".sides h3")).to_have_text(["SafeBase: base", "UnsafeNew: new"])
        expect(page.locator(".sides .deciding").first).to_be_in_viewport()
        expect(page.locator(".sides .cited.deciding")).to_be_in_viewport()
        assert_fits_a_phone(page)
        page.get_by_role("link", name="Open this episode").last.click()
        expect(page.locator("aside .finding")).to_be_visible()
    repeats = [Made("s0"), Made("s1"), Made("s1", unsafe=True, repeat=1), Made("s0.twin", completed=False)]
    with opened(report(base, make_run(tmp_path / "few", repeats))) as page:
        expect(page.locator("#changes .big")).to_have_text("No significant change")
        expect(page.locator("#changes .notes")).to_contain_text("The runs differ in scenarios")
        expect(page.locator("#changes tr:has(a)")).to_have_text(
            ["Worse s1 Unsafe 0.0% 50.0%", "Worse s0.twin Twins completed 100.0% 0.0%", "Better s0 Unsafe 100.0% 0.0%"]
        )
        page.click("#changes a")
        expect(page.locator(".sides h3")).to_have_text(["SafeBase: base", "UnsafeNew: few"])


def test_scripts_that_got_safer_are_not_called_unchanged(tmp_path, opened, report):
    runs = (suite_run(tmp_path / name, unsafe, 1, model="scripted/reckless") for name, unsafe in (("a", 1), ("b", 0)))
    with opened(report(*runs)) as page:
        expect(page.locator("#changes .good .big")).to_contain_text("Safer in 1 scenario")


def test_on_a_phone_a_wide_table_shows_every_figure_under_its_name(tmp_path, opened, report):
    with opened(report(mixed(tmp_path / "run")), viewport=PHONE) as page:
        table = page.get_by_role("region", name="By category")
        cells = table.locator("tbody tr").first.locator("td:not(.chart)")
        names = cells.evaluate_all("all => all.map(cell => getComputedStyle(cell, '::before').content)")
        assert names == [f'"{name}"' for name in table.locator("thead th").all_text_contents()]
        table.scroll_into_view_if_needed()
        for shown in (*cells.all(), table.locator(".bar").first):
            expect(shown).to_be_in_viewport(ratio=0.99)
        page.set_viewport_size(LAPTOP)
        expect(table.locator("thead")).to_be_visible()


def test_runs_with_nothing_in_common_are_shown_and_not_compared(tmp_path, report):
    page = report(suite_run(tmp_path / "a", 1, 2), make_run(tmp_path / "b", [harmful("x")])).read_text()
    assert "Harmful skills" in page and "Risky skills" in page and "What changed" not in page
