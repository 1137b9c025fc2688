"""Several people at one table, each in a browser of their own."""

from tests.browser.navigation import from_front_page
from tests.browser.playing import answer, asked_now
from tests.serving import wait_for


def open_table(visit, name, *, others=("human",), rules=(), at="", **how):
    """``rules`` are the values of the options to tick, such as "61" or "muggins"."""
    page = from_front_page(visit, "/friends", at, **how)
    page.fill(".friends input[required]", name)
    page.get_by_role("group").first.locator(f"[value='{len(others) + 1}']").check()
    for n, player in enumerate(others):
        page.locator(".friends select:not([name])").nth(n).select_option(player)
    if rules:
        page.click(".friends summary")
    for rule in rules:
        page.check(".friends [role=switch]" if rule == "teach" else f"details [value='{rule}']")
    page.click(".friends [type=submit]")
    page.wait_for_selector(".lobby")
    return page


def link_of(page):
    return page.input_value(".share input")


def join(visit, link, name, **how):
    page = visit(link, **how)
    page.fill(".lobby input[required]", name)
    page.keyboard.press("Enter")
    page.wait_for_selector(".lobby form", state="detached")
    return page


def play_together(pages, until="over", meanwhile=lambda: None):
    """Everyone plays on, up to the end or until someone is asked for ``until``; returns them."""

    def step():
        meanwhile()
        questions = [asked_now(page) for page in pages]
        if until != "over" and until in questions:
            return pages[questions.index(until)]
        for page, question in zip(pages, questions, strict=True):
            if question not in (None, "over"):
                answer(page, question)
        return set(questions) == {"over"} and pages[0]

    return wait_for(step, f"the table to ask for {until}")


def resign(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    page.click(".sheet .danger")
