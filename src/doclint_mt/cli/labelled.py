"""What `train` and `evaluate` share."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Option

from doclint_mt.cli import console
from doclint_mt.errors import MissingExtraError
from doclint_mt.results import Skipped

Human = Annotated[
    list[Path],
    Option("--human", metavar="DIR", help="Pages that people wrote or translated. Repeatable."),
]
Machine = Annotated[
    list[Path] | None,
    Option("--machine", metavar="DIR", help="Raw machine translations. Repeatable, by engine."),
]
Seed = Annotated[int, Option("--seed", metavar="N", min=0, max=2**32 - 1, help="Fixes all draws.")]

_TRAIN_EXTRA = ("joblib", "matplotlib", "scipy", "sklearn", "textblob", "threadpoolctl")


def require_train_extra(command: str) -> None:
    if not all(map(find_spec, _TRAIN_EXTRA)):
        raise MissingExtraError.needed_for(f"`doclint-mt {command}`", "train")


def say_skipped(skipped: Sequence[Skipped]) -> None:
    from doclint_mt.reporters.wording import by_remark

    for path, reason in by_remark(skipped):
        console.remark(f"skipped: {path}: {reason}")
