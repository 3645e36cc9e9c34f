"""Word translation tables into English, one for each source language."""

import re
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from doclint_mt.bundled import bundled_models
from doclint_mt.errors import DoclintError
from doclint_mt.source.words import Floats, Ints, Keys

VERSION = 1


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries pair a source word with an English one, and are grouped by source word."""

    source_keys: Keys  # in order
    target_keys: Keys  # in order
    starts: Ints  # the first entry of each source word, and the end of the last
    targets: Ints  # of each entry, as a place in `target_keys`
    forward: Floats  # of each entry: P(English word | source word)
    backward: Floats  # of each entry: P(source word | English word)


def bundled_lexicon(language: str | None) -> Lexicon | None:
    """The table for a language code such as `de` or `zh-CN`, if there is one."""
    code = re.split("[-_]", (language or "").lower())[0]
    return _bundled(code) if code.isalpha() and len(code) <= 3 else None


@cache
def _bundled(code: str) -> Lexicon | None:
    file = bundled_models() / "lexicons" / f"{code}.npz"
    return load_lexicon(file) if file.is_file() else None


def load_lexicon(file: Path) -> Lexicon:
    try:
        with np.load(file, allow_pickle=False) as arrays:
            if (version := int(arrays["version"])) != VERSION:
                raise DoclintError(
                    f"{file}: this word table has version {version}, and this doclint-mt reads "
                    f"version {VERSION}. Install the doclint-mt that made it, or train it again."
                )
            stored = {field.name: arrays[field.name] for field in fields(Lexicon)}
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise DoclintError(
            f"{file}: this word table is damaged ({error}). Install doclint-mt again."
        ) from error
    for name, values in stored.items():
        if not name.endswith("_keys"):
            stored[name] = values.astype(np.float32 if values.dtype.kind == "f" else np.intp)
    return Lexicon(**stored)
