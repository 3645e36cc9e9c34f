"""Runs the rules on samples, since thresholds hold only with the rules that they were set with."""

from collections.abc import Sequence
from dataclasses import replace

from doclint_mt.options import Options
from doclint_mt.page import Mode, Page
from doclint_mt.pipeline.mistakes import mistakes_of
from doclint_mt.training.samples import Sample

_PAGES_A_CALL = 100


def page_in_mode(page: Page, mode: Mode) -> Page:
    """Text and round-trip judges are used where there is no source, so its rules stay out."""
    if mode in ("source", "reference"):
        return page
    return replace(page, source=None, alignment=None)


def add_mistakes(samples: Sequence[Sample], options: Options) -> None:
    """For every mode that a sample has evidence for, under the grammar checker of `options`."""
    text: Mode = "text"
    work = [
        (sample, mode, page_in_mode(sample.page, mode))
        for sample in samples
        if sample.page
        for mode in (text, *sample.evidence)
    ]
    for start in range(0, len(work), _PAGES_A_CALL):
        batch = work[start : start + _PAGES_A_CALL]
        found = mistakes_of([page for _, _, page in batch], options)
        for (sample, mode, _), mistakes in zip(batch, found, strict=True):
            sample.mistakes[mode, options.grammar] = mistakes
