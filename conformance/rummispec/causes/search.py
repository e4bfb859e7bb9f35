"""Find the fewest readings, house rules and mistakes that give the engine's answers, right and wrong."""

from collections.abc import Iterable
from itertools import count

from rummiref.rules import OPTIONS

from ..operations import OPERATIONS
from ..operations.base import AnyOperation
from .confirming import Confirmer
from .evidence import Evidence
from .models import Change, Model, Setting
from .probes import Probes
from .ranking import Ranking

#: The most times that guesses are ranked. It bounds the time, whatever the engine answers.
MOST_STEPS = 150


class Search:
    """The operations are taken in turn, the simplest first, so that a bug is found where it starts."""

    def __init__(
        self,
        evidence: Evidence,
        probes: Probes,
        start: Model,
        ops: Iterable[AnyOperation],
        unseen: Iterable[str] = (),
    ) -> None:
        """No number is guessed for the `unseen` options."""
        self._unseen = set(unseen)
        self._evidence, self._confirmer, self._start = evidence, Confirmer(evidence, probes), start
        self._ops = list(ops)
        self._found_in: dict[Change, AnyOperation] = {}
        self._like_a_house_rule: set[Change] = set()
        self._steps = count()
        self._refuted: set[Change] = set()

    def run(self) -> Model:
        # This asks about the parts of each failure, and those answers are evidence too.
        self._evidence.unexplained(self._start)
        model = self._search()
        # Where a mistake and a house rule were equally good, the larger operations may speak for the rule.
        doubted = self._like_a_house_rule.intersection(model.mistakes)
        if doubted and self._evidence.unexplained(model):
            self._refuted |= doubted
            model = min(
                model, self._search(), key=lambda candidate: len(self._evidence.unexplained(candidate))
            )
        return model

    def _search(self) -> Model:
        while True:
            model = self._start
            for op in self._ops:
                model = self._settled_on(model, op)
            model = self._with_house_rules(model)
            settings = (change for change in _added(self._start, model) if isinstance(change, Setting))
            if not (
                refuted := {
                    setting for setting in settings if not self._confirmer.holds_throughout(setting, model)
                }
            ):
                return model
            self._refuted |= refuted

    def _settled_on(self, start: Model, op: AnyOperation) -> Model:
        """The model with all that this operation shows, and nothing that it refutes."""
        model, usual = start, self._evidence.settled_before(op) | self._unseen
        for settled in (usual, usual | set(OPERATIONS)):
            model = whole = self._confirmed(start, model, op, settled)
            while halves := [
                change for change in _added(start, model) if self._confirmer.is_half(change, model, op)
            ]:
                model = model.without(halves[0])
            if model is whole:  # Otherwise a house rule may explain what a dropped mistake did.
                break
        self._found_in |= dict.fromkeys(_added(start, model), op)
        return model

    def _confirmed(self, start: Model, model: Model, op: AnyOperation, settled: set[str]) -> Model:
        while added := _added(start, model := self._improved(model, op, settled)):
            answers = self._evidence.up_to(op)
            if not (
                fallen := [change for change in added if not self._confirmer.stands(change, model, answers)]
            ):
                break
            # One answer can be against two changes, so only the one with most against it is dropped.
            worst = max(fallen, key=lambda change: len(self._evidence.against(change, model, answers)))
            self._refuted.add(worst)
            model = model.without(worst)
        return model

    def _improved(self, model: Model, op: AnyOperation, settled: set[str]) -> Model:
        """Take the best step again and again. A guess is put to the engine before it is taken."""
        visited = set()
        while (wrong := self._evidence.unexplained(model, op)) and next(self._steps) < MOST_STEPS:
            # If the best number for an option was refuted, the others will be too.
            settings = (change for change in self._refuted if isinstance(change, Setting))
            given_up = {option for option, value in settings if type(value) is int}
            ranking = Ranking(self._evidence, model, wrong)
            trials = ranking.best_guesses(settled | given_up, self._refuted)
            if trials and self._confirmer.asks_more(trials, op):
                continue
            if trials and self._confirmer.cannot_tell(trials, op):
                self._refuted.update(trial.change for trial in trials)
                continue
            if any(isinstance(rival.change, Setting) for rival in trials[1:]):
                self._like_a_house_rule.add(trials[0].change)
            better = trials[0].model if trials else ranking.best_reading()
            if not better or (state := (better.readings, frozenset(better.changes))) in visited:
                break
            visited.add(state)
            model = better
        return model

    def _with_house_rules(self, model: Model) -> Model:
        """A mistake may have done the work of two house rules. If one was found later, take the other."""
        found = [mistake for mistake in model.mistakes if mistake in self._found_in]
        for mistake in found if model.settings else ():
            rest = model.without(mistake)
            if wrong := self._evidence.explained_by(mistake, model, self._found_in[mistake]):
                trials = Ranking(self._evidence, rest, wrong).best_guesses(
                    {*OPTIONS, *OPERATIONS}, self._refuted
                )
                model = trials[0].model if trials and trials[0].gain == len(wrong) else model
        return model


def _added(start: Model, model: Model) -> list[Change]:
    """The latest first."""
    return [change for change in reversed(model.changes) if change not in start.changes]
