"""What is said of failures that have no name: only what was seen in all of them."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from rummiref import Refusal

from ..operations.corners import LONG_RUN_TILES, Corner
from ..operations.observations import ERRORS, Observation
from ..spec.scenarios import Case
from ..transcript import Exchange
from ..wording import printable
from .models import Model

UNSTABLE = "Your engine answered the same question in two ways, so it keeps state or uses chance."

#: What may be special about a position, the most telling first.
_SPECIAL = {
    Corner.TWO_JOKERS: "with both jokers",
    Corner.JOKER_MOVED: "when a table joker was moved",
    Corner.JOKER: "with a joker",
    Corner.TWIN_SETS: "with two identical sets",
    Corner.LONG_RUN: f"with {LONG_RUN_TILES} tiles or more in a set",
    Corner.FULL_TABLE: "with a crowded table",
    Corner.SHORT_POOL: "with a short pool",
    Corner.TIMEOUT_KEEPS_TILES: "when some laid tiles should stay",
    Corner.NEVER_OPENED: "with a player who never opened",
    Corner.TIE: "with a tie",
    Corner.REARRANGEMENT: "when the table was rearranged",
}


@lru_cache(maxsize=4_096)
def observe(exchange: Exchange[Case], model: Model, predicted: bool = False) -> Observation:
    """What the engine did against the run's rules, or with `predicted`, against the model.

    What the model accounts for is left out, if anything else is wrong.
    """
    case, op = exchange.case, exchange.case.op
    if error := exchange.error:
        subject = error.kind if error.ends_process else f"{error.kind} {op.name}"
        return Observation(subject, (f"{ERRORS[error.kind]} on a {op.name} request", ERRORS[error.kind]))
    rules = model.rules if predicted or model.marker.passes(exchange, model.readings) else model.readings
    (expected, _), wrong, *_ = model.marker.mark(exchange, rules)
    if predicted and (mistaken := model.mistaken(case)):
        expected, wrong = mistaken.answer, model.differences(exchange)
    elif isinstance(expected, Refusal) and not expected.reason:  # A scenario need not give one.
        expected = found if isinstance(found := op.reference(case.position, rules), Refusal) else expected
    left = {one.about for one in model.differences(exchange)}
    topics = [one.topic for one in wrong if one.about in left] or [one.topic for one in wrong]
    return op.observe(case.position, expected, exchange.answer, topics, rules)


def summarise(failures: Sequence[Exchange[Case]], model: Model, special: Collection[Corner]) -> str:
    """The sentence, without its full stop. `special` is what all the failures have, even the smallest."""
    seen = [observe(one, model).deeds for one in failures]
    common = [deed for deed in seen[0] if all(deed in deeds for deeds in seen)]
    said = common[0] if common else ", and ".join(dict.fromkeys(deeds[-1] for deeds in seen))
    settings = [words for corner, words in _SPECIAL.items() if corner in special]
    if (
        settings
        and settings[0] not in said
        and not (settings[0].endswith(("joker", "moved")) and "joker" in said)
    ):
        said += f", each time {settings[0]}"
    messages = {one.error and one.error.kind != "hang" and one.error.message for one in failures}
    if len(messages) == 1 and (message := messages.pop()):
        said += f" ({printable(message.removeprefix('the engine replied with an error: '), 120).rstrip('.')})"
    return f"Your engine {said}"
