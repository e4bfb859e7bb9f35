"""What is worth knowing about a run, and is no failure."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..errors import suggest
from ..model.report import Outcome
from ..operations import BOT, LIVE, LIVE_OPS, OPERATIONS
from ..operations.best_play import Found
from ..operations.choose import Choose
from ..plan import Plan
from ..spec.adapting import ADAPTED
from ..spec.checks import unseen_entries
from ..transcript import Transcript
from ..wording import counted, some_ids
from .fitting import with_declared
from .verdict import unasked_entries


def notes_on(transcript: Transcript, cases: Sequence[Outcome], plan: Plan) -> Iterator[str]:
    yield from with_declared(transcript)[1]
    yield from _retirements(cases, plan)
    for op in transcript.engine.ops[:20]:
        if op not in (*OPERATIONS, *LIVE_OPS, "hello"):
            yield f"The engine offers {op}, which is no operation of this kit.{suggest(op, OPERATIONS)}"
    yield from _excuses(transcript, cases)
    if transcript.engine.deck:
        yield from _on_real_play(transcript, cases, plan)
    if forged := sum(
        outcome.status == "fail" and exchange.case.op.is_forged(exchange.case.position)
        for exchange, outcome in zip(transcript.exchanges, cases, strict=False)  # Live games come last.
    ):
        yield (
            f"{counted(forged, 'failure')} came of a table with a tile that the player never had. If your "
            "engine only lets a player move tiles, and takes no table on trust, say moves_only in hello."
        )
    yield from _on_plays(transcript, cases)
    yield from remarks_on(transcript)


def remarks_on(transcript: Transcript) -> list[str]:
    """What the answers showed, and then what happened while the cases were asked."""
    remarks = (
        exchange.case.op.remark(exchange.answer)
        for exchange in transcript.exchanges
        if exchange.answer is not None
    )
    return [*dict.fromkeys(filter(None, remarks)), *transcript.notes]


def _on_real_play(transcript: Transcript, cases: Sequence[Outcome], plan: Plan) -> Iterator[str]:
    excused: dict[str, list[str]] = {}
    for case in cases:
        if case.untested == "not-reached" and case.area != LIVE:
            excused.setdefault(case.message, []).append(case.id)
    for why, names in excused.items():
        yield f"Real play could not ask {counted(len(names), 'case')}, since {why}: {some_ids(names, 5)}."
    if any(case.untested == "unstacked" for case in cases):
        yield "No deck could be stacked for this engine. `rummispec smoke` says why, and what to do."
    lacking = (
        case for case in cases if case.untested == "not-offered" and case.area in plan.profile.requires
    )
    if not plan.narrowed and (ops := list(dict.fromkeys(case.op for case in lacking))):
        use = "the clock" if transcript.engine.timer else "the clock and timeouts"
        names = [f"step (only for {use})" if op == "step" else op for op in ops]
        yield f"Real play cannot show all that this certificate needs. Also offer: {', '.join(names)}."


def _on_plays(transcript: Transcript, cases: Sequence[Outcome]) -> Iterator[str]:
    failed = {outcome.id for outcome in cases if outcome.status == "fail"}
    if Choose.name not in transcript.engine.ops and any(
        exchange.case.op.is_missed(exchange.case.position, exchange.answer, transcript.profile.rules)
        for exchange in transcript.exchanges
        if exchange.case.id in failed
    ):
        yield (
            "If your program does not aim at the best play, offer choose in place of best_play. "
            "It is then judged on legality alone."
        )
    moves = [
        exchange.answer
        for exchange in transcript.exchanges
        if exchange.case.area == BOT and exchange.case.complete and exchange.answer
    ]
    if len(moves) > 1 and set(moves) == {Found(None)}:
        yield "The bot never laid a tile. That is legal, but check that its replies have table_after."


def _retirements(cases: Sequence[Outcome], plan: Plan) -> Iterator[str]:
    if unasked := unasked_entries(cases, plan):
        names = some_ids(unasked, 5)
        yield f"These known failures are retired or no longer asked, and can be taken off the list: {names}."
    if unseen := unseen_entries(cases, plan.known_failures):
        names = some_ids(unseen, 5)
        yield f"These known failures did not show in these games: {names}. If fixed, take them off the list."
    for name in plan.selection.ids:
        if all(case.id != name for case in cases) and (retirement := plan.suite.retirement(name)):
            yield retirement


def _excuses(transcript: Transcript, cases: Sequence[Outcome]) -> Iterator[str]:
    engine, untested = transcript.engine, Counter(case.untested for case in cases)
    if engine.moves_only:
        waived = counted(untested["moves-only"], "forged table") if untested["moves-only"] else "forged tiles"
        yield f"The engine is moves_only, so it was not asked about {waived}."
    if engine.seats:
        said = f"The engine seats only {' or '.join(map(str, engine.seats))} players"
        unasked = untested["seats"]
        yield f"{said}, so it was not asked {counted(unasked, 'case')}." if unasked else f"{said}."
    if untested["ruled-out"]:
        yield f"These rules make {counted(untested['ruled-out'], 'case')} impossible to ask."
    if stand_ins := sum(case.id.endswith(ADAPTED) and case.status != "untested" for case in cases):
        yield f"In place of those, the engine answered {counted(stand_ins, 'adapted position')}."
