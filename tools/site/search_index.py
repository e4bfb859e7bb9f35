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
from rummispec.files.yaml_files import read_yaml
from tools.site.drawing.voice import Voice
from tools.site.pages.search import results
from tools.site.phrasebook import load_phrasebook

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
    words = read_yaml(HERE / "search_words.yaml").data
    # A page with no Korean is under ko/ as well, in English.
    translated = {_page(address) for address in korean}
    untranslated = {address: entry for address, entry in english.items() if _page(address) not in translated}
    for section in untranslated.values():
        section.setdefault("boost", MANUAL_BOOST)
    for language, own, other in (("en", english, korean), ("ko", korean | untranslated, english)):
        index = [_entry(address, own, other, words) for address in own]
        gathered.with_stem(language).write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")
    for name, files in LIBRARIES.items():
        code, licence = ((HERE.parents[1] / "node_modules" / name / file).read_bytes() for file in files)
        (site / "assets" / "search" / f"{name}.js").write_bytes(b"/*\n" + licence + b"*/\n" + code)


def _entry(address: str, own: Json, other: Json, words: Json) -> Json:
    """A section is also found by the words that players use, and by its title in the other language."""
    section = own[address]
    twin = (other.get(address) or section)["title"]
    return {
        "address": address,
        "page": _plain(own[_page(address)]["title"]),
        "title": _plain(section["title"]),
        "text": _plain(section["text"]),
        "words": " ".join(words.get(address, {}).values()),
        "twin": "" if twin == section["title"] else _plain(twin),
        "boost": section.get("boost", 1),
    }


def _page(address: str) -> str:
    return address.partition("#")[0]


def _plain(markup: str) -> str:
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup)).split())
