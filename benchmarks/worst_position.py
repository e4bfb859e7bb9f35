"""The hardest positions known, against rummikub-solver.

All but the first came from changing a position tile by tile, and keeping each change that slowed a search.
The last four were made for the search as it is, and it was not tuned on them.
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

from rummiref import Rules, best_play, parse_table, parse_tiles

from .support.peer import BACKENDS, Position, peer_seconds
from .support.rows import Row
from .support.timing import timed

DOUBLED = " | ".join(" ".join(f"{colour}{number}" for number in range(1, 11)) for colour in "KRBO" * 2)

#: Tables and racks.
HARD = [
    (DOUBLED, "K13 K13 J J"),
    (
        "R7 R8 R9 J R11 R12 J",
        "B1 B2 B3 B3 B4 B4 B6 B8 B9 B9 B10 B11 B11 B12 B13 B13 K1 K2 K2 K3 K3 K4 K4 K6 K6 K7 K8 K8 K9 K9 "
        "K10 K10 K11 K11 K12 O1 O2 O2 O3 O4 O4 O5 O6 O7 O7 O8 O8 O9 O11 O12 O12 R1 R2 R3 R4 R4 R5 R5 R8 "
        "R9 R11 R12 R13",
    ),
    (
        "",
        "B1 B1 B2 B2 B3 B3 B5 B6 B6 B7 B7 B8 B8 B10 B10 B11 B11 B12 B13 B13 J J K1 K1 K2 K2 K3 K3 K4 K4 "
        "K5 K5 K6 K6 K7 K7 K8 K8 K9 K9 K10 K10 K11 K11 K12 K13 K13 O1 O1 O3 O3 O4 O4 O5 O5 O7 O7 O8 O8 "
        "O10 O10 O12 O12 R1 R1 R2 R2 R4 R4 R5 R5 R6 R6 R7 R7 R8 R8 R9 R9 R10 R10 R11 R12 R12",
    ),
    (
        "B9 B10 J | K5 B5 J",
        "B1 B2 B3 B3 B4 B5 B6 B7 B7 B8 B9 B10 B11 B11 B12 B13 K1 K1 K2 K2 K3 K4 K5 K6 K6 K7 K7 K8 K8 K9 "
        "K9 K12 K12 K13 K13 O1 O1 O2 O2 O5 O5 O6 O6 O7 O9 O9 O10 O10 O11 O12 O13 O13 R1 R2 R4 R4 R5 R5 R6 "
        "R7 R8 R8 R10 R11 R11 R12 R12 R13 R13",
    ),
    (
        "J K3 B3 | K12 J O12",
        "B1 B1 B2 B2 B3 B4 B5 B5 B6 B7 B7 B8 B9 B9 B12 B13 K2 K4 K4 K5 K5 K7 K8 K8 K9 K9 K11 K12 K13 K13 "
        "O1 O2 O2 O3 O3 O4 O5 O6 O6 O8 O8 O9 O9 O10 O10 O11 O11 O12 R2 R2 R3 R3 R4 R5 R5 R6 R7 R8 R9 R9 "
        "R10 R10 R12 R12",
    ),
    (
        "K9 J J | B2 R2 O2 | K1 R1 B1 | R8 R9 R10",
        "B1 B2 B3 B4 B5 B5 B8 B8 B9 B9 B11 B11 B12 B12 B13 K1 K2 K3 K3 K5 K5 K6 K7 K7 K8 K9 K11 K11 K12 "
        "K13 O1 O1 O2 O3 O4 O4 O5 O6 O6 O7 O7 O8 O9 O10 O11 O12 O12 R1 R2 R3 R3 R4 R4 R5 R5 R6 R6 R7 R8 "
        "R9 R10 R11 R12 R13 R13",
    ),
    (
        "R9 J J",
        "B1 B1 B3 B3 B4 B4 B6 B6 B7 B7 B9 B9 B10 B11 B11 B12 B13 K1 K2 K3 K3 K4 K4 K5 K6 K6 K7 K7 K10 K11 "
        "K11 K12 K12 K13 K13 O1 O2 O2 O3 O4 O4 O5 O5 O6 O8 O10 O10 O11 O12 O12 O13 O13 R1 R2 R2 R3 R3 R4 "
        "R4 R5 R5 R7 R8 R8 R9 R10 R11 R11 R12 R13",
    ),
    (
        "J K4 R4 | B2 O2 J",
        "B1 B1 B3 B3 B4 B5 B6 B7 B8 B8 B9 B9 B10 B10 B11 B11 B12 B12 B13 K1 K2 K3 K3 K4 K5 K5 K7 K7 K9 "
        "K10 K10 K11 K11 K12 K13 O1 O1 O2 O3 O3 O4 O5 O5 O7 O8 O8 O9 O10 O10 O12 O12 O13 R1 R2 R2 R3 R3 "
        "R4 R5 R5 R6 R7 R8 R9 R9 R10 R13 R13",
    ),
    (
        "O6 O7 O8 | K6 J J | R9 R10 R11 R12 | R1 R2 R3 | R1 R2 R3 R4 | K1 K2 K3 K4 K5 | O7 O8 O9 O10 | B4 "
        "R4 O4 K4",
        "B1 B1 B2 B2 B3 B3 B4 B6 B6 B7 B7 B9 B10 B10 B11 B12 B12 B13 B13 K1 K2 K3 K6 K7 K8 K10 K10 K11 "
        "K11 K13 K13 O1 O1 O2 O2 O3 O4 O5 O9 O10 O12 R5 R5 R6 R7 R7 R8 R8 R10 R11",
    ),
    (
        "K3 K4 K5 K6 K7 | B11 O11 K11",
        "B1 B2 B2 B4 B5 B5 B7 B7 B8 B8 B9 B10 B10 B11 B13 B13 J J K1 K1 K2 K4 K5 K6 K7 K9 K9 K10 K10 K12 "
        "O1 O2 O3 O4 O4 O5 O6 O6 O7 O7 O8 O9 O9 O10 O10 O12 R1 R2 R3 R3 R4 R4 R5 R6 R7 R7 R8 R8 R9 R10 "
        "R10 R11 R11 R13 R13",
    ),
    (
        "O1 O2 O3 | O4 B4 R4 | J R4 R5 | R5 J B5",
        "B1 B1 B2 B3 B4 B5 B6 B7 B7 B8 B9 B9 B10 B11 B11 B12 B13 K1 K1 K2 K2 K3 K3 K4 K5 K5 K6 K6 K8 K8 "
        "K9 K9 K11 K12 K12 K13 K13 O1 O2 O3 O4 O5 O5 O6 O6 O7 O8 O9 O9 O10 O10 O11 O12 O12 R1 R1 R2 R2 R3 "
        "R3 R6 R6 R7 R8 R9 R9 R10 R10 R13 R13",
    ),
    (
        "R8 J J | K9 B9 R9 | O8 B8 K8",
        "B1 B2 B2 B4 B4 B5 B5 B7 B7 B8 B10 B10 B11 B11 B13 B13 K1 K1 K3 K3 K4 K5 K5 K6 K6 K8 K9 K10 K11 "
        "K11 K12 K13 K13 O1 O2 O3 O4 O5 O5 O6 O6 O7 O8 O9 O9 O12 O12 O13 O13 R1 R3 R3 R4 R5 R5 R6 R7 R7 "
        "R8 R10 R10 R12 R12 R13 R13",
    ),
]


def run() -> Iterator[Row]:
    """Each side solves each position once. The peer's jokers are always free."""
    positions: list[Position] = [(True, parse_table(table), parse_tiles(rack)) for table, rack in HARD]
    peers = {backend: peer_seconds(backend, positions) for backend in BACKENDS}
    for release in ("free", "replace", "replace-from-rack"):
        rules = Rules(joker_release=release, run_order="any")  # It gives the jokers the most readings.
        ours = [timed(partial(best_play, tidy=True), *position, rules) for position in positions]
        for backend, theirs in peers.items():
            wins = sum(our < their for our, their in zip(ours, theirs, strict=True))
            what = f"slowest hard position, {release} (faster on {wins} of {len(HARD)})"
            yield Row(what, max(ours), backend, max(theirs), most_seconds=1)
            yield Row(f"median hard position, {release}", median(ours), backend, median(theirs))
