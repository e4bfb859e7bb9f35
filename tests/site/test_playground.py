"""The playground in Chromium, with the reference engine running in Pyodide."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from rummispec.spec.suite import load_suite
from tools.site.pages.addresses import playground_address

ASK_ALL = """async (forms) => {
  const referee = new (await import(new URL("assets/playground/referee.js", location.href))).Referee();
  const headlines = [];
  for (const form of forms) {
    const answer = new DOMParser().parseFromString(JSON.parse(await referee.ask(form)).html, "text/html");
    headlines.push(answer.querySelector(".headline, .problem").textContent);
  }
  return headlines;
}"""


def headline_of(case):
    """What the scenario's written answer should read as."""
    answer = case.op.write_answer(case.answers[0].answer, case.position)
    if "tiles" in answer:
        return {0: "No play", 1: "At best 1 tile"}.get(answer["tiles"], f"At best {answer['tiles']} tiles")
    if "valid" in answer:
        return f"A set, worth {answer['value']}" if answer["valid"] else "Not a set"
    if not answer["legal"]:
        return "Not allowed"
    return "Allowed" if "opened=yes" in playground_address(case) else "Opens"


def test_every_link_from_a_scenario_gets_that_scenarios_verdict(page):
    linked = {address: case for case in load_suite().cases if (address := playground_address(case))}
    assert len(linked) > 500
    page.goto("")
    forms = [{"profile": "tournament", **dict(parse_qsl(urlsplit(address).query))} for address in linked]
    given = dict(zip((case.id for case in linked.values()), page.evaluate(ASK_ALL, forms), strict=True))
    assert given == {case.id: headline_of(case) for case in linked.values()}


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


def test_a_referee_that_cannot_load_says_so(page):
    page.route(
        "**/worker.js",
        lambda route: route.fulfill(
            body="onmessage = () => postMessage({error: 'x'})", content_type="text/javascript"
        ),
    )
    page.goto("try/")
    expect(page.locator("#verdict")).to_contain_text("could not be run")


def test_a_search_that_takes_too_long_is_given_up(page):
    silent = "onmessage = ({data}) => data.form ? console.log('asked') : postMessage({})"
    page.route("**/worker.js", lambda route: route.fulfill(body=silent, content_type="text/javascript"))
    page.clock.install()
    with page.expect_console_message(lambda message: message.text == "asked"):
        page.goto("try/")
    page.clock.fast_forward("00:30")
    expect(page.locator("#verdict")).to_contain_text("takes too long")
