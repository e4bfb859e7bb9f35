"""What must hold in any game, played live or written down. In a run, each is a case of the area `live`."""

from collections.abc import Iterable, Sequence
from enum import Enum

from ..model.report import Outcome
from ..operations import LIVE


class Situation(Enum):
    """What live games try to reach. Each value follows "Never reached:"."""

    DEAL = "a deal"
    OTHER_DEAL = "two different deals for the same number of players"
    OPENING = "an opening"
    LATER_PLAY = "a play after the opening"
    EXTENSION = "a tile added to a set on the table"
    REARRANGEMENT = "a rearranged table"
    JOKER_LAID = "a joker laid from the rack"
    JOKER_MOVED = "a table joker that is used again"
    DRAW = "a draw"
    INVALID_SET = "a turn that leaves an invalid set"
    FORGED_TILE = "a turn with a tile that the player does not hold"
    TILE_TAKEN = "a turn that takes a tile off the table"
    LOW_OPENING = "an opening that is worth too little"
    EARLY_USE = "a turn that uses the table too soon"
    JOKER_NOT_REPLACED = "a joker moved without its replacement"
    NOTHING_LAID = "a play that lays no tile"
    DRAW_WITH_TILES = "a draw with tiles laid"
    DRAW_WITH_TABLE_MOVED = "a draw after only table tiles were moved"
    PASS_WITH_TILES = "a pass after tiles were moved"
    TIMEOUT = "a timeout"
    TIMEOUT_WITH_TILES = "a timeout after tiles were moved"
    GIVEN_UP_UNOPENED = "a turn left unfinished before the opening"
    GIVEN_UP_ON_EMPTY_POOL = "a turn left unfinished on an empty pool"
    GIVEN_UP_WITH_JOKER = "a turn left unfinished with a freed joker"
    NOWHERE = "a move to a place that does not exist"
    TAKE_BACK = "a tile taken back to the rack"
    UNDO = "an undo"
    OUT_OF_TURN = "a move out of turn"
    END = "the end of a game"
    GOING_OUT = "a player who goes out"
    OUT_ON_OPENING = "going out on the opening turn"
    OUT_BY_ADDING = "going out by adding to the table"
    OUT_WITH_JOKER = "going out with a joker"
    OUT_BY_REARRANGING = "going out by a rearrangement"
    OUT_ON_EMPTY_POOL = "going out on an empty pool"
    EMPTY_POOL = "a game that ends on an empty pool"
    NEVER_OPENED = "a game that ends with a player who never opened"
    JOKER_LEFT = "a game that ends with a joker on a rack"
    AFTER_END = "a move after the end"


#: The area passes only if these were reached, as far as they can arise. Any right engine reaches them.
BASICS = (
    Situation.OTHER_DEAL,
    Situation.OPENING,
    Situation.LATER_PLAY,
    Situation.EXTENSION,
    Situation.REARRANGEMENT,
    Situation.JOKER_LAID,
    Situation.DRAW,
    Situation.GOING_OUT,
    Situation.EMPTY_POOL,
)


class Check(Enum):
    """A check has its main clause, the situation that tests it, and its title. An id is permanent."""

    DEAL = "1.3", Situation.DEAL, "A game starts with the whole box, full racks and an empty table"
    TILES = "0.1", Situation.DRAW, "No tile is lost or doubled, or changes hands"
    TURN_ORDER = "1.2", Situation.DRAW, "The turn passes to the next seat"
    OUT_OF_TURN = "1.2", Situation.OUT_OF_TURN, "Only the player whose turn it is can move"
    VALID_SETS = "0.4", Situation.INVALID_SET, "A turn leaves only valid sets"
    OWN_TILES = "0.4", Situation.FORGED_TILE, "A player lays only tiles from their own rack"
    TABLE_STAYS = "0.4", Situation.TILE_TAKEN, "The table's tiles stay on the table"
    OPENING = "2.1", Situation.LOW_OPENING, "A player's first play is a valid opening"
    JOKER_RELEASE = "3.3", Situation.JOKER_NOT_REPLACED, "A table joker is freed as the rules ask"
    LAY_OR_DRAW = "2.2", Situation.DRAW, "A turn either lays tiles or draws one"
    LEGAL_TURN = "2.2", Situation.LATER_PLAY, "A legal turn is accepted"
    TIMEOUT = "4.3", Situation.TIMEOUT, "A timeout leaves the right table, and costs the right tiles"
    END = "2.5", Situation.END, "The game ends when it should, and stays ended"
    SCORES = "6.1", Situation.END, "The game has the right winner and scores"
    REPLIES = "0.4", Situation.DEAL, "Every action gets a reply"
    COVERAGE = "0.4", Situation.DEAL, "The games reach the basic situations"

    def __init__(self, clause: str, situation: Situation, title: str) -> None:
        self.clauses: tuple[str, ...] = (clause,)
        self.situation, self.title, self.area = situation, title, LIVE
        self.word = self.name.lower().replace("_", "-")
        self.id = f"{LIVE}-{self.word}"


def check_of(case_id: str) -> Check | None:
    """After a slash, a failure may have its house rule, or what sets it apart from another of its check."""
    return _BY_ID.get(case_id.partition("/")[0])


def unseen_entries(cases: Sequence[Outcome], known: Iterable[str]) -> list[str]:
    """Known failures of live games whose check passed. It may fail on other deals, so this is no problem."""
    passed = {check_of(case.id) for case in cases if case.area == LIVE and case.status == "pass"}
    return [name for name in known if check_of(name) in passed]


_BY_ID = {check.id: check for check in Check}
