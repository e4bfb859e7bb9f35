"""``run --sweep``: every valid set and its near misses. Each kind of failure comes back as one case.

The id of such a case spells its set, as in ``sweep/R1-J-R5``, so it can be asked again without a sweep.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rummiref import Rules
from rummiref.tiles import FACES, SPELLINGS, Tiles
from rummiref.wire.operations import OPERATIONS as REFERENCE
from rummiref.wire.shapes import write_tiles

from ..engine.exam import Asked, Exam, Progress, ask_cases
from ..engine.session import GaveUp, Session
from ..judging.fitting import Fit, with_declared
from ..judging.marking import Marker
from ..operations import OPERATIONS
from ..operations.check_set import SetValue
from ..spec.scenarios import Case
from ..wording import counted
from .questions import ASKED_AS, Question, clause_of
from .sets import can_exist, near_misses, plainness, valid_sets
from .standard import Standard

PREFIX, VALUE = "sweep/", "/value"
#: How many sets `every_set` gives.
SETS = 305_809
#: The sweep ends when the engine has crashed or hung this many times.
MOST_RESTARTS = 5

_INDEX = {tile: index for index, tile in enumerate(FACES)}


def every_set() -> Iterator[Tiles]:
    """Each once: the valid sets, and then their near misses."""
    seen = set()
    for family in (valid_sets(), *map(near_misses, valid_sets())):
        for tiles in family:
            if (key := bytes(map(_INDEX.__getitem__, tiles))) not in seen and can_exist(tiles):
                seen.add(key)
                yield tiles


def named_cases(ids: Iterable[str], rules: Rules) -> Iterator[Case]:
    """The cases for those of these ids that spell a set."""
    for name in dict.fromkeys(ids):
        words = name.removeprefix(PREFIX).removesuffix(VALUE).split("-")
        if name.startswith(PREFIX) and all(word == str(SPELLINGS.get(word)) for word in words):
            tiles = tuple(SPELLINGS[word] for word in words)
            if can_exist(tiles):
                yield _case(_question(tiles, rules), name.endswith(VALUE), "A set from the sweep", rules)


def sweep(session: Session, exam: Exam, progress: Progress) -> None:
    """Add the sweep's failures to an exam, whose answers decide the readings."""
    if exam.stopped or "check_set" not in session.greeting.ops:
        exam.notes += [] if exam.stopped else ["There was no sweep: the engine does not offer check_set."]
        return
    profile, _ = with_declared(session.profile, session.greeting.readings)
    standard = Standard.fitted(Fit(exam.asked, profile, Marker(session.profile.rules)), session.profile.rules)
    questions = (_question(tiles, standard.rules) for tiles in every_set())
    smallest: dict[str, Asked] = {}
    counts: Counter[str | None] = Counter()
    asked_in_all, restarts = 0, session.restarts
    try:
        for asked in ask_cases(session, questions, lambda done, area: None, []):
            asked_in_all += asked.status != "unsupported"
            counts[symptom := standard.symptom(asked)] += 1
            if symptom:
                smallest[symptom] = min(smallest.get(symptom, asked), asked, key=_plainness)
            if counts.total() % 1_000 == 0:
                progress(1_000, "sweep")
            if session.restarts - restarts >= MOST_RESTARTS:
                raise GaveUp(f"the engine crashed or hung {MOST_RESTARTS} times in the sweep")
    except GaveUp as error:
        exam.stopped = "gave-up"
        exam.notes.append(f"The kit gave up: {error}.")
    except KeyboardInterrupt:
        exam.stopped = "interrupted"

    groups = {}
    for symptom, asked in smallest.items():
        title = f"The engine {symptom}: the simplest of {counted(counts[symptom], 'set')} in the sweep"
        assert isinstance(asked.case, Question)
        case = _case(asked.case, symptom.endswith("(value)"), title, standard.rules)
        answer = asked.answer if isinstance(case.op, SetValue) else {"valid": asked.answer.get("valid")}
        exam.asked = [one for one in exam.asked if one.case.id != case.id]
        exam.asked.append(replace(asked, case=case, answer=answer))
        groups[case.id] = counts[symptom]
    exam.sweep = {"sets": asked_in_all, "groups": groups}
    wrong = f"{sum(groups.values()):,} went wrong, in {counted(len(groups), 'group')}"
    exam.notes.append(
        f"The sweep tested {asked_in_all:,} of {SETS:,} sets, and {wrong if groups else 'none went wrong'}."
    )


def _question(tiles: Tiles, rules: Rules) -> Question:
    position, op = {"tiles": write_tiles(tiles)}, ASKED_AS["check_set"]
    return Question("", op, position, (), {}, "", expected=REFERENCE["check_set"](position, rules))


def _case(question: Question, of_value: bool, title: str, rules: Rules) -> Case:
    name = PREFIX + "-".join(question.position["tiles"]) + (VALUE if of_value else "")
    op = SetValue() if of_value else OPERATIONS["check_set"]
    return Case(name, op, question.position, (clause_of(question, frozenset(), rules),), {"en": title}, "")


def _plainness(asked: Asked) -> tuple[int, int, int]:
    return plainness(asked.case.op.laid(asked.case.position)[0])
