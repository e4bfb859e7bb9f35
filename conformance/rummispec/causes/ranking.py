"""Which guess explains most of some wrong answers, and spoils fewest right ones."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from ..spec.scenarios import Case
from ..transcript import Exchange
from .evidence import Evidence, rank
from .guesses import guesses, options_read
from .models import Change, Model, Setting
from .symptoms import observe
from .tracing import size

#: One answer against a guess outweighs this many for it. Another bug may hide a few of its effects.
AGAINST = 3
#: Guesses are first tried on this many failures of each sort.
SAMPLE = 4


class Trial(NamedTuple):
    change: Change
    model: Model
    fixed: list[Exchange[Case]]
    gain: int = 0


class Ranking:
    def __init__(self, evidence: Evidence, model: Model, wrong: list[Exchange[Case]]) -> None:
        """The `wrong` answers are of one operation."""
        self._evidence, self._model, self._wrong = evidence, model, wrong
        self._answers = evidence.up_to(wrong[0].case.op)
        #: The other readings that would mend something, each with what it gains alone.
        self._readings: dict[Model, int] = {}
        read = {answer: options_read(model, answer) for answer in wrong}
        for setting in evidence.other_readings(model):
            concerned, trial = (
                (answer for answer in wrong if setting.option in read[answer]),
                model.reading(setting),
            )
            if fixed := evidence.fixed(concerned, trial):
                self._readings[trial] = self._gain_of_reading(trial, len(fixed))

    def best_reading(self) -> Model | None:
        gains = self._readings
        return max(filter(gains.__getitem__, gains), key=gains.__getitem__, default=None)

    def _gain_of_reading(self, trial: Model, gain: int) -> int:
        """What a simpler operation has shown of a reading is not overruled."""
        for answer in self._evidence.spoiled(self._model, trial, self._answers):
            if rank(answer) < rank(self._wrong[0]) or not (gain := gain - 1):
                return 0
        return gain

    def best_guesses(self, settled: Collection[str], refuted: Collection[Change]) -> list[Trial]:
        """Those that gain most, and more than any reading alone. The likeliest is first."""
        model, evidence, trials = self._model, self._evidence, list[Trial]()
        hopeful, least = self._hopeful(settled, refuted), max(self._readings.values(), default=0) + 1
        queue = sorted(hopeful, key=lambda guess: -len(guess.fixed))
        for place, (change, trial, likely, _) in enumerate(queue):
            if trials and 2 * len(likely) < least:
                break
            subjects = {observe(answer, model).key for answer in likely}
            fixed = evidence.fixed(
                (answer for answer in self._wrong if observe(answer, model).key in subjects), trial
            )
            if (allowance := (len(fixed) - least) // AGAINST) < 0:
                continue
            spoiled = list(islice(evidence.spoiled(model, trial, self._answers), allowance + 1))
            if len(spoiled) <= allowance:
                trials.append(Trial(change, trial, fixed, least := len(fixed) - AGAINST * len(spoiled)))
            if spoiled and trial.readings == model.readings:  # Its bug may have made a wrong reading fit.
                others = (trial.reading(reading) for reading in evidence.other_readings(trial))
                queue[place + 1 : place + 1] = [
                    Trial(change, other, likely)
                    for other in others
                    if evidence.fixed(spoiled, other) == spoiled
                ]
        order, best = [guess.change for guess in hopeful], [guess for guess in trials if guess.gain == least]
        return (
            sorted(best, key=lambda guess: (self._boldness(guess), order.index(guess.change)))
            if best[1:]
            else best
        )

    def _hopeful(self, settled: Collection[str], refuted: Collection[Change]) -> list[Trial]:
        """The guesses that mend some of a sample, with the failures that they are then likely to mend.

        Each is also tried with every reading that is in question, since its bug may have tipped that reading.
        """
        sample, hopeful = _sample(self._wrong, self._model), []
        for change, concerned in guesses(self._model, list(sample), self._evidence.allowed, settled):
            for base in (self._model, *self._readings) if concerned and change not in refuted else ():
                if not (fixed := self._evidence.fixed(concerned, trial := base.plus(change))):
                    break
                if not all(map(base.explains, fixed)):
                    hopeful.append(
                        Trial(change, trial, [answer for drawn in fixed for answer in sample[drawn]])
                    )
        # Where all the guesses together leave most of a subject, a mistake could only be part of a wider bug.
        subjects = {answer: observe(answer, self._model).key for answer in self._wrong}
        reached = Counter(
            subjects[answer] for answer in {answer for trial in hopeful for answer in trial.fixed}
        )
        in_reach = {
            subject for subject, count in Counter(subjects.values()).items() if 2 * reached[subject] >= count
        }
        return [
            trial
            for trial in hopeful
            if isinstance(trial.change, Setting) or not in_reach.isdisjoint(map(subjects.get, trial.fixed))
        ]

    def _boldness(self, trial: Trial) -> tuple[bool, int]:
        """Of equals, the best says how the engine errs, and claims least about what it would not answer."""
        case = trial.fixed[0].case
        claims = sum(
            bool(trial.model.disagreement(self._model, unanswered))
            for unanswered in self._evidence.unanswered(case.op)
        )
        return not trial.model.disagreement(self._model, case), claims


def _sample(wrong: Sequence[Exchange[Case]], model: Model) -> dict[Exchange[Case], list[Exchange[Case]]]:
    """A few failures of each sort, small and large, each with those that it stands for."""
    sorts: dict[object, list[Exchange[Case]]] = {}
    for answer in sorted(wrong, key=size):
        sorts.setdefault(observe(answer, model), []).append(answer)
    shares = ((sort, -(-len(sort) // SAMPLE)) for sort in sorts.values())
    return {sort[i]: sort[i : i + share] for sort, share in shares for i in range(0, len(sort), share)}
