"""Judge an engine by the suite's written answers, with the harness's own marking and fitting.

The harness and its oracle use the installed ``rummiref``, which is never mutated.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from types import FrameType

from rummiref import Rules
from rummiref.tiles import JOKERS
from rummiref.wire.fields import Json
from rummiref.wire.server import PROTOCOL, Engine
from rummispec.engine.launch import Launch
from rummispec.judge.fitting import Fit
from rummispec.judge.marking import Marker, expect
from rummispec.judge.options_read import Watched
from rummispec.operations.shuffle import Sample, Shuffle, ShuffleTest
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.options import with_values
from rummispec.spec.profiles import Profile, shipped_profile
from rummispec.spec.scenarios import Case
from rummispec.spec.selection import Selection
from rummispec.transcript import Exchange


@dataclass(frozen=True)
class Question:
    case: Case
    request: Json
    #: The unmutated reference's reply, which need not be marked again.
    usual: Json
    #: The options that it read for that, and the functions that it ran, each as ``module.function``.
    options: frozenset[str]
    calls: frozenset[str]


@dataclass(frozen=True)
class Paper:
    """The tournament's rules with some options `changed`, and the cases with a written answer under them."""

    profile: Profile
    changed: frozenset[str]
    questions: list[Question]

    def reaching(self, function: str) -> "Paper":
        return replace(
            self, questions=[question for question in self.questions if function in question.calls]
        )


def passes(engine: Engine, papers: Iterable[Paper]) -> bool:
    """The first paper has no changes. A case is asked again only under options that were read for it."""
    read: defaultdict[Case, set[str]] = defaultdict(set)
    first: dict[Case, Json] = {}
    for paper in papers:
        engine({"op": "hello", "protocol": PROTOCOL, "rules": vars(paper.profile.rules)})
        rules, marker, replies, unusual = engine.rules, Marker(paper.profile.rules), {}, False
        for question in paper.questions:
            case, options = question.case, question.options | read[question.case]
            if paper.changed <= options:
                engine.rules = (watched := Watched(rules)).rules
                replies[case] = engine(question.request)
                read[case].update(watched.read)
                if replies[case] != question.usual:
                    unusual = True
                    if Fit([_read(case, replies[case])], paper.profile, marker).failures:
                        return False  # This answer is wrong under every reading.
            elif case in first and paper.changed.isdisjoint(options):
                replies[case] = first[case]
        if unusual and Fit([_read(*pair) for pair in replies.items()], paper.profile, marker).failures:
            return False
        if not paper.changed:
            first |= replies
    return True


def _read(case: Case, reply: Json) -> Exchange[Case]:
    """A reply of the wrong shape raises `BadMessage`."""
    return Exchange(case, case.op.read_reply(json.loads(json.dumps(reply))))


def set_papers() -> Iterator[Paper]:
    """The tournament with every reading that it allows, then each change that an ``unless`` names."""
    tournament = shipped_profile("tournament")
    cases = [case for case in Plan().cases if not case.op.calls]
    usual = list(_questions(cases, tournament))
    yield Paper(tournament, frozenset(), usual)
    named = {tuple(sorted(written.conditions.items())) for case in cases for written in case.answers[1:]}
    for changed in map(dict, sorted(named, key=lambda pairs: (len(pairs), str(pairs)))):
        readings = {option: str(value) for option, value in changed.items() if option in tournament.allowed}
        profile = replace(tournament, rules=with_values(tournament.rules, changed)).held_to(readings)
        unaffected = [question for question in usual if question.options.isdisjoint(changed)]
        affected = [question.case for question in usual if not question.options.isdisjoint(changed)]
        yield Paper(profile, frozenset(changed), [*_questions(affected, profile), *unaffected])


def _questions(cases: list[Case], profile: Profile) -> Iterator[Question]:
    for case in cases:
        answer, written = expect(case, watched := Watched(profile.rules))
        if written or (answer is not None and _keeps_its_answer(case, answer, profile)):
            request = case.request(profile.rules)
            reply, calls = _answer_traced(case, profile)
            yield Question(case, request, reply, frozenset(watched.read), calls)


def _keeps_its_answer(case: Case, answer: object, profile: Profile) -> bool:
    """Whether a house rule leaves the answer as the scenario has it."""
    pairs = (answer, case.answers[0].answer), (case.answers[0].answer, answer)
    return not any(case.op.differences(case.position, *pair, profile.rules) for pair in pairs)


def _answer_traced(case: Case, profile: Profile) -> tuple[Json, frozenset[str]]:
    calls = set()

    def note(frame: FrameType, event: str, argument: object) -> None:
        calls.add((frame.f_globals.get("__name__", ""), frame.f_code.co_qualname))

    sys.settrace(note)
    try:
        answer = case.op.reference(case.position, profile.rules)
    finally:
        sys.settrace(None)
    return case.op.write_reply(answer), frozenset(
        f"{module.removeprefix('rummiref.')}.{name.split('.')[0]}" for module, name in calls
    )


def shuffles_fairly(engine: Engine) -> bool:
    """And whether a box with fewer jokers is whole."""
    op, contents = Shuffle(), ShuffleTest("contents")
    for jokers in range(JOKERS):
        engine({"op": "hello", "rules": vars(rules := Rules(box_jokers=jokers))})
        if op.differences(contents, Sample(), op.read_reply(engine({"op": op.name})), rules):
            return False
    return certify(Launch(function=engine), Plan(selection=Selection(areas=["shuffle"]))).exit_status == 0
