"""Reading the site in Chromium, on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browsing import phone


def test_from_the_home_page_to_a_clause_its_dispute_and_its_korean(page):
    page.goto("")
    page.get_by_role("link", name="May they take that joker?").click()
    expect(page.locator("h3", has_text="3.3 Freeing a joker")).to_be_in_viewport()
    page.locator('[id="3.3"] ~ .interpretation').first.get_by_role("link", name="Why?").click()
    expect(page.locator("h3", has_text="What does it take to free a joker")).to_be_in_viewport()
    page.locator("header").get_by_role("link", name="한국어").click()
    expect(page).to_have_url(re.compile("/ko/disputes/#joker_release$"))
    expect(page.locator("#joker_release")).to_contain_text("조커")


def test_the_menu_leads_to_the_players_pages(page):
    page.goto("ko/")
    page.locator(".md-header [for=__drawer]").click()
    page.locator(".md-nav--primary").get_by_role("link", name="용어").click()
    expect(page.get_by_role("img", name="검정 7, 빨강 7, 파랑 7")).to_be_visible()


def test_the_language_switch_keeps_the_place_scrolled_to(page):
    def switch_at(place, below):
        heading, was = page.locator(f'[id="{place}"]'), page.locator("html").get_attribute("lang")
        heading.evaluate("(one, below) => scrollBy(0, one.getBoundingClientRect().top - 60 + below)", below)
        page.locator(".other-language").click()
        expect(page.locator("html")).not_to_have_attribute("lang", was)
        expect(heading).to_be_in_viewport()
        assert page.url.endswith(f"#{place}")
        page.wait_for_load_state()

    page.goto("rules/#4.1")
    switch_at("4.3", -200)  # The address is out of date, and the heading is in mid-screen.
    switch_at("3.3", 200)  # The heading has gone off the top.
    page.goto("glossary/")
    switch_at("pool", 0)  # The two languages sort their terms differently.


def test_a_game_begins_with_the_deal_counts_only_its_moves_and_keeps_the_focus(page):
    page.goto("")
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("link", name="follow a whole game").click()
    shown, forward = page.locator(".game > figure:visible"), page.get_by_role("button", name="Next")
    expect(shown).to_have_count(1)
    expect(shown).to_contain_text("The deal: each player has 14 tiles, and Player 1 starts")
    forward.click()
    expect(shown).to_contain_text("Refused attempt: The blue run")
    expect(shown).to_contain_text("The opening is worth 21, and needs 30.")
    forward.click()
    expect(shown).to_contain_text("Move 1: The black run opens")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "1 / 9")
    expect(page).to_have_url(re.compile("#game-going-out/2$"))

    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    forward.tap()
    caption, controls = (
        one.bounding_box() for one in (shown.locator("figcaption"), page.locator(".stepper"))
    )
    assert caption["y"] >= controls["y"] + controls["height"]
    expect(page.locator(".md-top")).to_have_css("display", "none")  # It would cover the slider.

    page.evaluate("location.hash = 'game-going-out/9'")
    expect(shown).to_have_id("game-going-out/9")
    for name, text in (("Next", "Player 1 wins"), ("Back", "The deal")):
        button = page.get_by_role("button", name=name, exact=True)
        button.press("Enter")
        page.keyboard.press("Enter")
        expect(shown).to_contain_text(text)
        expect(button).to_be_disabled()
        expect(button).to_be_focused()
        page.get_by_role("slider").fill("1")


SMALL_TEXT = """(article) => [...article.querySelectorAll("*")]
  .filter((one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
  .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 12)
  .map((one) => one.outerHTML.slice(0, 100))"""
BROKEN_WORDS = """(article) => [...article.querySelectorAll(":is(a, p, li):lang(ko)")]
  .filter((one) => getComputedStyle(one).wordBreak !== "keep-all")
  .map((one) => one.outerHTML.slice(0, 100))"""
PAGES = (
    "play/",
    "questions/",
    "rules/",
    "disputes/",
    "card/",
    "tournament-and-boxed/",
    "glossary/",
    "suite/5.2/",
)


@pytest.mark.parametrize("language", ["", "ko/"])
def test_nothing_is_wider_than_a_phone_too_small_to_read_or_broken_in_a_word(page, language):
    for name in PAGES:
        page.goto(language + name)
        assert page.locator("article").evaluate("one => one.scrollWidth - one.clientWidth") <= 16, name
        assert page.locator("article").evaluate(SMALL_TEXT)[:3] == [], name
        assert page.locator("article").evaluate(BROKEN_WORDS)[:3] == [], name


@pytest.mark.parametrize("language", ["", "ko/"])
def test_the_card_prints_on_one_page(page, language):
    page.goto(language + "card/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper


def test_hidden_examples_stay_hidden_in_the_other_language(page):
    page.goto("rules/")
    page.get_by_label("Show the examples").uncheck()
    page.locator(".other-language").click()
    switch, example = page.get_by_label("예시 함께 보기"), page.locator("#run-of-three")
    expect(switch).not_to_be_checked()
    expect(example).to_be_hidden()
    switch.check()
    page.reload()
    expect(example).to_be_visible()


def test_back_to_top_is_a_small_button_in_the_bottom_corner(page):
    page.goto("rules/")
    page.evaluate("scrollTo(0, 5000)")
    page.wait_for_function("scrollBy(0, -5) || !document.querySelector('.md-top').hidden")  # On the way up.
    button = page.get_by_role("button", name="Back to top")
    box = button.bounding_box()
    assert box["x"] > 300 and box["y"] > 550 and 40 <= box["width"] <= 50
    button.tap()
    expect(page.locator("h1")).to_be_in_viewport()


BROKEN_NAMES = """(article) => [...article.querySelectorAll("table code")].flatMap((code) => {
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text; (text = texts.nextNode()); ) {
    for (const word of text.data.matchAll(/(?<!\\S)\\S{2,40}(?!\\S)/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
})"""


@pytest.mark.parametrize("name", ["commands/", "profiles/", "ko/adapters/"])
def test_a_table_in_the_manual_keeps_each_name_on_one_line(page, name):
    page.goto(name)
    assert page.locator("table code").count() > 20
    assert page.locator("article").evaluate(BROKEN_NAMES) == []


#: Each kind of token in code with less contrast than WCAG's 4.5. A canvas blends translucent colours.
FAINT_CODE = """(article) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const tokens = [...article.querySelectorAll("code, code span")];
  return [...new Map(tokens.map((token) => [token.className, token]))].flatMap(([kind, token]) => {
    const layers = [document.body, token.closest("code"), token];
    const behind = layers.map((layer) => getComputedStyle(layer).backgroundColor);
    const ratio = luminance(...behind, getComputedStyle(token).color) / luminance(...behind);
    return Math.max(ratio, 1 / ratio) < 4.5 ? [[kind, ratio]] : [];
  });
}"""


@pytest.mark.parametrize(("theme", "scheme"), [("light", "default"), ("dark", "slate")])
def test_code_has_enough_contrast(browser, address, theme, scheme):
    with phone(browser, address, color_scheme=theme) as context:
        page = context.new_page()
        for name in ("tutorial/", "ci/"):
            page.goto(name)
            expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
            assert page.locator("article").evaluate(FAINT_CODE) == [], name
