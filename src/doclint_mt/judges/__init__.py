"""Two judges, a tree model and a small network, vote on each sentence. They need NumPy alone."""

from doclint_mt.judges.calibration import Judgement
from doclint_mt.judges.model import Model
from doclint_mt.judges.storage import load_model

__all__ = ["Judgement", "Model", "load_model"]
