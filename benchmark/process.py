"""Measures a command as a whole process. The memory figure needs Linux."""

import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_SECONDS_BETWEEN_SAMPLES = 0.05


def seconds(command: Sequence[str], folder: Path) -> float:
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        code = subprocess.call(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        elapsed = time.perf_counter() - start
        errors.seek(0)
        _require_success(command, code, errors.read())
    return elapsed


def peak_megabytes(command: Sequence[str], folder: Path) -> float:
    """The most that the process and its workers held together, shared pages counted once."""
    peak = 0
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None:
            peak = max(peak, _kilobytes(process.pid))
            time.sleep(_SECONDS_BETWEEN_SAMPLES)
        errors.seek(0)
        _require_success(command, process.returncode, errors.read())
    if not peak:
        raise SystemExit("Memory is read from /proc, which this system does not have.")
    return peak * 1024 / 1e6


def _kilobytes(pid: int) -> int:
    total = 0
    with suppress(OSError):  # it may have ended
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines():
            if line.startswith("Pss:"):
                total += int(line.split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        total += sum(_kilobytes(int(child)) for child in children)
    return total


def _require_success(command: Sequence[str], code: int, errors: bytes) -> None:
    """Findings give 1. A run that gave up early must not pass for a fast one."""
    if code not in (0, 1):
        raise SystemExit(f"{' '.join(command)} exited with {code}:\n{errors.decode()[:2000]}")
