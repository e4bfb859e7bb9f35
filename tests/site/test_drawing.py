"""The site's words and drawings, without a browser."""

import re

import pytest

from rummiref import TOURNAMENT
from rummiref.notation import FAULTS
from rummiref.refusals import REASONS, refuse
from rummispec.operations import OPERATIONS
from rummispec.render.markup import tag
from rummispec.spec.profiles import shipped_profile
from rummispec.spec.prose import PLACEHOLDER
from rummispec.spec.suite import load_suite
from tests.support import ROOT
from tools.site.bundle import playground_facts
from tools.site.drawing.playground import MAX_CHARACTERS, Playground
from tools.site.drawing.scenes import SCENES
from tools.site.drawing.statements import ruling_behind
from tools.site.drawing.voice import Voice
from tools.site.pages.examples import brief_card
from tools.site.pages.rules import clause_statement
from tools.site.phrasebook import LANGUAGES, load_phrasebook

HANGUL = re.compile("[가-힣]")
ENGLISH, KOREAN = (Voice(language, load_phrasebook()) for language in LANGUAGES)


def text_of(html):
    return re.sub("<[^>]+>", "", html)


def test_every_phrase_is_in_both_languages_with_the_same_gaps():
    for key, words in load_phrasebook().words.items():
        assert set(words) == set(LANGUAGES), key
        assert HANGUL.search(words["ko"]), key
        assert set(PLACEHOLDER.findall(words["ko"])) <= {*PLACEHOLDER.findall(words["en"])}, key


def test_every_reason_code_has_korean_with_all_its_details():
    assert set(load_phrasebook().reasons) == set(REASONS)
    for code, (_, sentence) in REASONS.items():
        details = {name: 71 + index for index, name in enumerate(PLACEHOLDER.findall(sentence))}
        korean = text_of(KOREAN.refusal(refuse(code, **details)))
        assert HANGUL.search(korean) and not re.search("[a-z]", korean), code
        assert all(str(value + (name == "seat")) in korean for name, value in details.items()), code


def test_every_move_of_a_game_has_a_caption_of_its_own():
    games = [one.written["game"] for one in load_suite().scenarios.values() if one.operation == "game"]
    assert games and all(set(move.get("title", ())) == {*LANGUAGES} for one in games for move in one["moves"])


def test_the_korean_calls_a_play_what_the_rulebook_does():
    """수 is also "can" and "number", so only its uses for a move are looked for."""
    a_move = re.compile(
        "플레이(?![어스])|(첫|긴|올바른|번째|최선의) 수(?![가-힣]{2})|[는둔은] 수는 (?!있|없)"
    )
    for path in (
        *ROOT.glob("spec/**/*.yaml"),
        *ROOT.glob("docs/*.ko.md"),
        *ROOT.glob("tools/site/**/*.yaml"),
    ):
        assert not a_move.search(path.read_text(encoding="utf-8")), path


def test_every_fault_of_typed_tiles_has_its_phrase():
    assert FAULTS.keys() <= load_phrasebook().words.keys()


def test_every_operation_can_be_drawn():
    assert set(SCENES) == set(OPERATIONS)


def test_text_stays_text():
    assert tag("p", "<b>&", tag("i", "x"), title='"') == '<p title="&quot;">&lt;b&gt;&amp;<i>x</i></p>'


def test_a_sentence_names_only_a_ruling_of_its_own_clause():
    suite, allowed = load_suite(), shipped_profile("tournament").allowed
    for clause in suite.clauses.values():
        for sentence in clause.sentences:
            if "ruling" in sentence:
                assert clause.id in suite.rulings[ruling_behind(sentence, TOURNAMENT, allowed)]["clauses"]


@pytest.mark.parametrize(
    ("clause", "theirs", "ours"),
    [
        ("3.2", "whichever colour and number", "comes from where it lies"),
        ("3.3", "has to take its place", "from the rack or from the table"),
        ("4.3", "return to the rack", "stands, at no cost"),
    ],
)
def test_an_interpretation_is_never_under_the_rulebooks_label(clause, theirs, ours):
    statement = text_of(clause_statement(load_suite().clauses[clause], ENGLISH))
    rulebook, interpretation = statement.split("Our interpretation")
    assert rulebook.startswith("Tournament rulebook")
    assert theirs in rulebook and ours in interpretation and ours not in rulebook


@pytest.mark.parametrize(
    ("scenario", "ours"),
    [
        ("opening-joker-counts-by-position", True),
        ("first-draw-tie-draws-again", True),
        ("joker-pulled-from-end-of-run", False),  # Only a reading that the rulebook rules out differs.
        ("timeout-two-of-four-fitted", False),  # The rulebook's own example.
    ],
)
def test_an_example_says_when_its_answer_is_an_interpretation(scenario, ours):
    assert ("Our interpretation" in brief_card(load_suite().scenarios[scenario], ENGLISH)) == ours


def test_a_timeout_shows_what_stays_what_returns_and_what_is_drawn():
    card = brief_card(load_suite().scenarios["timeout-mends-a-borrowed-set"], ENGLISH)
    shown = {
        label: re.findall('aria-label="(.*?)"', cell)
        for label, cell in re.findall("<dt>(.*?)</dt>(.*?)</dd>", card)
    }
    assert shown["What stays"][-1] == "red 5, red 6, red 7, red 8 (played), red 9 (played)"
    assert shown["Takes back"] == ["blue 4"]
    assert shown["Draws"][0].count(",") == 2


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"ask": "set", "tiles": "R1 R14 R3"}, "R14 in “The set” is not a tile"),
        ({"ask": "set", "tiles": " | , "}, "Add some tiles to “The set”"),
        ({"ask": "set", "tiles": "R1 " * MAX_CHARACTERS}, "longer than the limit"),
        ({"ask": "turn", "table": "R1 R2 R3", "rack": "R4"}, "Add some tiles to “Table after the turn”"),
        ({"ask": "turn", "table": "R1 R2 R3", "after": "1r 2r 3r"}, "No tile has moved yet"),
        ({"ask": "set", "tiles": "R1 R2 R3, K5 B5 O5"}, "more than one set"),
        ({"ask": "turn", "after": "R1 R2 R3, R4"}, "could be one set or several"),
        ({"ask": "best", "table": "R1 R2 R3"}, "Add some tiles to “Rack”"),
        ({"ask": "best", "table": "R1 R2 J", "rack": "J J"}, "There are 3 of"),
        ({"ask": "turn", "table": "R1 R2", "after": "R1 R2 R3"}, "must hold valid sets before the turn"),
    ],
)
def test_the_playground_explains_bad_input_in_both_languages(form, message):
    english, korean = (
        Playground(playground_facts(), language).answer({"profile": "tournament", **form})[0]
        for language in LANGUAGES
    )
    assert 'class="problem"' in english and message in text_of(english)
    assert 'class="problem"' in korean and not re.search("[a-z]", text_of(korean))


def test_the_playground_names_the_rules_under_which_its_verdict_is_another():
    def ask(form):
        return Playground(playground_facts(), "en").answer(form)[0]

    by_position = text_of(ask({"ask": "turn", "profile": "tournament", "after": "j, k9, k10"}))
    assert by_position.startswith("Not allowed") and "may lie in any order: Opens" in by_position
    pulled = {"ask": "turn", "opened": "yes", "table": "R4 R5 R6 J", "after": "R4 R5 R6 | K9 B9 J"}
    assert "Under the boxed rules: Allowed" in text_of(ask({**pulled, "profile": "tournament"}))
    # A reading that the profile does not allow is not followed, even if the address asks for it.
    assert text_of(ask({**pulled, "profile": "tournament", "joker_release": "free"})).startswith(
        "Not allowed"
    )


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"ask": "best", "table": "J B5 B6 B7 | R4 K4 B4", "rack": "O11 O12"}, "or never move"),
        ({"table": "R9 B9 J J", "after": "R9 J J | B9 B10 B11"}, "a run or a group"),
        ({"table": "R4 R5 R6 J", "after": "R4 R5 R6 | B7 O7 J"}, "nothing takes its place"),
        ({"table": "R1 J R3", "after": "R1 R2 R3 J", "profile": "boxed"}, "a new one"),
        ({"table": "K4 R4 B4", "after": "B4 K4 R4 | R9 R10 R11", "opened": "no"}, "changes the order"),
        ({"table": "R1 J R3", "after": "R1 R2 R3 J"}, None),
    ],
)
def test_the_playground_says_when_its_verdict_rests_on_an_open_point(form, words):
    form = {"ask": "turn", "profile": "tournament", "opened": "yes", **form}
    english, korean = (Playground(playground_facts(), language).answer(form)[0] for language in LANGUAGES)
    assert ['class="doubt"' in one for one in (english, korean)] == [bool(words)] * 2
    assert (words or "Allowed") in text_of(english)
