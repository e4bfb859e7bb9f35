"""The specification's words: statements that stay true under every profile, and the entries of options."""

import re
from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from rummiref import Rules

#: One text in each language, by its code: ``en``, and in the suite ``ko`` too.
Words = dict[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Sentence(TypedDict):
    en: str
    ko: str
    when: NotRequired[Mapping[str, object]]
    unless: NotRequired[Mapping[str, object]]
    ruling: NotRequired[str]


class ParameterEntry(TypedDict):
    option: str
    clauses: list[str]
    title: Words
    says: list[Sentence]


class ReadingEntry(TypedDict):
    value: str
    says: Words
    detail: Words
    held_by: Words


class RulingEntry(TypedDict):
    """A ruling has `readings`, or else it is an interpretation with one `answer`."""

    id: str
    clauses: list[str]
    question: Words
    shown_by: str
    why: Words
    readings: NotRequired[list[ReadingEntry]]
    answer: NotRequired[Words]


def say(sentences: Sequence[Sentence], rules: Rules, language: str = "en") -> str:
    """The sentences that apply under these rules, with their numbers filled in."""
    text = " ".join(
        (sentence["ko"] if language == "ko" else sentence["en"]).strip()
        for sentence in sentences
        if _holds(sentence.get("when", {}), rules)
        and not ("unless" in sentence and _holds(sentence["unless"], rules))
    )
    text = PLACEHOLDER.sub(lambda match: str(getattr(rules, match[1])), text)
    return re.sub(r"\b(1 (?:point|second|tile))s\b", r"\1", text)


def options_in(sentence: Sentence) -> set[str]:
    """The options that decide whether a sentence applies."""
    return {*sentence.get("when", ()), *sentence.get("unless", ())}


def _holds(conditions: Mapping[str, object], rules: Rules) -> bool:
    return all(
        getattr(rules, option) in (wanted if isinstance(wanted, list) else [wanted])
        for option, wanted in conditions.items()
    )
