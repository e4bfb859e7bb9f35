"""The players of a live game: when they play well, when they wait, and what else they try."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import NamedTuple

from rummiref import JOKER, Rules, Turn
from rummiref.tiles import FACES, Table, without_jokers
from rummiref.wire.fields import Json

from ..engine.hands import Hands
from ..games.turns import plain_refusal
from ..model.report import EngineRecord
from ..operations.derived_fields import may_be_either_kind
from ..operations.symptoms import accepted
from ..spec.checks import Situation
from . import reactions
from .game import LeaveGame, LiveGame, TurnOver
from .plays import Plays

#: A trial that has spoiled this many games is left out, so that later games get further. Then all are.
MOST_SPOILED, MOST_SPOILED_IN_ALL = 3, 30
_MOST_TURNS, _IDLE_ROUNDS, _MOVES_KEPT = 500, 3, 3
#: With single moves: another seat draws, lays its own tile or the mover's, takes one, or ends the turn.
_OUT_OF_TURN = ("draw", "own", "mover's", "take", "end_turn", "undo")
#: Kinds of near miss that are tried more often, or less, than the others.
_SHARES = {"idle": 0.4, "spoiled": 2, "low": 1.5, "taken": 1.5, "joker": 1.5, "overfull": 2}
#: What a near miss tries, by the subject of the reason to refuse it.
_TRIED = {
    "invalid-table": Situation.INVALID_SET,
    "forged-tile": Situation.FORGED_TILE,
    "tile-taken": Situation.TILE_TAKEN,
    "nothing-laid": Situation.NOTHING_LAID,
    "opening": Situation.LOW_OPENING,
    "opener-uses-table": Situation.EARLY_USE,
    "joker-release": Situation.JOKER_NOT_REPLACED,
}


class Style(NamedTuple):
    #: How often a turn starts with a trial, and how often a player waits although there is a play.
    trials: float
    waits: float = 0
    #: Nobody goes out before the pool is empty.
    drains_pool: bool = False
    #: The last seat never opens, and all but the first keep their jokers.
    never_opens: bool = False
    keeps_jokers: bool = False


STYLES = (
    Style(trials=0.4),
    Style(trials=0.25, waits=0.7, drains_pool=True),
    Style(trials=0.4, never_opens=True),
    Style(trials=0.05, keeps_jokers=True),
    Style(trials=0.25, waits=0.7, drains_pool=True, never_opens=True, keeps_jokers=True),
    Style(trials=0.5, waits=0.25),
)


@dataclass
class Experience:
    """What the players have learned of an engine in earlier games."""

    engine: EngineRecord
    #: The rules that they play by, and those that the engine was sent.
    rules: Rules
    sent: Rules
    random: Random
    #: By the name of a trial, the kind of a near miss, or the reason to refuse one.
    tried: Counter[str] = field(default_factory=Counter)
    spoiled: Counter[str] = field(default_factory=Counter)
    #: Legal plays that could not be laid in single moves, and the first few of the moves that stopped one.
    unlaid: int = 0
    unmade: list[Json] = field(default_factory=list)
    #: Games that were left since the engine has no way to pass.
    stuck: int = 0


def play_out(game: LiveGame, style: Style, experience: Experience) -> bool:
    """False if the game had to be left before its end."""
    idle = 0
    for _ in range(_MOST_TURNS):
        before, player, was_sound = game.start, _Player(game, style, experience), game.is_sound
        try:
            player.try_after_the_end() if before.is_over else player.take_turn()
        except TurnOver:
            experience.spoiled[player.trial] += was_sound and not game.is_sound and bool(player.trial)
            idle = 0 if before.pool_size or before.racks != game.start.racks else idle + 1
            if idle < _IDLE_ROUNDS * len(before.racks):
                continue
        except LeaveGame:
            experience.spoiled[player.trial] += 1
            return before.is_over
        break
    return True


class _Player:
    def __init__(self, game: LiveGame, style: Style, experience: Experience) -> None:
        self._game, self._style, self._known, self._random = game, style, experience, experience.random
        self._hands = Hands(game, experience.sent, experience.engine.moves == "tiles")
        self._turn, self._seat = game.turn, game.start.turn
        self._plays = Plays(self._random, self._turn, experience.rules)
        self.trial, self._cannot_pass = "", False

    def take_turn(self) -> None:
        """It ends in `TurnOver` or `LeaveGame`."""
        # A player opens once in a game, and the last round is short, so those turns are tried harder.
        is_rare = not self._turn.opened or not self._game.start.pool_size
        chance = self._style.trials * (2 if is_rare else 1) * (1.5 if self._hands.moves_tiles else 1)
        has_trial = self._random.random() < chance and self._known.spoiled.total() < MOST_SPOILED_IN_ALL
        wants_play = self._wants_to_play()
        play = self._find_play() if has_trial or wants_play else None
        if has_trial:
            self._try_something(play)
        if play and wants_play and not self._goes_out_too_soon(play) and self._put_back():
            self._offer_legal(play)
        self._wait()
        if play := self._plays.legal(self._turn.rack, is_eager=True):
            self._offer_legal(play)  # It may be the only way on that the engine takes.
        self._known.stuck += self._cannot_pass
        raise LeaveGame

    def _wants_to_play(self) -> bool:
        style, start = self._style, self._game.start
        if not self._turn.opened:
            return not (style.never_opens and self._seat == len(start.racks) - 1)
        return self._random.random() >= (style.waits if start.pool_size else 0.5)

    def _find_play(self) -> Table | None:
        style, rack = self._style, self._turn.rack
        rack = tuple(without_jokers(rack)) if style.keeps_jokers and self._seat else rack
        return self._plays.legal(rack, is_eager=not style.drains_pool)

    def _goes_out(self, table: Table) -> bool:
        return sum(map(len, table)) - sum(map(len, self._turn.table)) == len(self._turn.rack)

    def _goes_out_too_soon(self, play: Table) -> bool:
        return self._style.drains_pool and bool(self._game.start.pool_size) and self._goes_out(play)

    def _offer_legal(self, play: Table) -> None:
        needs_taking_back = self._game.is_disturbed  # No legal play does: only the trial before it.
        if not self._hands.offer(play) and not needs_taking_back:
            self._known.unlaid += 1
            self._known.unmade += self._hands.unmade[: _MOVES_KEPT - len(self._known.unmade)]

    def _put_back(self) -> bool:
        """Whether the table lies as it did at the start of the turn."""
        game, hands = self._game, self._hands
        if game.is_disturbed and hands.moves_tiles:
            hands.simply("undo", Situation.UNDO)
            if game.is_disturbed:
                hands.lay(game.start.table)
        return not game.is_disturbed

    def _wait(self) -> None:
        """Draw, or on an empty pool pass, in any way that the engine may take."""
        game, hands = self._game, self._hands
        is_clean = self._put_back() and not hands.has_moved and game.sight.table == game.start.table
        kinds = ["draw"] if game.start.pool_size else self._random.sample(["pass", "draw"], 2)
        answers = {kind: hands.simply(kind) for kind in kinds}
        if hands.has_moved and hands.simply("undo", Situation.UNDO) == "accepted" and not hands.has_moved:
            return self._wait()
        if hands.moves_tiles and not game.is_disturbed:
            hands.end_turn()
        if not hands.moves_tiles and game.sight.table != game.start.table:
            hands.offer(game.start.table)  # An engine that leaves a refused table lying leaves this one too.
            if game.sight.table == game.start.table:
                return self._wait()
        if is_clean and answers.get("pass", answers["draw"]) != "unsupported":
            game.note(partial(reactions.may_not_wait, self._turn, game.start.pool_size))
        elif is_clean and not game.start.pool_size:
            self._cannot_pass = True
        return None

    # Trials. Each gets a legal play, if there is one, and returns if the turn goes on.

    def _try_something(self, play: Table | None) -> None:
        shares = {self._near_miss: 4, self._out_of_turn: 1.0}
        if self._hands.moves_tiles:
            shares |= {self._out_of_turn: 2, self._take_back: 2, self._undo: 0.7}
            shares[self._unheld_tile] = 0 if self._known.engine.moves_only else 0.4
        if self._game.start.pool_size:
            shares[self._pass_too_soon] = 0.3
            shares[self._draw_with_tiles] = 1 if self._turn.opened else 2
        else:
            shares[self._pass_out_of_turn] = 5
        if trials := [
            one for one in shares if shares[one] and self._known.spoiled[one.__name__] < MOST_SPOILED
        ]:
            (trial,) = self._random.choices(trials, [shares[one] for one in trials])
            self.trial = trial.__name__
            trial(play)

    def _near_miss(self, play: Table | None, first: str = "") -> None:
        """Of the ways to be illegal that this position has, take the one that was tried least."""
        tried, kinds = self._known.tried, self._plays.near_misses(play)
        for kind in sorted(kinds, key=lambda kind: (kind != first, tried[kind] / _SHARES.get(kind, 1))):
            if misses := dict(self._illegal(kinds[kind])):
                self.trial = min(misses, key=tried.__getitem__)
                tried.update([self.trial] if first else [kind, self.trial])
                self._hands.offer(*misses[self.trial], from_nowhere=self._random.random() < 0.5)
                return

    def _illegal(self, tables: Iterable[Table]) -> Iterator[tuple[str, tuple[Table, Situation]]]:
        """Those that every right engine refuses, each under a name for its fault."""
        known = self._known
        may_forge = not self._hands.moves_tiles and not known.engine.moves_only
        for table in tables:
            turn = replace(self._turn, table_after=table)
            can_be_made = (may_forge or not turn.forged) and not any(map(may_be_either_kind, table))
            if can_be_made and (refusal := plain_refusal(turn, known.rules)):
                name = refusal.reason + " with a joker" * any(JOKER in tiles for tiles in turn.moved[1])
                if known.spoiled[name] < MOST_SPOILED:
                    yield name, (table, _TRIED[accepted(refusal.reason).subject])

    def _pass_too_soon(self, play: Table | None) -> None:
        self._hands.simply("pass")

    def _pass_out_of_turn(self, play: Table | None) -> None:
        self._hands.simply("pass", Situation.OUT_OF_TURN, (self._seat + 1) % len(self._game.start.racks))

    def _out_of_turn(self, play: Table | None) -> None:
        game, hands, random = self._game, self._hands, self._random
        other = random.choice([seat for seat in range(len(game.start.racks)) if seat != self._seat])
        kind = random.choice(("draw", "own", "own", "pass") if not hands.moves_tiles else _OUT_OF_TURN)
        if kind in ("end_turn", "undo", "take"):
            self._lay_something(play)
        if kind == "own" and not hands.moves_tiles:
            theirs = Turn(game.has_opened(other), self._turn.table, game.start.racks[other], self._turn.table)
            table = Plays(random, theirs, self._known.rules).legal(theirs.rack, is_eager=False)
            action = hands.play(other, replace(theirs, table_after=table or (*theirs.table, theirs.rack[:1])))
        elif kind in ("own", "mover's"):
            name = random.choice(game.sight.rack_names[other if kind == "own" else self._seat])
            action = hands.shift(other, name, "rack", (len(hands.piles), 0))
        elif kind == "take" and hands.piles and hands.piles[-1]:
            action = hands.shift(other, game.sight.piles[-1][0], (len(hands.piles) - 1, 0), "rack")
        else:
            action = {"type": "draw" if kind == "take" else kind, "player": other}
        hands.send(action, Situation.OUT_OF_TURN)

    def _lay_something(self, play: Table | None) -> None:
        """The legal play, a set of the rack, or a loose tile. Never the last tile, which may end the game."""
        table, chance = self._turn.table, self._random.random()
        own = chance < 0.8 and self._plays.own_sets()
        loose = tuple(self._random.sample(self._turn.rack, 1))
        choice = play if play and chance < 0.4 else (*table, own[0] if own else loose)
        if not self._goes_out(choice):
            self._hands.lay(choice)

    def _draw_with_tiles(self, play: Table | None) -> None:
        """With whole turns, tiles lie only if the engine leaves them after a refusal."""
        self._lay_something(play) if self._hands.moves_tiles else self._near_miss(play)
        if self._game.is_disturbed:
            self._hands.simply("draw", Situation.DRAW_WITH_TILES)

    def _take_back(self, play: Table | None) -> None:
        """Lay tiles and take them back. Then fail the turn, undo it, or go on as if nothing had happened."""
        hands, random, held = self._hands, self._random, self._hands.rack
        if self._turn.opened or random.random() < 0.4:
            self._lay_something(play)
        else:  # Enough points for an opening, if they were counted as they are laid.
            highest = sorted(self._turn.rack, key=lambda tile: -tile.number)[: min(3, len(held) - 1)]
            hands.lay((*self._turn.table, *zip(highest)))
        laid = [tile for tile in held if tile not in hands.rack]
        for tile in laid if random.random() < 0.75 else laid[:1]:
            if tile not in hands.rack:
                hands.move(tile, "rack", Situation.TAKE_BACK)
        chance = random.random()
        if play and chance < 0.5 and self._wants_to_play() and not self._goes_out_too_soon(play):
            self._offer_legal(play)
        elif not self._turn.opened and chance < 0.8:
            self._near_miss(play, first="low")
        elif chance < 0.9:
            if random.random() < 0.3 and hands.rack[1:]:
                hands.move(random.choice(hands.rack), (len(hands.piles), 0))
            hands.end_turn()
        else:
            hands.simply("undo", Situation.UNDO)

    def _undo(self, play: Table | None) -> None:
        self._lay_something(play)
        self._hands.simply("undo", Situation.UNDO)
        if self._random.random() < 0.4:
            self._hands.end_turn()

    def _unheld_tile(self, play: Table | None) -> None:
        if unheld := sorted(set(FACES).difference(self._turn.rack, *self._turn.table)):
            name = str(self._random.choice(unheld))
            self._hands.send(
                self._hands.shift(self._seat, name, "rack", (len(self._hands.piles), 0)),
                Situation.FORGED_TILE,
            )

    def try_after_the_end(self) -> None:
        game, hands = self._game, self._hands
        self.trial = "after the end"
        for seat, rack in (
            enumerate(game.start.racks) if self._known.spoiled[self.trial] < MOST_SPOILED else ()
        ):
            hands.simply("draw" if game.start.pool_size else "pass", Situation.AFTER_END, seat)
            if rack and hands.moves_tiles:
                action = hands.shift(seat, game.sight.rack_names[seat][0], "rack", (len(hands.piles), 0))
                hands.send(action, Situation.AFTER_END)
            elif rack:
                turn = Turn(game.has_opened(seat), game.start.table, rack, game.start.table)
                if table := Plays(self._random, turn, self._known.rules).legal(rack, is_eager=False):
                    hands.send(hands.play(seat, replace(turn, table_after=table)), Situation.AFTER_END)
