"""MDX: Markdown in which every pair of braces is an expression."""

from doclint_mt.document import Document
from doclint_mt.readers import markdown


def parse(text: str) -> Document:
    return markdown.parse(text, is_mdx=True)
