"""A file as people really save it reads the same as a clean one, or is refused with its line and cause."""

import unicodedata

import pytest
import yaml

from rummispec.errors import KitError
from rummispec.files.resources import SPEC
from rummispec.files.text import MAX_BYTES, write_text
from rummispec.files.yaml_files import read_yaml
from rummispec.lint.paths import own_scenarios
from rummispec.settings import read_settings
from rummispec.spec.known_failures import read_known_failures
from rummispec.spec.profiles import load_profile

SCENARIO = """\
scenarios:
  - id: mine
    title: {en: A run, ko: 연속 등록}
    clauses: ["2.1"]
    check_turn: {opened: false, rack: O9 O10 J K1, table_after: O9 O10 J}
    expect: {legal: true}
"""


def read_scenario(path):
    (case,) = own_scenarios([path], beside=[])[0].cases
    return case.title, case.clauses, case.position, case.answers[0].answer


KINDS = {
    "scenarios.yaml": (SCENARIO, read_scenario),
    "profile.yaml": (
        "# 우리 집 규칙\nextends: boxed\nrules:\n  joker_penalty: 25\n",
        lambda p: load_profile(str(p)),
    ),
    "known.yaml": ("failures:\n  run-gap-at-start: 아직 고치지 않음\n", read_known_failures),
    "rummispec.toml": ('# 설정\nengine = "python 엔진.py"\n', lambda path: read_settings(path).engine),
}
SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "cp949": lambda text: text.encode("cp949"),
    "decomposed hangul": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_file_however_it_was_saved(tmp_path, name, saved):
    (text, read), path = KINDS[name], tmp_path / name
    path.write_bytes(text.encode())
    clean = read(path)
    path.write_bytes(SAVED[saved](text))
    assert read(path) == clean


@pytest.mark.parametrize(
    "typed",
    [
        "o9 o10 j",
        "Y9 y10 J",
        "O9, O10, J",
        "O9,O10,J",
        "O9\u00a0O10\u3000J",
        "O9a O10a Ja",
        "O9  O10\n      J",
    ],
)
def test_tiles_however_they_were_typed(tmp_path, typed):
    path = tmp_path / "mine.yaml"
    path.write_text(SCENARIO, encoding="utf-8")
    clean = read_scenario(path)
    path.write_text(SCENARIO.replace("O9 O10 J", typed).replace('"2.1"', "2.1"), encoding="utf-8")
    assert read_scenario(path) == clean


def test_values_are_not_guessed_at(tmp_path):
    (tmp_path / "a.yaml").write_text("{a: 4.10, b: no, c: 1:00, d: 010, e: 40.5, f: True, g: x, h: , i: '7'}")
    expected = {
        "a": "4.10",
        "b": "no",
        "c": "1:00",
        "d": 10,
        "e": 40.5,
        "f": True,
        "g": "x",
        "h": None,
        "i": "7",
    }
    assert read_yaml(tmp_path / "a.yaml").data == expected


def test_the_suite_reads_the_same_in_any_yaml_library():
    for path in SPEC.rglob("*.yaml"):
        assert read_yaml(path).data == yaml.load(
            path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        ), path


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"rules:\n  joker_penalty: 1\n  joker_penalty: 2\n", ":3: the key 'joker_penalty' is repeated"),
        (b"a: &x [1]\nb: *x\n", ":2: aliases"),
        (b"\nrules: !!python/object:os.system {}\n", ":2: tags"),
        (b"\nrules: " + b"[" * 1_000_000, ":2: values are nested deeper than the limit of 20"),
        (b"#" * (MAX_BYTES + 1), ":1: the file is larger than the limit of 2 MiB"),
        (b"rules:\n\tjoker_penalty: 1\n", ":2: this is not valid YAML"),
        (b"extends: boxed\n---\nextends: boxed\n", ":2: a file holds one YAML document"),
        (b"\xef\xbb\xbfextends: boxed\n# it\x92s ours\n", ":2: this line is not valid UTF-8"),
        (b"extends: boxed\n# \x07\n", ":2: this line has a control character"),
        (b"{\\rtf1\\ansi extends: boxed}", ":1: the file is saved as rich text"),
        (b"# nothing\n", ":1: the file is empty"),
        (b"- boxed\n", ":1: the file must be a mapping"),
        (b"format: 2\n", ":1: this is format 2"),
        (
            b"rules:\n  joker_penality: 30\n",
            ":2: rules.joker_penality is not a known key. Did you mean joker_penalty?",
        ),
        (
            b"rules:\n  joker_penalty: thirty\n",
            ":2: rules.joker_penalty must be a whole number from 0 to 10000",
        ),
        (
            b"rules:\n\n  turn_seconds: 0\n",
            ":3: rules.turn_seconds must be a whole number from 1 to 86400, not 0",
        ),
        (
            b"rules:\n  run_order: [any, as-layed]\n",
            ":2: rules.run_order[1] cannot be as-layed. Did you mean as-laid?",
        ),
        (b"rules:\n  pass_stacks: no\n", ":2: rules.pass_stacks cannot be no. Choose from: true, false."),
        (
            b"\nextends: boxd\n",
            ":2: extends names boxd, which is neither a shipped profile nor a file. Did you",
        ),
        (b"\nextends: house.yaml\n", ":2: extends makes a cycle: house.yaml -> house.yaml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_profile_is_refused_with_its_line(tmp_path, content, error):
    (path := tmp_path / "house.yaml").write_bytes(content)
    with pytest.raises(KitError) as raised:
        load_profile(str(path))
    assert f"{path}{error}" in str(raised.value)


def test_a_profile_extends_another_from_its_own_folder(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club/base.yaml").write_text("extends: boxed\nrules: {opening_points: 25, run_order: any}")
    (tmp_path / "club/kids.yaml").write_text("extends: base.yaml\nrules: {turn_seconds: 120}")
    profile = load_profile(str(tmp_path / "club/kids.yaml"))
    rules = profile.rules
    assert (rules.joker_penalty, rules.opening_points, rules.turn_seconds) == (30, 25, 120)
    assert (profile.allowed["run_order"], profile.requires) == (("any",), ("sets", "turns", "scoring"))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            'engine = "a"\nengine = "b"\n',
            ":2: this is not valid TOML: Cannot overwrite a value. A key is repeated",
        ),
        ('engine = "a"\nprofil = "boxed"\n', ":2: profil is not a known key. Did you mean profile?"),
        ('engine = "a"\n[reports]\njson = 3\n', ":3: reports.json must be text"),
        ("\nengine = \u201ca\u201d\n", "Use straight quotes"),
        ('\nengine = "C:\\Users\\me"\n', "Write a Windows path with /"),
        ('\nengine = "python \'a"\n', ":2: engine has a quote that is not closed"),
        ("\ntimeout = nan\n", ":2: timeout must be a number of seconds"),
        ('\nprofile = "boxd"\n', ":2: profile names boxd, and there is no such file. Did you mean boxed?"),
        ("\nengine = " + "[" * 100_000, ":2: values are nested deeper"),
        ("\nengine" + ".a" * 500_000 + " = 1", ":2: values are nested deeper"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_settings_are_refused_with_their_line(tmp_path, text, error):
    (path := tmp_path / "rummispec.toml").write_text(text, encoding="utf-8")
    with pytest.raises(KitError) as raised:
        read_settings(path)
    assert error in str(raised.value)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    write_text(path := tmp_path / "report.json", "old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(KitError, match="cannot be written: No space left"):
        write_text(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
