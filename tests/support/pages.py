"""What the browser tests of every kind of page share."""

LAPTOP = {"width": 1366, "height": 650}
PHONE = {"width": 360, "height": 700}


def assert_inert(page, part="#viewer", times=3):
    """`HOSTILE` is shown at least so many `times` in that `part`, with everything unfolded, and did nothing."""
    while closed := page.query_selector("details:not([open])"):
        closed.evaluate("node => new Promise(done => { node.addEventListener('toggle', done); node.open = true })")
    assert page.evaluate("window.ran") is None
    assert page.locator("img, main script, dialog script").count() == 0
    text = page.inner_text(part)
    assert text.count("<script>window.ran=1</script>") >= times
    assert not set(text + page.inner_text("main")) & set("\x1b\x07\x9b\u202e")


def assert_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    cut_off = "all => all.filter(e => e.checkVisibility() && e.scrollWidth > e.clientWidth).map(e => e.innerText)"
    assert page.eval_on_selector_all("#viewer-body, .scroll, .grid td, .stacked td", cut_off) == []
    page.set_viewport_size(LAPTOP)
