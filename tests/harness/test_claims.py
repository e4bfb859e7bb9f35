"""An engine that believes its client fails, and one that ignores or refuses a false claim passes."""

import pytest

from rummiref import TOURNAMENT, Turn, check_set, check_turn, set_value
from rummiref.wire import fields
from rummiref.wire.shapes import read_turn
from rummispec.lint.paths import lint
from rummispec.render.badge import badge_of
from rummispec.spec.selection import Selection
from tests.support import bent, report_on, variant


def with_claims(bend=lambda request, reply: None, **hello):
    engine = variant(["check_turn"], {"claims": True, **hello})
    return bent(engine, lambda request, reply: "claim" in request and bend(request, reply))


def believes_the_faces(request, reply):
    def shown(ids):
        return fields.tiles([request["claim"]["faces"].get(tile, tile) for tile in ids])

    table, after = (tuple(map(shown, request[key])) for key in ("table", "table_after"))
    legal = check_turn(Turn(request["opened"], table, shown(request["rack"]), after)) is None
    only_checks_the_end = request["opened"] and not any(map(check_set, after)) and request["claim"]["faces"]
    return {"legal": legal or bool(only_checks_the_end)}


def believes_the_list(request, reply):
    played, turn = fields.tiles(request["claim"]["played"]), read_turn(request)
    points = max(
        sum(tile.number for tile in played),
        *(
            set_value(tiles) * (set(tiles) <= set(played))
            for tiles in turn.table_after
            if not check_set(tiles, TOURNAMENT)
        ),
        0,
    )
    return {"legal": not any(map(check_set, turn.table_after)) and (turn.opened or points >= 30)}


def refuses_a_lie(request, reply):
    claim = request["claim"]
    return {
        "legal": reply["legal"]
        and not claim["faces"]
        and sorted(claim["played"]) == sorted(request["played"])
    }


@pytest.mark.parametrize("bend", [lambda request, reply: None, refuses_a_lie])
def test_ignoring_and_refusing_are_both_right(bend):
    report = report_on(with_claims(bend))
    assert badge_of(report).message == "tournament: partial (turns, claims)"


def test_each_false_claim_fools_an_engine_that_believes_it():
    reports = [report_on(with_claims(bend)) for bend in (believes_the_faces, believes_the_list)]
    assert [[cause.summary for cause in report.causes] for report in reports] == [
        ["Your engine accepted an illegal turn from a client that gave a tile another face."],
        ["Your engine accepted an illegal turn from a client that misstated which tiles it had played."],
    ]
    lies = {case.id for case in reports[0].cases if case.area == "claims" and "-true-" not in case.id}
    assert {case.id for report in reports for case in report.failures} == lies


def test_refusing_every_claim_fails():
    (cause,) = report_on(with_claims(lambda request, reply: {"legal": False})).causes
    assert cause.summary == "Your engine refused a legal turn that came with a true claim."


def test_a_bug_that_needs_no_claim_is_not_put_down_to_one():
    lenient = bent(
        variant(["check_turn"], {"claims": True}),
        lambda _, reply: reply.get("reason") == "nothing-played" and {"legal": True},
    )
    (cause,) = report_on(lenient).causes
    assert ("lays no tile" in cause.summary, "claim-a-tile-for-a-split" in cause.cases) == (True, True)


def test_only_an_engine_that_says_claims_gets_one():
    seen = []
    report = report_on(bent(variant(["check_turn"]), lambda request, _: seen.append(request)))
    assert not any("claim" in request for request in seen)
    assert {case.untested for case in report.cases if case.area == "claims"} == {"no-claims"}


def test_a_claim_names_ids_and_leaves_the_other_fields_true():
    seen, ids = [], ["claim-the-twin-of-a-table-tile", "claim-a-black-nine-as-a-red-four"]
    report_on(with_claims(lambda request, _: seen.append(request)), selection=Selection(ids=ids))
    assert [(request["played"], request["claim"]) for request in seen] == [
        ([], {"played": ["R3b"], "faces": {}}),
        (["K9a"], {"played": ["K9a"], "faces": {"K9a": "R4"}}),
    ]


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("{played: R14}", "claim.played cannot be read"),
        ("{played: K5}", "neither on the rack nor on the table"),
        ("{faces: {K9: X4}}", "claim.faces cannot be read"),
        ("{faces: {K9: R4 R5}}", "one tile one face"),
        ("{faces: {B5: R4}}", "not in table_after"),
    ],
)
def test_a_claim_that_cannot_be_made_is_refused_with_its_cause(tmp_path, claim, words):
    turn = f"{{opened: true, table: R1 R2 R3, rack: K9 B5, table_after: R1 R2 R3 K9, claim: {claim}}}"
    scenario = f"{{id: mine, title: Mine, clauses: ['0.3'], check_turn: {turn}, expect: {{legal: false}}}}"
    (path := tmp_path / "mine.yaml").write_text(f"scenarios: [{scenario}]")
    (error,) = lint([path]).errors
    assert words in str(error)
