"""Greet an adapter, put the plain questions to it, and say what is wrong with its answers."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rummiref.hosting import FEWEST_PLAYERS
from rummiref.wire.fields import BadMessage
from rummiref.wire.server import PROTOCOL

from ..engine.dealing import Dealing, Unstacked
from ..engine.launch import Launch
from ..engine.links import encode
from ..engine.session import GaveUp, NoGreeting, Session, hello, read_greeting
from ..errors import KitError, suggest
from ..operations import LIVE_OPS, OPERATIONS
from ..operations.base import AnyOperation
from ..render.blocks import Row
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange
from ..wording import counted
from .defects import Defect
from .framing import Heard, Probe
from .games import Rehearsal
from .questions import Reply, ask_all
from .state import ask_used, kept_state

_NOT_ASKED = "These rules do not ask it."


class Checked(NamedTuple):
    """What came of hello, or of one operation."""

    name: str
    tested: bool
    remark: str = ""
    defect: Defect | None = None


class Checkup:
    def __init__(self, launch: Launch, profile: Profile) -> None:
        self.launch, self.profile, self.probe = launch, profile, Probe(launch.command, launch.directory)
        self._hello = {"id": 1, "op": "hello", **hello(profile)}

    def checks(self) -> Iterator[Checked]:
        """An engine that does not start, or speaks another version of the protocol, raises `KitError`."""
        # A first start shows how long one takes, so that a silent adapter is not waited for in full.
        first = self.probe.hear([self._hello], self.launch.start_timeout, close=True, until_greeted=True)
        hung = first.seconds >= self.launch.start_timeout
        self._patience = self.launch.timeout + (0 if hung else 2 * first.seconds)
        cut_short = first.exit_status == 0 and not first.evidence  # It left as soon as stdin closed.
        launch = self.launch if cut_short else replace(self.launch, start_timeout=self._patience)
        try:
            with Session(launch, self.profile) as session:
                yield Checked("hello", False, session.engine.name)
                used = yield from self._operations(session)
            if used and (defect := kept_state(used, Session(launch, self.profile))):
                yield Checked("state", True, defect=defect)
        except NoGreeting as error:
            yield Checked("hello", False, defect=self._why_no_greeting(first, error))

    def _why_no_greeting(self, first: Heard, error: NoGreeting) -> Defect:
        if reply := first.reply(1):
            try:
                read_greeting(reply)
            except BadMessage as fault:
                if type(reply.get("protocol")) is int and reply["protocol"] != PROTOCOL:
                    raise KitError(f"the engine cannot be asked anything: {fault}") from None
                example = {"id": 1, "protocol": PROTOCOL, "name": "my-engine", "ops": ["check_set"]}
                lines = {"fault": str(fault), "reply": encode(reply), "example": encode(example)}
                shown = [Row(label, line) for label, line in lines.items()]
                return Defect("error-reply" if reply.get("error") else "wrong-shape", shown)
        defect = self.probe.diagnose([self._hello], self._patience)
        if defect.name == "crashes":
            raise KitError("\n".join([f"the engine does not start: {error.cause}", *error.said]))
        return defect

    def _operations(self, session: Session) -> Generator[Checked, None, list[Exchange[Case]]]:
        """Yield each operation's check, and return the answers that `kept_state` needs."""
        for name in dict.fromkeys(session.engine.ops):
            if name in OPERATIONS:
                check, answering = self._operation(session, OPERATIONS[name])
                yield check
                if not answering:  # Each further operation would only wait for the same fault.
                    return []
            elif name not in ("hello", *LIVE_OPS):
                guess = suggest(name, (*OPERATIONS, *LIVE_OPS))
                yield Checked(name, False, f"There is no such operation.{guess}")
        used = [] if session.restarts else ask_used(session)
        yield from _games(session)
        return used

    def _operation(self, session: Session, op: AnyOperation) -> tuple[Checked, bool]:
        """The operation's check, and whether the adapter is still answering."""
        answers = list(ask_all(session, op, copy_letters=True))
        tested = [answer for answer in answers if answer.status != "unsupported"]
        if not tested:
            return Checked(op.name, False, answers[0].fault if answers else _NOT_ASKED), True
        faults = [answer for answer in tested if answer.status != "right"]
        if not faults:
            return Checked(op.name, True), True
        answering = faults[-1].status != "no-reply"
        defect = Defect(_cause(op, tested, faults), faults[0].evidence)
        if not answering:
            asked = [self._hello, {"id": 2, "op": op.name, **faults[-1].request}]
            defect = self.probe.diagnose(asked, self._patience)
            defect = defect._replace(evidence=[Row("request", encode(asked[-1])), *defect.evidence])
        if (answering or defect.name == "crashes") and self._right_without_copy_letters(session, op):
            defect = Defect("copy-letters", faults[0].evidence)
        return Checked(op.name, True, defect=defect), answering

    def _right_without_copy_letters(self, session: Session, op: AnyOperation) -> bool:
        if not op.calls:
            with suppress(GaveUp):
                return all(reply.status == "right" for reply in ask_all(session, op, copy_letters=False))
        return False


def _games(session: Session) -> Iterator[Checked]:
    offered = [name for name in LIVE_OPS if name in session.engine.ops]
    if len(offered) == 1:
        yield Checked(offered[0], True, defect=Defect("needs-both"))
    elif offered:
        rehearsal = Rehearsal(session)
        faulty, defect = rehearsal.first_defect() or ("", None)
        for name in offered:
            if name == faulty:
                yield Checked(name, True, defect=defect)
                return
            yield Checked(name, name not in rehearsal.declined, rehearsal.declined.get(name, ""))
        if session.engine.deck and not rehearsal.declined:
            yield _deck(session)


def _deck(session: Session) -> Checked:
    try:
        dealing = Dealing.of(session, min(session.engine.seats or [FEWEST_PLAYERS]))
        pool = counted(len(dealing.pool), "tile")
    except Unstacked as error:
        return Checked("deck", True, defect=Defect("deck-not-followed", [Row("fault", error.skip.message)]))
    except GaveUp as error:
        return Checked("deck", True, defect=Defect("crashes", [Row("fault", str(error))]))
    return Checked("deck", True, f"It follows the deck, for the racks and a pool of {pool}.")


def _cause(op: AnyOperation, answers: Sequence[Reply], faults: Sequence[Reply]) -> str:
    """The cause of the first fault, as far as the pattern of all the answers shows it."""
    if faults[0].status == "wrong-shape":
        return "wrong-shape"
    if faults[0].status == "error":
        only_refusals = len(faults) < len(answers) and all(reply.should_refuse for reply in faults)
        return "refusal-as-error" if only_refusals else "error-reply"
    if op.decision and len({reply.should_refuse for reply in answers}) == 2:
        given = {reply.message.get(op.decision.field) is True for reply in answers}
        if len(given) == 1:
            return "always-true" if True in given else "always-false"
    return "wrong-answer"
