"""Confidence intervals for a mean over deals. The games of one deal are not independent, but deals are."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from ..model.match_report import Estimate

CONFIDENCE = 0.95


def estimate(deals: Sequence[float], lost: float, won: float, together: int = 1) -> Estimate:
    """Student's interval, after adding two made-up deals: one that is lost in every seat, and one won.

    Without those, a few deals that happen to end alike would give an interval of no width.
    With `together`, it is widened so that this many intervals all hold with that confidence (Bonferroni).
    """
    padded = [*deals, lost, won]
    quantile = student(1 - (1 - CONFIDENCE) / 2 / together, len(padded) - 1)
    centre, reach = fmean(padded), quantile * stdev(padded) / sqrt(len(padded))
    return Estimate(fmean(deals), centre - reach, centre + reach)


def rate(deals: Sequence[float], lowest: float, together: int = 1) -> Estimate:
    """The interval of a share of the games, or with `lowest` at -1, of the difference of two shares."""
    found = estimate(deals, lowest, 1, together)
    return Estimate(found.mean, max(found.low, lowest), min(found.high, 1))


def student(share: float, freedom: int) -> float:
    """The quantile of Student's t, by its series in the normal one. From 2 degrees on it is within 5%."""
    z = NormalDist().inv_cdf(share)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
