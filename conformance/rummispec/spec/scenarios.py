"""From a file of scenarios to cases: each one request, with its written answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rummiref import TOURNAMENT, Rules
from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json

from ..files.document import Document
from ..operations import OPERATIONS
from ..operations.base import Operation
from ..operations.notation import from_notation
from ..operations.step import Step
from .profiles import profile_named_in, whole_numbers
from .prose import Words

GAME = "game"


@dataclass(frozen=True, eq=False)
class Written:
    """An answer that a scenario spells out, and the option values that give it."""

    conditions: Json
    answer: Json
    title: Words | None = None


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    op: Operation
    position: Json
    #: The clauses that it tests, the main one first.
    clauses: tuple[str, ...]
    title: Words
    catches: str
    #: The answer under `baseline` first, then each ``unless``. With none, the reference supplies them all.
    answers: tuple[Written, ...] = ()
    baseline: Rules = TOURNAMENT
    #: True in the suite, where CI proves that each shipped value that changes the answer is written down.
    complete: bool = False
    assumes: tuple[str, ...] = ()
    #: The keys that lead to it in its file.
    place: tuple[str | int, ...] = field(default=(), repr=False)

    @property
    def area(self) -> str:
        return self.op.area_of(self.position)


@dataclass(frozen=True, eq=False)
class Scenario:
    id: str
    clauses: tuple[str, ...]
    cases: tuple[Case, ...]
    #: The scenario as its file has it, and where.
    written: Json
    document: Document
    place: tuple[str | int, ...]

    @property
    def operation(self) -> str:
        return GAME if GAME in self.written else self.cases[0].op.name

    @property
    def rulings(self) -> tuple[str, ...]:
        """The interpretations that it names, and the options that change its answer."""
        options = (option for case in self.cases for answer in case.answers for option in answer.conditions)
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
    clauses = _clause_ids([*home, *written.get("clauses", ())])
    name = next(key for key in written if key in OPERATIONS or key == GAME)
    case = Case(
        written["id"],
        OPERATIONS.get(name, OPERATIONS["step"]),
        {},
        clauses,
        _words(written["title"]),
        written.get("catches", ""),
        baseline=baseline,
        complete=complete,
        assumes=tuple(written.get("assumes", ())),
        place=place,
    )
    if name == GAME:
        asked = list(_moves(case, written[GAME], document))
    else:
        with document.at(*place, name):
            position = case.op.read_position(written[name])
        asked = [_answered(replace(case, position=position), written, document)]
    cases = tuple(one for case in asked for one in (case, *variants(case, case.answers[0].answer)))
    return Scenario(written["id"], clauses, cases, written, document, place)


def variants(case: Case, answer: Json) -> Iterator[Case]:
    """The further cases that ask the same position another way."""
    for suffix, op, position in case.op.variants(case.position, answer):
        yield replace(case, id=f"{case.id}/{suffix}", op=op, position=position)


def _answered(case: Case, written: Json, document: Document) -> Case:
    def read(entry: Json, *place: str | int) -> Json:
        with document.at(*case.place, *place, "expect"):
            return case.op.read_answer(entry["expect"], case.position)

    answers = [Written({}, read(written))]
    for index, entry in enumerate(written.get("unless", ())):
        conditions = whole_numbers({key: value for key, value in entry.items() if key in OPTIONS})
        title = _words(entry["title"]) if "title" in entry else None
        answers.append(Written(conditions, read(entry, "unless", index), title))
    return replace(case, answers=tuple(answers))


def _moves(game: Case, written: Json, document: Document) -> Iterator[Case]:
    """Each move as a step, from the state that the written answers of the earlier moves lead to."""
    step = Step()
    with document.at(*game.place, GAME):
        deal = from_notation({"racks": written["racks"], "pool": written["pool"]})
    state = {
        "players": [{"rack": rack, "opened": False, "declined_opening": False} for rack in deal["racks"]],
        "table": [],
        "pool": deal["pool"],
        "turn": written.get("turn", 0),
        "turns_left": None,
        "result": None,
    }
    for index, move in enumerate(written["moves"]):
        place = (*game.place, GAME, "moves", index)
        with document.at(*place, "action"):
            position = step.position(state, from_notation(move["action"]))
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
        state = case.answers[0].answer.get("state", state)


def _clause_ids(written: Any) -> tuple[str, ...]:
    """Unquoted, 2.1 is a number to YAML."""
    return tuple(dict.fromkeys(map(str, written)))


def _words(title: str | Words) -> Words:
    return {"en": title} if isinstance(title, str) else title
