"""The manual's loop over the exported cases fails just the cases that the kit's judge does."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from rummiref import BOX, Standings
from rummiref.sets import meanings, set_identity
from rummiref.tiles import count_tiles
from rummiref.wire.fields import BadMessage
from rummiref.wire.shapes import write_tiles
from rummispec.export import export_cases
from rummispec.judge.marking import Marker, expect
from rummispec.judge.options_read import Watched
from rummispec.mistakes import MISTAKES
from rummispec.mistakes.imitation import Imitation
from rummispec.operations.step_notation import Next
from rummispec.plan import Plan
from rummispec.spec.adapting import with_stand_ins
from rummispec.spec.options import other_readings, with_values
from rummispec.spec.profiles import SHIPPED
from rummispec.spec.selection import Selection
from rummispec.transcript import Exchange
from tests.adapters.exported import HABITS, SLIPS, exported
from tests.support import ROOT, variant

MANUAL = (ROOT / "docs/export.md").read_text(encoding="utf-8")
LOOP = {}
exec(re.search(r"(?s)```python\n(.*?)```", MANUAL)[1], LOOP)


class Judges:
    """The loop and the kit, side by side, for the cases that have `right`."""

    def __init__(self, plan, file):
        self.file, self.rules, self.allowed = file, plan.held_profile.rules, plan.profile.allowed
        self.listed = {entry["id"]: entry for entry in file["cases"] if "right" in entry}
        asked = with_stand_ins(plan.cases, self.rules, seats=())
        self.cases = [case for case, _ in asked if case.id in self.listed]
        self._verdicts = {}

    def replies(self, **readings):
        """Those of the reference."""
        engine = variant(**readings)
        engine({"op": "hello", "rules": self.file["rules"]})
        return [(case, engine(self.listed[case.id]["request"])) for case in self.cases]

    def failed(self, replies, **readings):
        return [case.id for case, reply in replies if self.fails(case, reply, **readings)]

    def fails(self, case, reply, **readings):
        if (key := (case.id, repr([reply, readings]))) not in self._verdicts:
            by_loop = self.loop_fails(case, reply, readings)
            assert by_loop == self._kit_fails(case, reply, with_values(self.rules, readings)), key
            self._verdicts[key] = by_loop
        return self._verdicts[key]

    def loop_fails(self, case, reply, readings):
        file = self.file | {"cases": [self.listed[case.id]]}
        return any(LOOP["failures"](file, lambda request: reply, readings))

    def _kit_fails(self, case, reply, rules):
        if "error" in reply:  # The reference says so of a position that is impossible under its readings.
            return expect(case, Watched(rules)).answer is not None
        try:
            return not Marker(self.rules).passes(Exchange(case, case.op.read_reply(reply)), rules)
        except BadMessage:
            return True


@cache
def shipped(profile):
    return Judges(Plan(profile), exported(profile))


@pytest.fixture(params=SHIPPED)
def judges(request):
    return shipped(request.param)


def test_each_allowed_reading_passes_once_it_is_named():
    judges = shipped("tournament")
    assert judges.failed(judges.replies()) == []
    for ruling, reading, _ in other_readings(judges.rules, judges.allowed):
        replies = judges.replies(**{ruling: reading})
        assert judges.failed(replies) != [], (ruling, reading)
        assert not any(judges.loop_fails(case, reply, {ruling: reading}) for case, reply in replies)


def test_all_the_last_readings_together(judges):
    readings = {ruling: allowed[-1] for ruling, allowed in judges.allowed.items()}
    assert judges.failed(judges.replies(**readings), **readings) == []
    assert judges.failed(judges.replies(), **readings) != []


def test_each_mistake_fails_the_same_cases():
    judges, imitation, unseen = shipped("tournament"), Imitation(MISTAKES), set()
    for mistake in MISTAKES:
        replies = []
        for case in (case for case in judges.cases if case.op.name == mistake.op):
            answer = imitation.answer(case.op, case.position, judges.rules, [mistake]).answer
            if answer is not None:  # Otherwise it crashed.
                replies.append((case, case.op.write_reply(answer)))
        if not judges.failed(replies) and mistake.op not in ("shuffle", "choose", "best_play"):
            unseen.add(mistake.name)
    assert unseen == {"a_kept_joker_needs_no_replacement"}  # Only timeouts that need the kit show it.


def test_the_form_of_a_reply_matters_just_where_it_does_to_the_kit(judges):
    usual = judges.replies()
    for name, rewrite in (HABITS | SLIPS).items():
        failed = judges.failed((case, rewrite(reply)) for case, reply in usual)
        is_free = name in ("the pool backwards", "no declined_opening") and judges.rules.draw_order == "any"
        assert bool(failed) == (name in SLIPS and not is_free), name


def test_every_order_of_level_players_is_listed():
    judges, passed = shipped("tournament"), Counter()
    for case in judges.cases:
        if isinstance(answer := case.answers[0].answer, Standings):
            for ranks in permutations(range(1, len(answer.ranks) + 1)):
                passed[case.id] += not judges.fails(case, case.op.write_reply(replace(answer, ranks=ranks)))
    assert passed["match-three-players-level"] == 6


def test_an_engine_may_draw_from_the_end_where_any_tile_may_be_drawn(judges):
    engine, replies = variant(), []
    engine({"op": "hello", "rules": judges.file["rules"]})
    for case in (case for case in judges.cases if case.op.name == "step"):
        request = judges.listed[case.id]["request"]
        reply = engine(request | {"state": request["state"] | {"pool": request["state"]["pool"][::-1]}})
        replies.append((case, reply))
    assert bool(judges.failed(replies)) == (judges.rules.draw_order != "any")


def tables_of(sets, tiles):
    yield ()
    for place, first in enumerate(sets):
        if Counter(first) <= tiles:
            yield from ((first, *rest) for rest in tables_of(sets[place:], tiles - Counter(first)))


@pytest.mark.parametrize("run_order", ["as-laid", "any"])
def test_a_timeout_that_has_right_replies_has_every_table_that_may_stand(run_order):
    judges = shipped("tournament")
    rules, tried = with_values(judges.rules, {"run_order": run_order}), 0
    for case in (case for case in judges.cases if case.area == "timing" and case.position.turn):
        turn, answer = case.position.turn, expect(case, Watched(rules)).answer
        parts = [
            part for pile in turn.table_after for n in range(len(pile)) for part in combinations(pile, n + 1)
        ]
        sets = {
            set_identity(tiles, rules): tiles for tiles in (*turn.table, *parts) if meanings(tiles, rules)
        }
        tables = tables_of(list(sets.values()), count_tiles((*turn.table_after, turn.taken)))
        for table in tables if isinstance(answer, Next) else ():
            given = Next(replace(answer.state, table=table))
            for _, other in case.op.other_answers(case.position, answer, rules, given):
                assert not judges.fails(case, case.op.write_reply(other), run_order=run_order)
                tried += 1
    assert tried > 10


def test_house_rules_and_a_chosen_reading(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: boxed\nrules: {opening_points: 25, box_jokers: 1}")
    selection = Selection(areas=("sets", "values", "turns", "setup"))
    plan = Plan(str(tmp_path / "house.yaml"), readings={"run_order": "any"}, selection=selection)
    judges = Judges(plan, json.loads(json.dumps(export_cases(plan))))
    assert any(name.endswith("/adapted") for name in judges.listed)
    assert judges.failed(judges.replies()) == []
    assert judges.failed(judges.replies(run_order="as-laid"), run_order="as-laid") == []
    assert "run-shuffled" in judges.failed(judges.replies(run_order="as-laid"))
    assert judges.failed(judges.replies(opening_points=30)) != []


@pytest.mark.parametrize("profile", SHIPPED)
def test_a_case_has_right_replies_or_says_why_not(profile):
    cases = {case["id"]: case for case in exported(profile)["cases"]}
    assert [name for name, case in cases.items() if bool(case.get("right")) == ("needs_kit" in case)] == []
    marked = {case["op"] for case in cases.values() if "needs_kit" in case}
    assert marked == {"shuffle", "choose", "best_play", "step"}
    assert sorted(cases["box-contents"]["expected"]["tiles"]) == sorted(write_tiles(BOX))

    shown = json.loads(re.search(r"(?s)```json\n(.*?)```", MANUAL)[1])
    assert shown["right"] == cases[shown["id"]]["right"]
    assert shown["request"].items() <= cases[shown["id"]]["request"].items()
