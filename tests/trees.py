"""Small repositories for tests of whole runs."""

import os
from pathlib import Path

import pytest

ENGLISH = """# Café setup

Install the package before you start. It’s a small download, and it doesn’t need a restart.

Open the settings and choose a name for the café. You can change the “name” later if you like.
"""
GERMAN = """# Einrichtung des Cafés

Installieren Sie das Paket, bevor Sie beginnen. Es ist ein kleiner Download, und es braucht keinen
Neustart.

Öffnen Sie die Einstellungen und wählen Sie einen Namen für das Café. Sie können den Namen später
ändern, wenn Sie möchten.
"""
# One sentence with a doubled word, at line 3, column 10.
DAMAGED = "# Saving\n\nYou save the the file when you are done. Then you can close the window.\n"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


def write(files, under=None):
    """Save each text, or bytes, under its path in the working directory."""
    for name, content in files.items():
        path = (under or Path()) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """An empty repository as the working directory. Its parent is outside it."""
    root = tmp_path.resolve() / "repository"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    for variable in ("NO_COLOR", "FORCE_COLOR", "DOCLINT_MT_DEBUG"):
        monkeypatch.delenv(variable, raising=False)
    return root
