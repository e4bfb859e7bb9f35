"""The whole specification, as shipped."""

import hashlib
import json
import pickle
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from rummiref import Rules

from ..files.resources import SPEC
from ..files.yaml_files import read_yaml
from .choices import for_bots
from .compiled import COMPILED
from .profiles import DEFAULT, shipped_profile
from .prose import ParameterEntry, RulingEntry, Sentence, Words, options_in, say
from .scenarios import Case, Scenario, read_scenarios

SCENARIO_FOLDERS = ("clauses", "games", "claims", "bot", "solver")


@dataclass(frozen=True, eq=False)
class Clause:
    id: str
    #: "rulebook", or "assumed" for what the rulebook takes for granted.
    source: str
    title: Words
    sentences: list[Sentence]

    def statement(self, rules: Rules, language: str = "en", without: Collection[str] = ()) -> str:
        """The clause in words, less the sentences that depend on the rulings in `without`."""
        sentences = [sentence for sentence in self.sentences if options_in(sentence).isdisjoint(without)]
        return say(sentences, rules, language)


@dataclass(frozen=True, eq=False)
class Suite:
    root: Path
    version: str
    clauses: dict[str, Clause]
    scenarios: dict[str, Scenario]

    @cached_property
    def cases(self) -> list[Case]:
        written = [case for scenario in self.scenarios.values() for case in scenario.cases]
        return [*written, *for_bots(written)]

    @cached_property
    def hash(self) -> str:
        """A digest of the questions and their answers: rewording a title leaves it alone."""
        content = [[case.id, *case.canonical()] for case in self.cases]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

    @cached_property
    def parameters(self) -> dict[str, ParameterEntry]:
        return {
            entry["option"]: entry for entry in read_yaml(self.root / "parameters.yaml").data["parameters"]
        }

    @cached_property
    def rulings(self) -> dict[str, RulingEntry]:
        """The register, in the order of the clauses: those with ``readings``, and interpretations."""
        rulings = [read_yaml(path).data["ruling"] for path in sorted(self.root.glob("rulings/*.yaml"))]
        return {
            ruling["id"]: ruling for ruling in sorted(rulings, key=lambda ruling: str(ruling["clauses"][0]))
        }

    @cached_property
    def retired(self) -> dict[str, str]:
        """The cases that earlier versions had, each with why it was taken out."""
        return dict(read_yaml(self.root / "releases" / f"{self.version}.yaml").data["retired"])

    def retirement(self, name: str) -> str | None:
        """A sentence on an id, if it is retired."""
        return f"{name} is retired. {self.retired[name]}" if name in self.retired else None

    def scenario_of(self, case: Case) -> Scenario:
        return self.scenarios[case.id.partition("/")[0]]

    def ruling_behind(self, case: Case) -> str:
        """The reading or interpretation that a case's answer depends on. The rulebook's own has none."""
        if not case.complete or ((scenario := self.scenario_of(case)).is_official and case.answers):
            return ""
        allowed = shipped_profile(DEFAULT).allowed
        contested = (
            option
            for answer in case.answers
            for option in answer.conditions
            if all(value in allowed.get(key, ()) for key, value in answer.conditions.items())
        )
        return next(chain(contested, scenario.written.get("rulings", ())), "")

    def describe_option(self, option: str, rules: Rules, language: str = "en") -> str:
        """What these rules hold on one option, as a phrase: "a joker costs 50"."""
        if option in self.parameters:
            return say(self.parameters[option]["says"], rules, language)
        readings = self.rulings[option]["readings"]
        return next(
            reading["says"][language] for reading in readings if reading["value"] == getattr(rules, option)
        )


def scenario_files(root: Path) -> list[Path]:
    return [path for folder in SCENARIO_FOLDERS for path in sorted((root / folder).glob("*.yaml"))]


@cache
def load_suite() -> Suite:
    if COMPILED.exists():
        suite: Suite = pickle.loads(COMPILED.read_bytes())
        return suite
    return read_suite(SPEC)


def read_suite(root: Path) -> Suite:
    """The files are trusted to have passed ``lint``, as they do in CI."""
    clauses: dict[str, Clause] = {}
    scenarios: dict[str, Scenario] = {}
    for path in scenario_files(root):
        document = read_yaml(path)
        if clause := document.data.get("clause"):
            clauses[clause["id"]] = Clause(
                clause["id"], clause["source"], clause["title"], clause["statement"]
            )
        scenarios |= {scenario.id: scenario for scenario in read_scenarios(document, complete=True)}
    return Suite(root, read_yaml(root / "suite.yaml").data["version"], clauses, scenarios)
