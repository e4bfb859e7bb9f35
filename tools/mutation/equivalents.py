"""The survivors that no scenario could kill, each with its reason."""

from collections.abc import Collection
from pathlib import Path

from rummispec.files.yaml_files import read_yaml

LIST = Path(__file__).with_name("equivalents.yaml")

#: A mutant's `where` and `change`.
Name = tuple[str, str]


def read_equivalents(path: Path = LIST) -> dict[Name, str]:
    """Each listed mutant, and the kind of reason why it survives."""
    return {
        (where, change): entry["kind"]
        for where, entries in read_yaml(path).data.items()
        for entry in entries
        for change in entry["mutants"]
    }


def complaints(survivors: Collection[Name], listed: Collection[Name]) -> list[str]:
    return [
        *(f"survived: {where}: {change}" for where, change in survivors if (where, change) not in listed),
        *(
            f"listed, but no survivor: {where}: {change}"
            for where, change in listed
            if (where, change) not in survivors
        ),
    ]
