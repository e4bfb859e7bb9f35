"""``run --sweep``: every valid set and its near misses. Each kind of failure comes back as one case."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from msgspec import structs

from rummiref.tiles import FACES, JOKER, Tiles
from rummiref.wire.possible import surplus

from .causes.questions import PlausibleRules, Question
from .engine.asking import Progress, ask_each, until_stopped
from .engine.launch import Launch
from .engine.session import GaveUp, NoGreeting, Session
from .generating.sets import near_misses, plainness, valid_sets
from .judge.diagnosis import Diagnosis
from .model.report import Sweep
from .operations.check_set import CheckSet, LaidSet, Valid
from .operations.symptoms import Symptom
from .spec.swept import swept_case
from .transcript import Exchange, Transcript
from .wording import counted, printable

#: How many sets `every_set` gives.
SETS = 305_809
#: The sweep ends when the engine has crashed or hung this many times.
MOST_RESTARTS = 5

_INDEX = {tile: index for index, tile in enumerate(FACES)}


def every_set() -> Iterator[Tiles]:
    """The valid sets and then their near misses, each only once."""
    seen = set()
    for family in (valid_sets(), *map(near_misses, valid_sets())):
        for tiles in family:
            if (key := bytes(map(_INDEX.__getitem__, tiles))) not in seen and not surplus(tiles):
                seen.add(key)
                yield tiles


def sweep(launch: Launch, transcript: Transcript, diagnosis: Diagnosis, progress: Progress) -> Transcript:
    """The transcript with the sweep's failures added. The diagnosis decides the readings."""
    if transcript.stopped or (op := CheckSet()).name not in transcript.engine.ops:
        note = [] if transcript.stopped else ["There was no sweep: the engine does not offer check_set."]
        return replace(transcript, notes=[*transcript.notes, *note])
    session, rules, tested = Session(launch, transcript.profile), diagnosis.fit.rules, 0
    plausible = PlausibleRules(rules, diagnosis.readings, session.profile.rules, session.profile.allowed)
    smallest: dict[Symptom, Exchange[Question]] = {}
    counts: Counter[Symptom | None] = Counter()

    def take(exchange: Exchange[Question]) -> None:
        nonlocal tested
        tested += not exchange.skip
        counts[symptom := plausible.symptom(exchange)] += 1
        if symptom:
            smallest[symptom] = min(smallest.get(symptom, exchange), exchange, key=_plainness)
        if counts.total() % 1_000 == 0:
            advance(1_000, "sweep")
        if session.restarts >= MOST_RESTARTS:
            raise GaveUp(f"the engine crashed or hung {MOST_RESTARTS} times in the sweep")

    sets = (LaidSet(tiles) for tiles in every_set() if tiles.count(JOKER) <= rules.box_jokers)
    questions = (Question(op, laid, expected=op.reference(laid, rules)) for laid in sets)
    try:
        with session, progress(SETS) as advance:
            stopped, notes = until_stopped(ask_each(session, questions), take)
    except NoGreeting as error:
        stopped = "gave-up"
        notes = [f"The engine did not start again for the sweep: {printable(error.cause)}"]

    exchanges, groups = list(transcript.exchanges), {}
    for symptom, found in smallest.items():
        many = counted(counts[symptom], "set")
        title = f"The engine {symptom.words()}: the simplest of {many} in the sweep"
        of_value = symptom.kind == "wrong"
        case = swept_case(cast(LaidSet, found.case.position), of_value, title, rules)
        answer = Valid() if isinstance(found.answer, Valid) and not of_value else found.answer
        exchanges = [exchange for exchange in exchanges if exchange.case.id != case.id]
        exchanges.append(replace(found, case=case, answer=answer))  # type: ignore[arg-type]
        groups[case.id] = counts[symptom]
    wrong = f"{sum(groups.values()):,} went wrong, in {counted(len(groups), 'group')}"
    wrong = wrong if groups else "none went wrong"
    notes = [*transcript.notes, *notes, f"The sweep tested {tested:,} of {SETS:,} sets, and {wrong}."]
    engine = structs.replace(transcript.engine, restarts=transcript.engine.restarts + session.restarts)
    swept = Sweep(tested, groups)
    return replace(transcript, engine=engine, exchanges=exchanges, stopped=stopped, notes=notes, sweep=swept)


def _plainness(exchange: Exchange[Question]) -> tuple[int, int, int]:
    return plainness(*exchange.case.op.laid(exchange.case.position))
