"""A fault in a live game as the few actions that led to it."""

from dataclasses import replace
from itertools import pairwise

from rummiref import Turn
from rummiref.tiles import SPELLINGS, format_table
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_table

from ..games.records import Line
from ..model.facts import Rows, in_order, pile, yes_no
from ..model.tables import changed_sets
from ..operations.derived_fields import marked_table
from ..spec.checks import Check
from ..wording import counted
from .game import line_of
from .scenes import Scene

#: Of a long turn, only its last actions are shown. A turn with a deck has been shrunk, so each one counts.
ACTIONS_SHOWN, SHRUNK_ACTIONS_SHOWN = 8, 24
_TURNS_SHOWN = 8
_DOES = {
    "draw": "draws",
    "pass": "passes",
    "undo": "undoes the turn",
    "end_turn": "ends the turn",
    "play": "plays",
    "timeout": "runs out of time",
}


def rows_of(scene: Scene, check: Check) -> Rows:
    start, snapshot = scene.start, scene.snapshot
    if not start or not snapshot:
        return {"start": counted(scene.actions[0][0]["players"], "player")}
    turns = sum(line.player is not None for line in scene.lines)
    rows: Rows = {"game": f"{scene.game}, of {len(start.racks)} players, after {counted(turns, 'turn')}"}
    rows |= _earlier_turns(scene)
    if check in (Check.DEAL, Check.SCORES):
        for seat, rack in enumerate(snapshot.racks):
            never = ", never opened" if check is Check.SCORES and seat not in scene.opened and rack else ""
            rows[f"seat {seat}{never}"] = pile(in_order(rack))
        return rows | {"pool": counted(snapshot.pool_size, "tile")}

    turn = Turn(start.turn in scene.opened, start.table, start.racks[start.turn], snapshot.table)
    if start.is_over:
        rows["game"] = f"{rows['game']}, and over"
    else:
        rows |= {
            "to move": f"seat {start.turn}",
            "opened": yes_no(turn.opened),
            "rack": pile(in_order(turn.rack)),
        }
    rows |= {"table": write_table(start.table), "pool": counted(start.pool_size, "tile")}
    if earlier := len(scene.actions[: -(SHRUNK_ACTIONS_SHOWN if scene.deck else ACTIONS_SHOWN)]):
        rows["first"] = f"{counted(earlier, 'action')}, which the saved game has"
    for number, (action, answer) in enumerate(scene.actions[earlier:], start=earlier + 1):
        rows[f"action {number}"] = f"{in_words(action)}: {answer}"
    if scene.offered is not None and scene.offered != snapshot.table:
        label = "table at the timeout" if scene.actions[-1][0]["type"] == "timeout" else "table offered"
        rows[label] = marked_table(replace(turn, table_after=scene.offered))
    if not scene.response.error:
        rows["table after"] = marked_table(turn) if snapshot.table != start.table else "as before"
        for seat, (was, rack) in enumerate(zip(start.racks, snapshot.racks, strict=True)):
            rows |= {f"seat {seat} after": pile(in_order(rack))} if sorted(was) != sorted(rack) else {}
    return rows


def _earlier_turns(scene: Scene) -> Rows:
    """With a deck, the turns before this one, if they are few."""
    rows: Rows = {}
    for number, (turn, after) in enumerate(pairwise(scene.history[: _TURNS_SHOWN + 2]), start=1):
        deeds = [_DOES[step.type] for step in turn.steps if step.type in _DOES and not step.seat]
        if moved := [str(step.tile) for step in turn.steps if step.tile]:
            deeds.insert(0, f"moves {' '.join(moved)}")
        made = changed_sets(turn.start.table, after.start.table)[1]
        result = f", and has made {format_table(made)}" if made else ""
        rows[f"turn {number}"] = f"seat {turn.start.turn} {', '.join(deeds)}{result}"
    return rows if len(rows) <= _TURNS_SHOWN else {}


def in_words(action: Json) -> str:
    does = f"moves {move_in_words(action)}" if action["type"] == "move" else _DOES[action["type"]]
    return f"seat {action['player']} {does}"


def move_in_words(move: Json) -> str:
    source, there = "rack" if move["from"] == "rack" else "table", "the rack"
    if move["to"] != "rack" and move["to"][0] > len(move["table_after"]):
        there = f"set {move['to'][0]}, which does not exist"
    elif move["to"] != "rack":
        home = next(names for names in move["table_after"][::-1] if move["tile"] in names)
        there = f"make {' '.join(str(SPELLINGS[name]) for name in home)}" if home[1:] else "a new set"
    return f"{SPELLINGS[move['tile']]} from the {source} to {there}"


def game_of(scene: Scene, why: str) -> list[Line]:
    """The game up to the fault. The last line has the turn's actions, and may show it unfinished."""
    lines, start, snapshot = list(scene.lines), scene.start, scene.snapshot
    if not start or not snapshot:
        return []
    last = line_of(snapshot, start.turn if lines else None)
    # A turn that has passed is on record already, unless it passed in a way that no record can hold.
    if not lines or (scene.actions and (start.is_over or lines[-1][:4] != last[:4])):
        lines.append(last._replace(unfinished=bool(lines) or None))
    actions = tuple(f"{in_words(action)}: {answer}" for action, answer in scene.actions)
    return [*lines[:-1], lines[-1]._replace(actions=actions or None, note=why or None)]
