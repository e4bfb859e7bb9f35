"""CI runs no benchmark, so each is tried here on next to nothing. No time is judged."""

import importlib
from dataclasses import replace

import pytest

from benchmarks.__main__ import NAMES
from rummiref import TOURNAMENT, parse_tiles
from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.plan import Plan
from rummispec.spec.selection import Selection
from rummispec.spec.suite import load_suite
from tests.support import ROOT


@pytest.fixture
def benchmark(monkeypatch):
    """A module of ``benchmarks/``, with other values for these of its names."""
    monkeypatch.chdir(ROOT)

    def benchmark(name, **values):
        module = importlib.import_module(f"benchmarks.{name}")
        for key, value in values.items():
            monkeypatch.setattr(module, key, value)
        return module

    return benchmark


@pytest.mark.parametrize("name", NAMES)
def test_each_benchmark_imports(benchmark, name):
    assert callable(benchmark(name).run)


@pytest.mark.parametrize("name", ["causes", "commands", "live"])
def test_the_timed_commands_have_known_options_and_engines_that_start(benchmark, name):
    commands = []

    def note(some, **_):
        commands.extend(some)
        return [1.0] * len(some)

    assert list(benchmark(name, median_seconds=note).run())
    runs = [command[2:] for command in commands if command[1] == "run"]
    for arguments in runs:
        main.get_command(None, "run").make_context("run", list(arguments))
    engines = {tuple(arguments[arguments.index("--") + 1 :]) for arguments in runs}
    assert engines
    for engine in engines:
        with Session(Launch(list(engine)), Plan().profile) as session:
            assert session.engine.ops


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("audit", {"SIZES": [10], "ROUNDS": 1}),
        ("match", {"GAMES": "2", "ROUNDS": 1}),
        ("fuzzing", {"BATCHES": 1, "ROUNDS": 1, "FEW_CASES": 10}),
        ("harness", {"ROUNDS": 1, "Plan": lambda **_: Plan(selection=Selection(areas=["racks"]))}),
    ],
)
def test_a_small_run_gives_its_rows(benchmark, name, values):
    assert list(benchmark(name, **values).run())


def test_the_script_that_measures_growth_runs(benchmark):
    suite = load_suite()
    small = replace(suite, scenarios={"run-of-three": suite.scenarios["run-of-three"]})
    assert len(benchmark("growth", load_suite=lambda: small)._measure(1)) == 2


def test_the_solvers_command_answers(benchmark):
    """The peer is left out: the tests install neither of its timed back ends."""
    position = True, (), parse_tiles("R1 R2 R3")
    assert len(benchmark("best_play").command_seconds([position], TOURNAMENT)) == 1
