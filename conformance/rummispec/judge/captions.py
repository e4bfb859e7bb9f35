"""A case's title and likely mistake, in words that are true under the rules in force."""

import re
from typing import NamedTuple

from rummiref import Rules
from rummiref.rules import OPTIONS
from rummiref.tiles import HIGHEST

from ..spec.options import changes, with_values
from ..spec.scenarios import Case
from ..spec.suite import Suite
from ..wording import literal
from .marking import expect
from .options_read import Watched


class Caption(NamedTuple):
    title: str
    catches: str


def caption(case: Case, rules: Rules, suite: Suite, overlooked: bool = True) -> Caption:
    """The scenario's own words were written for its baseline. Where they may not hold, neutral ones serve.

    `overlooked` is false for a wrong answer that overlooking a changed option cannot explain.
    """
    if case.origin and case.title == case.origin.title:  # Play kept its point, but maybe not its answers.
        case = case.origin
    changed = changes(vars(rules), case.baseline)
    if not changed or not case.answers:
        return Caption(case.title["en"], case.catches)
    expected = expect(case, watched := Watched(rules))
    # A small figure is usually a tile's number, so it is suspect only if the case depends on its option.
    figures = {option: getattr(case.baseline, option) or 0 for option in changed if OPTIONS[option].span}
    outdated = {str(n) for option, n in figures.items() if n and (n > HIGHEST or option in watched.read)}
    neutral = suite.clauses[case.clauses[0]].title["en"]
    if expected.answer is None or _same(case, expected.answer, case.answers[0].answer, rules):
        if any(option in changed for option in case.assumes):
            return Caption(neutral, "")
        return Caption(
            neutral if _quotes(case.title["en"], outdated) else case.title["en"],
            "" if _quotes(case.catches, outdated) else case.catches,
        )
    read = sorted(changes(watched.read, case.baseline))
    decisive = [option for option in read if _decides(option, case, expected.answer, rules)] or read
    held = "; ".join(
        f"{suite.describe_option(option, rules)} ({option}: {literal(changed[option])})"
        for option in decisive
    )
    own = expected.written.title["en"] if expected.written and expected.written.title else ""
    title = own if own and not _quotes(own, outdated) else neutral
    return Caption(title, f"overlooking that here {held}" if held and overlooked else "")


def _same(case: Case, answer: object, other: object, rules: Rules) -> bool:
    return not any(
        case.op.differences(case.position, *pair, rules) for pair in ((answer, other), (other, answer))
    )


def _decides(option: str, case: Case, answer: object, rules: Rules) -> bool:
    undone = expect(case, Watched(with_values(rules, {option: getattr(case.baseline, option)}))).answer
    return undone is None or not _same(case, answer, undone, rules)


def _quotes(text: str, figures: set[str]) -> bool:
    return not figures.isdisjoint(re.findall(r"\b[0-9]+\b", text))
