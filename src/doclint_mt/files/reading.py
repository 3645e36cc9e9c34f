"""Turns files into text, however they were saved."""

import os
import stat
from pathlib import Path
from typing import BinaryIO

from doclint_mt.errors import UnreadableError
from doclint_mt.files.paths import shown
from doclint_mt.readers.limits import MAX_FILE_BYTES

_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "koi8_r", "gb18030", "big5", "cp932", "euc_jp", "cp949"),
]


class FileError(UnreadableError):
    """Names the file. Reports, which have a column for the path, show only the reason."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name = name
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"


def read_text(path: Path) -> str:
    """The file's text without its BOM and with its line ends as saved."""
    return decode(read_bytes(path), shown(path))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    name = shown(path)
    try:
        # Opening a named pipe would wait for a writer, perhaps for ever.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder, not a file" if stat.S_ISDIR(mode) else "not a regular file"
            raise FileError(name, kind)
        with path.open("rb") as file:
            return read_stream(file, name, limit)
    except OSError as error:
        raise FileError(name, cause(error)) from error


def read_stream(stream: BinaryIO, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise FileError(name, f"larger than the limit of {limit / 1e6:g} MB")
    return data


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise FileError(name, "binary, or in an unknown encoding; save it as UTF-8")
    return text


def cause(error: OSError) -> str:
    """What went wrong, without the number and the file name that Python adds."""
    text = os.strerror(error.errno) if error.errno else str(error)
    return text[:1].lower() + text[1:]
