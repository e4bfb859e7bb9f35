"""Checks on a file of scenarios."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from rummiref import Refusal, format_tiles
from rummiref.rules import OPTIONS
from rummiref.tiles import box_with, without

from ..errors import FileError, suggest
from ..files.document import Document, Place
from ..files.schemas import validate
from ..files.yaml_files import read_yaml
from ..operations.step_notation import Move, Next
from ..spec.prose import PLACEHOLDER
from ..spec.scenarios import GAME, Scenario, baseline_of, read_scenario
from .cases import Fault, check_case
from .joined_sets import check_joined_sets


@dataclass(frozen=True)
class Known:
    """The ids that a scenario may refer to."""

    clauses: Collection[str]
    rulings: Collection[str]

    @classmethod
    def under(cls, root: Path) -> "Known":
        clauses = read_yaml(root / "suite.yaml").data["clauses"]
        return cls(clauses, [path.stem for path in root.glob("rulings/*.yaml")])


def check_scenarios(
    document: Document, known: Known, in_suite: bool
) -> tuple[list[Scenario], list[FileError]]:
    """The file's scenarios that can be read, and everything that is wrong with it."""
    validate(document, "scenarios")
    baseline = baseline_of(document)
    scenarios, errors = [], [document.error(*fault) for fault in _check_clause(document, known)]
    for index in range(len(document.data["scenarios"])):
        try:
            scenario = read_scenario(document, index, baseline, complete=in_suite)
        except FileError as error:
            errors.append(error)
            continue
        scenarios.append(scenario)
        faults = chain(
            _check_links(scenario, known), _check_cases(scenario), _check_style(scenario) if in_suite else ()
        )
        errors += [document.error(place, f"{scenario.id}: {cause}") for place, cause in faults]
    return scenarios, errors


def repeated_ids(scenarios: list[Scenario]) -> Iterator[FileError]:
    first: dict[str, Scenario] = {}
    for scenario in scenarios:
        if (other := first.setdefault(scenario.id, scenario)) is not scenario:
            where = f"{other.document.path}:{other.document.line(other.place)}"
            yield scenario.document.error(scenario.place, f"the id {scenario.id} is already used at {where}")


def unknown(names: Collection[str], known: Collection[str], what: str, place: Place) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield place, f"there is no {what} {name:.40}.{suggest(name, known)}"


def _check_clause(document: Document, known: Known) -> Iterator[Fault]:
    if clause := document.data.get("clause"):
        yield from unknown([clause["id"]], known.clauses, "clause", ["clause", "id"])
        for index, sentence in enumerate(clause["statement"]):
            names = PLACEHOLDER.findall(sentence["en"] + sentence["ko"])
            numbers = [name for name, option in OPTIONS.items() if option.span]
            yield from unknown(names, numbers, "number option", ["clause", "statement", index])


def _check_links(scenario: Scenario, known: Known) -> Iterator[Fault]:
    if not scenario.clauses:
        yield scenario.place, 'name the clauses that it tests, as in clauses: ["2.1"]'
    places = {scenario.place: scenario.clauses} | {case.place: case.clauses for case in scenario.cases}
    for place, clauses in places.items():
        yield from unknown(clauses, known.clauses, "clause", (*place, "clauses"))
    rulings = scenario.written.get("rulings", ())
    yield from unknown(rulings, known.rulings, "ruling", (*scenario.place, "rulings"))


def _check_cases(scenario: Scenario) -> Iterator[Fault]:
    asked = {case.place: case for case in reversed(scenario.cases)}  # A variant has its case's answers.
    for case in reversed(asked.values()):
        yield from check_case(case)
        yield from check_joined_sets(case, scenario.document)
    if GAME in scenario.written and isinstance(start := scenario.cases[0].position, Move):
        racks, place = [player.rack for player in start.state.players], (*scenario.place, GAME)
        rules = scenario.cases[0].baseline
        if any(len(rack) != rules.rack_size for rack in racks):
            yield (*place, "racks"), f"each dealt rack has {rules.rack_size} tiles"
        if missing := without(box_with(rules.box_jokers), chain(start.state.pool, *racks)):
            yield (*place, "pool"), f"the racks and the pool lack {format_tiles(missing):.100}"
        answers = (case.answers[0].answer for case in scenario.cases)
        if not any(isinstance(answer, Next) and answer.state.result for answer in answers):
            yield (*place, "moves"), "a game is told until it has a result"


def _check_style(scenario: Scenario) -> Iterator[Fault]:
    """The extra requirements for the suite's own scenarios."""
    written, case = scenario.written, scenario.cases[0]
    titles = [asked.title for asked in scenario.cases]
    titles += [answer.title for asked in scenario.cases for answer in asked.answers if answer.title]
    if any("ko" not in title for title in titles):
        yield (*scenario.place, "title"), "each title is needed in both en and ko"
    if "catches" not in written:
        yield scenario.place, "say what mistake it catches"
    if GAME not in written and isinstance(case.answers[0].answer, Refusal):
        if "neighbour" not in written:
            yield scenario.place, "a refusal needs a neighbour: the id of an accepted scenario close to it"
        if "reason" not in written["expect"]:
            yield (*scenario.place, "expect"), "a refusal needs its reason"
