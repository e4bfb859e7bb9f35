"""Put cases to an engine, and keep its answers. Nothing here knows what is right."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any, TypeVar

from rummiref.wire.fields import BadMessage, Json

from ..model.report import EngineRecord, Stopped
from ..operations.shuffle import Shuffle
from ..spec.adapting import ADAPTED, both_ways, is_played, is_seatable, with_stand_ins
from ..spec.goals import for_goal
from ..spec.scenarios import Case
from ..transcript import C, Exchange, Skip, Transcript
from ..wording import counted
from .session import GaveUp, Response, Session, exchange_of, wrong_shape

T = TypeVar("T")

#: A sample that has lost calls to repeats is filled up, if that seems to take no longer than this.
REFILL_SECONDS = 100

#: Told how many more requests are done, and what they were about.
Advance = Callable[[int, str], None]
#: Shows the progress of a step with this many requests.
Progress = Callable[[int | None], AbstractContextManager[Advance]]


def no_progress(total: int | None) -> AbstractContextManager[Advance]:
    return nullcontext(lambda done, label: None)


def take_transcript(session: Session, cases: Sequence[Case], progress: Progress = no_progress) -> Transcript:
    """Ask every case, in the order given. Whatever happens, each gets an entry."""
    rules, engine = session.profile.rules, session.engine
    ruled_out = dict(with_stand_ins((for_goal(case, engine.goal) for case in cases), rules, engine.seats))
    cases = [case for case in ruled_out if not (case.id.endswith(ADAPTED) and skip_for(case, engine))]
    skips = {case: Skip("ruled-out", why) for case, why in ruled_out.items() if why}
    if engine.deck:
        cases = list(both_ways(cases, engine, lambda case: case not in skips and not skip_for(case, engine)))
    offered = [case.op for case in cases if not skip_for(case, engine) and case not in skips]
    samples = {op.name: op.calls for op in offered if op.calls}
    exchanges: list[Exchange[Case]] = []
    with progress(sum(op.name not in samples for op in offered) + sum(samples.values())) as advance:
        stopped, notes = until_stopped(ask_each(session, cases, advance, skips), exchanges.append)
    skip, engine, flags = Skip("stopped", "the run stopped early"), session.record(), session.launch.flags
    exchanges += [Exchange(case, skip=skip) for case in cases[len(exchanges) :]]
    exchanges = list(_with_turns_on_the_way(exchanges))
    return Transcript(session.profile, engine, exchanges, session.declared, stopped, notes, rerun_flags=flags)


def _with_turns_on_the_way(exchanges: Iterable[Exchange[Case]]) -> Iterator[Exchange[Case]]:
    """Each case is followed by a turn that went wrong on the way to it, unless that turn was met before."""
    known = set()
    for exchange in exchanges:
        yield exchange
        for met in exchange.on_the_way:
            if (turn := (met.case.op, met.case.op.laid(met.case.position), met.case.clauses)) not in known:
                known.add(turn)
                yield met
                break


def until_stopped(results: Iterable[T], take: Callable[[T], None]) -> tuple[Stopped | None, list[str]]:
    """Take each result as it comes, so that none is lost. Return why they ended early, and a note."""
    try:
        for result in results:
            take(result)
    except GaveUp as error:
        return "gave-up", [f"The kit gave up: {error}."]
    except KeyboardInterrupt:
        return "interrupted", []
    return None, []


def ask_each(
    session: Session,
    cases: Iterable[C],
    advance: Advance = lambda done, label: None,
    skips: Mapping[Case, Skip] = {},
) -> Iterator[Exchange[C]]:
    """While the engine works on one request, the next is made ready. Raises `GaveUp`."""
    rules, engine = session.profile.rules, session.engine

    def prepare(case: C) -> tuple[C, Skip | Json | None]:
        """A case that is asked by playing has no request."""
        if skip := skip_for(case, engine) or skips.get(case):
            return case, skip
        return case, None if is_played(case, engine) else case.op.request(case.position, rules)

    prepared = map(prepare, cases)
    samples: dict[str, Exchange[C]] = {}
    upcoming = next(prepared, None)
    while upcoming:
        (case, request), op, logged = upcoming, upcoming[0].op, session.log.count
        if isinstance(request, dict) and not op.calls:
            session.send(op.name, request)
        upcoming = next(prepared, None)
        if isinstance(request, Skip):
            yield Exchange(case, skip=request)
        elif request is None:
            from .staging import answer_by_playing  # Most engines never need it.

            yield answer_by_playing(session, case)
            advance(1, case.area)
        elif not op.calls:
            yield read_response(case, session.receive(op.patience), session, logged)
            advance(1, case.area)
        elif (first := samples.get(op.name)) is None:
            yield samples.setdefault(op.name, _sample(case, request, session, advance))
        elif first.error:  # One error is reported once.
            yield Exchange(case, skip=Skip("left-out", first.error.message))
        else:
            yield replace(first, case=case)


def skip_for(case: Case, engine: EngineRecord) -> Skip | None:
    """Why this engine's hello excuses it from a case, if it does."""
    op, position = case.op, case.position
    if op.name not in engine.ops and not is_played(case, engine):
        return Skip("not-offered", f"the engine does not offer {op.name}")
    if op.has_claim() and not engine.claims:
        return Skip("no-claims", "the engine does not say claims in hello")
    if engine.moves_only and op.is_forged(position):
        return Skip("moves-only", "a forged table, and the engine can only move tiles")
    if not is_seatable(op, position, engine.seats):
        return Skip("seats", f"the engine cannot seat {counted(op.players(position) or 0, 'player')}")
    return None


def read_response(case: C, response: Response, session: Session, logged: int) -> Exchange[C]:
    """`logged` is the count of the log's lines before the request."""
    if response.skip:
        return Exchange(case, skip=response.skip)
    answer = None
    if response.error is None:
        try:
            answer = case.op.read_reply(response.reply)
        except BadMessage as fault:
            response = response._replace(error=wrong_shape(fault))
    return exchange_of(case, answer, response, session, logged)


def _sample(case: C, request: Json, session: Session, advance: Advance) -> Exchange[C]:
    """The answers to many calls as one, or else the call that gave no answer."""
    op: Shuffle = case.op  # type: ignore[assignment]
    answers: list[Any] = []
    calls, started = 0, time.monotonic()
    session.send(op.name, request)
    while True:
        logged, response, calls = session.log.count, session.receive(), calls + 1
        # The engine works on the next call while this one is read. So there is one call too many.
        if ahead := not response.error and not response.skip:
            session.send(op.name, request)
        exchange = read_response(case, response, session, logged)
        if is_new := not answers or exchange.answer != answers[-1]:
            answers.append(exchange.answer)
            if len(answers) % 100 == 0:
                advance(100, case.area)
        is_spoiled = exchange.answer is None or (is_new and op.ends_sample(answers[-1]))
        lacking = op.calls - len(answers)
        seconds_to_fill = lacking * (time.monotonic() - started) / len(answers)
        if is_spoiled or not lacking or (calls >= op.calls and seconds_to_fill > REFILL_SECONDS):
            if ahead:
                session.receive()
            break
    return exchange if exchange.answer is None else Exchange(case, op.pooled(answers, calls - len(answers)))
