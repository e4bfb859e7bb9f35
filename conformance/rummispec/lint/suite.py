"""Checks across the files of a whole specification."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from rummiref import Refusal
from rummiref.rules import OPTIONS, PARAMETERS, RULINGS

from ..errors import FileError
from ..files.document import Document
from ..spec.scenarios import Scenario
from .cases import Fault
from .scenarios import Known, unknown


def check_neighbours(scenarios: list[Scenario], all_ids: Mapping[str, Scenario]) -> Iterator[FileError]:
    for scenario in scenarios:
        if (name := scenario.written.get("neighbour")) is None:
            continue
        place = (*scenario.place, "neighbour")
        if name not in all_ids:
            for fault in unknown([name], all_ids, "scenario", place):
                yield scenario.document.error(*fault)
            continue
        case, other = scenario.cases[0], all_ids[name].cases[0]
        if other.op.name != case.op.name or isinstance(other.answers[0].answer, Refusal):
            yield scenario.document.error(place, f"{scenario.id}: {name} is not an accepted {case.op.name}")


def check_ruling(document: Document, known: Known, all_ids: Mapping[str, Scenario]) -> Iterator[Fault]:
    ruling = document.data["ruling"]
    name, shown_by = ruling["id"], ruling["shown_by"]
    if name != document.path.stem:
        yield ["ruling", "id"], f"the ruling {name} belongs in {name}.yaml"
    yield from unknown(list(map(str, ruling["clauses"])), known.clauses, "clause", ["ruling", "clauses"])
    yield from unknown([shown_by], all_ids, "scenario", ["ruling", "shown_by"])
    if shown_by in all_ids and name not in all_ids[shown_by].rulings:
        yield ["ruling", "shown_by"], f"{shown_by} does not name {name}, in rulings or in an unless"
    readings = tuple(reading["value"] for reading in ruling.get("readings", ()))
    if readings != (wanted := OPTIONS[name].choices if name in RULINGS else ()):
        names = ", ".join(map(str, wanted)) or "none"
        yield ["ruling", "readings"], f"the readings must be, in order: {names}"


def check_parameters(document: Document) -> Iterator[Fault]:
    if tuple(entry["option"] for entry in document.data["parameters"]) != PARAMETERS:
        yield ["parameters"], f"the parameters must be, in order: {', '.join(PARAMETERS)}"


def check_whole(manifest: Document, scenarios: list[Scenario], root: Path) -> Iterator[Fault]:
    """Every clause has its own file and scenarios, and every ruling is in the register."""
    covered = {scenario.document.data.get("clause", {}).get("id") for scenario in scenarios}
    for index, clause in enumerate(manifest.data["clauses"]):
        if clause not in covered:
            yield ["clauses", index], f"clause {clause} has no scenarios in a file of its own"
    for option in RULINGS:
        if not (root / "rulings" / f"{option}.yaml").exists():
            yield [], f"the ruling {option} has no file in rulings"
