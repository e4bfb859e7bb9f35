"""Choosing cases by clause, area and id."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TypeVar

from ..errors import KitError, suggest
from ..operations import AREAS
from .adapting import written_id
from .checks import Check
from .scenarios import Case
from .suite import Suite

T = TypeVar("T", bound=Case | Check)


@dataclass(frozen=True)
class Selection:
    """A case must match every kind of filter that is given, and any one value of each kind."""

    clauses: Sequence[str] = ()
    areas: Sequence[str] = ()
    ids: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.clauses or self.areas or self.ids)

    def apply(self, cases: Sequence[T], suite: Suite) -> list[T]:
        """A filter that names nothing is a mistake, not an empty choice."""
        for wanted in self.clauses:
            _require(
                any(_in_clause(clause, wanted) for clause in suite.clauses), "clause", wanted, suite.clauses
            )
        for wanted in self.areas:
            _require(wanted in AREAS, "area", wanted, AREAS)
        retired = [
            name
            for name in self.ids
            if not any(_has_id(case, name) for case in cases) and suite.retirement(name)
        ]
        if retired and len(retired) == len(self.ids):
            raise KitError(str(suite.retirement(retired[0])))
        for wanted in (name for name in self.ids if name not in retired):
            ids = (case.id for case in cases)
            _require(any(_has_id(case, wanted) for case in cases), "scenario", wanted, ids)
        chosen = [case for case in cases if self._matches(case)]
        if not chosen:
            raise KitError("no case matches all of those filters together")
        return chosen

    def _matches(self, case: Case | Check) -> bool:
        in_clause = any(_in_clause(clause, wanted) for clause in case.clauses for wanted in self.clauses)
        return (
            (not self.clauses or in_clause)
            and (not self.areas or case.area in self.areas)
            and (not self.ids or any(_has_id(case, wanted) for wanted in self.ids))
        )


def _in_clause(clause: str, wanted: str) -> bool:
    """Section 2 holds clause 2.1, which holds 2.1a."""
    return wanted in (clause, clause[:3], clause[:1])


def _has_id(case: Case | Check, wanted: str) -> bool:
    if isinstance(case, Check):
        wanted = wanted.partition("/")[0]
    return fnmatchcase(case.id, wanted) or case.id.startswith(f"{wanted}/") or written_id(wanted) == case.id


def _require(found: bool, what: str, wanted: str, known: Iterable[str]) -> None:
    if not found:
        raise KitError(f"there is no {what} {wanted:.80}.{suggest(wanted, known)}")
