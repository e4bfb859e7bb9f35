"""The register of rulings, as questions that a player would ask."""

from collections.abc import Iterator
from itertools import groupby

from rummispec.render.markup import Html, html, joined, tag
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.prose import ReadingEntry, RulingEntry
from rummispec.spec.suite import load_suite

from ..drawing.statements import passage
from ..drawing.voice import Voice
from .examples import brief_card, disputes_list, folded, scenario_list
from .profiles import sentence_case

_LONGEST_UNFOLDED = 400


def questions(voice: Voice) -> Html:
    lists = (
        tag(
            "div",
            tag("p", voice(f"section-{number}")),
            disputes_list([ruling["id"] for ruling in rulings], voice),
        )
        for number, rulings in _sections()
    )
    return tag("nav.questions", lists, data_search_exclude=True)


def register(voice: Voice) -> str:
    parts = []
    for number, rulings in _sections():
        parts.append(f"## {voice(f'section-{number}')} {{#section-{number}}}")
        for ruling in rulings:
            parts += [f"### {ruling['question'][voice.language]} {{#{ruling['id']}}}", _ruling(ruling, voice)]
    return "\n\n".join(parts)


def preferred_readings(voice: Voice) -> Html:
    """For the referee's card: one line for each ruling that has several readings."""
    suite, rules = load_suite(), shipped_profile("tournament").rules
    lines = (
        tag(
            "li",
            voice.link(f"disputes/#{name}", ruling["clauses"][0]),
            " ",
            sentence_case(suite.describe_option(name, rules, voice.language)),
            ".",
        )
        for name, ruling in suite.rulings.items()
        if "readings" in ruling
    )
    return tag("ul", lines)


def _sections() -> Iterator[tuple[str, Iterator[RulingEntry]]]:
    return groupby(load_suite().rulings.values(), key=lambda ruling: str(ruling["clauses"][0][0]))


def _ruling(ruling: RulingEntry, voice: Voice) -> Html:
    suite = load_suite()
    resting = [scenario for scenario in suite.scenarios.values() if ruling["id"] in scenario.rulings]
    if "readings" in ruling:
        answer = html(_reading(ruling, reading, voice) for reading in ruling["readings"])
    else:
        answer = passage("interpretation", voice, tag("p", voice.prose(ruling["answer"])))
    return html(
        tag("p.links", map(voice.clause, ruling["clauses"]), tag("code", ruling["id"])),
        answer,
        tag("p", tag("strong", voice("reasons")), " ", voice.prose(ruling["why"])),
        tag(
            "section",
            brief_card(suite.scenarios[ruling["shown_by"]], voice),
            folded(voice("resting-scenarios", count=len(resting)), scenario_list(resting, voice)),
            data_search_exclude=True,
        ),
    )


def _reading(ruling: RulingEntry, reading: ReadingEntry, voice: Voice) -> Html:
    allowed = shipped_profile("tournament").allowed[ruling["id"]]
    says = tag("strong", sentence_case(reading["says"][voice.language]), ".")
    detail = tag("p", voice.prose(reading["detail"]))
    held = tag(
        "p.held-by",
        voice("held-by"),
        ": ",
        voice.prose(reading["held_by"]),
        " ",
        tag("code", reading["value"]),
    )
    if reading["value"] == allowed[0]:
        brief = len(reading["detail"]["en"]) <= _LONGEST_UNFOLDED
        rest = html(detail, held) if brief else folded(voice("in-full"), detail, held)
        return passage("interpretation", voice, tag("p", says), rest)
    standing = voice("also-allowed" if reading["value"] in allowed else "not-in-tournaments")
    return folded(joined((standing, says), ": "), detail, held)
