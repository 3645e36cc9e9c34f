"""Reads a glossary from a CSV or TSV file as a spreadsheet saves it."""

import csv

from doclint_mt.page import Term


def load_glossary(text: str, name: str) -> tuple[Term, ...]:
    return tuple(Term(row[0], tuple(row[1:2])) for row in csv.reader(text.splitlines()[1:]) if row)
