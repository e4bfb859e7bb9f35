"""Text files, in the encodings and line ends that editors use."""

import codecs
import io
import os
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from ..errors import FileError, KitError

MAX_BYTES = 2 << 20

#: Unicode, and the code pages in which Windows saves text.
_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs", *(f"cp{page}" for page in range(1250, 1259))),
)
#: A word or two fit several code pages. The rulebook is Korean, so Korean is the likeliest.
_WEIGHTS = {"cp949": 3.5}
_ASCII = bytes(range(128))
_NOT_TEXT = {
    b"{\\rtf": "the file is saved as rich text (RTF): save it as plain text",
    b"PK\3\4": "the file is a workbook or another zip archive: save it as plain text, such as CSV",
    b"\xd0\xcf\x11\xe0": "the file is an old workbook or a document: save it as plain text, such as CSV",
}
#: What stands for bytes that cannot be decoded, until their line is known. No valid text holds it.
_UNDECODED = "\udfff"
codecs.register_error(__name__, lambda error: (_UNDECODED, cast(UnicodeDecodeError, error).end))


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with plain line ends, plain spaces and composed Hangul."""
    text = _decoder(io.BytesIO(read_bytes(path, max_bytes)), path)
    return _plain(text.read(), path, 1, text.encoding)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    with _opened(path) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise FileError(path, 1, f"the file is larger than the limit of {max_bytes >> 20} MiB")
    return data


def read_lines(path: Path) -> Iterator[str]:
    """The lines of `read_text`, each with its line end, from a file of any length in flat memory."""
    with _opened(path) as file:
        yield from decode_lines(file, path)


def decode_lines(file: io.BufferedIOBase, path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of an open file, which errors call `path`."""
    text = _decoder(file, path, encoding)
    for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), start=1):
        if len(line) > MAX_BYTES:
            raise FileError(path, number, f"the line is longer than the limit of {MAX_BYTES:,} characters")
        yield _plain(line, path, number, text.encoding)


def _decoder(file: io.BufferedIOBase, path: Path, encoding: str | None = None) -> io.TextIOWrapper:
    """The first `MAX_BYTES` show the encoding."""
    buffer = io.BufferedReader(cast(io.RawIOBase, file), MAX_BYTES)
    head = buffer.peek()
    for start, cause in _NOT_TEXT.items():
        if head.startswith(start):
            raise FileError(path, 1, cause)
    whole_lines = head if len(head) < MAX_BYTES else head[: head.rfind(b"\n") + 1]
    return io.TextIOWrapper(buffer, encoding or encoding_of(whole_lines), errors=__name__)


def encoding_of(data: bytes) -> str:
    """Valid UTF-8 is never guessed at, so chardet is loaded only for other files."""
    with suppress(UnicodeDecodeError):
        if data.startswith(codecs.BOM_UTF8) or "\0" not in data.decode()[:2]:
            return "utf-8-sig"
    import chardet

    # Plain ASCII, or one label on every line, would crowd out what shows the code page. UTF-16 is not cut.
    lines = {line.translate(None, _ASCII): line for line in data.splitlines(keepends=True)}
    sample = data if b"\0" in data else b"".join(lines.values())
    guesses = chardet.detect_all(sample, True, compat_names=False, include_encodings=_ENCODINGS)
    best = max(guesses, key=lambda guess: guess["confidence"] * _WEIGHTS.get(guess["encoding"] or "", 1))
    return best["encoding"] or "utf-8-sig"


def _plain(text: str, path: Path, line: int, encoding: str) -> str:
    """`text` starts at this line."""
    if (place := text.find(_UNDECODED)) >= 0:
        cause = f"this line is not valid {encoding.removesuffix('-sig').upper()}: save the file as UTF-8"
        raise FileError(path, line + text.count("\n", 0, place), cause)
    if line == 1 and text.lstrip().startswith("```"):
        raise FileError(path, 1, "the file starts with a Markdown fence: take out the lines of backticks")
    return composed(text)


def composed(text: str) -> str:
    """The text with composed Hangul, and without the no-break spaces that come from copying a page."""
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise KitError(f"{path}: cannot be read: {error.strerror}") from None


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically: a reader finds the old file or the new one, never a part."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise KitError(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
