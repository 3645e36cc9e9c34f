"""Collects the prose of one block while keeping each character's place in the file."""

import re
import unicodedata

from doclint_mt.document import CODE, MATH, URL, VARIABLE, Block, BlockKind, Inline, InlineKind

_TOKEN_OF = {"code": CODE, "url": URL, "variable": VARIABLE, "math": MATH}
_INVISIBLE = "\u00ad\u200b\u2060\ufeff\ufdd0-\ufdd3"
# Whatever cannot be copied as it stands: white space other than one blank, and invisible marks.
_IRREGULAR = re.compile(rf"(?P<space>\s{{2,}}|[^\S ])|[{_INVISIBLE}]+")
_COMBINED = re.compile(
    r"[^\u0300-\u036f\u3099\u309a]?[\u0300-\u036f\u3099\u309a]+|[\u1100-\u11ff]+"
)


class BlockBuilder:
    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._parts: list[str] = []
        self._indexes: list[int] = []
        self._spans: list[tuple[int, int]] = []
        self._inlines: list[Inline] = []
        self.length = 0

    def text(self, text: str, start: int) -> None:
        """Add prose that stands in the file at `start`, character for character."""
        done = 0
        for match in _IRREGULAR.finditer(text):
            self._composed(text[done : match.start()], start + done)
            if match["space"]:
                self._piece(" ", start + match.start(), start + match.end())
            done = match.end()
        self._composed(text[done:], start + done)

    def replacement(self, text: str, start: int, end: int) -> None:
        """Add prose that the file spells otherwise: an entity, an escape, a line break."""
        folded = _IRREGULAR.sub(lambda match: " " if match["space"] else "", text)
        self._piece(unicodedata.normalize("NFC", folded), start, end)

    def token(self, kind: InlineKind, value: str, start: int, end: int) -> None:
        """Add a neutral token for code, a URL, a variable or maths."""
        self._inlines.append(Inline(kind, self.length, self.length + 1, value))
        self._piece(_TOKEN_OF[kind], start, end)

    def mark(self, kind: InlineKind, since: int, value: str = "") -> None:
        """Note a link, image or emphasis over what was added since `length` was `since`."""
        self._inlines.append(Inline(kind, since, self.length, value))

    def finish(
        self, kind: BlockKind, *, quoted: bool = False, level: int = 0, unit: int | None = None
    ) -> Block | None:
        """Return the block, unless it is empty, and start the next one."""
        text = "".join(self._parts)
        block = None
        if text:
            if text[-1] == " ":
                text = text[:-1]
                self._drop_last_blank()
            inlines = sorted(self._inlines, key=lambda inline: inline.start)
            block = Block(kind, text, self._indexes, self._spans, inlines, quoted, level, unit)
        self._reset()
        return block

    def _drop_last_blank(self) -> None:
        start, end = self._spans[-1]
        if self._parts[-1] == " ":
            del self._indexes[-1], self._spans[-1]
        elif end - start == len(self._parts[-1]):
            self._spans[-1] = (start, end - 1)

    def _composed(self, text: str, start: int) -> None:
        done = 0
        if not text.isascii() and not unicodedata.is_normalized("NFC", text):
            for match in _COMBINED.finditer(text):
                self._piece(text[done : match.start()], start + done, start + match.start())
                self.replacement(match[0], start + match.start(), start + match.end())
                done = match.end()
        self._piece(text[done:], start + done, start + len(text))

    def _piece(self, text: str, start: int, end: int) -> None:
        if text[:1] == " " and (not self._parts or self._parts[-1][-1] == " "):
            start += end - start == len(text)
            text = text[1:]
        if text:
            self._parts.append(text)
            self._indexes.append(self.length)
            self._spans.append((start, end))
            self.length += len(text)
