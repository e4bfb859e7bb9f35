"""Text files, in the encodings and line ends that editors use."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path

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


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with plain line ends, plain spaces and composed Hangul."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise KitError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > max_bytes:
        raise FileError(path, 1, f"the file is larger than the limit of {max_bytes >> 20} MiB")
    if data.startswith(b"{\\rtf"):
        raise FileError(path, 1, "the file is saved as rich text (RTF): save it as plain text")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = (
            "this line is not valid UTF-8 or UTF-16 (is it CP949 or Windows-1252?): save the file as UTF-8"
        )
        raise FileError(path, line, cause) from None
    if text.lstrip().startswith("```"):
        raise FileError(path, 1, "the file starts with a Markdown fence: take out the lines of backticks")
    # A no-break space comes with text that is copied from a page, and cannot be seen.
    plain = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    return unicodedata.normalize("NFC", plain)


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
