"""Lets a page pass while it is no worse than in a baseline or at a git ref."""

from doclint_mt.gate.changes import Changes, changed_pages
from doclint_mt.gate.excusing import excuse_known

__all__ = ["Changes", "changed_pages", "excuse_known"]
