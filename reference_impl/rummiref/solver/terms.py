"""What all the searches for one answer share."""

from typing import NamedTuple

from ..rules import Rules
from .floors import ShownFloors
from .goals import Worth
from .work import Work


class Terms(NamedTuple):
    rules: Rules
    worth: Worth
    work: Work
    floors: ShownFloors
