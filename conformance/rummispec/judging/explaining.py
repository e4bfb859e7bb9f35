"""Tell a different rulebook from a bug: find option values under which the failures would be right."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rummiref import Rules
from rummiref.rules import CHOICES, OPTIONS, accepts

from ..engine.exam import Asked
from ..spec.profiles import SHIPPED, shipped_profile
from .fitting import Fit
from .marking import changes

#: A value explains failures only if it mends this many cases for each that it spoils. An engine with bugs
#: may have passed a case by luck, but a value that spoils more than that is a coincidence.
MENDED_PER_SPOILED = 3
_ROUND_NUMBERS = (75, 90, 100, 120, 150, 180, 200, 250, 300, 500, 600, 1_000)


@dataclass(frozen=True)
class Cause:
    """One option's value, the failures that it explains, and the other numbers that would do as well."""

    option: str
    failures: list[Asked]
    alike: list[Any]


@dataclass(frozen=True)
class Explanation:
    #: The rules that the engine seems to play.
    rules: Rules
    causes: list[Cause]
    #: A shipped profile that fits at least as well as those rules.
    profile: str | None = None


def explain(fit: Fit) -> Explanation:
    """Change one option at a time, always the one that explains most, until none helps."""
    rules, failing = fit.rules, set(fit.failures)
    alike: dict[str, list[Any]] = {}
    while trials := [trial for option in OPTIONS for trial in _trials(fit, rules, failing, option)]:
        option, value, failing = min(trials, key=lambda trial: len(trial[2]))
        alike[option] = [other for same, other, left in trials if same == option and left == failing]
        rules = replace(rules, **{option: value})

    unclaimed = [one for one in fit.failures if one not in failing]
    causes = []
    for option in (option for option in alike if option in changes(vars(rules), fit.rules)):
        undone = replace(rules, **{option: getattr(fit.rules, option)})
        if claimed := [one for one in unclaimed if not fit.marker.passes(one, undone)]:
            causes.append(Cause(option, claimed, alike[option]))
            unclaimed = [one for one in unclaimed if one not in claimed]
    causes.sort(key=lambda cause: -len(cause.failures))
    return Explanation(rules, causes, _better_profile(fit, len(failing)) if causes else None)


def _trials(
    fit: Fit, rules: Rules, failing: set[Asked], option: str
) -> Iterator[tuple[str, Any, set[Asked]]]:
    """Each value of the option that would explain failures, and what would fail under it."""
    for value in _values(option, getattr(rules, option), failing) if failing else ():
        tried = replace(rules, **{option: value})
        left = {one for one in failing if not _is_right(fit, one, tried)}
        allowance = (len(failing) - len(left)) // MENDED_PER_SPOILED
        if len(left) == len(failing):
            continue
        for one in fit.answered:
            if one not in failing and not fit.marker.passes(one, tried):
                left.add(one)
                if (allowance := allowance - 1) < 0:
                    break
        else:
            yield option, value, left


def _is_right(fit: Fit, asked: Asked, rules: Rules) -> bool:
    """Turning a case into an open question explains nothing."""
    mark = fit.marker.mark(asked, rules)
    return mark.expected.answer is not None and not mark.differences


def _values(option: str, current: Any, failing: set[Asked]) -> list[Any]:
    """The values worth trying, the likeliest first: for a number, nearby ones and those in the answers."""
    if option in CHOICES:
        return [value for value in CHOICES[option] if value != current]
    nearby = range(min(2 * (current or 3) + 4, 64))
    seen = Counter(abs(number) for one in failing for number in _numbers(one.answer))
    likely = (
        sorted(seen, key=lambda number: (-seen[number], number))[:20] if option.endswith("penalty") else []
    )
    numbers = sorted(
        {*nearby, *_ROUND_NUMBERS, *likely}, key=lambda number: (number % 10 > 0, number % 5 > 0, number)
    )
    return [value for value in (None, *numbers) if value != current and accepts(option, value)]


def _numbers(answer: Any) -> Iterator[int]:
    if type(answer) is int:
        yield answer
    elif isinstance(answer, dict | list):
        for item in answer.values() if isinstance(answer, dict) else answer:
            yield from _numbers(item)


def _better_profile(fit: Fit, failures: int) -> str | None:
    for name in SHIPPED:
        if (
            name != fit.profile.name
            and len(Fit(fit.answered, shipped_profile(name), fit.marker).failures) <= failures
        ):
            return name
    return None
