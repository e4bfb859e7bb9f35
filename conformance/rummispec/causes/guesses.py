"""The changes to a model that are worth trying, the likeliest first."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rummiref import TOURNAMENT
from rummiref.options import Value
from rummiref.rules import OPTIONS

from ..mistakes import MISTAKES
from ..operations import LIVE, PLAYING
from ..spec.options import Allowed
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Change, Model, Setting

_ROUND_NUMBERS = (*range(0, 61, 5), 75, 90, 100, 120, 150, 180, 200, 250, 300, 500, 600, 1_000)


def guesses(
    model: Model, wrong: Sequence[Exchange[Case]], allowed: Allowed, settled: Collection[str]
) -> Iterator[tuple[Change, list[Exchange[Case]]]]:
    """Each with those of these answers that it could change. What is `settled` was shown to be right."""
    read = {answer: options_read(model, answer) for answer in wrong}
    odd_numbers = []
    for option, about in OPTIONS.items():
        concerned = [answer for answer in wrong if option in read[answer]]
        telling = (
            []
            if option in settled
            else [answer for answer in concerned if _is_telling(answer, option, model)]
        )
        for value in _values(option, getattr(model.rules, option), telling) if concerned else ():
            if value in allowed.get(option, [getattr(model.readings, option)]):
                continue
            if not about.span or value is None:
                yield Setting(option, value), concerned
            elif telling and _is_round(option, value):
                yield Setting(option, value), telling
            elif telling:
                odd_numbers.append((Setting(option, value), telling))
    if (op := wrong[0].case.op).area not in (*PLAYING, LIVE):
        predictions = {answer: model.predict(answer.case) for answer in wrong}
        for mistake in sorted(MISTAKES, key=lambda mistake: mistake.op != op.name):
            if mistake.op not in settled and mistake not in model.mistakes:
                made = (
                    answer
                    for answer in wrong
                    if model.predictor.would_make(mistake, predictions[answer], model.rules)
                )
                yield mistake, list(made)
    yield from odd_numbers


def _is_telling(exchange: Exchange[Case], option: str, model: Model) -> bool:
    """Whether the answer depends on which number an option has."""
    # A solver's legal play sets no lower limit to a number, and its missed play is no evidence.
    if not (span := OPTIONS[option].span) or exchange.case.area in PLAYING:
        return False
    least, most = (model.plus(Setting(option, value)) for value in (span.least, span.most))
    return bool(least.disagreement(most, exchange.case))


def options_read(model: Model, exchange: Exchange[Case]) -> set[str]:
    mistaken = model.mistaken(exchange.case)
    return {*model.marker.options_read(exchange, model.rules), *(mistaken.read if mistaken else ())}


def _is_round(option: str, value: Any) -> bool:
    return bool(value % 5 == 0 or getattr(TOURNAMENT, option) < 10)


def _values(option: str, current: Any, wrong: Sequence[Exchange[Case]]) -> list[Value]:
    """For a number these are round ones, near ones, and for a penalty or in a game those that were seen.

    A limit between two round numbers is reached in two steps.
    """
    if not (span := OPTIONS[option].span):
        return [value for value in OPTIONS[option].choices if value != current]
    start = current or getattr(TOURNAMENT, option)
    numbers = {*range(start - 4, start + 5), *(number for number in _ROUND_NUMBERS if number <= 3 * start)}
    if span.scored or any(exchange.case.area == LIVE for exchange in wrong):
        seen = Counter(
            abs(n) for answer in wrong for n in _numbers(answer.case.op.write_reply(answer.answer))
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
