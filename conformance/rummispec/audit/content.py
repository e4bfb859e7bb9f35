"""What an audit says, in a terminal and on a page alike."""

from collections.abc import Iterator
from itertools import chain

from rummiref.tiles import Table, Tile, Tiles

from ..games.findings import Finding
from ..games.judge import Gap
from ..games.tiles import difference
from ..games.turns import changed_sets
from ..reports.content import profile_words
from ..spec.checks import Check
from ..spec.options import spell
from ..wording import counted, literal, printable
from .auditing import Audit, AuditCause
from .reading import Recorded


def title(audit: Audit) -> str:
    return printable(str(audit.paths[0])) if len(audit.paths) == 1 else counted(len(audit.paths), "file")


def terms(audit: Audit) -> str:
    profile = audit.plan.profile
    rules = profile_words(profile.name, profile.label)
    return f"{counted(audit.games, 'game')} and {counted(audit.turns, 'turn')}, under {rules}"


def verdict(audit: Audit) -> tuple[str, str]:
    """A word or two, and a sentence."""
    if audit.fault_count:
        ways = counted(len(audit.causes), "way")
        return counted(audit.fault_count, "fault"), f"The rules are broken in {ways}."
    return "no faults", "No rule is broken" + (" in what could be checked." if audit.gaps else ".")


def place(written: Recorded) -> str:
    mover = "the start" if written.line.player is None else f"seat {written.line.player}"
    return f"{printable(str(written.path))}:{written.number}, game {printable(written.game, 40)}, {mover}"


def explanation(one: Finding[Recorded]) -> str:
    escape = f" It is right under {spell(one.other_reading)}, but other turns are wrong under that."
    return f"{one.fault.why} (Clause {one.fault.clause}){escape * bool(one.other_reading)}"


def unchecked(audit: Audit) -> Iterator[tuple[Gap, str]]:
    for gap in Gap:
        unit, _, what = gap.partition(": ")
        if audit.gaps[gap]:
            yield gap, f"In {counted(audit.gaps[gap], unit)}: {what}."


def size(audit: Audit, cause: AuditCause) -> str:
    return "at least " * bool(audit.findings.unlisted) + counted(len(cause.faults), "fault")


def notes(audit: Audit) -> Iterator[str]:
    if _may_be_misrecorded(audit):
        yield (
            "Such faults can also come from the record. It needs one line after every turn, draws and passes"
            " too. Its player is the seat that has just moved, not the next. Only the last turn has scores."
        )
    if audit.better_profile:
        yield f"If the house rules are meant, audit with --profile {audit.better_profile}."
    elif house_rules := audit.findings.house_rules.items():
        rules = ", ".join(f"{option}: {literal(value)}" for option, value in house_rules)
        yield f"If the house rules are meant, audit with --profile and a file that has rules: {{{rules}}}."
    if more := audit.findings.unlisted:
        yield f"The causes leave out {counted(more, 'further fault')} of the same kinds."
    if audit.first_timeout:
        yield (
            f"The first turn that was taken for a timeout is {place(audit.first_timeout)}."
            " If your games have no clock, add --untimed, and such turns are faults."
        )
    if noted := audit.first_noted:
        yield f"The record's notes are not judged. The first is at {place(noted)}: {noted.line.note}"
    if audit.ignored_fields:
        yield f"Fields that were not read: {', '.join(printable(name, 40) for name in audit.ignored_fields)}."


def _may_be_misrecorded(audit: Audit) -> bool:
    """A line that is missing, doubled or misread shows as a wrong order or end, or as faults everywhere."""
    checks = {cause.faults[0].fault.check for cause in audit.causes if not cause.option}
    is_everywhere = audit.fault_count > max(audit.turns / 4, 3)
    return Check.TURN_ORDER in checks or Check.END in checks or (is_everywhere and Check.TILES in checks)


def marked_sets(before: Table, after: Table) -> list[list[str]]:
    """The table after a turn, with ``+`` before each tile that is new on it."""
    gone, come = changed_sets(before, after)
    laid, changed = list(difference(tuple(chain(*gone)), tuple(chain(*come)))[1]), list(come)
    shown = []
    for tiles in reversed(after):  # New sets mostly lie last, so of two copies the later is marked.
        is_changed = tiles in changed
        if is_changed:
            changed.remove(tiles)
        shown.append(marked(tiles, laid if is_changed else []))
    return shown[::-1]


def marked(tiles: Tiles, new: list[Tile]) -> list[str]:
    """Each tile that gets its ``+`` is taken out of `new`."""
    names = []
    for tile in reversed(tiles):
        names.append("+" * (tile in new) + str(tile))
        if tile in new:
            new.remove(tile)
    return names[::-1]
