"""A bot is asked the solver's positions too."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..operations.best_play import Found, Hand
from ..operations.choose import Choose, view_of
from .scenarios import Case, Written

#: To draw is legal under any rules.
_ANY_LEGAL = (Written({}, Found(None)),)


def for_bots(cases: Iterable[Case]) -> Iterator[Case]:
    """A scenario's words and answers are about the best play, so its case for a bot has others."""
    for case in cases:
        if isinstance(hand := case.position, Hand):
            title = {"en": f"Any legal move in the position of {case.id}"}
            for_bot = replace(case, id=f"{case.id}/{Choose.name}", op=Choose(), position=view_of(hand))
            yield replace(for_bot, title=title, catches="", answers=_ANY_LEGAL)
