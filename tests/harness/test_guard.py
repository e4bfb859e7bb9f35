"""No command destroys what it did not write."""

import os
import shlex
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.files.earlier_outputs import Output, holds
from rummispec.files.outputs import OLD
from rummispec.spec.known_failures import known_failures_text, read_known_failures
from tests.support import ROOT, variant

RELEASED = ROOT / "tests/release"
RUN = "run --area racks --{} {{}} -- mine"
MATCH = "match --bot rummiref --bot rummiref --games 2 --seed 1"
#: A command line for each output, in an order in which each finds its inputs.
LINES = {
    **{
        Output("run", name): RUN.format(name)
        for name in ("json", "junit", "markdown", "html", "badge", "badge-json")
    },
    Output("run", "write-profile"): RUN.format("write-profile"),
    Output("match", "records"): MATCH + " --records {}",
    Output("match", "json"): MATCH + " --json {}",
    Output("fuzz", "json"): "fuzz --cases 10 --jobs 1 --json {} -- mine",
    Output("merge", "json"): "merge fuzz.json --json {}",
    Output("audit", "json"): "audit match.records --json {}",
    Output("audit", "html"): "audit match.records --html {}",
    Output("score", "json"): "score sheet.csv --json {}",
    Output("compare", "markdown"): "compare run.json --markdown {}",
    Output("compare", "html"): "compare run.json --html {}",
    Output("export", "json"): "export --area racks --json {}",
}
USERS_FILES = {
    "adapter.py": "print('my engine')\n",
    "README.md": "# My game\n\n## rummispec: certified\n",
    "package.json": '{"name": "my-game"}',
    "logo.svg": "<svg></svg>",
    "index.html": "<!doctype html><title>rummispec</title>",
    "sheet.csv": "Game,A,B\n1,out,3\n",
    "day1.jsonl": '{"game": 1, "player": 0, "table": "R10 R11 R12"}\n',
    "house.yaml": "format: 1\nextends: boxed  # Our club's rules.\n",
    "known.yaml": "format: 1\nfailures: {}\n",
    "photo.bin": "\0\1\2",
}


def kit(line):
    def launch(*_):
        return Launch(function=variant(["rack_value"], joker_penalty=30))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Launch, "of", launch)
        return CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(line, cause):
    before, result = contents(), kit(line)
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True), result.output
    assert contents() == before


@pytest.fixture(scope="module")
def every_file(tmp_path_factory):
    """The user's files, and each output under a name such as ``audit.html``."""
    with chdir(folder := tmp_path_factory.mktemp("outputs")):
        for name, text in USERS_FILES.items():
            Path(name).write_text(text)
        shutil.copy(RELEASED / "1.2.0/live-tiles.jsonl", ".")
        for output, line in LINES.items():
            assert kit(line.format(".".join(output))).exit_code < 2
    return folder


@pytest.fixture(autouse=True)
def project(every_file, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(every_file, tmp_path / "project"))


@pytest.mark.parametrize("output", LINES, ids=".".join)
def test_an_output_replaces_only_its_own_earlier_file(output):
    assert [path.name for path in contents() if holds(path, output)] == [".".join(output)]
    assert_refused(LINES[output].format("adapter.py"), "adapter.py: this file is not an earlier output")


def test_every_output_of_every_command_is_tried_here():
    files = set()
    for name in main.list_commands(None):
        for option in main.get_command(None, name).params:
            if getattr(option.type, "_may_be_stdout", False):
                files.add(("run" if name == "report" else name, option.opts[0][2:]))
    assert files - {("run", "records")} == set(LINES)


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("1.0.0/project/report.json", "report json"),
        ("1.0.0/project/badge.svg", "run badge"),
        ("1.0.0/project/badge.json", "run badge-json"),
        ("1.0.0/project/profile.yaml", "run write-profile"),
        ("1.0.0/project/fuzz-1.json", "fuzz json"),
        ("1.0.0/project/export.json", "export json"),
        *(
            (f"1.2.0/outputs/{path.name}", path.stem.replace(".", " "))
            for path in (RELEASED / "1.2.0/outputs").iterdir()
        ),
    ],
)
def test_the_outputs_of_earlier_releases_are_recognised(name, output):
    assert holds(RELEASED / name, Output(*output.split()))


def test_an_earlier_output_and_an_empty_file_are_written_over():
    Path("empty").touch()
    assert "Wrote audit.html" in kit("audit match.records --html audit.html").output
    assert "Wrote run.html" in kit("report run.json --html run.html").output
    assert "Wrote empty" in kit("audit match.records --json empty").output
    assert not list(Path().glob(f"*{OLD}"))


def test_a_forgotten_name_costs_no_input():
    for shard in (1, 2):
        shutil.copy(RELEASED / f"1.0.0/project/fuzz-{shard}.json", ".")
    assert_refused(
        "merge --json fuzz-1.json fuzz-2.json", "not an earlier output of `rummispec merge --json`"
    )
    assert_refused("audit --json day1.jsonl match.records", "day1.jsonl: this file is not")
    assert_refused("compare --markdown run.json run.json", "being read")
    shutil.copy(RELEASED / "1.2.0/report.json", "other.json")
    assert_refused("report --json other.json run.json", "other.json: this file holds another report")
    assert_refused("report --json other.json nowhere.json", "nowhere.json: cannot be read")


def test_a_copy_of_a_report_can_be_made_again():
    for _ in ("first", "over its own output"):
        assert "Wrote copy.json" in kit("report run.json --json copy.json").output


def test_a_run_and_a_match_keep_off_each_others_records():
    assert_refused("run --records match.records -- mine", "earlier output of `rummispec run --records`")
    play = "run --area live --games 1 --records run.records -- rummiref"
    for _ in ("first", "over its own output"):
        assert "Wrote run.records" in CliRunner().invoke(main, play.split()).output
    assert_refused(f"{MATCH} --records run.records", "not an earlier output of `rummispec match --records`")


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_another_name(link):
    link("run.json", "other.json")
    assert_refused("report run.json --json other.json", "being read")


def test_a_loop_of_links_is_refused():
    Path("loop").symlink_to("loop")
    assert_refused("report run.json --json loop", "form a loop")


def test_a_bots_files_and_the_profiles_behind_a_run_are_inputs():
    assert_refused('match --bot "python adapter.py" --bot rummiref --json adapter.py', "being read")
    assert_refused('match --bot "bot --book=match.json" --bot rummiref --json match.json', "being read")
    Path("club.yaml").write_text("extends: run.write-profile\n")
    Path("mine.yaml").write_text("profile: club.yaml\nscenarios: []\n")
    for option in ("--profile club.yaml", "--scenarios mine.yaml"):
        assert_refused(f"run {option} --write-profile run.write-profile -- mine", "being read")


@pytest.mark.parametrize(
    "line",
    [
        "audit match.records --json audit.json",
        "run --known-failures known.yaml --update-known-failures -- mine",
        "audit match.records --json locked/new.json",
        "run --out locked -- mine",
        "fuzz --out locked/found -- mine",
    ],
)
@pytest.mark.skipif(os.name == "nt", reason="a folder has no mode there")
def test_what_is_read_only_is_refused_even_for_root(line):
    Path("locked").mkdir(0o555)
    for name in ("audit.json", "known.yaml"):
        Path(name).chmod(0o444)
    assert_refused(line, "is read-only")


def test_a_file_that_an_earlier_kit_set_aside_is_not_deleted():
    Path(f"audit.json{OLD}").write_text("my bot")
    assert kit("audit match.records --json audit.json").exit_code == 0
    assert [path.read_text() for path in Path().glob(f"*{OLD}")] == ["my bot"]


def test_a_run_without_games_leaves_the_earlier_records():
    shutil.copy(RELEASED / "1.2.0/outputs/match.records.jsonl", "old.jsonl")
    before = contents()
    assert "No records were written" in kit("run --area racks --records old.jsonl -- mine").output
    assert contents() == before


COMMENTED = """\
# Ask Mina before you add to this.
format: 1
failures:
    # Jokers
    kept: 'as it was'   # since May
    fixed: >
        two lines
        of reason

    # 조커
    also-fixed: "a # sign"  # see the ticket
# The end.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_update_of_known_failures_changes_only_their_entries(line_end):
    (path := Path("known.yaml")).write_bytes(COMMENTED.replace("\n", line_end).encode())
    assert known_failures_text({"kept": "as it was", "new": "why: this"}, path).split(line_end) == [
        *COMMENTED.splitlines()[:5],
        "",
        "    # 조커",
        "    # see the ticket",
        "    new: 'why: this'",
        "# The end.",
        "",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "failures: {}  # mine",
        "failures:  # mine\nformat: 1",
        "failures:\n  old: why\t# mine",
        "failures: {old: why,  # mine\n  older: why}\n",
        '# mine\n{"failures": {"old": "why"}}',
    ],
)
def test_known_failures_keep_their_comments_in_any_layout(text):
    (path := Path("known.yaml")).write_text(text)
    kit("run --area racks --known-failures known.yaml --update-known-failures -- mine")
    assert any(name.startswith("rack-") for name in read_known_failures(path))
    path.write_text(known_failures_text({}, path))
    assert read_known_failures(path) == {} and "# mine\n" in path.read_text()
