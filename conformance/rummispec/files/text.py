"""Text files, in the encodings and line ends that editors use."""

import codecs
import io
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from ..errors import FileError, KitError

MAX_BYTES = 2 << 20

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Everyday Korean in CP949. Its rarer syllables are left out, since Windows-1252 punctuation looks like them.
_KOREAN = re.compile(rb"(?:[\x00-\x7f]|[\xa1-\xc8][\xa1-\xfe])*+")
_NOT_TEXT = {
    b"{\\rtf": "the file is saved as rich text (RTF): save it as plain text",
    b"PK\3\4": "the file is a workbook or another zip archive: save it as plain text, such as CSV",
    b"\xd0\xcf\x11\xe0": "the file is a workbook or a document: save it as plain text, such as CSV",
}
#: What stands for bytes that cannot be decoded, until their line is known. No valid text holds it.
_UNDECODED = "\udfff"
codecs.register_error(__name__, lambda error: (_UNDECODED, cast(UnicodeDecodeError, error).end))


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with plain line ends, plain spaces and composed Hangul."""
    return _plain(_decoder(io.BytesIO(read_bytes(path, max_bytes)), path).read(), path, 1)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    with _opened(path) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise FileError(path, 1, f"the file is larger than the limit of {max_bytes >> 20} MiB")
    return data


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of `read_text`, each with its line end, from a file of any length in flat memory."""
    with _opened(path) as file:
        yield from decode_lines(file, path, encoding)


def decode_lines(file: io.BufferedIOBase, path: Path, encoding: str | None = None) -> Iterator[str]:
    """The same for an open file, which errors call `path`."""
    text = _decoder(file, path, encoding)
    for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), start=1):
        if len(line) > MAX_BYTES:
            raise FileError(path, number, f"the line is longer than the limit of {MAX_BYTES:,} characters")
        yield _plain(line, path, number, encoding)


def _decoder(file: io.BufferedIOBase, path: Path, encoding: str | None = None) -> io.TextIOWrapper:
    """The first `MAX_BYTES` show the encoding."""
    buffer = io.BufferedReader(cast(io.RawIOBase, file), MAX_BYTES)
    head = buffer.peek()
    for start, cause in _NOT_TEXT.items():
        if head.startswith(start):
            raise FileError(path, 1, cause)
    whole_lines = head if len(head) < MAX_BYTES else head[: head.rfind(b"\n") + 1]
    return io.TextIOWrapper(buffer, encoding or _encoding(whole_lines), errors=__name__)


def _plain(text: str, path: Path, line: int, encoding: str | None = None) -> str:
    """`text` starts at this line."""
    if (place := text.find(_UNDECODED)) >= 0:
        expected = encoding or "UTF-8 or UTF-16 (is it CP949 or Windows-1252?)"
        cause = f"this line is not valid {expected}: save the file as UTF-8"
        raise FileError(path, line + text.count("\n", 0, place), cause)
    if line == 1 and text.lstrip().startswith("```"):
        raise FileError(path, 1, "the file starts with a Markdown fence: take out the lines of backticks")
    # A no-break space comes with text that is copied from a page, and cannot be seen.
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise KitError(f"{path}: cannot be read: {error.strerror}") from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        if _KOREAN.fullmatch(data):
            return "cp949"
    return "utf-8"


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically: a reader finds the old file or the new one, never a part."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(text.encode())
        else:
            _replace(path.resolve(), text.encode())
    except OSError as error:
        raise KitError(f"{path}: cannot be written: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
