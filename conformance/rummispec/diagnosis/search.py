"""Find the fewest readings, house rules and mistakes that give the engine's answers, right and wrong."""

from rummiref.rules import OPTIONS

from ..operations import OPERATIONS
from ..operations.base import AnyOperation
from .confirming import Confirmer
from .evidence import Evidence
from .models import Change, Model, Setting
from .ranking import Ranking


class Search:
    """The operations are taken in turn, the simplest first, so that a bug is found where it starts."""

    def __init__(self, evidence: Evidence, start: Model) -> None:
        self._evidence, self._confirmer, self._start = evidence, Confirmer(evidence, start.readings), start
        self._found_in: dict[Change, AnyOperation] = {}
        self._like_a_house_rule: set[Change] = set()
        self._refuted: set[Change] = set()

    def run(self) -> Model:
        # This asks about the parts of each failure, and those answers are evidence too.
        self._evidence.unexplained(self._start)
        model = self._search()
        # Where a mistake and a house rule were equally good, the larger operations may speak for the rule.
        if (doubted := self._like_a_house_rule.intersection(model.mistakes)) and self._evidence.unexplained(
            model
        ):
            self._refuted |= doubted
            model = min(model, self._search(), key=lambda one: len(self._evidence.unexplained(one)))
        return model

    def _search(self) -> Model:
        while True:
            model = self._start
            for op in OPERATIONS.values():
                model = self._settled_on(model, op)
            model, answers = self._with_house_rules(model), self._evidence.answers()
            # A mistake may be in one operation's code alone, but a house rule must hold in all of them.
            settings = (one for one in model.changes if isinstance(one, Setting))
            if not (refuted := {one for one in settings if not self._confirmer.stands(one, model, answers)}):
                return model
            self._refuted |= refuted

    def _settled_on(self, start: Model, op: AnyOperation) -> Model:
        """The model with all that this operation shows, and nothing that it refutes."""

        def new_in(model: Model) -> list[Change]:
            return [one for one in reversed(model.changes) if one not in start.changes]

        model, confirmer = start, self._confirmer
        while new := new_in(model := self._improved(model, op)):
            answers = self._evidence.up_to(op)
            if not (change := next((one for one in new if not confirmer.stands(one, model, answers)), None)):
                break
            self._refuted.add(change)
            model = model.without(change)
        while change := next((one for one in new_in(model) if confirmer.is_half(one, model, op)), None):
            model = model.without(change)
        self._found_in |= dict.fromkeys(new_in(model), op)
        return model

    def _improved(self, model: Model, op: AnyOperation) -> Model:
        """Take the best step again and again. A guess is put to the engine before it is taken."""
        visited = set()
        while wrong := self._evidence.unexplained(model, op):
            ranking = Ranking(self._evidence, model, wrong)
            trials = ranking.best_guesses(self._evidence.settled_before(op), self._refuted)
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
        for mistake in model.mistakes if model.settings else ():
            rest, answers = model.without(mistake), self._evidence.answers(self._found_in[mistake])
            if wrong := [one for one in answers if not rest.explains(one) and model.explains(one)]:
                trials = Ranking(self._evidence, rest, wrong).best_guesses(
                    {*OPTIONS, *OPERATIONS}, self._refuted
                )
                model = trials[0].model if trials and trials[0].gain == len(wrong) else model
        return model
