"""From a file of scenarios to cases: each one request, with its written answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rummiref import TOURNAMENT, Player, Rules, State
from rummiref.rules import OPTIONS
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..files.document import Document
from ..operations import OPERATIONS
from ..operations.base import AnyOperation
from ..operations.claims import CheckClaim
from ..operations.notation import from_notation
from ..operations.step import Step
from ..operations.step_notation import Move, Next, read_action
from .options import Values
from .profiles import profile_named_in, whole_numbers
from .prose import Words

GAME = "game"


class Written(NamedTuple):
    """An answer that a scenario spells out, and the option values that give it."""

    conditions: Values
    answer: object
    title: Words | None = None


@dataclass(frozen=True, eq=False)
class Case:
    """One request, with its written answers. Only its operation knows the types of those."""

    op: AnyOperation
    position: object
    id: str = ""
    #: The clauses that it tests, the main one first.
    clauses: tuple[str, ...] = ()
    title: Words = field(default_factory=dict)
    catches: str = ""
    #: The answer under `baseline` first, then each ``unless``. With none, the reference supplies them all.
    answers: tuple[Written, ...] = ()
    baseline: Rules = TOURNAMENT
    #: True in the suite, where CI proves that each shipped value that changes the answer is written down.
    complete: bool = False
    assumes: tuple[str, ...] = ()
    #: The keys that lead to it in its file.
    place: tuple[str | int, ...] = field(default=(), repr=False)
    #: For a case that was asked by playing: the case as it was written, and that one's area.
    origin: "Case | None" = field(default=None, repr=False)
    filed_under: str = ""

    @property
    def area(self) -> str:
        return self.filed_under or self.op.area_of(self.position)

    @property
    def options(self) -> list[str]:
        """The options that its ``unless`` entries name."""
        return [option for written in self.answers for option in written.conditions]

    def canonical(self) -> tuple[str, Json, list[tuple[Values, Json]]]:
        """The question and its written answers, as the suite's hash and the records of releases have them."""
        answers = [(written.conditions, self.op.write_reply(written.answer)) for written in self.answers]
        return self.op.name, self.op.canonical(self.position), answers

    def request(self, rules: Rules) -> Json:
        return {"op": self.op.name, **self.op.request(self.position, rules)}


@dataclass(frozen=True, eq=False)
class Scenario:
    id: str
    clauses: tuple[str, ...]
    title: Words
    cases: tuple[Case, ...]
    #: The scenario as its file has it, and where.
    written: Json
    document: Document
    place: tuple[str | int, ...]

    @property
    def operation(self) -> str:
        return GAME if GAME in self.written else self.cases[0].op.name

    @property
    def is_official(self) -> bool:
        """Whether it is one of the rulebook's own examples."""
        return bool(self.written.get("official"))

    @property
    def has_invented_tiles(self) -> bool:
        """Whether it is an example for which the rulebook gives only the numbers."""
        return bool(self.written.get("invented_tiles"))

    @property
    def rulings(self) -> tuple[str, ...]:
        """The interpretations that it names, and the options that change its answer."""
        options = (option for case in self.cases for option in case.options)
        return tuple(dict.fromkeys((*self.written.get("rulings", ()), *options)))


def read_scenarios(document: Document, complete: bool) -> Iterator[Scenario]:
    """The scenarios of a file that fits the schema."""
    baseline = baseline_of(document)
    for index in range(len(document.data["scenarios"])):
        yield read_scenario(document, index, baseline, complete)


def baseline_of(document: Document) -> Rules:
    return profile_named_in(document, "profile").rules if "profile" in document.data else TOURNAMENT


def read_scenario(document: Document, index: int, baseline: Rules, complete: bool) -> Scenario:
    written, place = document.data["scenarios"][index], ("scenarios", index)
    home = [document.data["clause"]["id"]] if "clause" in document.data else []
    name = next(key for key in written if key in OPERATIONS or key == GAME)
    op: AnyOperation = OPERATIONS[Step.name if name == GAME else name]
    with document.at(*place, name):
        position = _dealt(written[GAME]) if name == GAME else op.read_position(written[name])
        op = CheckClaim.of(written[name]["claim"]) if "claim" in written[name] else op
    case = Case(
        op,
        position,
        written["id"],
        _clause_ids([*home, *written.get("clauses", ())]),
        _words(written["title"]),
        written.get("catches", ""),
        baseline=baseline,
        complete=complete,
        assumes=tuple(written.get("assumes", ())),
        place=place,
    )
    if name == GAME:
        asked = list(_moves(case, position, written[GAME]["moves"], document))
    else:
        asked = [_answered(case, written, document)]
    cases = tuple(variant for usual in asked for variant in _each_way(usual))
    return Scenario(case.id, case.clauses, case.title, cases, written, document, place)


def _each_way(case: Case) -> Iterator[Case]:
    for suffix, op in case.op.ways(case.position, case.answers[0].answer):
        yield case if op is case.op else replace(case, id=case.id + suffix, op=op)


def _answered(case: Case, written: Json, document: Document) -> Case:
    def read(entry: Json, *place: str | int) -> object:
        with document.at(*case.place, *place, "expect"):
            return case.op.read_answer(entry["expect"], case.position)

    answers = [Written({}, read(written))]
    for index, entry in enumerate(written.get("unless", ())):
        conditions = whole_numbers({key: value for key, value in entry.items() if key in OPTIONS})
        title = _words(entry["title"]) if "title" in entry else None
        answers.append(Written(conditions, read(entry, "unless", index), title))
    return replace(case, answers=tuple(answers))


def _dealt(game: Json) -> State:
    deal = from_notation({"racks": game["racks"], "pool": game["pool"]})
    players = tuple(map(Player, fields.table(deal["racks"])))
    return State(players, pool=fields.tiles(deal["pool"]), turn=int(game.get("turn", 0)))


def _moves(game: Case, state: State, moves: list[Json], document: Document) -> Iterator[Case]:
    """Each move as a step, from the state that the written answers of the earlier moves lead to."""
    for index, move in enumerate(moves):
        place = (*game.place, GAME, "moves", index)
        with document.at(*place):
            position = Move(state, read_action(move, state))
        title = {language: f"{words} ({index + 1})" for language, words in game.title.items()}
        clauses = _clause_ids(move.get("clauses", game.clauses))
        case = replace(
            game,
            id=f"{game.id}/{index + 1}",
            position=position,
            clauses=clauses,
            catches=game.catches if clauses[0] in game.clauses else "",  # It is not every move's mistake.
            title=_words(move.get("title", title)),
            assumes=(*game.assumes, *move.get("assumes", ())),
            place=place,
        )
        yield (case := _answered(case, move, document))
        if isinstance(answer := case.answers[0].answer, Next):
            state = answer.state


def _clause_ids(written: Iterable[object]) -> tuple[str, ...]:
    """Unquoted, 2.1 is a number to YAML."""
    return tuple(dict.fromkeys(map(str, written)))


def _words(title: str | Words) -> Words:
    return {"en": title} if isinstance(title, str) else title
