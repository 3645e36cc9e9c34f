"""Where the checked repository is, and how its paths are shown."""

import os
from pathlib import Path

from doclint_mt.errors import UnreadableError


def absolute(path: Path) -> Path:
    """`path` from the top and without `..`, with its symlinks left as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def real(path: Path) -> Path:
    """Where `path` leads. Unlike `Path.resolve`, it never raises on a loop of symlinks."""
    return Path(os.path.realpath(path))


def enclosing_repository(start: Path) -> Path | None:
    """The top of the git work tree that holds `start`."""
    start = absolute(start)
    return next((f for f in (start, *start.parents) if os.path.lexists(f / ".git")), None)


def repository_root(start: Path) -> Path:
    """The top of the work tree that holds `start`; outside any, `start` or the file's folder."""
    start = absolute(start)
    return enclosing_repository(start) or (start.parent if start.is_file() else start)


def confine(path: Path, root: Path) -> Path:
    """Return `path`, taken from `root`, unless it or a symlink in it leads outside `root`."""
    full = root / path
    if "\0" in str(full):
        raise UnreadableError(f"{str(path)!r} is not a path")
    if not real(full).is_relative_to(real(root)) or real(full) != real(absolute(full)):
        raise UnreadableError(f"{shown(path)} leads outside the repository ({root})")
    return absolute(full)


def shown(path: Path) -> str:
    """`path` as reports give it: with forward slashes, from the working directory if under it."""
    here, full = Path.cwd(), absolute(path)
    if full.is_relative_to(here):
        return full.relative_to(here).as_posix()
    return Path(os.path.normpath(path)).as_posix()
