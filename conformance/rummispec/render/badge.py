"""The badge, as an SVG file and as the JSON that a shields.io endpoint badge reads."""

import json
from html import escape
from typing import NamedTuple

from ..model.report import Report
from .blocks import DISCLAIMER
from .pages import verdicts

GREEN, AMBER, RED, GREY = "1a7f37", "b35c00", "c4122f", "6e7781"

_PADDING = 6
#: Roughly how wide characters are in 11 px Verdana. The text is then stretched to fit exactly.
_WIDTHS = {"ijl": 3.1, " .,ft": 3.9, "r:()": 4.8, "m": 10.7}


class Badge(NamedTuple):
    label: str
    message: str
    color: str


NO_RESULT = Badge("rummispec", "no result", GREY)


def badge_of(report: Report) -> Badge:
    """Only a certificate is green, and only a whole run claims anything."""
    claim = verdicts.claim(report)
    color = {"pass": GREEN, "partial": AMBER, "fail": RED, "none": GREY}[verdicts.tone(claim)]
    covered = {
        "certified": f", {verdicts.coverage(report)}",
        "partial": f" ({verdicts.passed_areas(report)}){verdicts.terms(report)}",
    }
    word = verdicts.status_span(claim).text + covered.get(claim, "")
    return Badge(f"rummispec {report.suite.version}", f"{report.profile.label}: {word}", color)


def as_endpoint(badge: Badge) -> str:
    return json.dumps({"schemaVersion": 1, **badge._asdict()}) + "\n"


def as_svg(badge: Badge) -> str:
    label, message, color = badge
    left, right = _width(label), _width(message)
    said = escape(f"{label}, {message}")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" aria-label="{said}">
  <title>{said}</title>
  <desc>{DISCLAIMER}</desc>
  <rect width="{left + right}" height="20" rx="3" fill="#444"/>
  <path d="M{left} 0h{right - 3}q3 0 3 3v14q0 3-3 3H{left}z" fill="#{color}"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    {_text(label, 0)}
    {_text(message, left)}
  </g>
</svg>
"""


def _width(text: str) -> int:
    widths = {character: width for alike, width in _WIDTHS.items() for character in alike}
    return round(sum(widths.get(character, 6.6) for character in text)) + 2 * _PADDING


def _text(text: str, start: int) -> str:
    length = _width(text) - 2 * _PADDING
    return f'<text x="{start + _PADDING}" y="14" textLength="{length}">{escape(text)}</text>'
