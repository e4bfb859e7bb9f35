import gc
import json
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # As in the command: a run makes many objects that live on, and little garbage.
# A shell starts a background job with Ctrl-C ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionfinish():
    """pytest collects garbage as it exits, and xdist interrupts a worker that takes five seconds over it."""
    gc.freeze()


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
