import gc
import json
import signal

import pytest
from hypothesis import HealthCheck, settings

from rummispec.causes.symptoms import observe

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # Importing the tests makes many objects that live on, and little garbage.
# A shell starts a background job with Ctrl-C ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionfinish():
    """pytest collects garbage as it exits, and xdist interrupts a worker that takes five seconds over it."""
    gc.freeze()


def pytest_runtest_logstart():
    """Free the last test's garbage, and spare the collector from ever searching what is left."""
    observe.cache_clear()  # Its keys hold whole diagnoses, and what is frozen is never collected.
    gc.collect()
    gc.freeze()
    gc.set_threshold(500_000)  # As in `rummispec run`.


@pytest.fixture
def no_further_questions(monkeypatch):
    """For a test that reads no cause. The search for causes takes most of a failing run."""
    monkeypatch.setattr("rummispec.causes.finder.MOST_QUESTIONS", 0)


@pytest.fixture
def few_extra_games(monkeypatch):
    """For a test that does not need the live games to reach every basic situation."""
    monkeypatch.setattr("rummispec.live.series.MOST_EXTRA", 1)


@pytest.fixture
def house(tmp_path):
    """Writes a profile with these rules, and gives its path."""

    def house(extends="tournament", requires=None, **rules):
        path = tmp_path / "house.yaml"
        path.write_text(
            json.dumps({"extends": extends, "rules": rules, **({"requires": requires} if requires else {})})
        )
        return str(path)

    return house
