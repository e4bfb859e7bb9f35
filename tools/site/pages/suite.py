"""Every scenario: a page for each clause, each game and each kind of best play, and their index."""

import json
from collections.abc import Iterator
from itertools import groupby

from rummispec.reports.markup import Content, Html, html, tag
from rummispec.spec.scenarios import Scenario
from rummispec.spec.suite import load_suite

from ..drawing.voice import Voice
from .addresses import page_of
from .examples import folded, full_card, scenario_list, yaml_block
from .rules import clause_statement


def scenario_pages(voice: Voice) -> Iterator[tuple[str, str]]:
    """Each page's name and Markdown. They are left out of the search index, since there are too many."""
    for name, scenarios in _pages().items():
        title = _title(name, voice)
        body = (
            _game(scenarios[0], voice) if scenarios[0].operation == "game" else _cards(name, scenarios, voice)
        )
        front = json.dumps({"title": title, "search": {"exclude": True}, "hide": ["toc"]}, ensure_ascii=False)
        back = tag("p.back", voice.link("suite/", voice("suite")))
        yield name, f"---\n{front}\n---\n\n{back}\n\n# {title}\n\n{tag('div', body)}\n"


def index(voice: Voice) -> str:
    suite, pages = load_suite(), _pages()

    def heading(name: str) -> str:
        if name in suite.clauses:
            return f"section-{name[0]}"
        return (
            "whole-games"
            if name in suite.scenarios
            else "best-plays"
            if name.startswith("solver")
            else "claims"
        )

    parts = []
    for key, names in groupby(pages, key=heading):
        items = (
            tag(
                "li", voice.link(f"suite/{name}/", _title(name, voice)), " ", tag("small", _size(pages[name]))
            )
            for name in names
        )
        parts += [f"## {voice(key)} {{#{key} data-search-exclude}}", tag("ul.pages", items)]
    return "\n\n".join(parts)


def finder(voice: Voice) -> Html:
    field = tag(
        "input", type="search", placeholder="opening-three-eights", autocapitalize="none", spellcheck="false"
    )
    results = tag("ul", aria_live="polite", data_none=voice.plain("no-such-case"))
    return tag("form.finder", tag("label", voice("case-id"), field), results, data_search_exclude=True)


def _pages() -> dict[str, list[Scenario]]:
    pages: dict[str, list[Scenario]] = {}
    for scenario in load_suite().scenarios.values():
        pages.setdefault(page_of(scenario), []).append(scenario)
    return pages


def _title(name: str, voice: Voice) -> str:
    suite = load_suite()
    if name in suite.clauses:
        return f"{name} {suite.clauses[name].title[voice.language]}"
    return suite.scenarios[name].title[voice.language] if name in suite.scenarios else voice.plain(name)


def _size(scenarios: list[Scenario]) -> int | None:
    return None if scenarios[0].operation == "game" else len(scenarios)


def _cards(name: str, scenarios: list[Scenario], voice: Voice) -> Html:
    suite = load_suite()
    cards = html(full_card(one, list(one.cases), one.title[voice.language], voice) for one in scenarios)
    if name not in suite.clauses:
        return cards
    others = [one for one in suite.scenarios.values() if name in one.clauses and one not in scenarios]
    elsewhere: Content = (tag("h2", voice("filed-elsewhere")), scenario_list(others, voice))
    return html(clause_statement(suite.clauses[name], voice), cards, elsewhere if others else None)


def _game(game: Scenario, voice: Voice) -> Html:
    """All the moves. With JavaScript, the controls appear and show one at a time."""
    moves = []
    for number, (_, cases) in enumerate(groupby(game.cases, key=lambda case: case.place), start=1):
        title = game.written["game"]["moves"][number - 1].get("title")
        caption = html(voice("move-number", number=number), title and (": ", title[voice.language]))
        moves.append(full_card(game, list(cases), caption, voice))
    controls = tag(
        "div.stepper",
        tag("button", voice("previous"), type="button"),
        tag(
            "input",
            type="range",
            min="1",
            max=str(len(moves)),
            value="1",
            aria_label=voice.plain("choose-move"),
        ),
        tag("output"),
        tag("button", voice("next"), type="button"),
        hidden=True,
    )
    return html(tag("div.game", controls, moves, id=game.id), folded("YAML", yaml_block(game, voice)))
