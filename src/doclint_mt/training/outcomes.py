"""What the product says of labelled pages, beside their labels."""

from typing import NamedTuple

from doclint_mt.results import PageResult
from doclint_mt.training.samples import Kind


class Outcome(NamedTuple):
    """A page as judged by a model that learned neither it nor its family."""

    kind: Kind
    family: str
    project: str
    engine: str | None
    source_language: str | None
    result: PageResult  # under the default threshold
    fails_strict: bool

    @property
    def is_machine(self) -> bool:
        return self.kind in ("llm", "classic")
