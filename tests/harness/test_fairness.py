"""An engine that follows the rulebook to the letter is certified, and its wrong neighbour is not."""

from dataclasses import replace

import pytest

from rummiref import JOKER, Action, Player, State, Turn, parse_table, parse_tiles
from rummiref.wire.shapes import read_turn
from rummispec.judge.marking import Marker
from rummispec.operations.step import Step
from rummispec.operations.step_notation import Move, Next
from rummispec.spec.known_failures import updated
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.scenarios import Case
from rummispec.spec.selection import Selection
from rummispec.transcript import Exchange
from tests.support import bent, report_on, rummispec_in_process, variant

RULES = shipped_profile("tournament").rules


def refusing(is_forbidden):
    """The reference, but it refuses these plays too."""

    def bend(request, reply):
        action = request.get("action", {})
        if request["op"] == "step" and action["type"] == "play" and reply["legal"]:
            player = request["state"]["players"][action["player"]]
            request = {**request["state"], **player, **action}
        elif request["op"] != "check_turn":
            return None
        return {"legal": False} if is_forbidden(read_turn(request)) else None

    return bent(variant(["check_turn", "step"]), bend)


def real(tiles):
    return set(tiles) - {JOKER}


def leaves_a_gap(turn):
    """A joker's set has lost it, and has gained no tile."""
    gone, come = turn.moved
    return any(JOKER in old and tuple(tile for tile in old if tile != JOKER) in come for old in gone)


def reuses_in_an_old_set(turn):
    """A real tile took a joker's place, and the joker lengthens a set that was there."""
    gone, come = turn.moved
    freed = any(
        JOKER in old and len(new) >= len(old) and new[old.index(JOKER)] != JOKER and old[0] == new[0] != JOKER
        for old in gone
        for new in come
    )
    return freed and any(JOKER in new and len(real(old) & real(new)) > 1 for old in gone for new in come)


def tidies_while_opening(turn):
    return (
        not turn.opened
        and [tiles for tiles in turn.table_after if tiles in turn.table][: len(turn.table)]
        != list(turn.table)
        and len(set(turn.table_after)) == len(turn.table_after)
    )


def turn(table, rack, after, opened=True):
    return Turn(opened, parse_table(table), parse_tiles(rack), parse_table(after))


@pytest.mark.parametrize(
    ("is_forbidden", "example", "profile"),
    [
        (leaves_a_gap, turn("R4 R5 R6 J", "B7 O7", "R4 R5 R6 | B7 O7 J"), "tournament"),
        (reuses_in_an_old_set, turn("R1 J R3", "R2", "R1 R2 R3 J"), "boxed"),
        (tidies_while_opening, turn("K4 R4 B4", "R9 R10 R11", "B4 K4 R4 | R9 R10 R11", False), "tournament"),
    ],
)
def test_a_play_that_the_text_may_forbid_may_be_refused(is_forbidden, example, profile):
    assert is_forbidden(example)
    assert report_on(refusing(is_forbidden), profile_source=profile).failures == []


def test_reusing_a_joker_in_its_set_is_still_compulsory_under_the_tournament(no_further_questions):
    assert "joker-reused-in-same-run" in [
        case.id for case in report_on(refusing(reuses_in_an_old_set)).failures
    ]


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_the_new_readings_pass_under_both_profiles(profile):
    readings = {"unopened_at_empty_pool": "rack-decides", "first_draw_tie": "first-seat"}
    report = report_on(variant(["score_game", "first_player", "step"], **readings), profile_source=profile)
    assert (report.failures, report.readings["first_draw_tie"]) == ([], "first-seat")
    assert report.readings.get("unopened_at_empty_pool") == (
        "rack-decides" if profile == "tournament" else None
    )


@pytest.mark.parametrize("tie", ["redraw", "first-seat"])
@pytest.mark.parametrize("joker", ["highest", "redraw", "lowest", "thirteen"])
def test_each_way_to_count_a_joker_in_the_first_draw_passes(joker, tie):
    report = report_on(variant(["first_player"], joker_first_draw=joker, first_draw_tie=tie))
    assert (report.failures, report.readings["first_draw_tie"]) == ([], tie)
    if tie == "redraw":  # Where any tied seat may start, a joker that counts 13 can look like another.
        assert report.readings["joker_first_draw"] == joker


@pytest.mark.parametrize(("shift", "passes"), [(0, True), (1, False)])
def test_a_tie_in_the_first_draw_may_go_to_any_tied_seat_and_to_no_other(shift, passes):
    def last_seat(request, reply):
        seat = (reply["seats"][-1] + shift) % len(request["draws"])
        return reply["redraw"] and {"seats": [seat], "redraw": False}

    assert (report_on(bent(variant(["first_player"]), last_seat)).failures == []) == passes


def test_a_users_scenario_may_send_an_unfinished_pile_back_whole(tmp_path):
    """Earlier releases wrote this answer into the fuzzer's findings."""
    (path := tmp_path / "mine.yaml").write_text("""
        scenarios:
          - id: mine
            title: Mine
            clauses: ["4.3"]
            step:
              players: [{rack: R8 R11}, {rack: K7}]
              table: R5 R6 R7
              pool: O5 O9 B12 K13
              action: {type: timeout, table_after: R5 R6 R7 R8 R11}
            expect: {legal: true, draws: O5 O9 B12}
    """)
    (case,) = report_on(variant(), scenarios=[path], with_suite=False).cases
    assert case.status == "pass"


def one_action_for_both(request, reply):
    """Drawing and passing are one button."""
    if reply.get("reason") in ("pool-empty", "pool-not-empty"):
        kind = "draw" if request["state"]["pool"] else "pass"
        return variant()({**request, "action": {**request["action"], "type": kind}})
    return None


def time_is_up_at_the_limit(request, reply):
    action = request["action"]
    return {"legal": False} if action["seconds"] >= 40 and action["type"] != "timeout" else None


def everyone_draws_again(request, reply):
    return {"seats": list(range(len(request["draws"]))), "redraw": True} if reply["redraw"] else None


def ranking(ranks):
    return lambda request, reply: reply["valid"] and {**reply, "ranks": ranks(reply["ranks"])}


@pytest.mark.parametrize(
    ("op", "bend"),
    [
        ("step", one_action_for_both),
        ("step", time_is_up_at_the_limit),
        ("first_player", everyone_draws_again),
        ("standings", ranking(lambda ranks: [sorted(set(ranks)).index(rank) + 1 for rank in ranks])),
        (
            "standings",
            ranking(lambda ranks: [rank + ranks[n + 1 :].count(rank) for n, rank in enumerate(ranks)]),
        ),
    ],
)
def test_another_right_answer_passes(op, bend):
    changed = []

    def noting(request, reply):
        other = bend(request, reply)
        changed.append(bool(other) and other != reply)
        return other

    assert report_on(bent(variant([op]), noting)).failures == []
    assert any(changed)


def test_a_null_from_an_empty_pool_fails_and_the_report_names_both_right_answers():
    def draws_nothing(request, reply):
        if reply.get("reason") == "pool-empty":
            reply = one_action_for_both(request, reply)
            reply["state"]["players"][request["action"]["player"]]["rack"].append(None)
        return reply

    report = report_on(bent(variant(["step"]), draws_nothing))
    assert [case.id for case in report.failures] == ["last-round-draw", "last-round-draw-on-the-last-turn"]
    assert report.failures[0].also_right == ["taking it as a pass"]


def test_a_wrong_pass_is_compared_with_a_right_pass():
    def keeps_the_turn(request, reply):
        return reply.get("reason") == "pool-empty" and {
            "legal": True,
            "state": {**request["state"], "turns_left": 1},
        }

    report = report_on(bent(variant(["step"]), keeps_the_turn), selection=Selection(ids=["last-round-draw"]))
    (failure,) = report.failures
    assert ([difference.label for difference in failure.differences], failure.why) == (["seat to move"], "")


@pytest.mark.parametrize(
    ("table", "rack", "lying", "kept", "left", "draws", "is_right"),
    [
        ("R5 R6 R7", "R8 R11", "R5 R6 R7 R8 R11", "R5 R6 R7", "R8 R11", 3, True),
        ("R5 R6 R7", "R8 R11", "R5 R6 R7 R8 R11", "R5 R6 R7 R8", "R11", 3, True),
        ("R5 R6 R7", "R8 R11", "R5 R6 R7 R8 R11", "R5 R6 R7 R8", "R11", 0, False),
        ("R5 R6 R7", "R8 R11", "R5 R6 R7 | R8", "R5 R6 R7 R8", "R11", 3, False),  # It finishes the set.
        (
            "R5 R6 R7",
            "R8 R11",
            "R5 R6 R7 R8 | R11",
            "R5 R6 R7",
            "R8 R11",
            3,
            False,
        ),  # A fitted tile goes back.
        (
            "K1 K2 K3 K4 | R5 R6 R7",
            "R8 O1",
            "K1 K2 K3 | R5 R6 R7 R8",
            "K1 K2 K3 K4 | R5 R6 R7 R8",
            "O1",
            3,
            True,
        ),
        (
            "K1 K2 K3 K4 | R5 R6 R7",
            "R8 O1",
            "K1 K2 K3 | R5 R6 R7 R8",
            "K1 K2 K3 | R5 R6 R7 R8",
            "O1 K4",
            3,
            False,
        ),
        ("K1 K2 K3 K4 K5 K6", "O1 O7", "K1 K2 K3 | K4 K5 K6 | O1", "K1 K2 K3 | K4 K5 K6", "O1 O7", 3, True),
        ("R5 R6 R7", "K2 O1", "R5 R6 R7 R8 | K2", "R5 R6 R7", "K2 O1", 3, True),  # R8 is forged.
        ("R5 R6 R7", "K2 O1", "R5 R6 R7 R8 | K2", "R5 R6 R7 R8", "K2 O1", 3, False),
        ("R5 R6 R7", "R8 R11", "R5 R6 R11 R7 R8", "R5 R6 R7 R8", "R11", 3, True),
        ("R5 R6 R7", "R8 R11", "R5 R6 R8 R7 R11", "R5 R6 R7 R8", "R11", 3, False),  # It sorts the run.
        ("", "K9 R9 O3 B9", "K9 R9 O3 B9", "B9 K9 R9", "O3", 3, True),
        ("R5 R6 R7", "R8 R9 K1", "R5 R6 R7 R8 R9 K1", "R5 R6 R7 R8", "R9 K1", 3, True),
        ("B7 B8 B9", "B6 K9", "B6 B7 B8 | B9 K9", "B6 B7 B8 B9", "K9", 3, True),
        ("B7 B8 B9", "B6 K9", "B6 B7 | B8 B9 K9", "B6 B7 B8 B9", "K9", 3, False),  # B6 lies in no set.
        ("B7 B8 B9", "K9 R9 O9 O1", "B7 B8 | B9 K9 R9 O9", "B7 B8 B9 | K9 R9 O9", "O1", 3, True),
        ("", "R5 R6 R7 R8 O1", "R5 R6 R7 | R8", "R5 R6 R7 R8", "O1", 3, False),
        ("R4 R5 R6 J", "K9 B9 O1", "R4 R5 R6 | K9 B9 J | O1", "R4 R5 R6 | K9 B9 J", "O1", 3, False),
    ],
)
def test_what_a_timeout_may_keep(table, rack, lying, kept, left, draws, is_right):
    pool, other = parse_tiles("B1 B2 B3 B4"), Player(parse_tiles("K13"), opened=True)
    state = State((Player(parse_tiles(rack), opened=True), other), parse_table(table), pool)
    players = Player(parse_tiles(left) + pool[:draws], opened=True), other
    answer = Next(replace(state, players=players, table=parse_table(kept), pool=pool[draws:], turn=1))
    case = Case(Step(), Move(state, Action("timeout", 0, parse_table(lying))))
    assert Marker(RULES).passes(Exchange(case, answer), RULES) == is_right


@pytest.mark.parametrize(
    ("arguments", "says_so"),
    [
        (["solve", "--table", "J B5 B6 B7 | R4 K4 B4", "--rack", "O11 O12"], True),
        (["judge", "--table", "J B5 B6 B7 | R4 K4 B4", "B5 B6 B7 | R4 K4 B4 | O11 O12 J"], True),
        (["judge", "--table", "J B5 B6 B7", "B4 B5 B6 B7 | O11 O12 J"], False),
    ],
)
def test_judge_and_solve_say_when_they_rely_on_an_open_point(arguments, says_so):
    result = rummispec_in_process(*arguments)
    assert (result.exit_code, "the kit never asks about it" in " ".join(result.stdout.split())) == (
        0,
        says_so,
    )


def test_a_known_failure_that_is_no_longer_asked_gets_a_note():
    known = dict.fromkeys(["joker-moves-as-same-tile-to-group", "joker-reused-in-same-run"], "by the letter")
    report = report_on(variant(["check_turn"]), profile_source="boxed", known_failures=known)
    assert (report.exit_status, report.stale_known_failures) == (0, [])
    assert [note for note in report.notes if ", ".join(known) in note]
    assert list(updated(known, report)) == ["joker-reused-in-same-run"]
    assert (
        "is retired. Clause 3.3" in rummispec_in_process("show", "joker-moves-as-same-tile-to-group").stdout
    )


def test_a_users_scenario_may_still_ask_what_the_first_suite_asked(tmp_path):
    position = "{opened: true, table: R4 R5 R6 J, rack: B7 O7 O2, table_after: R4 R5 R6 | B7 O7 J}"
    scenario = f"{{id: mine, title: Mine, clauses: ['3.3'], check_turn: {position}, expect: {{legal: true}}}}"
    (path := tmp_path / "mine.yaml").write_text(f"format: 1\nscenarios: [{scenario}]")
    (case,) = report_on(variant(), scenarios=[path], with_suite=False).cases
    assert case.status == "pass"
