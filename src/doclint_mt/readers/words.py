"""Keeps the readers' tables of names short."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
