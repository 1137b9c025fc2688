"""What the router and the sheets do on every page: styles, Back and double taps."""

from playwright.sync_api import expect

from tests.browser.playing import asked

STYLE_OF_EVERYTHING = """() => [...document.querySelectorAll("main *")].map((element) => {
    const style = getComputedStyle(element);
    return [style.display, style.position, style.width, style.height, style.padding, style.color];
})"""
ENABLED = """() => [...document.styleSheets]
    .filter((sheet) => matchMedia(sheet.media.mediaText).matches)
    .map((sheet) => sheet.href)"""


def by_menu(page, path):
    page.get_by_role("button", name="Menu").click()
    page.click(f".menu a[href='{path}']")
    page.wait_for_url(f"**{path}")


def tap_twice(page, target):
    """As on a touch screen that reports each tap as a first one."""
    target.hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()


def test_a_page_looks_the_same_whichever_pages_came_before(visit):
    page = visit("/friends")
    page.wait_for_selector(".friends")
    alone = page.evaluate(ENABLED), page.evaluate(STYLE_OF_EVERYTHING)
    for path in ("/kitchen", "/learn"):
        title = page.text_content("h1")
        by_menu(page, path)
        expect(page.locator("h1")).not_to_have_text(title)
        assert page.evaluate(ENABLED) != alone[0]
    by_menu(page, "/friends")
    page.wait_for_selector(".friends")
    assert (page.evaluate(ENABLED), page.evaluate(STYLE_OF_EVERYTHING)) == alone


def test_back_closes_a_sheet_and_a_closed_sheet_takes_no_extra_back(visit):
    page = visit("/")
    page.click("a[href='/friends']")
    page.fill(".friends input[required]", "Ana")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    expect(page.locator(".sheet h2")).to_have_text(["Settings"])
    page.go_back()
    expect(page.locator(".sheet")).to_have_count(0)
    assert page.url.endswith("/friends")

    page.get_by_role("button", name="Menu").click()
    page.keyboard.press("Escape")
    by_menu(page, "/review")
    expect(page.locator("h1")).to_have_text("Review a game")
    page.go_back()
    page.wait_for_selector(".friends")
    page.go_forward()
    expect(page.locator("h1")).to_have_text("Review a game")
    page.go_back()
    page.wait_for_selector(".friends")

    # A new language reloads the page with the sheet open.
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Italiano").click()
    expect(page.locator("h1")).to_have_text("Gioca con gli amici")
    page.go_back()
    page.wait_for_selector(".home")


def test_a_second_tap_neither_closes_a_new_sheet_nor_falls_through_nor_opens_another(api_table):
    page = api_table("Ana", "club").visit(1)
    asked(page)
    # With the clock stopped, the taps are as close together on a slow machine as on a fast one.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.evaluate("document.querySelector('main').onclick = () => taps++; window.taps = 0")
    tap_twice(page, page.get_by_role("button", name="Menu"))
    assert page.locator(".sheet[open]").count() == 1
    page.clock.run_for(400)
    tap_twice(page, page.get_by_role("button", name="Close"))
    assert (page.locator(".sheet[open]").count(), page.evaluate("taps")) == (0, 1)

    page.clock.resume()
    held = []
    page.route("**/api/school/guides", lambda route: held.append(route))
    for _ in range(2):
        page.get_by_role("button", name="Rules and scoring").click()
    while held:
        with page.expect_request_finished(lambda request: request.url.endswith("/guides")):
            held.pop().continue_()
    page.wait_for_selector(".sheet")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator(".sheet").count() == 1
