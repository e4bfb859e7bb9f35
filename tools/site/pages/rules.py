"""The rulebook, clause by clause."""

from collections.abc import Iterator
from itertools import groupby

from rummispec.render.markup import Html, tag
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.scenarios import Scenario
from rummispec.spec.suite import Clause, load_suite

from ..drawing.statements import passage, statement
from ..drawing.voice import Voice
from .examples import brief_card, disputes_list
from .profiles import boxed_differences, in_the_box, main_clause


def legend(voice: Voice) -> Html:
    sources = ("rulebook", "assumed", "interpretation")
    key = (passage(source, voice, tag("p", voice(f"legend-{source}"))) for source in sources)
    return tag("aside.legend", key, data_search_exclude=True)


def section_links(voice: Voice, switch: Html | None = None) -> Html:
    """For a phone, which has no room for the table of contents."""
    links = (
        tag("a", f"{number} ", voice(f"section-{number}"), href=f"#{number}") for number, _ in _sections()
    )
    return tag("nav.contents", links, switch, data_search_exclude=True)


def contents(voice: Voice) -> Html:
    switch = tag("input", type="checkbox", id="show-examples", checked=True)
    return section_links(voice, tag("label", switch, " ", voice("show-examples")))


def clauses(voice: Voice) -> str:
    parts: list[str] = []
    for number, section in _sections():
        parts.append(f"## {number} {voice(f'section-{number}')} {{#{number}}}")
        for clause in section:
            parts.append(f"### {clause.id} {clause.title[voice.language]} {{#{clause.id}}}")
            parts += [clause_statement(clause, voice), _around(clause, voice)]
    return "\n\n".join(parts)


def clause_statement(clause: Clause, voice: Voice) -> Html:
    profile = shipped_profile("tournament")
    return statement(clause.sentences, clause.source, profile.rules, profile.allowed, voice)


def scenarios_of(clause: str) -> list[Scenario]:
    """All that test a clause, whichever file they are in."""
    return [scenario for scenario in load_suite().scenarios.values() if clause in scenario.clauses]


def _sections() -> Iterator[tuple[str, Iterator[Clause]]]:
    return groupby(load_suite().clauses.values(), key=lambda clause: clause.id[0])


def _around(clause: Clause, voice: Voice) -> Html:
    """After a statement: the boxed rule if that differs, examples, disputes, and a link to the rest."""
    suite = load_suite()
    scenarios = scenarios_of(clause.id)
    examples = [
        brief_card(scenario, voice, anchored=True)
        for scenario in scenarios
        if scenario.written.get("example") and scenario.clauses[0] == clause.id
    ]
    disputes = [name for name, ruling in suite.rulings.items() if clause.id in ruling["clauses"]]
    everything = voice.link(f"suite/{clause.id}/", voice("all-scenarios", id=clause.id, count=len(scenarios)))
    return tag(
        "section",
        in_the_box([option for option in boxed_differences() if main_clause(option) == clause.id], voice),
        tag("div.examples", examples) if examples else None,
        disputes_list(disputes, voice),
        tag("p.onward", everything),
        data_search_exclude=True,
    )
