"""The answer that some rules and mistakes give to a case, worked out as seldom as can be.

Thousands of models are tried, but a case meets few of their mistakes and depends on few of their options. So
an answer is kept under the mistakes that were made in it and the options that were read for it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from rummiref import Rules

from ..judge.options_read import Remembered, Watched
from ..mistakes.entries import Mistake
from ..mistakes.imitation import Calls, Imitation
from ..spec.options import Values
from ..spec.scenarios import Case


@dataclass(eq=False, slots=True)
class Prediction:
    #: None if the position is impossible, or if the mistakes lead to an exception.
    answer: object
    calls: Calls
    made: tuple[Mistake, ...]
    read: Values
    #: Whether a further mistake would change it.
    touched_by: dict[Mistake, Remembered[bool]] = field(default_factory=lambda: defaultdict(Remembered))


class Predictor:
    def __init__(self) -> None:
        self._imitation = Imitation()
        self._kept: dict[tuple[Case, tuple[Mistake, ...]], Remembered[Prediction]] = defaultdict(Remembered)

    def predict(self, case: Case, rules: Rules, mistakes: Sequence[Mistake]) -> Prediction:
        """Start with no mistake, and add each that the answer so far runs into."""
        made: tuple[Mistake, ...] = ()
        while True:
            prediction = self._with(case, rules, made)
            for mistake in mistakes:
                if mistake not in made and self.would_make(mistake, prediction, rules):
                    made = tuple(other for other in mistakes if other in made or other is mistake)
                    break
            else:
                return prediction

    def _with(self, case: Case, rules: Rules, made: tuple[Mistake, ...]) -> Prediction:
        def work_out(watched: Watched) -> Prediction:
            answer, calls = self._imitation.answer(case.op, case.position, watched.rules, made)
            return Prediction(answer, calls, made, watched.read)

        return self._kept[case, made].worked_out(rules, work_out)

    def would_make(self, mistake: Mistake, prediction: Prediction, rules: Rules) -> bool:
        def work_out(watched: Watched) -> bool:
            return self._imitation.would_make(mistake, prediction.calls, watched.rules, prediction.made)

        if mistake.right not in prediction.calls:
            return False
        return prediction.touched_by[mistake].worked_out(rules, work_out)
