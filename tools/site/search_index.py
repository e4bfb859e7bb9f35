"""A MkDocs hook: turn the sections that Material gathers into one search index for each language.

``docs/assets/search/`` searches them. MkDocs loads this file by its path, so it has no relative imports.
"""

import json
import re
from html import unescape
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

from rummiref.wire.fields import Json
from tools.site.drawing.voice import Voice
from tools.site.pages.profiles import with_numbers
from tools.site.pages.questions import Question, load_questions
from tools.site.pages.search import results
from tools.site.phrasebook import LANGUAGES, load_phrasebook

HERE = Path(__file__).parent
#: Each library's folder under node_modules, its module and its licence.
LIBRARIES = {"minisearch": ("dist/es/index.js", "LICENSE.txt"), "stemmer": ("index.js", "license")}
#: The manual for engines' authors, which has no Korean, yields to the players' pages.
MANUAL_BOOST = 0.5


def on_env(env: Environment, config: MkDocsConfig, **_: object) -> None:
    """For ``theme/partials/search.html``."""
    env.globals["search_results"] = results(Voice(str(config.theme["language"]), load_phrasebook()))


@event_priority(-200)  # After the i18n plugin has built the Korean pages.
def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    gathered = site / "search" / "search_index.json"
    english: Json = {}
    korean: Json = {}
    for section in json.loads(gathered.read_bytes())["docs"]:
        location = section["location"]
        (korean if location.startswith("ko/") else english)[location.removeprefix("ko/")] = section
    gathered.unlink()
    # A page with no Korean is under ko/ as well, in English.
    translated = {_page(address) for address in korean}
    untranslated = {address: entry for address, entry in english.items() if _page(address) not in translated}
    for section in untranslated.values():
        section.setdefault("boost", MANUAL_BOOST)
    for language, own, other in (("en", english, korean), ("ko", korean | untranslated, english)):
        index = [_entry(address, own, other, language) for address in own]
        gathered.with_stem(language).write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")
    for name, files in LIBRARIES.items():
        code, licence = ((HERE.parents[1] / "node_modules" / name / file).read_bytes() for file in files)
        (site / "assets" / "search" / f"{name}.js").write_bytes(b"/*\n" + licence + b"*/\n" + code)


def _entry(address: str, own: Json, other: Json, language: str) -> Json:
    """A section is also found by its title in the other language."""
    section = own[address]
    twin = (other.get(address) or section)["title"]
    entry = {
        "address": address,
        "page": _plain(own[_page(address)]["title"]),
        "title": _plain(section["title"]),
        "text": _plain(section["text"]),
        "twin": "" if twin == section["title"] else _plain(twin),
        "boost": section.get("boost", 1),
    }
    asked = next((asked for asked in load_questions() if address == f"questions/#{asked.id}"), None)
    if asked and asked.ruling:  # A result shows the whole answer, so it must say whose it is.
        entry["page"] += ": " + Voice(language, load_phrasebook()).plain("source-interpretation")
    return entry | _wordings(asked) if asked else entry


def _wordings(asked: Question) -> Json:
    """In both languages, since a player may ask in Korean on an English page."""
    parts = (asked.question, asked.also_asked, asked.answer)
    return {language: with_numbers(" ".join(part[language] for part in parts)) for language in LANGUAGES}


def _page(address: str) -> str:
    return address.partition("#")[0]


def _plain(markup: str) -> str:
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup)).split())
