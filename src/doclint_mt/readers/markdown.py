"""Markdown: CommonMark and GFM through pyromark, with the other dialects masked beforehand."""

import re
from collections.abc import Callable
from textwrap import dedent
from typing import Any

import pyromark

from doclint_mt.document import BlockKind, CodeBlock, Comment, Document, Image, InlineKind, Span
from doclint_mt.readers import elements, limits
from doclint_mt.readers.builder import BlockBuilder
from doclint_mt.readers.front_matter import declared_language, find_front_matter
from doclint_mt.readers.markdown_dialects import mask_dialects
from doclint_mt.readers.markdown_mask import FILLER, Island
from doclint_mt.readers.prose import add_markdown

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
_DELIMITER_LENGTHS = {"Emphasis": 1, "Strong": 2, "Strikethrough": 2}
_ALERT = re.compile(r"[> \t]*+\[![A-Za-z]")
_BETWEEN_TAGS = re.compile(r"(?:<[^<>]*+>)*+([^<]*+)")
_TRAILING_BLANKS = re.compile(r"(?<![ \t\r])[ \t\r]++$", re.MULTILINE)


def parse(text: str, *, is_mdx: bool = False) -> Document:
    limits.check_page_length(text)
    document = Document(text, "markdown", [])
    # Lines end in LF from here on, and every character keeps its offset.
    plain = text.replace("\r\n", " \n").replace("\r", "\n") if "\r" in text else text
    if front_matter := find_front_matter(plain):
        document.front_matter = front_matter
        document.language = declared_language(plain[front_matter.start : front_matter.end])
    mask = mask_dialects(plain, front_matter, is_mdx=is_mdx)
    _Reader(document, mask.result(), mask.islands).read()
    return document


def _offset_converter(text: str) -> Callable[[int], int]:
    """From the parser's UTF-8 offsets to ours. A call costs the distance from the last one."""
    data = text.encode()
    last_byte = last_offset = 0

    def convert(byte: int) -> int:
        nonlocal last_byte, last_offset
        if byte > last_byte:
            last_offset += len(data[last_byte:byte].decode())
        elif byte < last_byte:
            last_offset -= len(data[byte:last_byte].decode())
        last_byte = byte
        return last_offset

    return convert


class _Reader:
    """Walks the parser's events, and the islands between them, in file order."""

    def __init__(self, document: Document, masked: str, islands: list[Island]) -> None:
        self._document = document
        self._masked = masked
        self._offset = int if masked.isascii() else _offset_converter(masked)
        self._builder = BlockBuilder()
        self._islands = [Island(len(masked) + 1, len(masked) + 1, "nothing"), *reversed(islands)]
        self._island_end = 0
        self._containers: list[str] = []
        self._kind: BlockKind = "paragraph"
        self._level = 0
        self._quotes = self._html_quotes = 0
        self._marks: list[tuple[InlineKind, int, str]] = []
        self._html_marks: list[tuple[InlineKind, int, str]] = []
        self._events: Any = iter(_PARSER.events_with_range(masked, merge_text=True))

    def read(self) -> None:
        offset, islands, builder = self._offset, self._islands, self._builder
        for event, where in self._events:
            if type(event) is str:
                if event != "Rule":
                    self._line_end(offset(where["start"]), offset(where["end"]))
            elif "Text" in event:
                self._text(offset(where["start"]), offset(where["end"]))
            elif "Start" in event:
                self._start(event["Start"], where)
            elif "End" in event:
                self._end(event["End"], where)
            elif "Code" in event:
                start, end = offset(where["start"]), offset(where["end"])
                if islands[-1].start < start:
                    self._pass_islands(start)
                code = event["Code"]
                if islands[-1].start < end and self._drop_islands(end):
                    code = self._document.text[start:end].strip("`")
                builder.token("code", " ".join(code.split()), start, end)
            elif "Html" in event:  # only where a stray fence has misled the mask
                start, end = offset(where["start"]), offset(where["end"])
                for match in _BETWEEN_TAGS.finditer(self._masked, start, end):
                    self._text(*match.span(1))
        self._pass_islands(len(self._masked))
        self._finish_block()

    def _text(self, start: int, end: int) -> None:
        masked, islands = self._masked, self._islands
        if start and masked[start - 1] == "\\":
            start -= 1  # the parser leaves out the backslash of a leading escape
        while islands[-1].start < end:
            start = max(start, self._island_end)
            if start < islands[-1].start:
                add_markdown(self._builder, masked[start : islands[-1].start], start)
            self._island(islands.pop())
        if start < self._island_end:
            start = self._island_end
        if start < end:
            add_markdown(self._builder, masked[start:end], start)

    def _line_end(self, start: int, end: int) -> None:
        if self._document.text.startswith("  ", start):
            self._builder.line_break(start, end)
        else:
            self._builder.blank(start, end)

    def _start(self, tag: Any, where: Any) -> None:
        detail = None
        if type(tag) is not str:
            ((tag, detail),) = tag.items()
        start = self._offset(where["start"])
        if self._islands[-1].start < start:
            self._pass_islands(start)
        if tag in _DELIMITER_LENGTHS:
            delimiter = self._masked[start : start + _DELIMITER_LENGTHS[tag]]
            self._marks.append(("emphasis", self._builder.length, delimiter))
            limits.check_nesting(len(self._marks))
        elif tag == "Link" or tag == "Image":
            self._link(tag, detail, start, where)
        else:
            if self._builder.length:
                self._finish_block()
            if tag == "CodeBlock":
                self._code_block(detail, start, self._offset(where["end"]))
            else:
                self._open_block(tag, detail, start)

    def _open_block(self, tag: str, detail: Any, start: int) -> None:
        containers = self._containers
        if tag == "Heading":
            self._kind, self._level = "heading", int(detail["level"][1])
        elif tag == "TableCell":
            self._kind = "cell"
        elif (
            tag == "Item" and self._islands[-1].start == start and self._islands[-1].kind == "title"
        ):
            tag = "Callout"
        elif tag == "Item":
            self._kind = "item"
        elif tag == "BlockQuote" and _ALERT.match(self._document.text, start):
            tag = "Callout"
        elif tag == "BlockQuote":
            self._quotes += 1
        elif tag == "Paragraph":
            self._kind = "item" if containers and containers[-1] == "Item" else "paragraph"
        containers.append(tag)
        if len(containers) > limits.MAX_NESTING:
            limits.check_nesting(len(containers))

    def _end(self, tag: Any, where: Any) -> None:
        if tag == "Link" or (type(tag) is str and tag in _DELIMITER_LENGTHS):
            self._builder.mark(*self._marks.pop())
            if tag == "Link":
                self._drop_islands(self._offset(where["end"]))  # those in the target
            return
        containers = self._containers
        closed = containers.pop()
        if closed == "Heading":  # islands there may show no text
            self._pass_islands(self._offset(where["end"]))
        if self._builder.length:
            self._finish_block()
        else:
            self._builder.clear()  # of images that stood alone
        self._quotes -= closed == "BlockQuote"
        self._kind = "item" if containers and containers[-1] == "Item" else "paragraph"

    def _link(self, tag: str, detail: Any, start: int, where: Any) -> None:
        target = detail["dest_url"]
        if FILLER * 2 in target:
            target = self._unmasked(target, start, where)
        if tag == "Link" and detail["link_type"] not in ("Autolink", "Email"):
            self._marks.append(("link", self._builder.length, target))
            return
        end = self._offset(where["end"])
        depth = 1
        while depth:  # past the description of an image, or the text of an autolink
            event = next(self._events)[0]
            if type(event) is not str:
                depth += ("Start" in event) - ("End" in event)
        self._drop_islands(end)
        if tag == "Image":
            self._image(target, start, end)
        else:
            self._builder.token("url", target, start, end)

    def _unmasked(self, target: str, start: int, where: Any) -> str:
        """The target of a link as the file has it, template tags and all."""
        found = self._masked.rfind(target, start, start + where["end"] - where["start"])
        return target if found < 0 else self._document.text[found : found + len(target)]

    def _image(self, target: str, start: int, end: int) -> None:
        self._builder.mark("image", self._builder.length, target)
        self._document.images.append(Image(Span(start, end), target))

    def _code_block(self, detail: Any, start: int, end: int) -> None:
        text = self._document.text
        is_masked = self._drop_islands(end)
        parts = []
        for event, where in self._events:
            if "End" in event:
                break
            if is_masked:
                parts.append(text[self._offset(where["start"]) : self._offset(where["end"])])
            else:
                parts.append(event["Text"])
        words = [] if type(detail) is str else detail["Fenced"].split(maxsplit=1)
        while end > start and text[end - 1] in " \t\r\n":
            end -= 1
        self._add_code(Span(start, end), words[0] if words else "", "".join(parts))

    def _add_code(self, span: Span, language: str, code: str) -> None:
        if " \n" in code or "\r" in code or "\t\n" in code or code[-1:] == " ":
            code = _TRAILING_BLANKS.sub("", code)
        if code[:1] in " \t":
            code = dedent(code)
        self._document.code_blocks.append(CodeBlock(span, language, code))

    def _pass_islands(self, position: int) -> None:
        while self._islands[-1].start < position:
            self._island(self._islands.pop())

    def _drop_islands(self, position: int) -> bool:
        """Forget the islands before `position`, and tell whether there were any."""
        count = len(self._islands)
        while self._islands[-1].start < position:
            self._islands.pop()
        return len(self._islands) < count

    def _island(self, island: Island) -> None:
        start, end, kind, value, language = island
        if start < self._island_end:
            return
        self._island_end = end
        builder = self._builder
        if kind == "code" or kind == "variable" or kind == "math":
            builder.token(kind, value, start, end)
        elif kind == "boundary":
            self._boundary(value)
        elif kind == "title":
            self._finish_block()
            self._kind = "caption"
        elif kind == "line-break":
            builder.line_break(start, end)
        elif kind == "blank":
            builder.blank(start, end)
        elif kind == "link" or kind == "emphasis":
            self._html_marks.append((kind, builder.length, value))
        elif kind == "end" and self._html_marks:
            mark = self._html_marks.pop()
            if mark[2]:  # an <a> without a target is an anchor
                builder.mark(*mark)
        elif kind == "image":
            self._image(value, start, end)
        elif kind == "comment":
            self._document.comments.append(Comment(Span(start, end), value))
        elif kind == "code-block":
            self._finish_block()
            self._add_code(Span(start, end), language, value.lstrip(" ").removeprefix("\n"))

    def _boundary(self, element: str) -> None:
        self._finish_block()
        if element.endswith("blockquote"):
            self._html_quotes = max(0, self._html_quotes + (-1 if element[0] == "/" else 1))
        kind = elements.BLOCKS.get(element, "paragraph")
        if kind != "paragraph":
            self._kind, self._level = kind, elements.HEADING_LEVELS.get(element, 1)
        elif "TableCell" not in self._containers[-1:] and element != "p":
            self._kind = kind

    def _finish_block(self) -> None:
        kind, blocks = self._kind, self._document.blocks
        block = self._builder.finish(
            kind,
            quoted=self._quotes + self._html_quotes > 0,
            level=self._level if kind == "heading" else 0,
        )
        if block:
            blocks.append(block)
            if len(blocks) > limits.MAX_SENTENCES:
                limits.check_sentence_count(len(blocks))
        if self._marks:  # a tag has ended the block inside emphasis or a link
            self._marks = [(mark, 0, value) for mark, _, value in self._marks]
        self._html_marks.clear()
