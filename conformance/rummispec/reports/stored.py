"""The JSON report as a file."""

import json

from rummiref.wire.fields import Json


def render(report: Json) -> str:
    """One line for each case, so that two reports can be compared with diff."""
    head = json.dumps({key: value for key, value in report.items() if key != "cases"}, indent=2)
    cases = ",\n".join(f"    {json.dumps(case)}" for case in report["cases"])
    return f'{head[:-2]},\n  "cases": [\n{cases}\n  ]\n}}\n'
