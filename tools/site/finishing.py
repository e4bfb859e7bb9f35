"""A MkDocs hook: what the pages need that neither Markdown nor the theme can say."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
_CODE = re.compile(r"(?<=<code>)[^<]+")
#: A longer word, such as a line of JSON, may still break.
_NAME = re.compile(r"(?<!\S)\S{1,40}(?!\S)")
#: A label of the menu, the contents or the header that has no Korean in it.
_ENGLISH_LABEL = re.compile(r'<span class="md-ellipsis"(?=>(?:(?!</span>)[^가-힣])*</span>)')


def on_page_content(html: str, **_: object) -> str:
    """Keep each name in a table on one line. A browser would break ``--known-failures`` at any hyphen."""
    return _TABLE.sub(lambda table: _CODE.sub(_whole_names, table[0]), html)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    """Say which language each part is in. A page with no Korean is under ko/ too, with Korean around it."""
    language = config.theme["language"]
    if language == "en":
        return output
    if not page.file.src_uri.endswith(f".{language}.md"):
        output = output.replace(f'<html lang="{language}"', '<html lang="en"', 1)
        output = output.replace("<body ", f'<body lang="{language}" ', 1)
        output = output.replace("<article ", '<article lang="en" ', 1)
    return _ENGLISH_LABEL.sub(r'\g<0> lang="en"', output)


def _whole_names(code: re.Match[str]) -> str:
    return _NAME.sub(r'<span class="name">\g<0></span>', code[0])
