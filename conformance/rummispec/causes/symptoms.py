"""The symptom of an answer that a model of the engine does not account for."""

from functools import lru_cache

from ..games.events import IN_GAME, event_of
from ..operations.symptoms import Symptom
from ..spec.scenarios import Case
from ..transcript import Exchange
from .models import Model
from .questions import symptom_of


@lru_cache(maxsize=4_096)
def observe(exchange: Exchange[Case], model: Model, predicted: bool = False) -> Symptom:
    """What the engine did against the run's rules, or with `predicted`, against the model.

    What the model accounts for is left out, if anything else is wrong.
    """
    if exchange.error:
        return symptom_of(exchange, None, model.readings)
    # A fault of a game shows the expected scores, so the engine's house rules must count.
    is_by_model = predicted or (exchange.case.op is IN_GAME and not model.explains(exchange))
    rules = model.rules if is_by_model or model.marker.passes(exchange, model.readings) else model.readings
    (expected, _), wrong, *_ = model.marker.mark(exchange, rules)
    if predicted and (mistaken := model.mistaken(exchange.case)):
        expected, wrong = mistaken.answer, model.differences(exchange)
    left = {difference.about for difference in model.differences(exchange)}
    return symptom_of(exchange, expected, rules, [fact for fact in wrong if fact.about in left] or wrong)


def error_words(exchange: Exchange[Case], model: Model) -> str:
    """For an error, in a game too: the engine's own words if it had any, or else the kit's."""
    fault = (event := event_of(exchange)) and event.fault(model.readings)
    error = fault.error if fault else exchange.error
    return error.said or error.message if error and error.kind != "hang" else ""
