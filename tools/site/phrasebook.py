"""The site's own phrases, from ``words.yaml`` and ``reasons.yaml``."""

from functools import cache
from pathlib import Path

from rummispec.files.yaml_files import read_yaml

from .drawing.voice import Phrasebook

LANGUAGES = ("en", "ko")


@cache
def load_phrasebook() -> Phrasebook:
    return Phrasebook(
        *(read_yaml(Path(__file__).with_name(f"{name}.yaml")).data for name in Phrasebook._fields)
    )
