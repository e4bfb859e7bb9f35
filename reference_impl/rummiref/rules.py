"""The table of options: every value that a rule depends on (clause 5.4).

After a change here, ``python -m tools.generate`` updates the schemas and the manual.
"""

from dataclasses import dataclass
from typing import Literal

from .options import Span, options_of, parameter, ruling

_PENALTY = Span(0, 10_000, scored=True)
_FLAT_PENALTY = _PENALTY._replace(optional=True)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rulebook. The defaults are the tournament's parameters and the preferred readings.

    A value that an option does not take raises ValueError.
    """

    opening_points: int = parameter(30, "The least that an opening is worth.", Span(0, 1_000))
    opening_turn: Literal["ends", "continues"] = parameter(
        "ends", "Whether a player whose own new sets reach the points may use the table in the same turn."
    )
    pass_stacks: bool = parameter(True, "Whether the picked stacks go to the next seat.")
    draw_order: Literal["stacks", "any"] = parameter(
        "stacks", "Whether the next tile of the row is drawn, or any tile."
    )
    turn_seconds: int = parameter(40, "The length of a turn.", Span(1, 86_400))
    timeout_table: Literal["keep-finished", "restore", "always-restore"] = parameter(
        "keep-finished", "What stays after a timeout: the finished sets, only a whole legal play, or nothing."
    )
    timeout_tiles: int = parameter(3, "The tiles drawn for a timeout.", Span(0, 106))
    joker_penalty: int = parameter(50, "What a joker on a rack counts.", _PENALTY)
    never_opened_penalty: int | None = parameter(
        100, "The flat loss for never opening. With null, the rack counts.", _FLAT_PENALTY
    )
    declined_opening_penalty: int | None = parameter(
        200, "The flat loss for declining to open. With null, it is the same as never opening.", _FLAT_PENALTY
    )
    empty_pool: Literal["one-round", "until-all-pass"] = parameter(
        "one-round", "Once the pool is empty: one more turn each, or play until a whole round lays nothing."
    )
    redeal_pairs: int | None = parameter(
        3, "The doubles that earn a new deal. With null, none do.", Span(1, 53, optional=True)
    )
    ranking: Literal["wins-then-points", "points"] = parameter(
        "wins-then-points", "How the players of a match are ranked."
    )
    rack_size: int = parameter(14, "The tiles dealt. The deal by stacks is asked only at 14.", Span(1, 20))
    box_jokers: int = parameter(2, "The jokers in the box.", Span(0, 2))
    after_thirteen: Literal["nothing", "one"] = parameter(
        "nothing", "Whether a 1, or a joker for it, may follow 13. It ends the run, and is worth 1."
    )
    two_jokers: Literal["allowed", "need-two-tiles", "apart-in-runs", "never"] = parameter(
        "allowed",
        "Both jokers in one set: always, only with two numbered tiles, only apart in a run, or never.",
    )
    opening_sets: Literal["any", "one"] = parameter(
        "any", "Whether an opening's sets are added up, or one of them must reach the points."
    )
    opening_joker: Literal["its-tile", "zero", "barred"] = parameter(
        "its-tile", "Whether a joker is worth its tile, is worth 0 in any set, or may not be in an opening."
    )
    winner_score: Literal["losses", "zero", "own-rack"] = parameter(
        "losses", "Whether the winner gains what the others lose, gets 0, or loses their own rack's total."
    )
    empty_pool_charge: Literal["difference", "whole-rack"] = parameter(
        "difference", "What a loser pays when the pool has run out."
    )

    run_order: Literal["as-laid", "any"] = ruling("as-laid", "Whether a run must ascend as it is laid.")
    two_way_set: Literal["highest", "run", "group"] = ruling(
        "highest", "How one tile with two jokers is valued, where it reads as a run and as a group."
    )
    joker_release: Literal["replace", "replace-from-rack", "free"] = ruling(
        "replace", "Where the tile that frees a table joker must come from."
    )
    idle_timeout: Literal["penalty", "one-tile"] = ruling(
        "penalty", "What a timeout costs when the table is unchanged."
    )
    lowest_tie: Literal["shared", "first-seat"] = ruling(
        "shared", "Who wins when the lowest racks tie on an empty pool."
    )
    unopened_at_empty_pool: Literal["flat", "difference", "rack-decides"] = ruling(
        "flat", "How a flat penalty counts on an empty pool."
    )
    declining: Literal["detected", "referee"] = ruling(
        "detected", "Whether the engine or a referee decides that a player declined to open."
    )
    joker_first_draw: Literal["highest", "redraw", "lowest", "thirteen"] = ruling(
        "highest", "What a joker means in the draw for the first turn."
    )
    joker_pair: Literal["not-a-double", "double"] = ruling(
        "not-a-double", "Whether two jokers count as a double."
    )
    first_draw_tie: Literal["redraw", "first-seat"] = ruling(
        "redraw", "How a tie in the draw for the first turn is settled."
    )

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not OPTIONS[name].accepts(value):
                raise ValueError(f"{name} must be {OPTIONS[name].takes}, not {value!r:.40}")


OPTIONS = options_of(Rules)
RULINGS = tuple(name for name, option in OPTIONS.items() if option.is_ruling)
PARAMETERS = tuple(name for name in OPTIONS if name not in RULINGS)

TOURNAMENT = Rules()
#: A set that is invalid under these rules is invalid under all.
LOOSEST = Rules(run_order="any", after_thirteen="one")
#: The leaflet in the box. A test holds this to the profile ``boxed``, which says where the values come from.
BOXED = Rules(
    pass_stacks=False,
    draw_order="any",
    turn_seconds=60,
    timeout_table="restore",
    joker_penalty=30,
    never_opened_penalty=None,
    declined_opening_penalty=None,
    empty_pool="until-all-pass",
    redeal_pairs=None,
    joker_release="free",
    idle_timeout="one-tile",
)
