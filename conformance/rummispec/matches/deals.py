"""One deal, played once for each bot with the seats rotated."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import permutations, starmap

from rummiref import Refusal, State
from rummiref.hosting import new_game, player_view

from ..errors import KitError
from ..games.records import Line, write_game
from ..model.match_report import BotFault, FaultKind, GameResult
from ..operations.choose import Choose
from ..operations.derived_fields import marked_table
from ..spec.profiles import Profile
from ..wording import printable
from .bots import BotAnswer, Lineup
from .referee import Referee

_CLOCK = "2.4"


@dataclass
class PlayedDeal:
    games: list[GameResult] = field(default_factory=list)
    #: By bot.
    seconds: dict[int, list[float]] = field(default_factory=dict)
    faults: list[tuple[int, BotFault]] = field(default_factory=list)
    #: By bot, the plays that it offered, legal or not.
    plays: Counter[int] = field(default_factory=Counter)
    records: str = ""
    #: Why the match cannot go on, if a bot would not start again.
    trouble: str = ""


def seatings(deal: int, players: int) -> list[tuple[int, ...]]:
    """The bot in each seat, for each game. Deals take turns over who sits after whom."""
    orders = [(0, *others) for others in permutations(range(1, players))]
    order = orders[deal % len(orders)]
    return [order[shift:] + order[:shift] for shift in range(players)]


@dataclass(frozen=True)
class Dealer:
    profile: Profile
    seed: int
    keeps_records: bool

    def __call__(self, lineup: Lineup, numbers: range) -> Iterator[PlayedDeal]:
        """A deal that is cut short is the last. It keeps its times and faults, but no game."""
        referee = Referee(self.profile)
        for number in numbers:
            deal = PlayedDeal()
            try:
                self._play_deal(number, lineup, referee, deal)
            except KitError as error:
                yield replace(deal, games=[], records="", trouble=str(error))
                return
            except KeyboardInterrupt:
                yield replace(deal, games=[], records="")
                raise
            yield deal

    def _play_deal(self, number: int, lineup: Lineup, referee: Referee, deal: PlayedDeal) -> None:
        """A deal depends only on the seed and its number, which counts from 0."""
        players = len(lineup.bots)
        start = new_game(players, f"{self.seed}/{number}", self.profile.rules)
        for game, seats in enumerate(seatings(number, players), start=number * players + 1):
            turns = list(_play(start, game, seats, lineup, referee, deal))
            result = turns[-1][1].result
            assert result
            deal.games.append(GameResult(game, number + 1, seats, result.winners, result.scores, len(turns)))
            if self.keeps_records:
                lines = [Line.of(None, start), *starmap(Line.of, turns)]
                deal.records += write_game(game, lines, {"by": "match"})


def _play(
    state: State, game: int, seats: tuple[int, ...], lineup: Lineup, referee: Referee, deal: PlayedDeal
) -> Iterator[tuple[int, State, bool]]:
    """Each turn's seat, the game after it, and whether it was a fault. Times and faults go into `deal`."""
    turn = 0
    while state.result is None:
        seat, bot, turn = state.turn, seats[state.turn], turn + 1
        answer = lineup.bots[bot].ask(player_view(state, seat))
        deal.seconds.setdefault(bot, []).append(answer.seconds)
        if answer.turn:
            deal.plays[bot] += 1
        after: State | Refusal | None = None
        if not answer.exchange.error:
            after = referee.play(state, answer.turn) if answer.turn else referee.wait(state)
        if isinstance(after, State):
            state = after
            yield seat, state, False
        else:
            deal.faults.append((bot, _fault(answer, after, game, turn)))
            state = referee.penalise(state, has_tried=bool(after))
            yield seat, state, True


def _fault(answer: BotAnswer, refusal: Refusal | None, game: int, turn: int) -> BotFault:
    op, exchange = Choose(), answer.exchange
    shown = op.describe(answer.position)
    if answer.turn:
        shown["table after"] = marked_table(answer.turn)
    kind: FaultKind
    if refusal:
        kind, message, clause = "illegal", refusal.message, refusal.clause
    else:
        assert exchange.error
        kind, clause = ("late", _CLOCK) if exchange.error.kind == "hang" else ("broke", op.clause)
        message = exchange.error.message
    position, reply = op.write_position(answer.position), printable(exchange.line)
    return BotFault(
        kind, game, turn, printable(message, 500), position, clause, shown, reply, list(exchange.stderr)
    )
