"""Every value that a rule depends on (clause 5.4)."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args


class Span(NamedTuple):
    """The whole numbers that an option takes, and whether None switches its rule off."""

    least: int
    most: int
    optional: bool = False


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rulebook. The defaults are the tournament's parameters and the preferred readings.

    A value that an option does not take raises ValueError.
    """

    # Parameters: what a rulebook fixes.
    opening_points: int = 30
    opening_turn: Literal["ends", "continues"] = "ends"
    pass_stacks: bool = True
    draw_order: Literal["stacks", "any"] = "stacks"
    turn_seconds: int = 40
    timeout_table: Literal["keep-finished", "restore"] = "keep-finished"
    timeout_tiles: int = 3
    joker_penalty: int = 50
    never_opened_penalty: int | None = 100
    declined_opening_penalty: int | None = 200
    empty_pool: Literal["one-round", "until-all-pass"] = "one-round"
    redeal_pairs: int | None = 3
    ranking: Literal["wins-then-points", "points"] = "wins-then-points"

    # Rulings: where the rulebook is silent, or reads two ways.
    run_order: Literal["as-laid", "any"] = "as-laid"
    two_way_set: Literal["highest", "run", "group"] = "highest"
    joker_release: Literal["replace", "replace-from-rack", "free"] = "replace"
    idle_timeout: Literal["penalty", "one-tile"] = "penalty"
    lowest_tie: Literal["shared", "first-seat"] = "shared"
    unopened_at_empty_pool: Literal["flat", "difference"] = "flat"
    declining: Literal["detected", "referee"] = "detected"
    joker_first_draw: Literal["highest", "redraw"] = "highest"
    joker_pair: Literal["not-a-double", "double"] = "not-a-double"

    def __post_init__(self) -> None:
        for option, value in vars(self).items():
            if not accepts(option, value):
                raise ValueError(f"{option} must be {describe_values(option)}, not {value!r:.40}")


OPTIONS = tuple(Rules.__annotations__)
RULINGS = OPTIONS[OPTIONS.index("run_order") :]

#: The range of each option that is a number.
SPANS = {
    "opening_points": Span(0, 1_000),
    "turn_seconds": Span(1, 86_400),
    "timeout_tiles": Span(0, 106),
    "joker_penalty": Span(0, 10_000),
    "never_opened_penalty": Span(0, 10_000, optional=True),
    "declined_opening_penalty": Span(0, 10_000, optional=True),
    "redeal_pairs": Span(1, 53, optional=True),
}

#: The values of each other option.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    option: get_args(hint) or (True, False)
    for option, hint in Rules.__annotations__.items()
    if option not in SPANS
}


def accepts(option: str, value: object) -> bool:
    """Whether an option takes this value."""
    if option in CHOICES:
        return type(value) is type(CHOICES[option][0]) and value in CHOICES[option]
    span = SPANS[option]
    return span.optional if value is None else type(value) is int and span.least <= value <= span.most


def describe_values(option: str) -> str:
    """The values that an option takes, in words."""
    if option in CHOICES:
        return " or ".join(str(choice).lower() for choice in CHOICES[option])
    span = SPANS[option]
    return f"a whole number from {span.least} to {span.most}" + (", or null" if span.optional else "")


TOURNAMENT = Rules()
