"""``python -m tools.release``: record the suite's present version, if it keeps to docs/versions.md."""

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from rummiref.wire.fields import Json
from rummispec.errors import KitError
from rummispec.files.schemas import FORMAT, validate
from rummispec.files.text import write_text
from rummispec.files.yaml_files import dump_yaml, read_yaml
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.scenarios import Case
from rummispec.spec.suite import Suite, load_suite

HEADER = """\
# yaml-language-server: $schema=../../schemas/release.schema.json
# Written by `python -m tools.release`.
"""


def describe(suite: Suite, retired: Mapping[str, str]) -> Json:
    """The record of a suite as it stands."""
    return {
        "format": FORMAT,
        "version": suite.version,
        "profiles": {name: _digest(shipped_profile(name).hash) for name in SHIPPED},
        "retired": dict(retired),
        "answers": dict(sorted((case.id, _digest(_judged(case))) for case in suite.cases)),
    }


def _judged(case: Case) -> object:
    """What decides whether an engine passes a case. Words and reason codes do not."""
    answers = [
        [written.conditions, {key: value for key, value in written.answer.items() if key != "reason"}]
        for written in case.answers
    ]
    return [case.op.name, case.position, sorted(json.dumps(one, sort_keys=True) for one in answers)]


def _digest(content: object) -> str:
    return "sha256:" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:8]


def _numbers(record: Json) -> tuple[int, ...]:
    return tuple(map(int, record["version"].split(".")))


def read_records(root: Path) -> list[Json]:
    """The oldest first."""
    documents = [read_yaml(path) for path in root.glob("releases/*.yaml")]
    for document in documents:
        validate(document, "release")
        if document.data["version"] != document.path.stem:
            raise document.error(["version"], "a record's file is named after its version")
    return sorted((document.data for document in documents), key=_numbers)


def violations(old: Json, new: Json) -> Iterator[str]:
    """Each way in which one version breaks the policy by following another."""
    before, after = _numbers(old), _numbers(new)
    if after < before:
        yield f"the version falls from {old['version']} to {new['version']}"
    for field in ("profiles", "answers"):
        for name in sorted(old[field].keys() | new[field].keys()):
            if name not in old[field]:
                if after[:2] <= before[:2]:
                    yield f"{name} is new, so the minor number must rise"
            elif new[field].get(name) != old[field][name] and after[0] <= before[0]:
                fate = "changed" if name in new[field] else "gone"
                yield f"{name} has {fate}, so the major number must rise"
    for name in sorted({*old["answers"], *old["retired"]} - {*new["answers"], *new["retired"]}):
        yield f"{name} is gone, so it must be listed as retired, with the reason"
    for name in sorted({*old["retired"], *new["retired"]} & {*new["answers"]}):
        yield f"{name} is retired, and an id is never used again"


def record(suite: Suite, retiring: Mapping[str, str], rewrite: bool) -> Path:
    records, path = read_records(suite.root), suite.root / "releases" / f"{suite.version}.yaml"
    if path.exists() and not rewrite:
        raise KitError(
            f"{path} exists. Raise the version in suite.yaml or, if it is unpublished, give --rewrite."
        )
    new = describe(suite, {**(records[-1]["retired"] if records else {}), **retiring})
    others = [one for one in records if one["version"] != suite.version]
    found = list(violations(others[-1], new)) if others else []
    released = {name for one in others for name in one["answers"]}
    if found := found + [f"{name} was never released" for name in retiring if name not in released]:
        raise KitError("\n".join(found))
    path.parent.mkdir(exist_ok=True)
    write_text(path, HEADER + dump_yaml(new, flow=False))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument("--rewrite", action="store_true", help="replace the record of an unpublished version")
    parser.add_argument(
        "--retire", nargs=2, action="append", default=[], metavar=("ID", "WHY"), help="list a removed case"
    )
    options = parser.parse_args()
    if not all(why.strip() for _, why in options.retire):
        parser.error("--retire needs a reason")
    try:
        print("Wrote", record(load_suite(), dict(options.retire), options.rewrite))
    except KitError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
