"""Cuts blocks into sentences."""

from collections.abc import Iterable

import sentencex

from doclint_mt.document import Block, Sentence
from doclint_mt.readers.limits import check_sentence_length


def split_sentences(blocks: Iterable[Block]) -> list[Sentence]:
    sentences = []
    for block in blocks:
        for found in sentencex.get_sentence_boundaries("en", block.text):
            start = found["start_index"]
            text = block.text[start : found["end_index"]].rstrip()
            if text:
                check_sentence_length(len(text))
                blanks = text.count(" ")
                whole = blanks >= 5 or (blanks > 2 and text[-1] in ".!?:") or "。" in text
                span = block.span(start, start + len(text))
                fragment = block.kind == "heading" or not whole
                sentences.append(Sentence(text, block, start, span, fragment))
    return sentences
