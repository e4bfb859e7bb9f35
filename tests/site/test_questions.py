"""The questions at the table, as the specification has them."""

import pickle
import re

from rummispec.spec.suite import load_suite
from tools.compile_suite import compile_suite
from tools.site.pages.profiles import boxed_differences
from tools.site.pages.questions import load_questions


def test_a_question_names_a_ruling_that_exists_and_an_option_on_which_the_box_differs():
    questions = load_questions()
    assert len({asked.id for asked in questions}) == len(questions) >= 60
    assert {asked.ruling for asked in questions} <= {"", *load_suite().rulings}
    assert {asked.option for asked in questions} <= {"", *boxed_differences()}


def test_where_the_rulebook_is_silent_the_answer_says_so():
    silent = {asked.id: asked for asked in load_questions() if asked.silent}
    assert {"take-back", "noticed-later", "leaving", "match-length"} <= silent.keys()
    for asked in silent.values():
        assert not asked.ruling and "rulebook" in asked.answer["en"] and "규칙" in asked.answer["ko"], (
            asked.id
        )


def test_both_languages_give_the_same_numbers_and_no_tiles():
    for asked in load_questions():
        for words in (asked.question, asked.answer):
            english, korean = (set(re.findall(r"\{\w+\}", text)) for text in words.values())
            assert english == korean, asked.id
            assert "`" not in "".join(words.values()), "a search result would leave the tiles out"


def test_the_suite_that_a_run_loads_has_no_questions(tmp_path):
    compile_suite(tmp_path / "suite.pickle")
    compiled = (tmp_path / "suite.pickle").read_bytes()
    assert pickle.loads(compiled).hash == load_suite().hash
    assert load_questions()[0].question["en"].encode() not in compiled
