"""Greet an adapter, put the plain questions to it, and say what is wrong with its answers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from rummiref.wire.fields import BadMessage, Json
from rummiref.wire.server import PROTOCOL

from ..engine.links import encode
from ..engine.session import GaveUp, Limits, NoGreeting, Session, read_greeting
from ..errors import KitError, suggest
from ..operations import OPERATIONS
from ..operations.base import Operation
from ..operations.shuffle import Shuffle
from ..spec.profiles import Profile
from .causes import Finding
from .framing import Heard, Probe
from .questions import Answer, ask_all


class Check(NamedTuple):
    """What came of hello, or of one operation."""

    name: str
    tested: bool
    remark: str = ""
    finding: Finding | None = None


@dataclass
class Checkup:
    probe: Probe
    profile: Profile
    limits: Limits
    open_session: Callable[[Limits], Session]

    @property
    def _hello(self) -> Json:
        rules = vars(self.profile.rules)
        return {"id": 1, "op": "hello", "protocol": PROTOCOL, "profile": self.profile.name, "rules": rules}

    def checks(self) -> Iterator[Check]:
        """An engine that does not start, or speaks another version of the protocol, raises `KitError`."""
        # A first start shows how long one takes, so that a mute adapter is not waited for in full.
        first = self.probe.hear([self._hello], self.limits.start_timeout, close=True, until_greeted=True)
        hung = first.seconds >= self.limits.start_timeout
        self._patience = self.limits.timeout + (0 if hung else 2 * first.seconds)
        cut_short = first.exit_status == 0 and not first.evidence  # It left as soon as stdin closed.
        limits = self.limits if cut_short else replace(self.limits, start_timeout=self._patience)
        try:
            with self.open_session(limits) as session:
                yield Check("hello", False, session.greeting.name)
                yield from self._operations(session)
        except NoGreeting as error:
            yield Check("hello", False, finding=self._why_no_greeting(first, error))

    def _why_no_greeting(self, first: Heard, error: NoGreeting) -> Finding:
        if reply := first.reply(1):
            try:
                read_greeting(reply)
            except BadMessage as fault:
                if type(reply.get("protocol")) is int and reply["protocol"] != PROTOCOL:
                    raise KitError(f"the engine cannot be asked anything: {fault}") from None
                example = {"id": 1, "protocol": PROTOCOL, "name": "my-engine", "ops": ["check_set"]}
                shown = [("fault", str(fault)), ("reply", encode(reply)), ("example", encode(example))]
                return Finding("error-reply" if reply.get("error") else "wrong-shape", shown)
        finding = self.probe.diagnose([self._hello], self._patience)
        if finding.cause == "crashes":
            said = "".join(f"\n  {line}" for line in error.stderr)
            raise KitError(
                f"the engine does not start: {error.cause}"
                + (f"\nIts last lines on stderr:{said}" if said else "")
            )
        return finding

    def _operations(self, session: Session) -> Iterator[Check]:
        for name in dict.fromkeys(session.greeting.ops):
            if name in OPERATIONS:
                check, answering = self._operation(session, OPERATIONS[name])
                yield check
                if not answering:  # Each further operation would only wait for the same fault.
                    return
            elif name != "hello":
                yield Check(name, False, f"There is no such operation.{suggest(name, OPERATIONS)}")

    def _operation(self, session: Session, op: Operation) -> tuple[Check, bool]:
        """Its check, and whether the adapter is still answering."""
        answers = list(ask_all(session, op, copy_letters=True))
        tested = [answer for answer in answers if answer.outcome != "unsupported"]
        if not tested:
            return Check(op.name, False, dict(answers[0].evidence)["fault"]), True
        faults = [answer for answer in tested if answer.outcome != "right"]
        if not faults:
            return Check(op.name, True), True
        answering = faults[-1].outcome != "no-reply"
        finding = Finding(_cause(op, tested, faults), faults[0].evidence)
        if not answering:
            asked = [self._hello, {"id": 2, "op": op.name, **faults[-1].request}]
            finding = self.probe.diagnose(asked, self._patience)
            finding = finding._replace(evidence=[("request", encode(asked[-1])), *finding.evidence])
        if (answering or finding.cause == "crashes") and self._right_without_copy_letters(session, op):
            finding = Finding("copy-letters", faults[0].evidence)
        return Check(op.name, True, finding=finding), answering

    def _right_without_copy_letters(self, session: Session, op: Operation) -> bool:
        if not isinstance(op, Shuffle):
            with suppress(GaveUp):
                return all(one.outcome == "right" for one in ask_all(session, op, copy_letters=False))
        return False


def _cause(op: Operation, answers: Sequence[Answer], faults: Sequence[Answer]) -> str:
    """The cause of the first fault, as far as the pattern of all the answers shows it."""
    if faults[0].outcome == "wrong-shape":
        return "wrong-shape"
    if faults[0].outcome == "error":
        only_refusals = len(faults) < len(answers) and all(op.is_refusal(one.example) for one in faults)
        return "refusal-as-error" if only_refusals else "error-reply"
    if op.verdict and len({one.example[op.verdict] for one in answers}) == 2:
        given = {one.reply.get(op.verdict) is True for one in answers}
        if len(given) == 1:
            return "always-true" if True in given else "always-false"
    return "wrong-answer"
