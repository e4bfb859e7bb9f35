"""Every scenario: a page for each clause, each game and each kind of best play, and their index."""

import json
from collections.abc import Iterator
from itertools import groupby

from rummispec.render.markup import Content, Html, html, tag
from rummispec.spec.scenarios import Scenario
from rummispec.spec.suite import load_suite

from ..drawing.voice import Voice
from .addresses import cases_of, page_of
from .examples import folded, full_card, scenario_list
from .games import whole_game
from .rules import clause_statement, scenarios_of


def scenario_pages(voice: Voice) -> Iterator[tuple[str, str]]:
    """Each page's name and Markdown. Search finds only its title, and a clause's not even that."""
    for name, scenarios in _pages().items():
        title, first = _title(name, voice), scenarios[0]
        body = whole_game(first, voice) if first.operation == "game" else _cards(name, scenarios, voice)
        search = {"exclude": name in load_suite().clauses, "boost": 0.3}
        meta = {"title": title, "search": search, "hide": ["toc"], "template": "cards.html", "cards": body}
        front = json.dumps(meta, ensure_ascii=False)
        back = tag("p.back", voice.link("suite/", voice("suite")), data_search_exclude=True)
        yield name, f"---\n{front}\n---\n\n{back}\n\n# {title} {{#title}}\n"


def index(voice: Voice) -> str:
    suite, pages = load_suite(), _pages()

    def heading(name: str) -> str:
        if name in suite.clauses:
            return f"section-{name[0]}"
        folders = {"solver": "best-plays", "bot": "bots", "claims": "claims"}
        return "whole-games" if name in suite.scenarios else folders[name.partition("-")[0]]

    parts = []
    for key, names in groupby(pages, key=heading):
        items = (
            tag(
                "li",
                voice.link(f"suite/{name}/", _title(name, voice)),
                " ",
                tag("small", _size(name, pages[name])),
            )
            for name in names
        )
        parts += [f"## {voice(key)} {{#{key}}}", tag("ul.pages", items, data_search_exclude=True)]
    retired = (
        tag("li", tag("code", name), " ", tag("span", why, lang="en"), id=name)
        for name, why in suite.retired.items()
    )
    parts.append(tag("section", folded(voice("retired"), tag("ul", retired)), data_search_exclude=True))
    return "\n\n".join(parts)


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


def _size(name: str, scenarios: list[Scenario]) -> int | None:
    if name in load_suite().clauses:
        return len(scenarios_of(name))
    return None if scenarios[0].operation == "game" else len(scenarios)


def _cards(name: str, scenarios: list[Scenario], voice: Voice) -> Html:
    suite = load_suite()
    cards = html(
        full_card(scenario, cases_of(scenario), scenario.title[voice.language], voice)
        for scenario in scenarios
    )
    if name not in suite.clauses:
        return cards
    others = [scenario for scenario in scenarios_of(name) if scenario not in scenarios]
    elsewhere: Content = (tag("h2", voice("filed-elsewhere")), scenario_list(others, voice))
    return html(clause_statement(suite.clauses[name], voice), cards, elsewhere if others else None)
