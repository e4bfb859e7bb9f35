"""Where the specification and the schemas are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

SPEC = _ROOT / "spec"
SCHEMAS = _ROOT / "schemas"
