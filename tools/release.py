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
from rummispec.spec.options import spell
from rummispec.spec.profiles import FIRST_OPTIONS, SHIPPED, shipped_profile
from rummispec.spec.suite import Suite, load_suite

HEADER = """\
# yaml-language-server: $schema=../../schemas/release.schema.json
# Written by `python -m tools.release`.
"""


def describe(suite: Suite, retired: Mapping[str, str]) -> Json:
    """The record of a suite as it stands."""
    answers, later = {}, {}
    for case in suite.cases:
        # Words and reason codes do not decide whether an engine passes.
        op, position, written = case.canonical()
        first = []
        for conditions, answer in written:
            judged = [conditions, {key: value for key, value in answer.items() if key != "reason"}]
            if all(option in FIRST_OPTIONS for option in conditions):
                first.append(json.dumps(judged, sort_keys=True))
            else:  # An answer under a new option changes nothing for an engine that does not use it.
                later[f"{case.id} under {spell(conditions)}"] = _digest(judged)
        answers[case.id] = _digest([op, position, sorted(first)])
    return {
        "format": FORMAT,
        "version": suite.version,
        "profiles": {name: _digest(shipped_profile(name).hash) for name in SHIPPED},
        "retired": dict(retired),
        "answers": dict(sorted(answers.items())),
        **({"later_answers": dict(sorted(later.items()))} if later else {}),
    }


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
    for field in ("profiles", "answers", "later_answers"):
        was, now = old.get(field, {}), new.get(field, {})
        for name in sorted(was.keys() | now.keys()):
            if name not in was:
                if after[:2] <= before[:2]:
                    yield f"{name} is new, so the minor number must rise"
            elif now.get(name) != was[name] and after[0] <= before[0]:
                fate = "changed" if name in now else "gone"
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
    others = [record for record in records if record["version"] != suite.version]
    found = list(violations(others[-1], new)) if others else []
    released = {name for record in others for name in record["answers"]}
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
