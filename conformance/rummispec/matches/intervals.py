"""Confidence intervals for a mean over deals, which hold however often they are looked at.

The games of one deal are not independent, but deals are.
"""

from math import inf, log, log1p, sqrt
from typing import NamedTuple

from ..model.match_report import Estimate

CONFIDENCE = 0.95
#: Each interval is as wide as if this many more deals had been won or lost clearly. A smaller number decides
#: sooner between very unlike bots, and a larger one between close ones.
_DOUBT = 8


class Sums(NamedTuple):
    """All that an interval needs to know of the deals' values."""

    deals: int = 0
    total: float = 0
    squares: float = 0

    def plus(self, value: float) -> "Sums":
        return Sums(self.deals + 1, self.total + value, self.squares + value**2)

    def squares_about(self, centre: float) -> float:
        return self.squares - 2 * centre * self.total + self.deals * centre**2


class Scale(NamedTuple):
    """What is known of a deal's value before any is played."""

    lowest: float
    highest: float
    #: How far from the middle a deal lies that is clearly won or lost.
    clear: float


def estimate(sums: Sums, scale: Scale, together: int = 1) -> Estimate:
    """Robbins' normal mixture, with the deals' own squares in place of a known variance.

    If the values are symmetric about the middle of the scale, as the lead of one of two equal bots is, the
    chance that the interval ever leaves the middle is at most 1 - `CONFIDENCE`. Elsewhere that is measured.
    With `together`, it is widened so that this many intervals all hold with that confidence (Bonferroni).
    """
    mean, doubt = sums.total / sums.deals, _DOUBT * scale.clear**2
    middle = (scale.lowest + scale.highest) / 2
    bar = log1p(sums.squares_about(middle) / doubt) + 2 * log(together / (1 - CONFIDENCE))
    # A true mean m is ruled out once (total - deals * m)**2 exceeds bar * (doubt + squares_about(m)).
    reach = inf
    if sums.deals > bar:
        reach = sqrt(bar * (doubt + sums.squares_about(mean)) / sums.deals / (sums.deals - bar))
    return Estimate(mean, max(mean - reach, scale.lowest), min(mean + reach, scale.highest))
