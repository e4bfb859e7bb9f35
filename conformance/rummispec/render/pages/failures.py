"""What several kinds of result show alike: one failure, and the rules that an engine was held to."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct, ValidationError, convert

from ...model.facts import ANSWER, signed
from ...model.report import Failure
from ...operations.score_game import SCORES, WINNERS, ScoreGame, odd_points
from ...spec.options import spell
from ...spec.profiles import SHIPPED
from ...wording import counted, printable
from ..blocks import Example, Facts, Row, Span

#: The most characters of a reply that are shown.
REPLY_SHOWN = 300


class _Result(Struct):
    scores: list[int]
    winners: list[int] = []


def profile_words(label: str) -> str:
    return f"the {label} profile" if label in SHIPPED else label


def reading_rows(readings: Mapping[str, str], undetermined: Sequence[str], fixed: Sequence[str]) -> list[Row]:
    """What was found out about an engine's readings. Where only one was allowed, nothing was."""
    found = ", ".join(f"{ruling}={reading}" for ruling, reading in readings.items() if ruling not in fixed)
    rows = Row("readings", found), Row("not determined", ", ".join(undetermined))
    return [row for row in rows if row.shown]


def example(case: Failure, more: Iterable[Row] = (), is_open: bool = True) -> Example:
    title = [Span(case.title, "strong"), Span(case.id, "id")]
    if case.status == "error":
        title.insert(0, Span("Error:", "fail"))
    return Example(title, [facts(case, more)], f"case-{case.id}", is_open)


def facts(case: Failure, more: Iterable[Row] = ()) -> Facts:
    streams = {"log": case.log, "stderr": case.stderr} if case.status == "error" else {}
    output = [f"{stream}: {line}" for stream, lines in streams.items() for line in lines]
    return Facts([*_rows(case), *more], output, case.rerun)


def _rows(case: Failure) -> Iterator[Row]:
    """From top to bottom: the position, expected against actual, and what to make of it."""
    yield from (Row(*row) for row in case.position.items())
    for difference in case.differences:
        what = "" if difference.label == ANSWER else f" {difference.label}"
        yield Row(f"expected{what}", difference.expected, "expected")
        yield Row(f"actual{what}", difference.actual, "actual")
    rows = list(_score_rows(case))
    if case.status == "error":
        if case.expected and not rows:
            rows.append(Row("a right reply", printable(json.dumps(case.expected), REPLY_SHOWN), "expected"))
        rows += [Row("error", case.message, "actual"), Row("reply", case.reply[:REPLY_SHOWN])]
    else:
        rows += [Row("why", case.why), Row("engine said", case.said)]
    rows += [Row("also right", words) for words in case.also_right]
    if readings := spell(case.expected_under):
        rows.append(Row("reading", f"expected under {readings}, which fits the engine's other answers best"))
    if readings := spell(case.other_readings):
        note = f"{readings} would allow this answer, but the engine follows another reading elsewhere"
        rows.append(Row("note", note))
    if case.times:
        rows.append(Row("seen", counted(case.times, "time")))
    rows += [Row("saved game", case.game), Row("known failure", case.known)]
    yield from (row for row in rows if row.shown)


def _score_rows(case: Failure) -> Iterator[Row]:
    """The right scores and who gets an odd point, where a game's result is wrong or cannot be read."""
    labels = {difference.label for difference in case.differences}
    if case.status != "error" and case.op != ScoreGame.name and labels.isdisjoint((SCORES, WINNERS)):
        return
    try:
        result = convert(case.expected.get("result", case.expected), _Result)
    except ValidationError:  # The right answer has no scores.
        return
    if SCORES not in labels:
        yield Row(f"expected {SCORES}", signed(result.scores), "expected")
    yield Row("odd point", odd_points(result.scores, result.winners))
