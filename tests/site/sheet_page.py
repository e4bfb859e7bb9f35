"""What the tests of the score sheet do on its page."""

from urllib.parse import urlencode

from playwright.sync_api import expect

NEXT = "Next player"
GAME = ["out", "2 3", "5 J", "unopened"]
FOLLOW = """(to) => {
  history.replaceState(null, "", to);
  dispatchEvent(new Event("hashchange"));
}"""


def fresh_sheet(page, address):
    """The page, on a device that has stored nothing."""
    if not page.url.startswith(f"{address}score/"):
        page.goto("score/")
    page.locator("[name=entry][value=tiles]").dispatch_event("change")  # The first keypad.
    page.evaluate("localStorage.clear()")
    return page


def link(*games, names="ABCD", rules="tournament", **more):
    """A link with no identity, as release 1.2.0 wrote them."""
    cells = [(f"g{number}", cell) for number, game in enumerate(games, start=1) for cell in game]
    return "#" + urlencode([("v", 1), *more.items(), *(("name", n) for n in names), *cells, ("rules", rules)])


def follow(page, *games, **sheet):
    visit(page, link(*games, **sheet))


def visit(page, address):
    """Go to a link without loading the page again."""
    page.evaluate(FOLLOW, address)
    settle(page)


def settle(page):
    expect(page.locator("#scores")).to_have_attribute("aria-busy", "false")


def tap(page, *names):
    """Without the wait that tells a second tap from a double tap."""
    for name in names:
        page.evaluate("document.body.classList.remove('after-tap')")
        page.locator("#score-sheet-form").get_by_role("button", name=name, exact=True).first.tap()


def enter(page, *cells, button="Add a game"):
    tap(page, button)
    for cell in cells:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(cell)
        page.keyboard.press("Enter")


def with_minus(texts):
    return [text.replace("-", "\N{MINUS SIGN}") for text in texts]


def expect_scores(page, *scores):
    expect(page.locator("#scores td b")).to_have_text(with_minus(scores))


def expect_standings(page, *lines):
    expect(page.locator(".standings li")).to_have_text(with_minus(lines))
