"""Gather what MkDocs builds: ``docs/`` with its gaps filled, and the files that are fully generated."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from rummispec.render.tiles import STYLESHEET
from rummispec.spec.suite import load_suite

from .bundle import write_bundle
from .drawing.voice import TILE_NOTATION, Voice
from .pages import disputes, downloads, examples, playground, profiles, questions, rules, search, suite
from .pages.addresses import cases_of, page_of
from .pages.profiles import with_numbers
from .phrasebook import LANGUAGES, load_phrasebook
from .scoresheet import form

#: What a written page gets in place of a line ``<!-- generated: NAME -->``. Words after it are arguments.
PARTS: dict[str, Callable[..., str]] = {
    "pictures": examples.pictures,
    "answers": questions.answers,
    "legend": rules.legend,
    "sections": rules.section_links,
    "contents": rules.contents,
    "clauses": rules.clauses,
    "questions": disputes.questions,
    "register": disputes.register,
    "preferred-readings": disputes.preferred_readings,
    "comparison": profiles.comparison,
    "playground": playground.playground,
    "score-sheet": form.score_sheet,
    "house-rules": profiles.house_rules,
    "finder": search.finder,
    "suite": suite.index,
    "install": downloads.install,
    "exported-cases": downloads.exported_cases,
    "schemas": downloads.schemas,
}
_GAP = re.compile(r"^<!-- generated: ([\w-]+)(.*) -->$", re.MULTILINE)
#: In a table, GitHub needs a pipe in code escaped, and MkDocs would show the backslash.
_CODE = re.compile(r"`[^`\n]+`")
_TILES = re.compile(f"`({TILE_NOTATION.pattern})`")


def stage(docs: Path, pyodide: Path, folder: Path) -> None:
    shutil.copytree(docs, folder)
    for page in folder.glob("*.md"):
        _fill(page)
    (folder / "suite").mkdir()
    for language in LANGUAGES:
        for name, text in suite.scenario_pages(Voice(language, load_phrasebook(), home="../../")):
            (folder / "suite" / f"{name}.{language}.md").write_text(text, encoding="utf-8")
    scenarios = load_suite().scenarios.values()
    pages = {
        name: page_of(scenario)
        for scenario in scenarios
        for name in (scenario.id, *(case.id for case in cases_of(scenario)))
    }
    (folder / "assets" / "scenarios.json").write_text(json.dumps(pages), encoding="utf-8")
    shutil.copyfile(STYLESHEET, folder / "assets" / "tiles.css")
    downloads.write_downloads(folder)
    downloads.write_wheel(docs.parent, folder)
    write_bundle(pyodide, folder / "assets" / "playground")


def _fill(page: Path) -> None:
    name, _, language = page.stem.partition(".")
    voice = Voice(language or "en", load_phrasebook(), home="" if name == "index" else "../")
    text = _CODE.sub(lambda code: code[0].replace("\\|", "|"), page.read_text(encoding="utf-8"))
    if page.with_name(f"{name}.ko.md").exists():
        text = _for_players(text, voice)
    page.write_text(_GAP.sub(lambda gap: PARTS[gap[1]](voice, *gap[2].split()), text), encoding="utf-8")


def _for_players(text: str, voice: Voice) -> str:
    """In a bilingual page, `R1 R2` is drawn, {turn_seconds} is filled in, and [2.1] is a link."""
    text = _TILES.sub(lambda tiles: voice.inline_tiles(tiles[1]), with_numbers(text))
    return text + "".join(f"\n[{clause}]: rules.md#{clause}" for clause in load_suite().clauses)
