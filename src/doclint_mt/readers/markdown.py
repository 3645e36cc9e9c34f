"""Markdown."""

import re
from itertools import accumulate

import pyromark

from doclint_mt.document import CodeBlock, Document, Span
from doclint_mt.readers.builder import BlockBuilder

_KINDS = {"Paragraph": "paragraph", "Heading": "heading", "Item": "item", "TableCell": "cell"}


def parse(text: str) -> Document:
    document = Document(text, "markdown", [])
    masked = text
    if front := re.match(r"(---|\+\+\+)\s*\n.*?\n\1", text, re.S):
        document.front_matter = Span(0, front.end())
        masked = "\n" * front.end() + text[front.end() :]
    offsets = range(len(text) + 1)
    if not text.isascii():
        sizes = list(accumulate((len(c.encode()) for c in masked), initial=0))
        offsets = {size: n for n, size in enumerate(sizes)}
    builder, kind, code, opened = BlockBuilder(), "paragraph", None, []
    for event, where in pyromark.events_with_range(masked, options=pyromark.Options(2 | 4 | 8 | 16)):
        start, end = offsets[where["start"]], offsets[where["end"]]
        name, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if name in ("Start", "End"):
            tag, detail = (value, None) if isinstance(value, str) else next(iter(value.items()))
            if tag in ("Link", "Image", "Emphasis", "Strong", "Strikethrough"):
                if name == "Start":
                    opened.append((builder.length, detail["dest_url"] if detail else text[start]))
                else:
                    builder.mark(tag.lower() if tag in ("Link", "Image") else "emphasis", *opened.pop())
                continue
            if block := builder.finish(kind):
                document.blocks.append(block)
            kind = _KINDS.get(tag, "paragraph")
            if tag == "CodeBlock":
                if name == "End":
                    document.code_blocks.append(CodeBlock(Span(start, end), "", "".join(code)))
                code = [] if name == "Start" else None
        elif name == "Text":
            if code is not None:
                code.append(value)
            elif len(value) == end - start:
                builder.text(value, start)
            else:
                builder.replacement(value, start, end)
        elif name == "Code":
            builder.token("code", value, start, end)
        elif name in ("SoftBreak", "HardBreak"):
            builder.replacement(" ", start, end)
    return document
