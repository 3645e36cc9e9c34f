"""Writes FOLDER/languagetool-server.jar, which only names the jars in FOLDER/libs."""

import sys
from pathlib import Path
from zipfile import ZipFile

folder = Path(sys.argv[1])
# A manifest's lines are short; one that begins with a blank continues the last.
names = " ".join(f"libs/{jar.name}" for jar in sorted((folder / "libs").glob("*.jar")))
class_path = "\n ".join(names[start : start + 58] for start in range(0, len(names), 58))
with ZipFile(folder / "languagetool-server.jar", "w") as jar:
    jar.writestr("META-INF/MANIFEST.MF", f"Manifest-Version: 1.0\nClass-Path: {class_path}\n")
