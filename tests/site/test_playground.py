"""The playground's verdicts in Chromium, and the worker that gives them."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browsing import phone


def test_an_example_is_tried_changed_and_shared(page):
    page.goto("rules/")
    page.locator("#joker-pulled-from-end-of-run").get_by_role("link", name="Try it").click()
    verdict, headline = page.locator("#verdict"), page.locator("#verdict .headline")
    expect(headline).to_have_text("Not allowed")
    expect(verdict).to_contain_text("3.3 Freeing a joker on the table")
    page.get_by_role("radio", name="Boxed").check()
    expect(headline).to_have_text("Allowed")

    page.get_by_role("radio", name="Judge a set").check()
    page.locator(".tray:visible").click()
    for key in ("red", "red 12", "red 13", "black", "black 1", "Delete", "joker"):
        page.locator(".keyboard").get_by_role("button", name=key, exact=True).click()
    expect(page.get_by_role("textbox", name="The set")).to_have_value("R12 R13 J")
    expect(verdict).to_contain_text("would go on past 13")
    page.get_by_text("Interpretations", exact=True).click()
    page.get_by_role("radio", name="may lie in any order").check()
    expect(headline).to_have_text("A set, worth 36")

    page.get_by_role("link", name="한국어").click()
    expect(page).to_have_url(
        re.compile(r"/ko/try/\?ask=set&tiles=R12\+R13\+J&.*&profile=boxed&run_order=any")
    )
    expect(headline).to_have_text("36점짜리 세트")


@pytest.fixture
def with_worker(browser, address):
    """Gives a new page whose worker is this script."""
    with phone(browser, address) as context:

        def with_worker(body):
            context.route("**/worker.js", lambda to: to.fulfill(body=body, content_type="text/javascript"))
            return context.new_page()

        yield with_worker


def test_a_referee_that_cannot_load_says_so(with_worker):
    page = with_worker("onmessage = () => postMessage({error: 'x'})")
    page.goto("try/")
    expect(page.locator("#verdict")).to_contain_text("could not be run")


def test_a_search_that_takes_too_long_is_given_up(with_worker):
    page = with_worker("onmessage = ({data}) => data.form ? console.log('asked') : postMessage({})")
    page.clock.install()
    with page.expect_console_message(lambda message: message.text == "asked"):
        page.goto("try/")
    page.clock.fast_forward("00:30")
    expect(page.locator("#verdict")).to_contain_text("takes too long")
