"""A scenario as a card: brief beside its clause, and in full on its own page."""

import json
from collections.abc import Iterator
from itertools import takewhile
from textwrap import dedent

from rummiref import TOURNAMENT
from rummispec.render.markup import Content, Html, html, joined, tag
from rummispec.spec.options import with_values
from rummispec.spec.scenarios import Case, Scenario
from rummispec.spec.suite import load_suite
from rummispec.wording import literal

from ..drawing.scenes import scene
from ..drawing.voice import Voice
from .addresses import playground_address, scenario_address
from .profiles import sentence_case


def brief_card(scenario: Scenario, voice: Voice, anchored: bool = False) -> Html:
    case = scenario.cases[0]
    links = [_try_link(case, voice), voice.link(scenario_address(scenario), voice("details"))]
    return tag(
        "figure.example",
        _drawn(case, case.title[voice.language], _whose_answer(case, scenario, voice), voice),
        _note_if_open(case, voice("referee-may-differ")),
        tag("p.links", links),
        id=scenario.id if anchored else None,
    )


def pictures(voice: Voice, *ids: str) -> Html:
    """These scenarios as a written page's pictures, with nothing that leads away but the playground."""
    cards = []
    for name in ids:
        case = load_suite().scenarios[name].cases[0]
        drawn = _drawn(case, case.title[voice.language], None, voice)
        cards.append(tag("figure.example", drawn, tag("p.links", _try_link(case, voice))))
    return tag("section", tag("div.examples", cards), data_search_exclude=True)


def full_card(scenario: Scenario, cases: list[Case], title: Content, voice: Voice, step: str = "") -> Html:
    """`cases` are one position, asked in one way or several: a scenario's, or those of a game's `step`."""
    case, suite = cases[0], load_suite()
    links: list[Content] = [*map(voice.clause, case.clauses), _try_link(case, voice)]
    if neighbour := scenario.written.get("neighbour"):
        links.append(voice.link(scenario_address(suite.scenarios[neighbour]), voice("neighbour")))
    rulings = [
        ruling
        for ruling in dict.fromkeys((*scenario.written.get("rulings", ()), *case.options))
        if ruling in suite.rulings
    ]
    others = list(_other_answers(case, voice))
    source = None if scenario.operation == "game" else yaml_block(scenario, voice)
    return tag(
        "figure.example",
        _drawn(case, title, _whose_answer(case, scenario, voice), voice),
        _note_if_open(case, voice("other-answers")),
        disputes_list(rulings, voice),
        tag("p.links", tag("a.id", tag("code", case.id), href=f"#{case.id}"), links),
        folded(voice("under-other-rules"), others) if others else None,
        folded(
            voice("yaml-and-wire" if source else "wire"),
            source,
            (_exchange(shown, shown is not case, voice) for shown in cases),
        ),
        id=case.id,
        data_step=step,
    )


def disputes_list(rulings: list[str], voice: Voice) -> Content:
    register = load_suite().rulings
    questions = [
        voice.link(f"disputes/#{ruling}", register[ruling]["question"][voice.language]) for ruling in rulings
    ]
    return tag("ul.disputes", (tag("li", question) for question in questions)) if rulings else None


def scenario_list(scenarios: list[Scenario], voice: Voice) -> Html:
    links = (voice.link(scenario_address(scenario), scenario.title[voice.language]) for scenario in scenarios)
    return tag("ul", (tag("li", link) for link in links))


def folded(summary: Content, *content: Content) -> Html:
    return tag("details.more", tag("summary", summary), content)


def yaml_block(scenario: Scenario, voice: Voice) -> Html:
    """What it catches, and its lines as its file has them."""
    lines = scenario.document.path.read_text(encoding="utf-8").splitlines()
    first, *rest = lines[scenario.document.line(scenario.place) - 1 :]
    inside = " " * (first.index("-") + 1)
    text = "\n".join([first, *takewhile(lambda line: not line or line.startswith(inside), rest)])
    catches = tag("span", scenario.written["catches"], lang="en")
    return html(tag("p", tag("strong", voice("catches"), ": "), catches), _code(dedent(text).strip()))


def _drawn(case: Case, title: Content, label: Content, voice: Voice) -> Html:
    drawn = scene(case.op, case.position, case.answers[0].answer, TOURNAMENT, voice)
    caption = tag("figcaption", drawn.badge, " ", label, tag("span.title", title))
    return html(caption, drawn.position, drawn.outcome)


def _note_if_open(case: Case, note: Content) -> Content:
    others = case.op.also_right(case.position, case.answers[0].answer, TOURNAMENT)
    return tag("p", tag("small.ours", note)) if others else None


def _whose_answer(case: Case, scenario: Scenario, voice: Voice) -> Content:
    """Label the answer as the rulebook's own, or as ours if it depends on an interpretation or reading."""
    if scenario.is_official:
        return tag("span.whose", voice("official-numbers" if scenario.has_invented_tiles else "official"))
    ruling = load_suite().ruling_behind(case)
    return ruling and tag(
        "a.whose.ours", voice("source-interpretation"), href=f"{voice.home}disputes/#{ruling}"
    )


def _try_link(case: Case, voice: Voice) -> Content:
    address = playground_address(case)
    return address and voice.link(address, voice("try-it"))


def _other_answers(case: Case, voice: Voice) -> Iterator[Html]:
    for written in case.answers[1:]:
        rules = with_values(TOURNAMENT, written.conditions)
        held = (
            (
                sentence_case(load_suite().describe_option(option, rules, voice.language)),
                " ",
                tag("code", f"{option}: {literal(value)}"),
            )
            for option, value in written.conditions.items()
        )
        drawn = scene(case.op, case.position, written.answer, rules, voice)
        title = written.title and written.title[voice.language]
        sheet = drawn.position if case.op.name == "standings" else None
        yield tag(
            "div.variant",
            tag("p.held", joined(held, "; ")),
            tag("p", drawn.badge, " ", title),
            sheet,
            drawn.outcome,
        )


def _exchange(case: Case, anchored: bool, voice: Voice) -> Html:
    request = {"id": 1, **case.request(TOURNAMENT)}
    answer = case.op.write_reply(case.answers[0].answer)
    return tag(
        "div",
        tag("p", tag("strong", voice("request")), " ", tag("code", case.id)),
        _code(json.dumps(request)),
        # A shuffle has no one right reply.
        None
        if case.op.calls
        else (tag("p", tag("strong", voice("reply"))), _code(json.dumps({"id": 1, **answer}))),
        id=case.id if anchored else None,
    )


def _code(text: str) -> Html:
    return tag("pre", tag("code", text))
