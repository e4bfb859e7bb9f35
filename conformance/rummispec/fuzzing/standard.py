"""What an engine is held to away from the suite: the readings that its answers there leave it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from rummiref import Rules

from ..engine.exam import Asked
from ..judging.fitting import Fit
from ..judging.marking import Marker
from ..operations.base import Difference
from .questions import Question

Readings = Mapping[str, tuple[Any, ...]]

HANGS, WRONG_ANSWER = "hangs", "gives a wrong answer"
_NOUNS = {"check_set": "set", "check_turn": "play", "step": "action", "standings": "sheet"}


@dataclass(frozen=True)
class Standard:
    #: The rules that fit best, and for each ruling the readings that fit as well.
    rules: Rules
    plausible: Readings
    #: The rules that the engine is greeted with.
    sent: Rules

    @classmethod
    def fitted(cls, fit: Fit, sent: Rules | None = None) -> "Standard":
        """Unless `sent` says otherwise, the engine is greeted with the rules that fit it."""

        def fits(option: str, reading: Any) -> bool:
            rules = replace(fit.rules, **{option: reading})
            return sum(not fit.marker.passes(one, rules) for one in fit.answered) <= len(fit.failures)

        plausible = {
            option: tuple(one for one in readings if one == getattr(fit.rules, option) or fits(option, one))
            for option, readings in fit.profile.allowed.items()
        }
        return cls(fit.rules, plausible, sent or fit.rules)

    @cached_property
    def _candidates(self) -> list[Rules]:
        return list(every_combination(self.rules, self.plausible))

    def differences(self, asked: Asked) -> list[Difference]:
        """Where an answer is wrong, if it is wrong under every plausible reading."""
        case = asked.case
        assert isinstance(case, Question)
        found = case.op.differences(case.position, case.expected, asked.answer, self.rules)
        if not found:
            return []
        marker = Marker(self.sent)
        in_doubt = any(len(self.plausible.get(one, ())) > 1 for one in marker.options_read(asked, self.rules))
        candidates = self._candidates if in_doubt else [self.rules]
        return [] if any(marker.passes(asked, rules) for rules in candidates) else found

    def symptom(self, asked: Asked) -> str | None:
        """How an answer is wrong, in a few words that leave out the position. None if it is not wrong."""
        case = asked.case
        assert isinstance(case, Question)
        if asked.status == "error":
            return HANGS if asked.message.startswith("no reply within") else "gives no answer"
        if asked.status != "answered" or not (found := self.differences(asked)):
            return None
        if case.op.name == "best_play":
            return "makes an illegal play" if "illegal" in found[0].actual else "misses the best play"
        if case.op.is_refusal(case.expected):
            reason = case.expected["reason"]
            if case.op.verdict == "legal" and reason.startswith(("run-", "group-")):
                reason = "invalid set"
            return f"accepts a wrong {_NOUNS[case.op.name]} ({reason})"
        if case.op.is_refusal(asked.answer):
            return f"refuses a right {_NOUNS[case.op.name]}"
        # A wrong table makes the rack and the pool wrong too, so it comes first.
        label = "table" if any(one.label == "table" for one in found) else found[0].label
        return WRONG_ANSWER + " (" + (re.sub(r"^seat \d ?", "", label) or "rack") + ")"


def every_combination(rules: Rules, readings: Readings) -> Iterator[Rules]:
    for chosen in product(*readings.values()):
        yield replace(rules, **dict(zip(readings, chosen, strict=True)))
