"""Put cases to an engine, and keep its answers. Nothing here knows what is right."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rummiref.wire.fields import BadMessage, Json

from ..operations import uniformity
from ..operations.base import LeftOut
from ..operations.shuffle import Shuffle
from ..spec.scenarios import Case
from ..wording import counted, printable
from .session import MESSAGE_CHARACTERS, GaveUp, Response, Session

REPLY_CHARACTERS = 4_000

#: Told how many more requests are done, and in which area.
Progress = Callable[[int, str], None]


@dataclass(eq=False, slots=True)
class Asked:
    """A case and what came of it. Any status but the first two says why the case is untested."""

    case: Case
    status: Literal["answered", "error", "not-offered", "unsupported", "moves-only", "left-out", "stopped"]
    answer: Json = field(default_factory=dict)
    message: str = ""
    #: The reply as it came, and the reason that it gave, if any. Both are only shown.
    line: str = ""
    said: str = ""
    stderr: Sequence[str] = ()
    log: Sequence[str] = ()


@dataclass
class Exam:
    asked: list[Asked]
    #: Why the cases were not all asked.
    stopped: Literal["interrupted", "gave-up"] | None = None
    notes: list[str] = field(default_factory=list)
    #: What a sweep of sets covered, if there was one.
    sweep: Json | None = None


def requests_needed(cases: Sequence[Case], session: Session) -> int:
    offered = [case for case in cases if case.op.name in session.greeting.ops]
    single = sum(not isinstance(case.op, Shuffle) for case in offered)
    return single + (uniformity.CALLS if single < len(offered) else 0)


def take_exam(session: Session, cases: Sequence[Case], progress: Progress = lambda done, area: None) -> Exam:
    """Ask every case, in the order given. Whatever happens, each gets an entry."""
    exam = Exam([])
    try:
        for asked in ask_cases(session, cases, progress, exam.notes):
            exam.asked.append(asked)  # One by one, so that an interruption loses none.
    except GaveUp as error:
        exam.stopped = "gave-up"
        exam.notes.append(f"The kit gave up: {error}.")
    except KeyboardInterrupt:
        exam.stopped = "interrupted"
    exam.asked += [
        Asked(case, "stopped", message="the run stopped early") for case in cases[len(exam.asked) :]
    ]
    return exam


def ask_cases(
    session: Session, cases: Iterable[Case], progress: Progress, notes: list[str]
) -> Iterator[Asked]:
    """While the engine works on one request, the next is made ready."""
    prepared = ((case, _prepare(case, session)) for case in cases)
    sample: Asked | uniformity.Findings | None = None
    upcoming = next(prepared, None)
    while upcoming:
        case, request = upcoming
        sent = not isinstance(request, Asked) and not isinstance(case.op, Shuffle)
        logged = session.log.count
        if sent:
            assert isinstance(request, dict)
            session.send(case.op.name, request)
        upcoming = next(prepared, None)
        if sent:
            yield _read(case, session.receive(case.op.patience), session, logged)
            progress(1, case.area)
        elif isinstance(request, Asked):
            yield request
        else:
            sample = sample or _sample_shuffles(case, session, progress, notes)
            yield _from_sample(case, sample)


def _prepare(case: Case, session: Session) -> Json | Asked:
    """The request, or why it is not sent."""
    if case.op.name not in session.greeting.ops:
        return Asked(case, "not-offered", message=f"the engine does not offer {case.op.name}")
    if session.greeting.moves_only and case.op.is_forged(case.position):
        return Asked(case, "moves-only", message="a forged table, and the engine can only move tiles")
    return case.op.request(case.position, session.profile.rules)


def _read(case: Case, response: Response, session: Session, logged: int) -> Asked:
    line, message = response.line[:REPLY_CHARACTERS], response.message
    log = session.log.since(logged)[-5:] if session.log.count > logged else ()
    if response.kind == "unsupported":
        return Asked(case, "unsupported", message=message)
    if response.kind == "reply":
        try:
            answer, reason = case.op.read_reply(response.reply), response.reply.get("reason")
            said = printable(reason, MESSAGE_CHARACTERS) if isinstance(reason, str) else ""
            return Asked(case, "answered", answer, line=line, said=said, log=log)
        except LeftOut as why:
            return Asked(case, "left-out", message=str(why))
        except BadMessage as error:
            message = printable(f"the reply has the wrong shape: {error}")
    return Asked(case, "error", message=message, line=line, stderr=session.stderr_tail(), log=log)


def _sample_shuffles(
    case: Case, session: Session, progress: Progress, notes: list[str]
) -> Asked | uniformity.Findings:
    """The findings on a sample, or the call that spoiled it."""
    orders: list[bytes] = []
    session.send("shuffle", {})
    while len(orders) < uniformity.CALLS:
        logged = session.log.count
        response = session.receive()
        # The engine shuffles again while this order is read and checked.
        if ahead := response.kind == "reply" and len(orders) + 1 < uniformity.CALLS:
            session.send("shuffle", {})
        asked = _read(case, response, session, logged)
        if asked.status == "answered":
            orders.append(asked.answer["order"])
        if asked.status != "answered" or not uniformity.is_whole(orders[-1]):
            if ahead:
                session.receive()
            return uniformity.examine(orders) if asked.status == "answered" else asked
        if len(orders) % 100 == 0:
            progress(100, case.area)
    findings = uniformity.examine(orders)
    if findings.repeats_dropped:
        notes.append(
            f"{counted(findings.repeats_dropped, 'shuffle')} repeated the one before, and were left out "
            "of the statistics. Is the generator seeded from the clock on each call?"
        )
    return findings


def _from_sample(case: Case, sample: Asked | uniformity.Findings) -> Asked:
    if isinstance(sample, Asked):
        again = sample.status == "error" and sample.case is not case  # One error is reported once.
        return Asked(case, "left-out", message=sample.message) if again else replace(sample, case=case)
    if case.position["test"] not in sample.faults:
        cause = next(filter(None, sample.faults.values()))
        return Asked(case, "left-out", message=f"the sample is of no use for this: {cause}")
    fault = sample.faults[case.position["test"]]
    return Asked(case, "answered", {"fair": fault is None, "finding": fault})
