"""The report of the fuzzer."""

from msgspec.structs import replace

from ...model.fuzz_report import COLUMNS, FuzzFinding, FuzzReport
from ...wording import counted
from .. import blocks as b
from ..blocks import Block, Row
from .failures import example, profile_words, reading_rows


def fuzz_page(report: FuzzReport) -> b.Page:
    terms, shards = f"under {profile_words(report.profile.label)}, seed {report.seed}", report.shards
    if shards.of > 1:
        terms += f", shard {' + '.join(map(str, shards.done))} of {shards.of}"
    blocks: list[Block] = []
    if report.operations:
        counts = [[op, *(b.count_cell(row[key]) for key in COLUMNS)] for op, row in report.operations.items()]
        blocks.append(b.Table(("operation", "answered", "of them to refuse", "untested"), counts, (1, 2, 3)))
    readings = reading_rows(report.readings, report.undetermined, report.fixed_rulings)
    blocks.append(b.Facts([*readings, *_coverage_rows(report)]))
    if report.findings:
        blocks += [*map(_card, report.findings), b.Legend()]
    blocks.append(b.Notes(report.notes))
    return b.Page("fuzz report", str(report.engine), terms, _verdict(report), blocks)


def _coverage_rows(report: FuzzReport) -> list[Row]:
    """Shrinking a finding may reach a corner that no generated case did."""
    shown = {corner for finding in report.findings for corner in finding.corners}
    reached = ", ".join(f"{name} ({count:,})" for name, count in report.corners.items() if count)
    missed = ", ".join(name for name, count in report.corners.items() if not count and name not in shown)
    return [row for row in (Row("reached", reached), Row("not reached", missed)) if row.shown]


def _card(finding: FuzzFinding) -> b.Card:
    doubt = Row("note", "Another copy of the engine did not repeat this, so the command may pass.")
    titled = replace(finding, title=f"{finding.title}: clause {finding.clauses[0]}")
    blocks = [example(titled, [] if finding.recurs else [doubt])]
    title = finding.cause.removesuffix(".") or finding.title
    return b.Card(title, blocks, tally=counted(finding.count, "case"), tone="fail")


def _verdict(report: FuzzReport) -> b.Verdict:
    ending = ", before the run was interrupted." if report.stopped == "interrupted" else "."
    cases = counted(report.cases, "case") + ending
    if not report.findings:
        tone: b.Tone = "partial" if report.exit_status else "pass"
        return b.Verdict("no findings", tone, f"No disagreement in {cases}", report.problems)
    wrong = counted(sum(finding.count for finding in report.findings), "disagreement")
    word = counted(len(report.findings), "finding")
    return b.Verdict(word, "fail", f"{wrong} in {cases}", report.problems[1:])  # The first counts them.
