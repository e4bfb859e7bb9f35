"""Games for the tests: written turn by turn, or played by the reference."""

from collections import Counter, namedtuple
from itertools import chain
from random import Random

from rummiref import BOX, Action, Turn, best_play, check_turn, new_game, parse_table, parse_tiles, step
from rummiref.tiles import without
from rummispec.causes.finder import CauseFinder
from rummispec.games.events import GameEvent
from rummispec.games.findings import findings_among
from rummispec.games.judge import GameJudge
from rummispec.games.records import Line
from rummispec.games.tally import Tally
from rummispec.plan import Plan

RACKS = (
    "R10 R11 R12 R13 K1 K2 K3 B5 B6 B7 K7 K8 K9 J",
    "K11 B11 O11 R11 B1 B2 B3 O1 O2 O4 R5 R7 K5 O13",
)

OPTIONAL = ("racks", "pool_size", "scores", "winners", "penalty")

#: How much a record tells: each makes the lines of a game from those that tell everything.
LEVELS = {
    "all": lambda lines: lines,
    "racks": lambda lines: [line._replace(pool_size=None) for line in lines],
    "mover": lambda lines: [
        line._replace(
            pool_size=None,
            racks=tuple(
                rack if line.player in (seat, None) else None for seat, rack in enumerate(line.racks)
            ),
        )
        for line in lines
    ],
    "first": lambda lines: [
        line._replace(pool_size=None, racks=(line.racks[0], *[None] * len(line.racks[1:]))) for line in lines
    ],
    "pool": lambda lines: [line._replace(racks=None) for line in lines],
    "tables": lambda lines: [Line(line.player, line.table, scores=line.scores) for line in lines[1:]],
}


class Script:
    """A game that takes any turn. Its pool is in the order of the box."""

    def __init__(self, racks=RACKS):
        self.racks, self.table, self.seat = list(map(parse_tiles, racks)), (), -1
        self.pool = list(without(BOX, chain(*self.racks)))
        self.lines = [Line(None, (), tuple(self.racks), len(self.pool))]

    def turn(self, table=None, draws=None, seat=None, gains="", loses="", **fields):
        """Without a table, the player draws. `gains` and `loses` change the rack behind the pool's back."""
        self.seat = (self.seat + 1) % len(self.racks) if seat is None else seat
        before, self.table = self.table, self.table if table is None else parse_table(table)
        drawn = self.pool[: (table is None) if draws is None else draws]
        gone = (*without(chain(*self.table), chain(*before)), *parse_tiles(loses))
        self.racks[self.seat] = (*without(self.racks[self.seat], gone), *drawn, *parse_tiles(gains))
        del self.pool[: len(drawn)]
        self.lines.append(Line(self.seat, self.table, tuple(self.racks), len(self.pool))._replace(**fields))
        return self

    def wait(self, turns):
        for _ in range(turns):
            self.turn()
        return self


def played_game(seed, rules):
    """Some players often wait, so that pools run out and openings are declined. Some turns time out."""
    random, state = Random(seed), new_game(2 + seed % 3, seed, rules)
    lines, waiting = [Line.of(None, state)], [random.choice((0, 0.3, 0.98)) for _ in state.players]
    while not state.result:
        seat, player = state.turn, state.players[state.turn]
        play = random.random() >= waiting[seat] and best_play(
            player.opened, state.table, player.rack[:16], rules
        )
        action = Action("play", seat, play) if play else Action("draw" if state.pool else "pass", seat)
        if random.random() < (0.1 if state.pool[4:] else 0.4):
            table = play or state.table
            loose = without(player.rack, without(chain(*table), chain(*state.table)))[: random.randrange(2)]
            action = Action("timeout", seat, (*table, *[loose] * bool(loose)))
        turn = Turn(player.opened, state.table, player.rack, action.table_after)
        is_late = action.type == "timeout" and (
            rules.timeout_table == "always-restore" or bool(check_turn(turn, rules))
        )
        state = step(state, action, rules)
        lines.append(Line.of(seat, state, is_late))
    return lines


def told(lines, fields, random):
    """The game with only these optional fields. Any line may lack some, and have its piles in any order."""
    share, is_mixed = random.choice((1, 1, 0.9, 0.5)), random.random() < 0.5

    def some(value):
        return value if random.random() < share else None

    def mixed(items):
        return tuple(random.sample(items, len(items))) if is_mixed else items

    def tell(line):
        groups = (
            mixed(tiles) if len({tile.number for tile in tiles}) == 1 else tiles for tiles in line.table
        )
        line = line._replace(
            table=mixed(tuple(groups)),
            racks=some(tuple(some(mixed(rack)) for rack in line.racks)),
            pool_size=some(line.pool_size),
            penalty=some(line.penalty),
        )
        return line._replace(**dict.fromkeys(set(OPTIONAL) - set(fields)))

    return list(map(tell, lines if "start" in fields else lines[1:]))


Judged = namedtuple("Judged", "faults diagnosis")


def judged(*games, **plan):
    """The findings, with each fault's place as the index of its line, and the gaps by name."""
    profile, gaps = Plan(**plan).held_profile, Counter()
    tally = Tally(profile)
    for lines in games:
        judge = GameJudge(profile.rules, gaps)
        for index, line in enumerate(lines):
            for event in judge.take(line):
                tally.add(GameEvent(event, index))
        judge.close()
    diagnosis = CauseFinder(Plan(**plan)).diagnose(tally.exchanges)
    faults = [fault for _, failures in diagnosis.causes for fault in findings_among(failures, diagnosis)]
    return Judged(sorted(faults, key=lambda fault: fault.place), diagnosis), {
        gap.name: count for gap, count in gaps.items()
    }
