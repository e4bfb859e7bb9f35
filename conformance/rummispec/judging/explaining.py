"""Tell a different rulebook from a bug: find option values under which the failures would be right."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rummiref import TOURNAMENT, Rules
from rummiref.rules import OPTIONS

from ..operations import SOLVER
from ..spec.options import with_values
from ..spec.profiles import SHIPPED, shipped_profile
from ..spec.scenarios import Case
from ..transcript import Exchange
from .fitting import Fit

#: A value explains failures only if it makes this many failing cases pass for each passing case that it makes
#: fail. An engine with bugs may have passed a few cases by luck.
MENDED_PER_SPOILED = 3
_ROUND_NUMBERS = (*range(0, 61, 5), 75, 90, 100, 120, 150, 180, 200, 250, 300, 500, 600, 1_000)


@dataclass(frozen=True)
class Cause:
    """The failures that an option's value explains."""

    option: str
    failures: list[Exchange[Case]]
    #: Where other numbers fit as well: "or more", as for an engine with no clock, or "or thereabouts".
    margin: str | None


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
    while trials := [trial for option in OPTIONS for trial in _trials(fit, rules, failing, option)]:
        rules, failing = min(trials, key=lambda trial: len(trial[1]))

    # A wrong parameter can skew the fit of the readings. Putting an allowed reading right is no cause.
    options = [
        option
        for option in OPTIONS
        if getattr(rules, option) not in (getattr(fit.rules, option), *fit.profile.allowed.get(option, ()))
    ]
    if not options:
        return Explanation(fit.rules, [])
    undone = {option: with_values(rules, {option: getattr(fit.rules, option)}) for option in options}
    claims: dict[str, list[Exchange[Case]]] = {}
    for one in fit.failures:
        if one not in failing:
            needed = (option for option in options if not fit.marker.passes(one, undone[option]))
            claims.setdefault(next(needed, options[0]), []).append(one)
    causes = [Cause(option, found, _margin(fit, rules, failing, option)) for option, found in claims.items()]
    causes.sort(key=lambda cause: -len(cause.failures))
    return Explanation(rules, causes, _better_profile(fit, len(failing)))


def _margin(fit: Fit, rules: Rules, failing: set[Exchange[Case]], option: str) -> str | None:
    def fits(other: Any) -> bool:
        if not OPTIONS[option].accepts(other):
            return False
        tried = with_values(rules, {option: other})
        return all(one in failing or fit.marker.passes(one, tried) for one in fit.answered)

    if type(value := getattr(rules, option)) is not int or not (span := OPTIONS[option].span):
        return None
    if fits(span.most):
        return "or more"
    return "or thereabouts" if fits(value - 1) or fits(value + 1) else None


def _trials(
    fit: Fit, rules: Rules, failing: set[Exchange[Case]], option: str
) -> Iterator[tuple[Rules, set[Exchange[Case]]]]:
    """The rules with each value of the option that would explain failures, and what would still fail."""
    concerned = {one for one in failing if option in fit.marker.options_read(one, rules)}
    for value in _values(option, getattr(rules, option), concerned) if concerned else ():
        tried = with_values(rules, {option: value})
        mended = {one for one in concerned if _is_right(fit, one, tried)}
        if not mended:
            continue
        left, allowance = failing - mended, len(mended) // MENDED_PER_SPOILED
        for one in fit.answered:
            if one not in failing and not fit.marker.passes(one, tried):
                left.add(one)
                # A solver's legal play is no luck: it proves what the solver allows.
                if (allowance := allowance - 1) < 0 or one.case.area == SOLVER:
                    break
        else:
            yield tried, left


def _is_right(fit: Fit, exchange: Exchange[Case], rules: Rules) -> bool:
    """Turning a case into an open question explains nothing."""
    mark = fit.marker.mark(exchange, rules)
    return mark.expected.answer is not None and not mark.differences


def _values(option: str, current: Any, failing: set[Exchange[Case]]) -> list[Any]:
    """The values worth trying, the likeliest first.

    For a number these are round ones, near ones, and for a penalty those in the answers. A limit between
    two round numbers is reached in two steps.
    """
    if not (span := OPTIONS[option].span):
        return [value for value in OPTIONS[option].choices if value != current]
    start = current or getattr(TOURNAMENT, option)
    numbers = {*range(start - 4, start + 5), *(number for number in _ROUND_NUMBERS if number <= 3 * start)}
    if span.scored:
        seen = Counter(
            abs(number) for one in failing for number in _numbers(one.case.op.write_reply(one.answer))
        )
        numbers.update(sorted(seen, key=lambda number: (-seen[number], number))[:20])
    ranked = sorted(numbers, key=lambda number: (number % 10 > 0, number % 5 > 0, abs(number - start)))
    return [value for value in (None, *ranked) if value != current and OPTIONS[option].accepts(value)]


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
