"""From an engine's answers and games to a model of it, and to the readings that it is judged by."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from rummiref import Rules

from ..games.events import IN_GAME, event_of
from ..judge.fitting import Fit
from ..operations import OPERATIONS, SOLVER
from ..spec.options import Allowed, Values, other_readings, with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .evidence import Evidence, rank
from .evident import inferred, revealed
from .models import Model
from .probes import probes_under
from .questioner import Questioner
from .questions import PlausibleRules
from .search import Search
from .stability import Unstable, unstable_failures
from .tracing import size

Exchanges = Sequence[Exchange[Case]]


class Inquiry:
    #: The rules that the engine is judged by, and those that it may well follow.
    fit: Fit
    plausible: PlausibleRules

    def __init__(self, exchanges: Exchanges, sent: Rules, fit: Fit, questioner: Questioner) -> None:
        """`fit` is the best fit of the readings alone. Nothing here changes its verdict."""
        self._exchanges, self._sent, self._profile, self.questioner = exchanges, sent, fit.profile, questioner
        self.model, self.probes = Model(fit.marker, fit.rules), probes_under(fit.rules)
        self.later_faults: list[Exchange[Case]] = []
        self.unstable: Unstable = {}
        self._judge_by(_only(fit))
        self.unstable = unstable_failures(self.failures(), self.model, questioner)
        self.revealed, self.inferred = list(revealed(fit)), list(inferred(fit))
        self.evidence = self._evidence(exchanges, fit.profile.allowed)
        if not questioner.is_spent:
            start = replace(self.model, changes=(*self.revealed, *self.inferred))
            self.model = Search(self.evidence, self.probes, start, OPERATIONS.values()).run()
        self._settle(fit)

    def add_games(self, events: Exchanges) -> None:
        """Games may show house rules, and settle the readings that the scenarios have left open.

        After a fault, a live engine may hold a game other than the one that it shows. So the rest of that
        game counts for nothing, unless the fault is a house rule's.
        """
        scenarios, allowed, marker = self._exchanges, self.plausible.readings, self.model.marker
        evidence = self._evidence([*scenarios, *events], allowed)
        # A record shows no refusals, so there any low opening would pass for a house rule.
        is_live = any((event := event_of(exchange)) and event.live for exchange in events)
        start, unseen = self._fitted(self.model, events, allowed), [] if is_live else ["opening_points"]
        model = Search(evidence, self.probes, start, [IN_GAME], unseen).run()
        open_rulings = {option: values for option, values in allowed.items() if option not in model.settings}
        kept = _until_first(events, lambda event: not marker.escapes(event, model.rules, open_rulings))
        self.model = self._fitted(model, kept, open_rulings)
        self._exchanges = [*scenarios, *kept]
        self.evidence = self._evidence(self._exchanges, allowed)
        self._settle(Fit(self._exchanges, self._profile.allowing(allowed), marker))

        failures = set(self.failures())
        kept = _until_first(kept, lambda event: event in failures and not self.model.explains(event))
        self._exchanges = [*scenarios, *kept]
        self.fit = self.fit.on(self._exchanges)
        left_out = (event for event in set(events).difference(kept) if not self.model.explains(event))
        self.later_faults = [
            event for event in left_out if not marker.escapes(event, self.fit.rules, allowed)
        ]

    def _evidence(self, exchanges: Exchanges, allowed: Allowed) -> Evidence:
        stable = [exchange for exchange in exchanges if exchange not in self.unstable]
        return Evidence(stable, allowed, self.questioner)

    def _fitted(self, model: Model, events: Exchanges, allowed: Allowed) -> Model:
        """The model with those of these readings that fit the events best."""
        allowed = {option: values for option, values in allowed.items() if option not in model.settings}
        profile = replace(self._profile, rules=model.rules, allowed={}).allowing(allowed)
        rules = Fit(events, profile, model.marker).rules
        readings = {option: getattr(rules, option) for option in allowed}
        return replace(model, readings=with_values(model.readings, readings))

    def _settle(self, fit: Fit) -> None:
        """Judge by the readings that the model leaves open, unless that would change the verdict of `fit`."""
        self._judge_by(_only(fit))
        first_guess, has_failed = (self.fit, self.plausible), self._fails()
        self._judge_by(self.evidence.plausible(self.model))
        if self._fails() != has_failed:
            self.model = replace(self.model, readings=fit.rules)
            self.fit, self.plausible = first_guess

    def _judge_by(self, readings: Allowed) -> None:
        """Of the readings that the engine may follow, it is judged by the kindest, or else the preferred."""
        profile = self._profile
        in_order = {
            option: [reading for reading in profile.allowed[option] if reading in values]
            for option, values in readings.items()
        }
        self.fit = Fit(self._exchanges, profile.allowing(in_order), self.model.marker)
        self.plausible = PlausibleRules(self.fit.rules, readings, self._sent, profile.allowed)

    def _fails(self) -> bool:
        return any(failure.case.area != SOLVER for failure in self.failures())

    def failures(self) -> list[Exchange[Case]]:
        """The errors, and the answers that are wrong under every plausible reading, the simplest first."""
        excused, marker, rules = self.excused(), self.fit.marker, self.fit.rules
        failures = [failure for failure in self.fit.failures if not marker.is_lawful(failure, rules)]
        failures = [failure for failure in failures if failure not in excused]
        for exchange in self._exchanges:
            if exchange.error and marker.right_answer(exchange, rules) is not None:
                failures.append(exchange)
        return sorted(failures, key=lambda failure: (rank(failure), size(failure), failure.case.id))

    def excused(self) -> dict[Exchange[Case], Values]:
        """The answers that break the rules, but not under some other plausible readings."""
        fit, excused = self.fit, {}
        others = list(other_readings(fit.rules, self.plausible.readings))
        for failure in fit.failures:
            if not fit.marker.is_lawful(failure, fit.rules):
                missed = (
                    {option: value}
                    for option, value, rules in others
                    if failure.case.op.is_missed(failure.case.position, failure.answer, rules)
                )
                if readings := next(chain(fit.escapes(failure), missed), None):
                    excused[failure] = readings
        return excused


def _only(fit: Fit) -> Allowed:
    return {option: [getattr(fit.rules, option)] for option in fit.profile.allowed}


def _until_first(events: Exchanges, is_fault: Callable[[Exchange[Case]], bool]) -> list[Exchange[Case]]:
    """Each live game's events up to its first fault, and all the events of records."""
    kept, spoiled_games = [], set[int]()
    for exchange in events:
        scene = (event := event_of(exchange)) and event.live
        if not scene or scene.game not in spoiled_games:
            kept.append(exchange)
            if scene and is_fault(exchange):
                spoiled_games.add(scene.game)
    return kept
