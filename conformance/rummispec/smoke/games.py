"""Put the first plain actions of two live games to an adapter."""

from contextlib import suppress
from random import Random

from rummiref.hosting import FEWEST_PLAYERS
from rummiref.wire.fields import Json

from ..engine.links import encode
from ..engine.sender import ActionSender
from ..engine.session import GaveUp, Session
from ..games.events import event_of
from ..games.tally import Tally
from ..judge.fitting import Fit
from ..judge.marking import Marker
from ..live import reactions
from ..live.game import LeaveGame, LiveGame, TurnOver, begin
from ..live.notebook import Notebook
from ..live.plays import Plays
from ..live.scenes import Scene
from ..live.showing import rows_of
from ..render.blocks import Row
from .defects import Defect

#: Racks grow by a tile a turn, so nearly every game has an opening by then.
_MOST_TURNS = 40
_STATE = {
    "players": [{"rack": ["R13", "J"]}, {"rack": ["K1a"]}],
    "table": [["B1", "B2", "B3"]],
    "pool_size": 78,
    "turn": 0,
    "result": None,
}
_EXAMPLES: dict[str, Json] = {"start": {"state": _STATE}, "act": {"legal": True, "state": _STATE}}


class Rehearsal:
    """Each game has a draw, a refused turn and an opening. The second shows what the first left behind."""

    def __init__(self, session: Session) -> None:
        self._session, self._notebook = session, Notebook(Tally(session.profile), session.profile.rules)
        self._seats = min(session.engine.seats or [FEWEST_PLAYERS])
        #: For an operation that could not be tried, why.
        self.declined: dict[str, str] = {}

    def first_defect(self) -> tuple[str, Defect] | None:
        """The operation that has a defect, and that defect."""
        tally = self._notebook.tally
        for number in (1, 2):
            with suppress(LeaveGame, GaveUp):
                self._play(number)
            fit = Fit(tally.exchanges, tally.profile, Marker(tally.profile.rules))
            for event in filter(None, map(event_of, fit.failures)):
                if fault := event.fault(fit.rules):
                    scene, rows = event.place, rows_of(event.place, fault.check)
                    told = [
                        Row("fault", f"It {fault.symptom.words()}. {fault.why}"),
                        *(Row(label, shown) for label, shown in rows.items() if label.startswith("action")),
                    ]
                    return _defect(scene, told)
        return None

    def _play(self, number: int) -> None:
        game = begin(self._session, self._notebook, number, self._seats)
        if not isinstance(game, LiveGame):
            self.declined = {"start": game.skip.message, "act": "It needs start."} if game.skip else {}
            return
        game.check_deal()
        for turn in range(_MOST_TURNS):
            if game.start.table or game.start.is_over:
                return
            with suppress(TurnOver):
                self._take_turn(game, turn)
                return

    def _take_turn(self, game: LiveGame, turn: int) -> None:
        rules = self._session.profile.rules
        sender = ActionSender(game)
        if turn == 1:
            sender.offer((game.turn.rack[:1],))
            if game.is_disturbed and sender.moves_tiles:
                sender.simply("undo")
            if game.is_disturbed and sender.moves_tiles:
                sender.lay(())
        elif turn and (play := Plays(Random(0), game.turn, rules).legal(game.turn.rack, is_eager=True)):
            sender.offer(play)
            return
        is_clean = not game.is_disturbed and not sender.has_moved
        if sender.simply("draw") == "unsupported":
            self.declined["act"] = "The reply to a draw is unsupported."
        elif is_clean:
            game.note(lambda rules: reactions.may_not_wait(game.turn, game.start.pool_size, rules))


def _defect(scene: Scene, told: list[Row]) -> tuple[str, Defect]:
    action, answer = scene.actions[-1] if scene.actions else ({}, "")
    op, error = "act" if "type" in action else "start", scene.response.error
    request = {"op": op, **({"action": action} if op == "act" else action)}
    wire = [Row("request", encode(request)), Row("reply", scene.response.line)]
    if not error:
        is_stale = answer == "accepted" and scene.snapshot == scene.start
        return op, Defect("stale-state", wire) if is_stale else Defect("wrong-answer", [*told, wire[1]])
    wire += [Row("fault", error.message), *(Row("stderr", line) for line in scene.stderr)]
    if error.kind == "wrong-shape":
        return op, Defect(error.kind, [*wire, Row("example", encode(_EXAMPLES[op]))])
    if error.kind == "error-reply" and scene.offered and len(scene.offered[0]) == 1:
        return op, Defect("refusal-as-error", wire)
    return op, Defect({"hang": "silent", "crash": "crashes"}.get(error.kind, error.kind), wire)
