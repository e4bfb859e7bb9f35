"""Profiles: a rulebook's parameters, the readings that it allows, and the areas that it requires."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from rummiref import TOURNAMENT, Rules
from rummiref.options import Value
from rummiref.rules import OPTIONS, RULINGS

from ..errors import KitError, suggest
from ..files.document import Document
from ..files.places import real_path
from ..files.resources import SPEC
from ..files.schemas import validate
from ..files.yaml_files import read_yaml
from ..wording import counted
from .options import Allowed, with_values

DEFAULT, CUSTOM = "tournament", "custom"
SHIPPED = {path.stem: path for path in sorted((SPEC / "profiles").glob("*.yaml"), reverse=True)}
MAX_EXTENDS = 20

#: The options of the first release. Any other counts towards a hash only where it is not at its default, so
#: that a new option leaves every stored hash valid. Never add to this.
FIRST_OPTIONS = """
    opening_points opening_turn pass_stacks draw_order turn_seconds timeout_table timeout_tiles joker_penalty
    never_opened_penalty declined_opening_penalty empty_pool redeal_pairs ranking run_order two_way_set
    joker_release idle_timeout lowest_tie unopened_at_empty_pool declining joker_first_draw joker_pair
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Profile:
    #: A shipped profile's name, or "custom".
    name: str
    #: The parameters, with the first allowed reading of each ruling. This is what ``hello`` sends.
    rules: Rules
    allowed: Mapping[str, tuple[str, ...]]
    requires: tuple[str, ...]
    #: The shipped profile that it is, or that it extends.
    base: str = DEFAULT

    @property
    def house_rules(self) -> list[tuple[str, Value]]:
        """Each option on which the profile allows what its base does not, with the first such value."""
        base = shipped_profile(self.base)
        found = []
        for option in OPTIONS:
            own = [value for value in self.values(option) if value not in base.values(option)]
            if own:
                found.append((option, own[0]))
        return found

    @property
    def waived_areas(self) -> list[str]:
        return [area for area in shipped_profile(self.base).requires if area not in self.requires]

    @property
    def fixed_rulings(self) -> list[str]:
        """The rulings on which the profile allows only one reading."""
        return [ruling for ruling, readings in self.allowed.items() if len(readings) == 1]

    @property
    def label(self) -> str:
        """The profile's name on a badge, such as "boxed + 2 house rules"."""
        house = f" + {counted(len(self.house_rules), 'house rule')}" if self.house_rules else ""
        return self.base + house + (", fewer areas required" if self.waived_areas else "")

    def values(self, option: str) -> tuple[Value, ...]:
        return self.allowed.get(option, (getattr(self.rules, option),))

    @property
    def hash(self) -> str:
        values = {
            name: value
            for name, value in vars(self.rules).items()
            if name in FIRST_OPTIONS or self.values(name) != (OPTIONS[name].default,)
        }
        allowed = {name: readings for name, readings in self.allowed.items() if name in values}
        content = json.dumps([values, allowed, sorted(self.requires)], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()

    def held_to(self, readings: Mapping[str, str]) -> "Profile":
        """This profile, allowing only one reading of each of these rulings."""
        return self.allowing({option: (reading,) for option, reading in readings.items()})

    def allowing(self, readings: Allowed) -> "Profile":
        """This profile, allowing only these readings of their rulings, each with the preferred one first."""
        allowed = {**self.allowed, **{option: tuple(values) for option, values in readings.items()}}
        preferred = {option: values[0] for option, values in readings.items()}
        return replace(self, rules=with_values(self.rules, preferred), allowed=allowed)


def load_profile(name_or_path: str) -> Profile:
    """A shipped profile by its name, or a user's own by its path."""
    if name_or_path in SHIPPED:
        return shipped_profile(name_or_path)
    if not Path(name_or_path).exists():
        advice = suggest(name_or_path, SHIPPED)
        raise KitError(f"{name_or_path} is neither a shipped profile nor a file.{advice}")
    return read_profile(read_yaml(Path(name_or_path)))


@cache
def shipped_profile(name: str) -> Profile:
    return replace(_build(read_yaml(SHIPPED[name]), ()), name=name, base=name)


def read_profile(document: Document, extended_by: tuple[Path, ...] = ()) -> Profile:
    validate(document, "profile")
    return _build(document, extended_by)


def profile_named_in(document: Document, key: str, extended_by: tuple[Path, ...] = ()) -> Profile:
    """The profile that a file names under this key: a shipped one, or a path from that file."""
    name = document.data.get(key, DEFAULT)
    if name in SHIPPED:
        return shipped_profile(name)
    path = document.path.parent / name.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113 - this form never raises
        cause = f"{key} names {name:.80}, which is neither a shipped profile nor a file."
        raise document.error([key], cause + suggest(name, SHIPPED))
    chain = (*extended_by, document.path)
    if any(path.samefile(link) for link in chain):
        cycle = " -> ".join(link.name for link in (*chain, path))
        raise document.error(
            [key], f"{key} makes a cycle: {cycle}. Let one of them extend {' or '.join(SHIPPED)}."
        )
    if len(chain) > MAX_EXTENDS:
        raise document.error([key], f"the chain of profiles is longer than the limit of {MAX_EXTENDS}")
    return read_profile(read_yaml(path), chain)


def profiles_named_by(paths: Iterable[Path]) -> list[Path]:
    """The profile files that these profiles and scenario files build on. A broken file names none."""
    found, unread = list[Path](), list(paths)
    while unread:
        path = unread.pop()
        with suppress(KitError):
            data = read_yaml(path).data if os.path.isfile(path) else None  # noqa: PTH113 - it never raises
            name = data.get("extends", data.get("profile")) if isinstance(data, dict) else None
            if isinstance(name, str) and name not in SHIPPED and "\0" not in name:
                named = real_path(path.parent / name.replace("\\", "/"))
                if named not in found:
                    found.append(named)
                    unread.append(named)
    return found


def _build(document: Document, extended_by: tuple[Path, ...]) -> Profile:
    data = document.data
    values: dict[str, Any] = dict(vars(TOURNAMENT))
    requires: tuple[str, ...] = ()
    root = DEFAULT
    if document.path != SHIPPED[DEFAULT]:
        base = profile_named_in(document, "extends", extended_by)
        values, requires, root = {**vars(base.rules), **base.allowed}, base.requires, base.base
    values |= whole_numbers(data.get("rules") or {})
    allowed = {
        option: (values[option],) if isinstance(values[option], str) else tuple(values[option])
        for option in RULINGS
    }
    rules = Rules(**values | {option: readings[0] for option, readings in allowed.items()})
    return Profile(CUSTOM, rules, allowed, tuple(data.get("requires", requires)), root)


def whole_numbers(values: Mapping[str, Any]) -> dict[str, Any]:
    """JSON Schema takes 30.0 for a whole number, so the kit does too."""
    return {option: int(value) if isinstance(value, float) else value for option, value in values.items()}


@cache
def shipped_values() -> frozenset[tuple[str, Value]]:
    """Each option with each value that a shipped profile allows. The suite has every answer under these."""
    profiles = map(shipped_profile, SHIPPED)
    return frozenset(
        (name, value) for profile in profiles for name in OPTIONS for value in profile.values(name)
    )
