"""The frame of an HTML page that needs no other file. Its policy allows only the script that it is given."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from .content import DISCLAIMER
from .markup import tag
from .tiles import STYLESHEET

_SHEETS = (Path(__file__).with_name("page.css"), STYLESHEET)


def document(title: str, body: str, version: str, *more_sheets: Path, script: str = "") -> str:
    """`body` is markup, and `version` that of the kit which made the result."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    if script:
        policy += f"; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
        script = f"<script>{script}</script>\n"
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
{tag("title", f"{title} · rummispec")}
<style>
{"".join(sheet.read_text(encoding="utf-8") for sheet in (*_SHEETS, *more_sheets))}</style>
</head>
<body>
{body}
{tag("footer", f"Written by rummispec {version}. {DISCLAIMER}")}
{script}</body>
</html>
"""
