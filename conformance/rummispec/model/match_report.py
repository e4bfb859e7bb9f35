"""The report of a match, from which ``schemas/match.schema.json`` is generated."""

from typing import Literal

from msgspec import Struct

from rummiref.wire.fields import Json

from .facts import Rows
from .report import Kit, ProfileIdentity, Stopped

FaultKind = Literal["illegal", "late", "broke"]


class Estimate(Struct):
    """A mean for one game, and its confidence interval."""

    mean: float  #: Over the games played.
    low: float  #: The interval's lower end.
    high: float  #: Its upper end.


class Seconds(Struct):
    """A bot's time for a move, from request to reply."""

    mean: float
    median: float
    longest: float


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
    asked_with: str  #: The operation that it was asked with: choose or best_play.
    wins: int = 0  #: The games that it won, shared wins included.
    shared_wins: int = 0  #: Those of its wins that were ties, which count for each winner.
    points: int = 0  #: The total of its scores.
    rank: int = 1  #: Its place in the standings, from 1.
    win_rate: Estimate | None = None  #: The share of the games that it won. Null before a deal is finished.
    points_a_game: Estimate | None = None  #: Its mean score.
    moves: int = 0  #: The turns that it was asked for.
    seconds: Seconds | None = None  #: Null if it made no move.
    illegal: int = 0  #: Its illegal plays.
    late: int = 0  #: Its turns with no reply in time.
    broke: int = 0  #: Its crashes, error replies and replies of the wrong shape.
    faults: list[BotFault] = []  #: The first 100 of each of those three kinds.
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
    stronger: int | None  #: The stronger bot, or null if it is too close to call.


class GameResult(Struct):
    """One game."""

    game: int  #: Its number, from 1, which is also its label in the records.
    deal: int  #: Its deal, from 1.
    seats: tuple[int, ...]  #: The bot in each seat.
    winners: tuple[int, ...]  #: The seats that won.
    scores: tuple[int, ...]  #: By seat.
    turns: int  #: The turns taken.


class MatchReport(Struct, kw_only=True):
    """What `rummispec match --json` writes. A bot's number is its place in `bots`, from 0."""

    format: int  #: The version of the file's format.
    kit: Kit
    profile: ProfileIdentity
    seed: int  #: It gives the same deals again.
    turn_seconds: float  #: The time for a turn.
    ranking: str  #: With points, a lead in points decides who is stronger. With wins-then-points, wins do.
    confidence: float  #: The confidence of the intervals, such as 0.95.
    games_planned: int  #: The games asked for, rounded up to whole deals.
    stopped: Stopped | None = None  #: Why fewer games were played.
    notes: list[str] = []  #: Things worth knowing.
    exit_status: int = 0  #: The command's exit status.
    bots: list[BotResult]  #: In the order given.
    differences: list[Lead] = []  #: One for each pair of bots, once a deal is finished.
    games: list[GameResult] = []  #: The games of the finished deals.

    def label(self, bot: int) -> str:
        """A bot's name, with its place among the bots if another has that name too."""
        name = self.bots[bot].name
        return name if [other.name for other in self.bots].count(name) == 1 else f"{name} ({bot + 1})"
