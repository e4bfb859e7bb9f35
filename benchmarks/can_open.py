"""Whether a freshly dealt rack can open, against rummikub-solver."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from rummiref import BOX, can_open
from rummiref.dealing import RACK_SIZE

from .support.peer import peer_seconds
from .support.rows import Row
from .support.timing import timed

SAMPLE, WARM_UP = 300, 3000


def run() -> Iterator[Row]:
    random = Random(1)
    warm_up, racks = (
        [tuple(random.sample(BOX, RACK_SIZE)) for _ in range(size)] for size in (WARM_UP, SAMPLE)
    )
    for rack in warm_up:
        can_open(rack)
    ours = timed(list, map(can_open, racks)) / SAMPLE
    theirs = mean(peer_seconds("HiGHS", [(False, (), rack) for rack in racks]))
    yield Row("can this rack open, mean", ours, "HiGHS", theirs, must=200)
