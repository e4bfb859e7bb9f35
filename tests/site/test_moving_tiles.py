"""Editing a position in Chromium, by touch, mouse and keyboard."""

import time

import pytest
from playwright.sync_api import expect

OPEN = """(query) => {
  document.querySelector("#verdict").replaceChildren();
  history.replaceState(null, "", `?${query}`);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}"""
TURN = "ask=turn&opened=yes&table=R4+J+R6&rack=R5+K9+B9&after=R4+J+R6"
NOT_YET = "Now play the turn. No tile has moved yet."


class Board:
    def __init__(self, page):
        self.page, self.headline = page, page.locator("#verdict .headline")
        self.screen = page.context.new_cdp_session(page)

    def open(self, query):
        """As if by Back, which is quicker than loading the page again."""
        self.page.evaluate(OPEN, query)

    def button(self, name, within):
        part = within if within.startswith(".") else f".tray[data-field={within}]"
        return self.page.locator(part).get_by_role("button", name=name, exact=True)

    def tap(self, within, *names):
        for name in names:
            self.button(name, within).tap()

    def touch(self, kind, *points, **more):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})

    def hold(self, where):
        self.touch("touchStart", where)
        expect(self.page.locator(".tile.ready")).to_have_count(1)

    def swipe(self, start, right, down):
        """In a tenth of a second by the events' own times, however busy the machine is."""
        began = time.time()
        self.touch("touchStart", start, timestamp=began)
        for part in range(1, 6):
            where = {"x": start["x"] + right * part / 5, "y": start["y"] + down * part / 5}
            self.touch("touchMove", where, timestamp=began + part / 50)
        self.touch("touchEnd", timestamp=began + 0.2)  # After a rest, so that the page does not glide on.
        self.page.wait_for_timeout(200)  # The next touch must come after that time.

    def text(self, field):
        return self.page.locator(f"#field-{field}")

    def holds(self, **texts):
        for field, text in texts.items():
            expect(self.text(field)).to_have_value(text)


def point(locator, share=0.5):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] * share, "y": box["y"] + box["height"] / 2}


@pytest.fixture
def board(page, address):
    if not page.url.startswith(f"{address}try/"):
        page.goto("try/")
    return Board(page)


def test_a_turn_is_played_by_taps_undone_and_started_over(board):
    board.open(TURN)
    board.tap("rack", "red 5")
    board.tap("after", "In front of joker, set 1", "joker, set 1")
    board.tap("rack", "Put on the rack")
    board.holds(after="R4 R5 R6", rack="R5 K9 B9")
    expect(board.page.locator("#verdict")).to_contain_text("3.3 Freeing a joker")
    expect(board.headline).to_have_text("Not allowed")

    board.tap("rack", "joker, taken from the table")
    board.tap("after", "New set")
    for tile in ("black 9", "blue 9"):
        board.tap("rack", tile)
        board.tap("after", "Put at the end of set 2")
    board.holds(after="R4 R5 R6 | J K9 B9")
    expect(board.headline).to_have_text("Allowed")

    board.tap("rack", "red 5, played")  # It cannot be played twice.
    expect(board.page.locator(".tray.target")).to_have_count(0)
    board.tap("after", "black 9, set 2")
    board.tap(".holding", "Split here")
    board.holds(after="R4 R5 R6 | J | K9 B9")
    board.tap(".history", "Start the turn over")
    board.holds(after="R4 J R6")
    board.tap(".history", "Undo", "Undo", "Undo")
    board.holds(after="R4 R5 R6 | J K9")


def test_tiles_are_dragged_by_a_finger_and_by_a_mouse(board, page):
    board.open(TURN)
    expect(page.locator("#verdict")).to_have_text(NOT_YET)
    board.text("rack").evaluate("one => one.scrollIntoView({block: 'center'})")
    start, end = point(board.button("red 5", "rack")), point(board.button("red 4, set 1", "after"), 0.8)
    scrolled = page.evaluate("scrollY")
    board.hold(start)
    board.touch("touchMove", end)
    board.touch("touchEnd")
    board.holds(after="R4 R5 J R6")
    assert page.evaluate("scrollY") == scrolled

    joker = board.button("joker, set 1", "after")
    joker.drag_to(page.locator(".history"))  # Dropped on nothing.
    board.holds(after="R4 R5 J R6")
    joker.drag_to(board.button("New set", "after"))
    board.holds(after="R4 R5 R6 | J")
    expect(page.locator(".keyboard")).to_be_hidden()


def test_a_swipe_from_a_tile_scrolls_the_page_and_moves_nothing(board, page):
    board.open(TURN)
    expect(page.locator("#verdict")).to_have_text(NOT_YET)
    tile = board.button("red 4, set 1", "after")
    tile.evaluate("one => one.scrollIntoView({block: 'center'})")
    board.swipe(point(tile), 120, 0)
    for down in (-100, 100):
        scrolled = page.evaluate("scrollY")
        board.swipe(point(tile), 10, down)
        page.wait_for_function("([from, by]) => (from - scrollY) / by > 0.1", arg=[scrolled, down])
    board.holds(after="R4 J R6")
    expect(page.locator(".tile:is(.ready, .lifted, [aria-pressed]), .dragged")).to_have_count(0)


def test_the_tiles_of_a_refusal_are_ringed_until_the_turn_changes(board, page):
    board.open("ask=turn&table=R1+R2+R3&rack=K10+B10+O10+R4&after=K10+B10+O10+|+R1+R2+R3+R4")
    expect(page.locator(".tray .at-fault")).to_have_text(["4"])
    expect(page.locator("#verdict .rk-wrong")).to_have_text(["4"])
    board.tap("after", "red 4, set 2")
    expect(page.locator(".tray .at-fault")).to_have_text(["4"])
    board.tap("rack", "Put on the rack")
    expect(board.headline).to_have_text("Opens")
    expect(page.locator(".at-fault, .rk-wrong")).to_have_count(0)

    board.open("ask=turn&opened=yes&table=R1+R2+R3+|+K1+B1+R1&rack=R4&after=R2+R3+R4+|+K1+B1+R1")
    expect(page.locator("#verdict .rk-set:has(.rk-wrong)")).to_have_accessible_name(
        "red 1 (at fault), red 2, red 3"
    )


def test_the_page_scrolls_while_a_dragged_tile_rests_at_the_screens_edge(board, page):
    table = " | ".join(f"K{number} R{number} B{number} O{number}" for number in range(1, 13))
    board.open(f"ask=turn&rack=J&table={table}&after={table}")
    expect(page.locator("#verdict")).to_have_text(NOT_YET)
    joker, last = board.button("joker", "rack"), board.button("New set", "after")
    joker.evaluate("one => one.scrollIntoView({block: 'center'})")
    expect(last).not_to_be_in_viewport()
    board.hold(point(joker))
    board.touch("touchMove", {"x": 100, "y": page.viewport_size["height"] - 1})
    page.wait_for_function(
        "one => one.getBoundingClientRect().bottom < innerHeight", arg=last.element_handle()
    )
    board.touch("touchMove", {"x": 100, "y": 300})
    expect(page.locator(".dragged")).to_have_css("translate", "100px 300px")
    last.evaluate("one => one.scrollIntoView({block: 'center'})")  # A slow machine has scrolled past it.
    board.touch("touchMove", point(last))
    expect(last).to_contain_class("caret")
    board.touch("touchEnd")
    board.holds(after=f"{table} | J")


def test_a_turn_is_played_by_keyboard_and_spoken(board, page):
    board.open(TURN)
    board.button("red 5", "rack").press("Enter")
    expect(page.locator(".said")).to_have_text("You hold red 5. Choose its place.")
    for key in ("Tab", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(board.button("red 5, set 1", "after")).to_be_focused()
    for key in ("ArrowRight", "Space", "End", "Enter", "Home", "Enter", "Escape", "Delete"):
        page.keyboard.press(key)
    board.holds(after="R5 R6 | J")
    expect(page.locator(".said")).to_have_text("Removed red 4.")


def test_a_tile_is_added_at_any_place_and_the_turn_starts_from_the_table(board):
    board.open("ask=turn&table=R2+R3+R4&after=R2+R3+R4")
    board.tap("table", "red 2, set 1")
    board.tap(".holding", "Add in front")
    board.tap(".keyboard", "red", "red 1")
    board.holds(table="R1 R2 R3 R4", after="R1 R2 R3 R4")
    board.tap("table", "In front of red 4, set 1")
    board.tap(".keyboard", "New set", "joker", "red 9", "Delete")
    board.holds(table="R1 R2 R3 | J R4", after="R1 R2 R3 | J R4")


def test_the_keys_are_large_on_the_screen_and_stay_under_the_finger(board, page):
    board.open("ask=turn")
    board.tap("after", "Tap here to add tiles")
    board.tap(".keyboard", "black")
    keys = page.locator(".keyboard button:visible")
    boxes = keys.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert max(box["bottom"] for box in boxes) <= page.viewport_size["height"]
    points = [point(board.button(f"black {number}", ".keyboard")) for number in range(1, 14)]
    for where in (*points, points[0], points[0]):
        page.touchscreen.tap(**where)
    expect(page.locator("#verdict")).to_contain_text("the box has only two")  # A long line, for the bar.
    page.touchscreen.tap(**points[1])
    board.holds(after="K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1 K1 K2")
    bar, caret = (page.locator(one).bounding_box() for one in ("#glance", ".caret"))
    assert caret["y"] + caret["height"] <= bar["y"] and bar["y"] + bar["height"] <= boxes[0]["top"]


def test_back_and_another_language_keep_the_form_and_its_verdict_together(board, page):
    board.open(f"{TURN}+K9")
    expect(board.headline).to_have_text("Not allowed")
    steps = page.evaluate("history.length")
    page.locator("#glance").tap()
    expect(board.headline).to_be_in_viewport()
    assert page.evaluate("history.length") == steps
    page.get_by_role("radio", name="Judge a set").check()
    board.text("tiles").fill("K1 K2 K3")
    page.get_by_role("link", name="한국어").click()
    for language in ("ko", "en"):
        expect(page.locator("html")).to_have_attribute("lang", language)
        board.holds(tiles="K1 K2 K3", table="R4 J R6", rack="R5 K9 B9", after="R4 J R6 K9")
        expect(page.locator("[name=opened]")).to_be_checked()
        if language == "ko":
            page.go_back()

    board.open(f"{TURN}+K9")
    page.evaluate("location.hash = 'try-a-position'")  # Any link within the page does add one.
    board.text("after").fill("R4 R5 R6 | K9 B9 J")
    expect(board.headline).to_have_text("Allowed")
    page.go_back()
    expect(board.headline).to_have_text("Not allowed")
    board.holds(after="R4 J R6 K9")


def test_typed_text_is_read_by_the_reference_engine_and_never_lost(board, page):
    board.open("ask=turn&opened=yes&table=K1+K2+K3")
    expect(page.locator("#verdict")).to_have_text("Add some tiles to “Table after the turn”.")
    board.text("after").fill("black 1, 2k, 검정3\nr5 blue 5 *")
    expect(board.headline).to_have_text("Allowed")
    board.tap("after", "joker, set 2", "In front of black 1, set 1")
    board.holds(after="J K1 K2 K3 | R5 B5")
    board.tap(".history", "Undo")
    board.holds(after="black 1, 2k, 검정3\nr5 blue 5 *")
    board.text("after").fill("K1 K2 K33")
    expect(page.locator(".tray[data-field=after]")).to_have_attribute("inert", "")


def test_the_trays_draw_whatever_the_commands_and_files_may_hold(board, page):
    board.open("ask=best&rack=J")
    tiles = page.locator(".tray[data-field=table] :is(.tile, .set > .slot)")
    for number, text in {
        5: "5R 5K 5B / 5O 5K J",
        6: "red 6 black 6 blue 6; 6 yellow 6 black joker",
        7: "빨강7 검정7 파랑7 | 노랑 7, 검정 7, 조커",
    }.items():
        board.text("table").fill(text)
        expect(tiles).to_have_text([*[str(number)] * 3, "+", *[str(number)] * 2, "J", "+"])
        expect(board.button(f"orange {number}, set 2", "table")).to_be_enabled()


def test_bad_input_gets_a_message_and_stays_text(board, page):
    board.open("ask=nonsense&profile=none&run_order=x&after=<img>")
    expect(page.locator("#verdict")).to_contain_text("<img> in “Table after the turn” is not a tile")
    assert page.locator("#playground img").count() == 0
    page.get_by_role("radio", name="Best play").check()
    page.get_by_label("Rack", exact=True).fill("r6, r7, r8, j, y2")
    expect(page.locator("#verdict .headline")).to_have_text("At best 4 tiles")


def test_no_reading_is_cut_short(board, page):
    board.open(TURN)
    page.get_by_text("Interpretations", exact=True).click()
    label = page.locator(".reading label", has_text="from the rack or the table")
    assert label.evaluate("one => one.scrollWidth <= one.clientWidth && one.offsetWidth < innerWidth")
