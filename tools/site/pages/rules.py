"""The rulebook, clause by clause."""

from collections.abc import Iterator
from itertools import groupby

from rummispec.render.markup import Content, Html, tag
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.suite import Clause, load_suite

from ..drawing.statements import passage, statement
from ..drawing.voice import Voice
from .examples import brief_card, disputes_list
from .profiles import boxed_differences, main_clause, sentence_case


def legend(voice: Voice) -> Html:
    sources = ("rulebook", "assumed", "interpretation")
    key = (passage(source, voice, tag("p", voice(f"legend-{source}"))) for source in sources)
    return tag("aside.legend", key, data_search_exclude=True)


def contents(voice: Voice) -> Html:
    """For a phone, which has no room for the table of contents."""
    links = (
        tag("a", f"{number} ", voice(f"section-{number}"), href=f"#{number}") for number, _ in _sections()
    )
    switch = tag(
        "label", tag("input", type="checkbox", id="show-examples", checked=True), " ", voice("show-examples")
    )
    return tag("nav.contents", links, switch, data_search_exclude=True)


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


def _sections() -> Iterator[tuple[str, Iterator[Clause]]]:
    return groupby(load_suite().clauses.values(), key=lambda clause: clause.id[0])


def _around(clause: Clause, voice: Voice) -> Html:
    """After a statement: the boxed rule if that differs, examples, disputes, and a link to the rest."""
    suite = load_suite()
    scenarios = [scenario for scenario in suite.scenarios.values() if clause.id in scenario.clauses]
    examples = [
        brief_card(scenario, voice, anchored=True)
        for scenario in scenarios
        if scenario.written.get("example") and scenario.clauses[0] == clause.id
    ]
    disputes = [name for name, ruling in suite.rulings.items() if clause.id in ruling["clauses"]]
    everything = voice.link(f"suite/{clause.id}/", voice("all-scenarios", id=clause.id, count=len(scenarios)))
    return tag(
        "section",
        _in_the_box(clause, voice),
        tag("div.examples", examples) if examples else None,
        disputes_list(disputes, voice),
        tag("p.onward", everything),
        data_search_exclude=True,
    )


def _in_the_box(clause: Clause, voice: Voice) -> Content:
    suite, boxed = load_suite(), shipped_profile("boxed").rules
    says = [
        sentence_case(suite.describe_option(option, boxed, voice.language))
        for option in boxed_differences()
        if main_clause(option) == clause.id
    ]
    label = voice.link("tournament-and-boxed/", voice("in-the-box"))
    return tag("p.in-the-box", label, ": ", ". ".join(says), ".") if says else None
