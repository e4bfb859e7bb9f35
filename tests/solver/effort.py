"""``SOLVER_EFFORT=50 pytest tests/solver`` checks fifty times as many positions."""

import os

EFFORT = int(os.environ.get("SOLVER_EFFORT", "1"))
