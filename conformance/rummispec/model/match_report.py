"""The report of a match, from which ``schemas/match.schema.json`` is generated."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummiref.wire.fields import Json

from .facts import Rows
from .report import Count, Kit, ProfileIdentity, Stopped

MOST_GAMES = 100_000
#: The margins unless another is given, as a share of the games and in points a game.
WINS_MARGIN, POINTS_MARGIN, SMALLEST_MARGIN = 0.1, 5.0, 0.001

FaultKind = Literal["illegal", "late", "broke"]
Counted = Literal["moves", "plays", FaultKind]


class Estimate(Struct):
    """A mean for one game, and its confidence interval, which holds whenever the match was stopped."""

    mean: float  #: Over the games played.
    low: float  #: The interval's lower end.
    high: float  #: Its upper end.


class Seconds(Struct):
    """A bot's time for a move, from request to reply."""

    mean: float
    median: float  #: To two digits.
    longest: float
    moves: dict[float, Count] = {}  #: How many moves took each time, to two digits.


class BotFault(Struct):
    """A turn that was charged as a timeout."""

    kind: FaultKind  #: The count that it adds to.
    game: int  #: Its game, from 1.
    turn: int  #: Its turn in that game, from 1.
    message: str  #: What was wrong.
    position: Json  #: The position, as `choose` in a scenario.
    clause: str  #: The clause that was broken.
    shown: Rows  #: The position and the play, as labelled rows.
    reply: str  #: The bot's reply, or empty.
    stderr: list[str]  #: Its last lines on stderr, after an error.


class BotResult(Struct, kw_only=True):
    """One bot's results. Its moves and faults include those of a deal that was cut short."""

    name: str  #: Its name in hello.
    version: str | None  #: Its version in hello.
    command: list[str]  #: The words of its command.
    files: dict[str, str] = {}  #: The SHA-256 of each file that its command names, when the match began.
    asked_with: str  #: The operation that it was asked with: choose or best_play.
    wins: int = 0  #: The games that it won, shared wins included.
    shared_wins: int = 0  #: Those of its wins that were ties, which count for each winner.
    points: int = 0  #: The total of its scores.
    rank: int = 1  #: Its place in the standings, from 1.
    win_rate: Estimate | None = None  #: The share of the games that it won. Null before a deal is finished.
    points_a_game: Estimate | None = None  #: Its mean score.
    moves: int = 0  #: The turns that it was asked for.
    plays: int = 0  #: Those in which it offered a play, legal or not.
    seconds: Seconds | None = None  #: Null if it made no move.
    illegal: int = 0  #: Its illegal plays.
    late: int = 0  #: Its turns with no reply in time.
    broke: int = 0  #: Its crashes, error replies and replies of the wrong shape.
    faults: list[BotFault] = []  #: The first 100 of each of those three kinds.
    cut_short: dict[Counted, int] = {}  #: What a deal that was cut short added to those counts.
    file: str = ""  #: The file of scenarios that has these faults, or empty.
    rerun: str = ""  #: The command that asks them again, or empty.

    @property
    def fault_count(self) -> int:
        return self.illegal + self.late + self.broke


class Lead(Struct):
    """The first bot's results minus the second's. The intervals are widened to hold for all pairs at once."""

    bots: tuple[int, int]  #: The two bots.
    win_rate: Estimate  #: The lead in the share of games won.
    points_a_game: Estimate  #: The lead in the mean score.
    stronger: int | None  #: The stronger bot, or null if neither is shown to be.
    within_margin: bool = False  #: The lead that decides is shown to be smaller than the match's margin.


class MoreGames(Struct):
    """A forecast of the further games that `--until-decided` would play."""

    median: int  #: Half of such matches need no more.
    nine_in_ten: int  #: Nine in ten need no more.


class GameResult(Struct):
    """One game."""

    game: int  #: Its number, from 1, which is also its label in the records.
    deal: int  #: Its deal, from 1.
    seats: tuple[int, ...]  #: The bot in each seat.
    winners: tuple[int, ...]  #: The seats that won.
    scores: tuple[Annotated[int, Meta(ge=-(10**6), le=10**6)], ...]  #: By seat.
    turns: int  #: The turns taken.


class MatchReport(Struct, kw_only=True):
    """What `rummispec match --json` writes. A bot's number is its place in `bots`, from 0."""

    format: int  #: The version of the file's format.
    kit: Kit
    profile: ProfileIdentity
    preferred: bool = False  #: Whether `--preferred` was given.
    readings: dict[str, str] | None = None  #: Those of `--reading`. Kits up to 1.2.0 did not record them.
    seed: int  #: It gives the same deals again.
    turn_seconds: Annotated[float, Meta(gt=0, le=86_400)]  #: The time for a turn.
    ranking: str  #: With points, a lead in points decides who is stronger. With wins-then-points, wins do.
    confidence: float  #: The confidence of the intervals, such as 0.95.
    #: Two bots are level if the lead that decides is within this: a share of the games, or points a game.
    margin: Annotated[float, Meta(ge=SMALLEST_MARGIN)] = WINS_MARGIN
    until_decided: bool = False  #: It was to stop once each pair had a stronger bot or was within the margin.
    games_planned: Annotated[int, Meta(ge=1, le=2 * MOST_GAMES)]  #: The most games, in whole deals.
    stopped: Stopped | None = None  #: Why it ended before it was meant to.
    notes: list[str] = []  #: Things worth knowing.
    exit_status: int = 0  #: The command's exit status.
    bots: list[BotResult]  #: In the order given.
    differences: list[Lead] = []  #: One for each pair of bots, once a deal is finished.
    more_games: MoreGames | None = None  #: Null if every pair is decided, or no deal is finished.
    games: list[GameResult] = []  #: The games of the finished deals.

    def label(self, bot: int) -> str:
        """A bot's name, with its place among the bots if another has that name too."""
        name = self.bots[bot].name
        return name if [other.name for other in self.bots].count(name) == 1 else f"{name} ({bot + 1})"
