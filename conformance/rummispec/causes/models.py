"""A guess at what an engine does: its readings, house rules and mistakes."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rummiref import Rules
from rummiref.options import Value

from ..judge.marking import Marker
from ..mistakes.entries import Mistake
from ..model.facts import Difference
from ..operations import PLAYING
from ..spec.options import with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .predicting import Prediction, Predictor


class Setting(NamedTuple):
    option: str
    value: Value


#: A mistake, or a house rule.
Change = Mistake | Setting


@dataclass(eq=False)
class Model:
    marker: Marker
    #: The profile's parameters, with allowed readings.
    readings: Rules
    changes: tuple[Change, ...] = ()
    predictor: Predictor = field(default_factory=Predictor)

    def __post_init__(self) -> None:
        self.settings = dict(change for change in self.changes if isinstance(change, Setting))
        self.mistakes = [change for change in self.changes if isinstance(change, Mistake)]
        self.rules = with_values(self.readings, self.settings) if self.settings else self.readings
        self._predictions: dict[Case, Prediction] = {}
        self._matches: dict[Exchange[Case], bool] = {}
        self._near: dict[tuple[tuple[Change, ...], Setting | None], Model] = {}
        self._base: Model | None = None

    def plus(self, change: Change) -> "Model":
        model = self._with((*(other for other in self.changes if _matter(other) != _matter(change)), change))
        model._base = self if isinstance(change, Mistake) else None
        return model

    def without(self, change: Change) -> "Model":
        return self._with(tuple(other for other in self.changes if other != change))

    def reading(self, setting: Setting) -> "Model":
        return self._with(self.changes, setting)

    def sending(self, rules: Rules) -> "Model":
        """This model, for an engine that is greeted with other rules."""
        return replace(self, marker=Marker(rules))

    def _with(self, changes: tuple[Change, ...], reading: Setting | None = None) -> "Model":
        if (changes, reading) not in self._near:
            readings = with_values(self.readings, dict([reading])) if reading else self.readings
            self._near[changes, reading] = replace(self, readings=readings, changes=changes)
        return self._near[changes, reading]

    def predict(self, case: Case) -> Prediction:
        if case not in self._predictions:
            self._predictions[case] = self.predictor.predict(case, self.rules, self.mistakes)
        return self._predictions[case]

    def matches(self, exchange: Exchange[Case]) -> bool:
        """Whether the engine's answer is one that this model could give."""
        if exchange not in self._matches:
            # Most answers never meet the one mistake that this model adds to its base.
            if (base := self._base) and not self.predictor.would_make(
                self.mistakes[-1], base.predict(exchange.case), self.rules
            ):
                return base.matches(exchange)
            self._matches[exchange] = not self.differences(exchange)
        return self._matches[exchange]

    def explains(self, exchange: Exchange[Case]) -> bool:
        """Whether nothing is left to explain: the answer is right by the house rules, or is as predicted."""
        if exchange.error:  # An engine need not load a position that its house rules make impossible.
            return bool(self.settings) and self.marker.right_answer(exchange, self.rules) is None
        return self.marker.is_lawful(exchange, self.rules) or self.matches(exchange)

    def differences(self, exchange: Exchange[Case]) -> list[Difference]:
        """From the prediction, apart from what only follows a mistake, as the state after a bad play."""
        case = exchange.case
        if case.op.is_missed(case.position, exchange.answer, self.rules):
            return []
        right, by_rules, is_other, _ = self.marker.mark(exchange, self.rules)
        if right.answer is None or (is_other and not by_rules) or not (prediction := self.mistaken(case)):
            return by_rules
        if not (left := case.op.differences(case.position, prediction.answer, exchange.answer, self.rules)):
            return left
        foreseen = case.op.differences(case.position, right.answer, prediction.answer, self.rules)
        topics = {fact.about for fact in (*by_rules, *foreseen)}
        return [fact for fact in left if fact.about in topics]

    def mistaken(self, case: Case) -> Prediction | None:
        """The prediction, if a mistake is made in it."""
        if not self.mistakes or case.area in PLAYING or case.op.calls:
            return None
        prediction = self.predict(case)
        return prediction if prediction.made and prediction.answer is not None else None

    def disagreement(self, other: "Model", case: Case) -> set[object]:
        """The facts on which two models give different answers."""
        ours, theirs = self.predict(case).answer, other.predict(case).answer
        if ours is theirs or ours is None or theirs is None:
            return set()
        pairs = (ours, theirs, self.rules), (theirs, ours, other.rules)
        return {fact.about for pair in pairs for fact in case.op.differences(case.position, *pair)}


def _matter(change: Change) -> Mistake | str:
    return change.option if isinstance(change, Setting) else change
