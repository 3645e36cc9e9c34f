"""Fuzz the reader for one suffix with atheris.

    python fuzz/fuzz_reader.py .md -max_total_time=60

Further arguments go to libFuzzer; the path of a crash file replays it. A refusal is fine. Any other
exception, a broken invariant or a slow input is a fault.
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    suffix, *arguments = sys.argv[1:]
    name = f"page{suffix}"
    with atheris.instrument_imports(include=["doclint_mt"]):
        from document_checks import check_document
        from markup_pieces import PIECES

        from doclint_mt import readers
        from doclint_mt.errors import UnreadableError

        def read(data: bytes) -> None:
            try:
                if readers.is_binary_format(name):
                    check_document(readers.read_bytes(data, name))
                else:
                    check_document(readers.read(data.decode(errors="replace"), name))
            except UnreadableError:
                pass

        if not readers.is_page(name):
            sys.exit(f"choose one of {', '.join(readers.SUFFIXES)}")
        read(b"")  # imports the reader while imports are instrumented

    work = Path(tempfile.mkdtemp(prefix="doclint-mt-fuzz-"))
    seeds = work / "seeds"
    seeds.mkdir()
    cases = json.loads((TESTS / "cases" / "positions.json").read_text(encoding="utf-8"))
    for number, case in enumerate(cases):
        (seeds / str(number)).write_bytes(case["text"].encode())
    words = ("".join(f"\\x{byte:02x}" for byte in piece.encode()) for piece in PIECES)
    (work / "words").write_text("".join(f'"{word}"\n' for word in words))
    options = [f"-dict={work / 'words'}", f"-artifact_prefix={work}/", "-max_len=400", "-timeout=5"]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(seeds))
    atheris.Setup([sys.argv[0], *options, *arguments], read)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
