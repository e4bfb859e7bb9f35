"""The questions that players ask at the table. Each is kept in its clause's file."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from rummispec.files.resources import SPEC
from rummispec.files.yaml_files import read_yaml
from rummispec.render.markup import Html, html, tag
from rummispec.spec.prose import Words
from rummispec.spec.suite import load_suite

from ..drawing.voice import Voice
from .profiles import in_the_box, with_numbers


class Question(NamedTuple):
    """``schemas/scenarios.schema.json`` describes the fields."""

    clause: str
    id: str
    question: Words
    answer: Words
    also_asked: Words
    ruling: str = ""
    silent: bool = False
    option: str = ""


@cache
def load_questions() -> list[Question]:
    """From the YAML, since the compiled suite leaves them out."""
    clauses = [read_yaml(path).data["clause"] for path in sorted(SPEC.glob("clauses/*.yaml"))]
    return [Question(clause["id"], **asked) for clause in clauses for asked in clause.get("questions", ())]


def answers(voice: Voice) -> str:
    parts = []
    for number, questions in groupby(load_questions(), key=lambda asked: asked.clause[0]):
        parts.append(f"## {number} {voice(f'section-{number}')} {{#{number}}}")
        for asked in questions:
            parts.append(f"### {with_numbers(asked.question[voice.language])} {{#{asked.id}}}")
            parts.append(_answer(asked, voice))
    return "\n\n".join(parts)


def _answer(asked: Question, voice: Voice) -> Html:
    """The answer, and under it whose word it is and where to read more."""
    if asked.ruling:
        source = tag("a.ours", voice("source-interpretation"), href=f"{voice.home}disputes/#{asked.ruling}")
    elif asked.silent:
        source = tag("em.ours", voice("source-silent"))
    else:
        source = tag("em", voice(f"source-{load_suite().clauses[asked.clause].source}"))
    boxed = in_the_box([asked.option] if asked.option else [], voice)
    return html(
        tag("p.answer", voice.prose(with_numbers(asked.answer[voice.language]))),
        tag("footer", boxed, tag("p.links", voice.clause(asked.clause), source), data_search_exclude=True),
    )
