"""One diagnosis: from a transcript to a model of the engine, and to the readings that it is judged by."""

from dataclasses import replace
from itertools import chain

from ..judge.fitting import Fit
from ..operations import SOLVER
from ..spec.options import Allowed, Values, other_readings
from ..spec.scenarios import Case
from ..transcript import Exchange, Transcript
from .evidence import Evidence, rank
from .models import Model
from .outright import inferred, revealed
from .questions import PlausibleRules
from .search import Search
from .stability import unstable_failures
from .tracing import size
from .witness import Witness


class Inquiry:
    fit: Fit
    plausible: PlausibleRules

    def __init__(self, transcript: Transcript, fit: Fit, witness: Witness) -> None:
        """`fit` is the best fit of the readings alone. Nothing here changes its verdict."""
        self._transcript, self._first_fit, self.witness = transcript, fit, witness
        self.model = Model(fit.marker, fit.rules)
        self._judge_by({option: [getattr(fit.rules, option)] for option in fit.profile.allowed})
        first_guess, failures = (self.fit, self.plausible), self.failures()
        self.unstable = unstable_failures(failures, self.model, witness)
        stable = [one for one in transcript.exchanges if one not in self.unstable]
        self.evidence = Evidence(stable, fit.profile.allowed, witness)
        self.revealed, self.inferred = list(revealed(fit)), list(inferred(fit))
        if not witness.engine.is_spent:
            start = replace(self.model, changes=(*self.revealed, *self.inferred))
            self.model = Search(self.evidence, start).run()
        self._judge_by(self.evidence.plausible(self.model))
        if _fails(self.failures()) != _fails(failures):
            self.model = replace(self.model, readings=fit.rules)
            self.fit, self.plausible = first_guess

    def _judge_by(self, readings: Allowed) -> None:
        """Of the readings that the engine may follow, it is judged by the kindest."""
        profile, marker = self._first_fit.profile, self._first_fit.marker
        allowed = {option: tuple(values) for option, values in readings.items()}
        self.fit = Fit(
            self._transcript.exchanges, replace(profile, rules=self.model.readings, allowed=allowed), marker
        )
        self.plausible = PlausibleRules(
            self.fit.rules, readings, self._transcript.profile.rules, profile.allowed
        )

    def failures(self) -> list[Exchange[Case]]:
        """The errors, and the answers that are wrong under every plausible reading, the simplest first."""
        excused, fit = self.excused(), self.fit
        wrong = (
            one for one in fit.failures if one not in excused and not fit.marker.is_lawful(one, fit.rules)
        )
        errors = (
            one
            for one in self._transcript.exchanges
            if one.error and fit.marker.right_answer(one, fit.rules) is not None
        )
        return sorted((*wrong, *errors), key=lambda one: (rank(one), size(one), one.case.id))

    def excused(self) -> dict[Exchange[Case], Values]:
        """The answers that break the rules, but not under some other plausible readings."""
        fit, excused = self.fit, {}
        others = list(other_readings(fit.rules, self.plausible.readings))
        for one in fit.failures:
            if not fit.marker.is_lawful(one, fit.rules):
                missed = (
                    {option: value}
                    for option, value, rules in others
                    if one.case.op.is_missed(one.case.position, one.answer, rules)
                )
                if readings := next(chain(fit.escapes(one), missed), None):
                    excused[one] = readings
        return excused


def _fails(failures: list[Exchange[Case]]) -> bool:
    return any(one.case.area != SOLVER for one in failures)
