"""The one way from evidence to causes: for scenarios, the sweep, the fuzzer, live games and records."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..engine.asking import Progress, no_progress
from ..engine.copy import Allowance, EngineCopy
from ..engine.launch import Launch
from ..judge.diagnosis import Diagnosis
from ..judge.fitting import Fit, with_declared
from ..judge.marking import Marker
from ..plan import Plan
from ..spec.adapting import askable_ops
from ..spec.scenarios import Case
from ..transcript import Exchange, Transcript

if TYPE_CHECKING:  # An engine that breaks no rule is asked nothing more, so the search is not even imported.
    from .inquiry import Inquiry
    from .questioner import Questioner

#: Further questions for each case that the engine has answered, and the least and most in all.
QUESTIONS_A_CASE, LEAST_QUESTIONS, MOST_QUESTIONS = 4, 600, 4_000
#: The questions end when this many have crashed the engine, or hung it.
CRASHES, HANGS = 4, 1

_CUT_SHORT = "The search for causes was cut short, so one bug may be listed as several, or without its name."


class CauseFinder:
    def __init__(
        self,
        plan: Plan,
        transcript: Transcript | None = None,
        launch: Launch | None = None,
        progress: Progress = no_progress,
    ) -> None:
        """Records come with no `transcript`. With no `launch`, the engine is asked nothing more."""
        self._plan, self._transcript, self._progress = plan, transcript, progress
        # A handful of chosen cases fits a wrong explanation only too easily.
        is_handful = not plan.with_suite or plan.selection.ids or plan.selection.clauses
        self._launch = None if is_handful or not transcript or transcript.stopped else launch
        self._exchanges = transcript.exchanges if transcript else ()
        self._sent = transcript.profile if transcript else plan.held_profile
        profile = with_declared(transcript)[0] if transcript else self._sent
        self._fit = Fit(self._exchanges, profile, Marker(self._sent.rules))
        self._has_failures = _has_failures(self._fit) or any(exchange.error for exchange in self._exchanges)

    @cached_property
    def rules(self) -> Diagnosis:
        """The readings and house rules that the scenarios show, without the causes."""
        allowed = self._fit.profile.allowed
        if not self._has_failures:
            return Diagnosis(self._fit, allowed, self._fit.plausible())
        inquiry = self.inquiry
        return Diagnosis(inquiry.fit, allowed, inquiry.plausible.readings, inquiry.model.settings)

    @property
    def inquiry(self) -> "Inquiry":
        with self._asking():
            return self._inquiry

    @cached_property
    def _inquiry(self) -> "Inquiry":
        from .inquiry import Inquiry

        return Inquiry(self._exchanges, self._sent.rules, self._fit, self._questioner)

    def stop_asking(self) -> None:
        self._questioner.engine = None

    def diagnose(self, events: Sequence[Exchange[Case]] = ()) -> Diagnosis:
        """`events` are those of games, in the order in which they happened. Call it once."""
        if not self._has_failures:
            rules = self.rules
            if not events:
                return rules
            profile = self._fit.profile.allowing(rules.readings)
            fit = Fit([*self._exchanges, *events], profile, self._fit.marker)
            if not _has_failures(fit):
                return Diagnosis(fit, rules.allowed, fit.plausible())
        from .describing import conclude

        with self._asking() as questioner:
            if events:
                self._inquiry.add_games(events)
            diagnosis = conclude(self._inquiry, self._plan)
        return replace(diagnosis, notes=[_CUT_SHORT]) if self._launch and questioner.is_spent else diagnosis

    @cached_property
    def _questioner(self) -> "Questioner":
        from .questioner import Questioner

        if not self._launch or not self._transcript:
            return Questioner()
        questions = min(max(QUESTIONS_A_CASE * len(self._fit.answered), LEAST_QUESTIONS), MOST_QUESTIONS)
        engine = EngineCopy(self._launch, self._sent, Allowance(questions, CRASHES, HANGS))
        return Questioner(engine, askable_ops(self._transcript.engine))

    @contextmanager
    def _asking(self) -> Iterator["Questioner"]:
        with closing(self._questioner) as questioner, self._progress(None) as questioner.advance:
            yield questioner


def _has_failures(fit: Fit) -> bool:
    return not all(fit.marker.is_lawful(failure, fit.rules) for failure in fit.failures)
