"""The players of a live game: when they play well, when they wait, and what else they try."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import NamedTuple, NoReturn

from rummiref import JOKER, Rules, Turn
from rummiref.tiles import FACES, Table, without_jokers
from rummiref.wire.fields import Json

from ..engine.sender import ActionSender
from ..games.turns import plain_refusal
from ..model.report import EngineRecord
from ..operations.derived_fields import may_be_either_kind
from ..operations.symptoms import accepted
from ..spec.checks import Situation
from . import reactions
from .game import LeaveGame, LiveGame, TurnOver
from .plays import Plays
from .unfinished import Ending, Work, tables_after

#: A trial that has spoiled this many games is left out, so that later games get further. Then all are.
MOST_SPOILED, MOST_SPOILED_IN_ALL = 3, 30
_MOST_TURNS, _IDLE_ROUNDS, _MOVES_KEPT = 500, 3, 3
#: Another seat draws, passes, lays its own tile or the mover's, takes one, ends the turn or undoes it.
_OUT_OF_TURN = {
    "turns": ("draw", "own", "pass"),
    "tiles": ("draw", "own", "pass", "mover's", "take", "end_turn", "undo"),
}
#: How often a random trial has each kind of work, where the position allows it.
_WORK_SHARES = {
    Work.PLAY: 3,
    Work.PLAY_AND_STRAY: 1,
    Work.SET: 4,
    Work.STRAY: 1,
    Work.TABLE_BROKEN: 2,
    Work.TABLE_SPLIT: 1,
    Work.JOKER_FREED: 4,
}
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
    #: Nobody opens until the whole rack can be laid. The game is left when the pool is empty.
    hoards: bool = False


#: In a script the plays are small, so that the position lasts.
SCRIPTED = Style(trials=0)
HOARDING = Style(trials=0, hoards=True)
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
    #: The rules that they play by.
    rules: Rules
    #: The engine's deals are chance enough, and an engine with a seed then gets the same games again.
    random: Random = field(default_factory=lambda: Random(0))
    #: By the name of a trial, the kind of a near miss, or the reason to refuse one.
    tried: Counter[str] = field(default_factory=Counter)
    spoiled: Counter[str] = field(default_factory=Counter)
    #: Legal plays that could not be laid in single moves, and the first few of the moves that stopped one.
    unlaid: int = 0
    unmade: list[Json] = field(default_factory=list)
    #: Games that were left since the engine has no way to pass.
    stuck: int = 0

    @property
    def actions_out_of_turn(self) -> tuple[str, ...]:
        return _OUT_OF_TURN[self.engine.moves]


def play_out(game: LiveGame, style: Style, experience: Experience) -> bool:
    """False if the game had to be left before its end."""
    idle = 0
    for _ in range(_MOST_TURNS):
        if style.hoards and not game.start.pool_size:
            return False
        before, mover, was_sound = game.start, Mover(game, style, experience), game.is_sound
        try:
            mover.try_after_the_end() if before.is_over else mover.take_turn()
        except TurnOver:
            experience.spoiled[mover.trial] += was_sound and not game.is_sound and bool(mover.trial)
            idle = 0 if before.pool_size or before.racks != game.start.racks else idle + 1
            if idle < _IDLE_ROUNDS * len(before.racks):
                continue
        except LeaveGame:
            experience.spoiled[mover.trial] += 1
            return before.is_over
        break
    return True


class Mover:
    """The player who is to move, for one turn. Each method may raise `TurnOver` or `LeaveGame`."""

    PLAYING_ON, AFTER_THE_END = "playing on", "after the end"

    def __init__(self, game: LiveGame, style: Style, experience: Experience) -> None:
        self._game, self._style, self._known, self._random = game, style, experience, experience.random
        self.sender = ActionSender(game)
        self._turn, self._seat = game.turn, game.start.turn
        self._plays = Plays(self._random, self._turn, experience.rules)
        self.trial, self._cannot_pass = "", False

    def take_turn(self) -> None:
        """It ends in `TurnOver` or `LeaveGame`."""
        # A player opens once in a game, and the last round is short, so those turns are tried harder.
        is_rare = not self._turn.opened or not self._game.start.pool_size
        chance = self._style.trials * (2 if is_rare else 1) * (1.5 if self.sender.moves_tiles else 1)
        has_trial = self._random.random() < chance and self._known.spoiled.total() < MOST_SPOILED_IN_ALL
        if has_trial:
            self._try_something()
        if self._wants_to_play() and (play := self._play) and self.put_back():
            self.offer_legal(play)
        self.give_up()

    def give_up(self) -> NoReturn:
        """End the turn without a play, if the engine allows that."""
        self.wait()
        if play := self._plays.legal(self._turn.rack, is_eager=True):
            self.offer_legal(play)  # It may be the only way on that the engine takes.
        self._known.stuck += self._cannot_pass
        raise LeaveGame

    def play_on(self) -> None:
        """Offer a play of few points, which shows whether the engine still knows who has opened."""
        self.trial = self.PLAYING_ON
        if self._known.spoiled[self.trial] >= MOST_SPOILED or not self.put_back():
            return
        if self._turn.opened and (play := self._plays.one_tile()):
            self.offer_legal(play)
        elif not self._turn.opened:
            for _, miss in islice(self._illegal(self._plays.too_low()), 1):
                self.sender.offer(*miss)

    def _wants_to_play(self) -> bool:
        style, start = self._style, self._game.start
        if not self._turn.opened:
            return not (style.never_opens and self._seat == len(start.racks) - 1)
        return self._random.random() >= (style.waits if start.pool_size else 0.5)

    @cached_property
    def _play(self) -> Table | None:
        """A legal play in this style, if there is one."""
        style, rack, has_pool = self._style, self._turn.rack, bool(self._game.start.pool_size)
        if style is SCRIPTED:
            return self._plays.one_tile() if self._turn.opened else self._plays.legal(rack, is_eager=False)
        if style.hoards:
            return self._plays.whole_rack()
        rack = tuple(without_jokers(rack)) if style.keeps_jokers and self._seat else rack
        play = self._plays.legal(rack, is_eager=not style.drains_pool)
        return None if play and style.drains_pool and has_pool and self._goes_out(play) else play

    def _goes_out(self, table: Table) -> bool:
        return sum(map(len, table)) - sum(map(len, self._turn.table)) == len(self._turn.rack)

    def offer_legal(self, play: Table) -> None:
        needs_taking_back = self._game.is_disturbed  # No legal play does: only the trial before it.
        if not self.sender.offer(play) and not needs_taking_back:
            self._known.unlaid += 1
            self._known.unmade += self.sender.unmade[: _MOVES_KEPT - len(self._known.unmade)]

    def put_back(self) -> bool:
        """Whether the table lies as it did at the start of the turn."""
        game, sender = self._game, self.sender
        if game.is_disturbed and sender.moves_tiles:
            sender.simply("undo")
            if game.is_disturbed:
                sender.lay(game.start.table)
        return not game.is_disturbed

    def wait(self) -> None:
        """Draw, or on an empty pool pass, in any way that the engine may take."""
        game, sender = self._game, self.sender
        is_clean = self.put_back() and not sender.has_moved and game.snapshot.table == game.start.table
        kinds = ["draw"] if game.start.pool_size else self._random.sample(["pass", "draw"], 2)
        answers = {kind: sender.simply(kind) for kind in kinds}
        if sender.has_moved and sender.simply("undo") == "accepted" and not sender.has_moved:
            return self.wait()
        if sender.moves_tiles and not game.is_disturbed:
            sender.end_turn()
        if not sender.moves_tiles and game.snapshot.table != game.start.table:
            sender.offer(game.start.table)  # An engine that leaves a refused table lying leaves this one too.
            if game.snapshot.table == game.start.table:
                return self.wait()
        if is_clean and answers.get("pass", answers["draw"]) != "unsupported":
            game.note(partial(reactions.may_not_wait, self._turn, game.start.pool_size))
        elif is_clean and not game.start.pool_size:
            self._cannot_pass = True
        return None

    # Trials. Each returns if the turn goes on.

    def _try_something(self) -> None:
        engine, has_pool = self._known.engine, bool(self._game.start.pool_size)
        moves_tiles = self.sender.moves_tiles
        trials: dict[str, tuple[float, Callable[[], None]]] = {
            "near miss": (4, self.near_miss),
            "out of turn": (2.5 if moves_tiles else 1, self.act_out_of_turn),
            "take back": (2 if moves_tiles else 0, self._take_back),
            "unheld tile": (0.4 if moves_tiles and not engine.moves_only else 0, self.lay_unheld_tile),
            "pass out of turn": (0 if has_pool else 5, partial(self.act_out_of_turn, "pass")),
            "undo": (0.7 if moves_tiles else 0, self._undo),
            "draw": (2 if has_pool else 1, partial(self._leave_something, Ending.DRAW)),
            "pass": (0.4 if has_pool else 2, partial(self._leave_something, Ending.PASS)),
            "timeout": (1 if engine.timer else 0, partial(self._leave_something, Ending.TIMEOUT)),
        }
        names = [name for name in trials if trials[name][0] and self._known.spoiled[name] < MOST_SPOILED]
        if names:
            (self.trial,) = self._random.choices(names, [trials[name][0] for name in names])
            trials[self.trial][1]()

    def leave_unfinished(self, work: Work, ending: Ending) -> None:
        """Do this work, if the position allows it, and end the turn in this way."""
        if (table := self._table_after(work)) is None:
            return
        sender, game = self.sender, self._game
        if work is Work.TAKEN_BACK:
            self._lay_and_take_back(is_thorough=True)
        if ending is Ending.OFFER:
            sender.offer(table, next((tried for _, (_, tried) in self._illegal([table])), None))
        elif ending is Ending.TIMEOUT:
            # What was let through after a fault, or left lying after a refusal, has no one right timeout.
            if game.is_sound and (sender.moves_tiles or not game.is_disturbed):
                sender.time_out(table)
        else:
            if sender.moves_tiles:
                sender.lay(table)
            elif work is not Work.NONE and any(self._illegal([table])):
                sender.offer(table)  # With whole turns, tiles lie only if the engine leaves a refused turn.
            if (work, ending, self._turn.opened) == (Work.TAKEN_BACK, Ending.FINISH, False):
                self.play_on()  # The tiles that went back must count for nothing.
            if ending is Ending.FINISH:
                self.finish()
            else:
                sender.simply(ending.value)

    def finish(self) -> None:
        if self._play and self._game.is_sound:
            self.offer_legal(self._play)

    def _table_after(self, work: Work) -> Table | None:
        """The work never lays the last tile, which may end the game."""
        play = self._play if work in (Work.PLAY, Work.PLAY_AND_STRAY, Work.TILE_KEPT) else None
        tables = tables_after(work, self._turn, self._plays, play, self._known.rules)
        clear = (table for table in tables if not any(map(may_be_either_kind, table)))
        return next((table for table in clear if not self._goes_out(table)), None)

    def _some_work(self) -> Work:
        works = sorted(_WORK_SHARES, key=lambda work: self._random.expovariate(_WORK_SHARES[work]))
        return next((work for work in works if self._table_after(work) is not None), Work.NONE)

    def _leave_something(self, ending: Ending) -> None:
        idle = Work.TAKEN_BACK if self.sender.moves_tiles and self._random.random() < 0.7 else Work.NONE
        self.leave_unfinished(idle if self._random.random() < 0.25 else self._some_work(), ending)

    def _lay_something(self) -> None:
        self.sender.lay(self._table_after(self._some_work()) or self._turn.table)

    def near_miss(self, first: str = "") -> None:
        """Of the ways to be illegal that this position has, take the one that was tried least."""
        tried, kinds = self._known.tried, self._plays.near_misses(self._play)
        for kind in sorted(kinds, key=lambda kind: (kind != first, tried[kind] / _SHARES.get(kind, 1))):
            if misses := dict(self._illegal(kinds[kind])):
                self.trial = min(misses, key=tried.__getitem__)
                tried.update([self.trial] if first else [kind, self.trial])
                self.sender.offer(*misses[self.trial], from_nowhere=self._random.random() < 0.5)
                return

    def _illegal(self, tables: Iterable[Table]) -> Iterator[tuple[str, tuple[Table, Situation]]]:
        """Those that every right engine refuses, each under a name for its fault."""
        known = self._known
        may_forge = not self.sender.moves_tiles and not known.engine.moves_only
        for table in tables:
            turn = replace(self._turn, table_after=table)
            can_be_made = (may_forge or not turn.forged) and not any(map(may_be_either_kind, table))
            if can_be_made and (refusal := plain_refusal(turn, known.rules)):
                has_joker = any(JOKER in tiles for tiles in turn.moved[1])
                name = f"{refusal.reason} with a joker" if has_joker else refusal.reason
                if known.spoiled[name] < MOST_SPOILED:
                    yield name, (table, _TRIED[accepted(refusal.reason).subject])

    def act_out_of_turn(self, kind: str = "") -> None:
        game, sender, random, tried = self._game, self.sender, self._random, self._known.tried
        other = random.choice([seat for seat in range(len(game.start.racks)) if seat != self._seat])
        kind = kind or min(self._known.actions_out_of_turn, key=lambda kind: tried[f"{kind} out of turn"])
        tried[f"{kind} out of turn"] += 1
        if kind in ("end_turn", "undo", "take"):
            # Only after a legal play would a wrong end_turn show.
            sender.lay(self._table_after(Work.PLAY) or self._table_after(Work.STRAY) or self._turn.table)
        if kind == "own" and not sender.moves_tiles:
            theirs = Turn(game.has_opened(other), self._turn.table, game.start.racks[other], self._turn.table)
            table = Plays(random, theirs, self._known.rules).legal(theirs.rack, is_eager=False)
            action = sender.play(
                other, replace(theirs, table_after=table or (*theirs.table, theirs.rack[:1]))
            )
        elif kind in ("own", "mover's"):
            name = random.choice(game.snapshot.rack_names[other if kind == "own" else self._seat])
            action = sender.shift(other, name, "rack", (len(sender.piles), 0))
        elif kind == "take" and sender.piles and sender.piles[-1]:
            action = sender.shift(other, game.snapshot.piles[-1][0], (len(sender.piles) - 1, 0), "rack")
        else:
            action = {"type": "draw" if kind == "take" else kind, "player": other}
        sender.send(action, Situation.OUT_OF_TURN)

    def _lay_and_take_back(self, is_thorough: bool) -> None:
        """If it `is_thorough`, the highest tiles are laid and all go back. Those would make an opening."""
        sender, held = self.sender, self.sender.rack
        if is_thorough:
            highest = sorted(self._turn.rack, key=lambda tile: -tile.number)[: min(3, len(held) - 1)]
            sender.lay((*self._turn.table, *zip(highest)))
        else:
            self._lay_something()
        laid = [tile for tile in held if tile not in sender.rack]
        for tile in laid if is_thorough or self._random.random() < 0.6 else laid[:1]:
            if tile not in sender.rack:
                sender.move(tile, "rack", Situation.TAKE_BACK)

    def _take_back(self) -> None:
        """Lay tiles and take them back. Then fail the turn, undo it, or go on as if nothing had happened."""
        sender, random = self.sender, self._random
        self._lay_and_take_back(is_thorough=random.random() < (0.3 if self._turn.opened else 0.6))
        chance = random.random()
        if chance < 0.5 and self._wants_to_play() and self._play:
            self.offer_legal(self._play)
        elif not self._turn.opened and chance < 0.8:
            self.near_miss(first="low")
        elif chance < 0.9:
            if random.random() < 0.3 and sender.rack[1:]:
                sender.move(random.choice(sender.rack), (len(sender.piles), 0))
            sender.end_turn()
        else:
            sender.simply("undo")

    def _undo(self) -> None:
        self._leave_something(Ending.UNDO)
        if self._random.random() < 0.4:
            self.sender.end_turn()

    def lay_unheld_tile(self) -> None:
        sender, turn = self.sender, self._turn
        unheld = sorted(set(FACES).difference(turn.rack, *turn.table))
        if sender.moves_tiles and unheld:
            move = sender.shift(self._seat, str(self._random.choice(unheld)), "rack", (len(sender.piles), 0))
            sender.send(move, Situation.FORGED_TILE)
        elif not sender.moves_tiles:
            forging = Plays(self._random, replace(turn, rack=tuple(unheld)), self._known.rules)
            for _, miss in islice(self._illegal(filter(None, [forging.legal(tuple(unheld), False)])), 1):
                sender.offer(*miss)

    def try_after_the_end(self) -> None:
        game, sender = self._game, self.sender
        self.trial = self.AFTER_THE_END
        for seat, rack in (
            enumerate(game.start.racks) if self._known.spoiled[self.trial] < MOST_SPOILED else ()
        ):
            sender.simply("draw" if game.start.pool_size else "pass", Situation.AFTER_END, seat)
            if rack and sender.moves_tiles:
                action = sender.shift(seat, game.snapshot.rack_names[seat][0], "rack", (len(sender.piles), 0))
                sender.send(action, Situation.AFTER_END)
            elif rack:
                turn = Turn(game.has_opened(seat), game.start.table, rack, game.start.table)
                if table := Plays(self._random, turn, self._known.rules).legal(rack, is_eager=False):
                    sender.send(sender.play(seat, replace(turn, table_after=table)), Situation.AFTER_END)
