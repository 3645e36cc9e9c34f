"""What a reporter is told besides the report."""

import os
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(slots=True)
class Settings:
    root: Path  # of the repository
    colour: bool = False
    quiet: bool = False
    _paths: dict[str, Path] = field(default_factory=dict, init=False)

    def from_root(self, path: str) -> Path:
        """`path` as GitHub knows it: from the repository's root, or absolute when outside it."""
        if path not in self._paths:
            # GitHub shows no result on a symlink. Unlike Path.resolve, realpath survives a loop.
            real, root = Path(os.path.realpath(path)), Path(os.path.realpath(self.root))
            self._paths[path] = real.relative_to(root) if real.is_relative_to(root) else real
        return self._paths[path]
