"""The service worker, with which the site works without a network after one visit."""

import json
from base64 import b64encode
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path

_WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")
_SCRIPT = Path(__file__).with_name("service-worker.js")
#: What only an engine's author needs, and what no page loads.
_ONLINE_ONLY = (
    *("*suite/*/*", "cases/*", "schemas*", "*.whl"),
    *("sitemap.*", "404.html", "*.map", "*/lunr/*", "*/site.png"),
)


def write_service_worker(site: Path, packages: Path) -> None:
    """The worker holds the hash of each file that it stores, so browsers update when any of them changes."""
    worker = site / _SCRIPT.name
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    hashes = {
        name: b64encode(sha256((site / name).read_bytes()).digest()).decode()
        for name in names
        if name != worker.name and not any(fnmatchcase(name, pattern) for pattern in _ONLINE_ONLY)
    }
    libraries = (packages / name / "build" / f"{name}.prod.js" for name in _WORKBOX)
    parts = [
        f"/*! Workbox\n{(packages / _WORKBOX[0] / 'LICENSE').read_text(encoding='utf-8')}*/",
        *(path.read_text(encoding="utf-8").partition("//# sourceMappingURL")[0] for path in libraries),
        f"const HASHES = {json.dumps(hashes, indent=0)};",
        _SCRIPT.read_text(encoding="utf-8"),
    ]
    worker.write_text("\n".join(parts), encoding="utf-8")
