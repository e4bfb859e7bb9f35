"""What a bot's move does to a game. The referee knows nothing of processes."""

from collections.abc import Iterator
from dataclasses import replace

from rummiref import Action, Refusal, Rules, State, Turn
from rummiref.game import step
from rummiref.sets import meanings
from rummiref.tiles import HIGHEST

from ..judge.options_read import Watched
from ..judge.readings import Readings
from ..operations.layouts import laid_out, refusal_in_any_order
from ..spec.profiles import Profile


class Referee:
    """A play may follow any reading that the profile allows. All else follows the preferred ones."""

    def __init__(self, profile: Profile) -> None:
        self._readings = Readings(profile)
        # With a penalty of no tiles, two broken bots would play for ever.
        self.rules = replace(profile.rules, timeout_tiles=max(1, profile.rules.timeout_tiles))
        self._in_order = replace(self.rules, run_order="as-laid")
        self._after_a_try = replace(self.rules, idle_timeout="penalty")

    def play(self, state: State, turn: Turn) -> State | Refusal:
        """The table after a play is valid under every reading, so that no bot must take it for invalid."""
        for layout, rules in self._ways_to_read(turn):
            if isinstance(after := step(state, Action("play", state.turn, layout.table_after), rules), State):
                return _with_plain_sets(after)
        refusal = refusal_in_any_order(turn, self.rules)
        assert refusal, "a legal play has a layout"
        return refusal

    def wait(self, state: State) -> State:
        return _after(state, Action("draw" if state.pool else "pass", state.turn), self.rules)

    def penalise(self, state: State, has_tried: bool) -> State:
        """Clause 4.3. An illegal play is put back whole, and costs as much as an unfinished one."""
        rules = self._after_a_try if has_tried else self.rules
        return _after(state, Action("timeout", state.turn, state.table), rules)

    def _ways_to_read(self, turn: Turn) -> Iterator[tuple[Turn, Rules]]:
        """The turn as it is given, then each layout under the preferred readings, then under the others."""
        if self._is_in_order(turn):
            yield turn, self.rules

        def options_read(rules: Rules) -> list[str]:
            refusal_in_any_order(turn, (watched := Watched(rules)).rules)
            return list(watched.read)

        layouts = list(filter(self._is_in_order, laid_out(turn)))
        yield from ((layout, rules) for rules in self._readings.each(options_read) for layout in layouts)

    def _is_in_order(self, turn: Turn) -> bool:
        return all(meanings(tiles, self._in_order) for tiles in set(turn.table_after).difference(turn.table))


def _with_plain_sets(state: State) -> State:
    """Whether a run may have a 1 at each end is an open question, so such a run is cut in two."""
    for place, tiles in enumerate(table := state.table):
        if len(tiles) > HIGHEST:
            halves = tiles[: HIGHEST // 2], tiles[HIGHEST // 2 :]
            return _with_plain_sets(replace(state, table=(*table[:place], *halves, *table[place + 1 :])))
    return state


def _after(state: State, action: Action, rules: Rules) -> State:
    after = step(state, action, rules)
    assert isinstance(after, State), after
    return after
