"""Installs doclint-mt from the action's own checkout, apart from the job's Python packages."""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path


def main() -> int:
    checkout = Path(__file__).resolve().parents[1]
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
    known = project["optional-dependencies"]
    extras = os.environ["INPUT_EXTRAS"].replace(",", " ").lower().split()
    # pip would only warn, and the check would then fail for a reason that is harder to see.
    if not set(extras) <= known.keys():
        print(f"::error title=doclint-mt::The input 'extras' takes only {', '.join(known)}.")
        return 2
    folder = Path(tempfile.mkdtemp(prefix="doclint-mt-", dir=os.environ["RUNNER_TEMP"]))
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    wanted = f".[{','.join(extras)}]" if extras else "."
    pip = [python, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", wanted]
    with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as outputs:
        outputs.write(f"python={python}\n")
    return subprocess.run(pip, cwd=checkout, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
