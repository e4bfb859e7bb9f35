"""One run of the fuzzer: fit the readings, ask the batches, and keep what is found."""

import dataclasses
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from rummiref import __version__

from ..causes.finder import CauseFinder
from ..causes.inquiry import Inquiry
from ..engine.asking import Progress, no_progress
from ..engine.copy import EngineCopy
from ..engine.launch import Launch
from ..engine.session import Session
from ..engine.workers import shared_out
from ..errors import KitError
from ..files.schemas import FORMAT
from ..judge.diagnosis import Diagnosis
from ..judge.fitting import with_declared
from ..judge.notes import remarks_on
from ..model.fuzz_report import Budget, FuzzFinding, FuzzReport, Shards, SuiteRun
from ..model.report import EngineName, Kit
from ..operations import OPERATIONS
from ..plan import Plan
from ..run import question
from ..spec.adapting import askable_ops
from ..transcript import Transcript
from ..wording import counted
from .batches import RUN_BREAKDOWNS, Batches, Disagreement, is_solver_only
from .results import concluded, with_counts
from .saving import describe, save
from .triage import BUDGET, Triage

#: With no budget given. A search takes a solver far longer than a rule takes an engine.
DEFAULT_CASES, DEFAULT_SOLVER_CASES = 20_000, 1_000


@dataclasses.dataclass(frozen=True)
class FuzzOptions:
    seed: int
    out: Path
    cases: int | None = None
    seconds: float | None = None
    jobs: int = 1
    #: This shard, from 1, and the number of shards.
    shard: tuple[int, int] = (1, 1)


def fuzz(launch: Launch, plan: Plan, options: FuzzOptions, progress: Progress = no_progress) -> FuzzReport:
    """The suite runs first. Each finding is saved as soon as it is small."""
    transcript = question(launch, plan, progress)
    if transcript.stopped == "interrupted":
        raise KeyboardInterrupt
    inquiry = CauseFinder(plan, transcript, launch, progress).inquiry
    fit, engine, (shard, shards) = inquiry.fit, transcript.engine, options.shard
    # The engine is now sent its own readings, so that each request's derived fields suit it.
    plausible = dataclasses.replace(inquiry.plausible, sent=fit.rules)
    readings = Diagnosis(fit, plausible.allowed, plausible.readings, inquiry.model.settings)
    ops = _fuzzable_ops(transcript)
    cases = options.cases
    if cases is None and options.seconds is None:
        cases = DEFAULT_SOLVER_CASES if is_solver_only(ops) else DEFAULT_CASES
    deadline = None if options.seconds is None else time.time() + options.seconds
    batches = Batches(
        plausible, ops, engine.moves_only, options.seed, cases, deadline, tuple(engine.seats), engine.goal
    )
    batch_count = sys.maxsize if cases is None else ceil(cases / batches.batch_cases)
    numbers = range(shard - 1, batch_count if ops else 0, shards)
    errors = sum(bool(failure.error) for failure in inquiry.failures())
    failed = len(fit.failures) - len(inquiry.excused()) + errors
    report = FuzzReport(
        FORMAT,
        Kit(__version__),
        EngineName(engine.name, engine.version),
        plan.profile_identity,
        SuiteRun(plan.suite.version, plan.suite.hash, len(fit.answered) - len(fit.failures), failed),
        readings=readings.determined,
        undetermined=readings.undetermined,
        fixed_rulings=plan.held_profile.fixed_rulings,
        seed=options.seed,
        budget=Budget(cases, options.seconds),
        shards=Shards(shards, [shard]),
        replay_ending=launch.flags or [],
        notes=[*with_declared(transcript)[1], *remarks_on(transcript)],
    )
    profile = fit.profile.held_to({option: getattr(fit.rules, option) for option in fit.profile.allowed})
    with closing(EngineCopy(launch, profile, BUDGET)) as copy:
        return _search(report, copy, batches, numbers, inquiry, plan, options, progress)


def _fuzzable_ops(transcript: Transcript) -> tuple[str, ...]:
    """The operations that have a generator, and that the engine took on in the suite."""
    lacking = ("not-offered", "unsupported", "ruled-out")
    tried = {
        exchange.case.op.name
        for exchange in transcript.exchanges
        if not exchange.skip or exchange.skip.kind not in lacking
    }
    names = tried.intersection(askable_ops(transcript.engine))
    return tuple(name for name, op in OPERATIONS.items() if op.weight and name in names)


def _search(
    report: FuzzReport,
    engine: EngineCopy,
    batches: Batches,
    numbers: range,
    inquiry: Inquiry,
    plan: Plan,
    options: FuzzOptions,
    progress: Progress,
) -> FuzzReport:
    saved: dict[Disagreement, FuzzFinding] = {}

    def keep(found: Disagreement) -> None:
        """The search goes on if the file cannot be written. The command tries that again in the end."""
        if found not in saved:
            saved[found] = describe(found, batches.plausible, plan.profile)
            with suppress(KitError, OSError):
                saved[found] = save(saved[found], options.out, report)

    triage, counts, breakdowns = Triage(engine, batches, inquiry, plan, keep), Counter[tuple[str, str]](), 0
    planned = batches.planned(numbers)
    workers = shared_out(Session(engine.launch, engine.profile), batches.ask_all, numbers, options.jobs)
    try:
        with progress(planned or None) as advance, workers as results:
            for result in results:
                counts.update(result.counts)
                triage.interrupted = result.interrupted
                triage.take(result.disagreements)
                advance(result.cases, f"{len(saved)} found")
                if triage.interrupted:
                    raise KeyboardInterrupt
                if (breakdowns := breakdowns + result.breakdowns) >= RUN_BREAKDOWNS:
                    report.stopped = "gave-up"
                    break
    except KeyboardInterrupt:
        report.stopped, triage.interrupted = "interrupted", True
        for found in triage.findings:  # One may have been on its way to its file.
            keep(found)
    report = with_counts(report, counts)
    triage.name_causes()
    for finding, entry in saved.items():
        report.findings.append(entry := replace(entry, count=max(1, finding.count)))
        if cause := finding.cause:
            entry.kind, entry.cause = cause.kind, cause.summary
            report.causes.append(replace(cause, cases=[entry.id]))
    unasked = planned - report.cases if planned else None
    if not report.stopped and unasked != 0:
        left = f", so {counted(unasked, 'case')} went unasked." if unasked else "."
        if not batches.in_time():
            report.notes.append(f"The time budget of {options.seconds:g} s ended the run{left}")
        elif unasked:
            report.notes.append(f"Crashes or late replies cut batches short{left}")
    return concluded(report)
