"""Trains each mode's two judges on attributes from experts that never saw the page's family."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from doclint_mt.judges.arrays import Floats
from doclint_mt.judges.attributes import COMPARISON_ATTRIBUTES, TEXT_ATTRIBUTES, Comparer
from doclint_mt.judges.model import Panel
from doclint_mt.page import Mode
from doclint_mt.training import learners
from doclint_mt.training.experts import INNER_FOLDS, FittedExperts
from doclint_mt.training.folds import assign_folds
from doclint_mt.training.matrices import Matrices
from doclint_mt.training.samples import Sample, TrainingSet, balanced_weights
from doclint_mt.training.splices import PASSAGE_LENGTHS, splice

_ROWS = 40_000
_SPLICE_SHARE = 0.12  # of the rows; they teach the judges to look at the neighbours
_PLAIN_SHARE = 0.3  # of the rows in other modes; they teach the text attributes on more families
_STRETCH = 8  # sentences that the comparer learns from as one row, which evens out their noise
_COMPARER_STRENGTH = 0.02


class _Rows(NamedTuple):
    attributes: Floats
    labels: np.ndarray
    weights: Floats  # they sum to 1


class PanelTrainer:
    def __init__(self, data: TrainingSet, matrices: Matrices, experts: FittedExperts, seed: int):
        self._data, self._matrices, self._experts, self._seed = data, matrices, experts, seed
        self._attributes: dict[Sample, Floats] = {}
        pages = [sample for sample in data.pages if sample.texts]
        self._plain = _page_rows(pages, [self._text(sample) for sample in pages])

    def text_panel(self) -> Panel:
        parts = [(self._plain, 1 - _SPLICE_SHARE)]
        if spliced := self._spliced_rows():
            parts.append((spliced, _SPLICE_SHARE))
        return self._panel(parts, [*TEXT_ATTRIBUTES.values()], None)

    def comparing_panel(self, mode: Mode, names: Sequence[str]) -> Panel | None:
        """None unless pages of both labels have this mode's evidence."""
        candidates = (*self._data.pages, *self._data.extras)
        samples = [sample for sample in candidates if mode in sample.evidence]
        if len({sample.is_machine for sample in samples}) < 2:
            return None
        folds = assign_folds(((s.family, s.kind) for s in samples), INNER_FOLDS, self._seed)
        comparer = fit_comparer(samples, mode, names)
        blind = {}
        for fold in set(folds.values()):
            rest = [sample for sample in samples if folds[sample.family] != fold]
            has_both = len({sample.is_machine for sample in rest}) == 2
            blind[fold] = fit_comparer(rest, mode, names) if has_both else comparer
        compared = [
            np.hstack((self._text(s), blind[folds[s.family]].attributes(s.evidence[mode])))
            for s in samples
        ]
        nothing = np.zeros((len(self._plain.labels), len(COMPARISON_ATTRIBUTES) + len(names)))
        plain = self._plain._replace(attributes=np.hstack((self._plain.attributes, nothing)))
        directions = [*TEXT_ATTRIBUTES.values(), *COMPARISON_ATTRIBUTES.values(), *[0] * len(names)]
        parts = [(_page_rows(samples, compared), 1 - _PLAIN_SHARE), (plain, _PLAIN_SHARE)]
        return self._panel(parts, directions, comparer)

    def _text(self, sample: Sample) -> Floats:
        if sample not in self._attributes:
            experts = self._experts.unseen_by(sample.family)
            self._attributes[sample] = self._matrices.attributes(sample, experts)
        return self._attributes[sample]

    def _spliced_rows(self) -> _Rows | None:
        random = Random(self._seed)
        made = [splice(p, n, random) for p in self._data.twins for n in PASSAGE_LENGTHS * 2]
        attributes, labels, weights = [], [], []
        for sample, passage in filter(None, made):
            inside = np.isin(np.arange(len(sample.texts)), passage)
            attributes.append(self._text(sample))
            labels.append(inside)
            weights.append(np.where(inside, 1 / inside.sum(), 1 / (~inside).sum()))
        if not attributes:
            return None
        weight = np.concatenate(weights)
        return _Rows(np.vstack(attributes), np.concatenate(labels), weight / weight.sum())

    def _panel(
        self, parts: list[tuple[_Rows, float]], directions: list[int], comparer: Comparer | None
    ) -> Panel:
        # Drawing rows by weight serves both learners, and bounds the time.
        generator = np.random.default_rng(self._seed)
        drawn = [
            (rows, generator.choice(len(rows.labels), int(share * _ROWS), p=rows.weights))
            for rows, share in parts
        ]
        attributes = np.vstack([rows.attributes[chosen] for rows, chosen in drawn])
        labels = np.concatenate([rows.labels[chosen] for rows, chosen in drawn])
        own, chosen = drawn[0]
        return Panel(
            learners.export_trees(learners.train_trees(attributes, labels, directions, self._seed)),
            learners.export_network(learners.train_network(attributes, labels, self._seed)),
            np.median(own.attributes[chosen[~own.labels[chosen]]], axis=0),
            comparer,
        )


def _page_rows(samples: Sequence[Sample], attributes: Sequence[Floats]) -> _Rows:
    sizes = np.array([len(sample.texts) for sample in samples])
    weights = np.repeat(balanced_weights(samples) / sizes, sizes)
    labels = np.repeat([sample.is_machine for sample in samples], sizes)
    return _Rows(np.vstack(attributes), labels, weights / weights.sum())


def fit_comparer(samples: Sequence[Sample], mode: Mode, names: Sequence[str]) -> Comparer:
    tables = [sample.evidence[mode] for sample in samples]
    everything = np.ma.masked_invalid(np.vstack(tables))
    mean, scale = everything.mean(axis=0).filled(0), everything.std(axis=0).filled(1)
    comparer = Comparer(tuple(names), mean, np.maximum(scale, 1e-3), np.zeros(len(names)), 0.0)
    rows, labels, weights = [], [], []
    for sample, table, weight in zip(samples, tables, balanced_weights(samples), strict=True):
        standard = comparer.standardise(table[~np.isnan(table).all(axis=1)])
        stretches = np.array_split(standard, max(len(standard) // _STRETCH, 1))
        rows += [stretch.mean(axis=0) for stretch in stretches]
        labels += [sample.is_machine] * len(stretches)
        weights += [weight / len(stretches)] * len(stretches)
    regression = LogisticRegression(C=_COMPARER_STRENGTH * 1000 / len(samples), max_iter=300)
    regression.fit(rows, labels, sample_weight=np.array(weights))
    comparer.weights, comparer.bias = regression.coef_[0], float(regression.intercept_[0])
    return comparer
