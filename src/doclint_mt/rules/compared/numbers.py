"""Reads numbers in the ways that languages write them, so that only values are compared."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_GROUPED = r"\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d))++(?:[.,]\d++)?"
_MYRIADS = r"\d{1,4}[万萬만]\d{1,4}(?![\d.,千천])"
_NUMBER = re.compile(rf"(?<!\d)(?:{_GROUPED}|{_MYRIADS}|\d++(?:[.,．]\d++)*+)")
_LONGEST = 40  # characters; more is data, not a number
_THOUSANDS = r"[1-9]\d{{0,2}}(?:{0}\d{{2,3}})*{0}\d{{3}}(?:{1}\d+)?"
_SCALE = re.compile(
    r"[ -]?(?:[十百千万萬亿億兆천만억割折成]|[kKwWM](?![A-Za-z])|(?i:"
    r"hundred|thousand|[mbt]r?illi|mio|mrd|tsd|tausend|mil\b|mille|тыс|тис|млн|млрд|милли|мільй))"
)
_CLOCK = re.compile(r"(?::\d\d){0,2} ?[ap]\.?m\b", re.IGNORECASE)
_DATE = re.compile(
    r"\d\d?\.\d\d?\.(?:19|20)?\d\d|(?:19|20)\d\d\.\d\d?(?:\.\d\d?)?|\d\d?\.(?:\d{4}|\d\d)"
)
_HOURS = 12


def _by_place(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {
        word: first + step * place
        for place, forms in enumerate(words.split())
        for word in forms.split("/")
    }


_ENGLISH = (
    _by_place(
        "zero/no/none/midnight one/once/single/first/a/an/each/every/per "
        "two/twice/second/both/double/half/pair three/third/triple four/fourth/quarter five/fifth "
        "six/sixth seven/seventh eight/eighth nine/ninth ten/tenth eleven/eleventh "
        "twelve/twelfth/dozen/noon thirteen fourteen fifteen sixteen/hex/hexadecimal seventeen "
        "eighteen nineteen",
        0,
    )
    | _by_place("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10)
    | _by_place(
        "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug "
        "september/sep/sept october/oct november/nov december/dec",
        1,
    )
    | {"thousand": 1000, "million": 10**6, "billion": 10**9, "binary": 2, "octal": 8, "decimal": 10}
)


class Number(NamedTuple):
    text: str
    start: int
    end: int
    values: frozenset[str]  # "1.500" is one and a half, or fifteen hundred
    parts: tuple[str, ...]  # if it may be a date or a list, such as 30.7.2019
    scaled: bool  # a word such as "million" follows

    @property
    def is_date(self) -> bool:
        return len(self.parts) == 3 and bool(_DATE.fullmatch(_plain(self.text)))

    @property
    def digits(self) -> str:
        return "".join(filter(str.isdecimal, _plain(self.text))).strip("0")


def numbers_in(text: str) -> Iterator[Number]:
    for match in _NUMBER.finditer(text):
        if len(match[0]) > _LONGEST:
            continue
        plain = re.sub(r"[万萬만](\d+)", lambda rest: rest[1].zfill(4), _plain(match[0]))
        values = set(_values(plain))
        if _CLOCK.match(text, match.end()) and plain.isdecimal():
            values |= {str(int(plain) + _HOURS), str(int(plain) % _HOURS)}
        parts = tuple(map(_trimmed, re.split(r"\D", plain)))
        scaled = bool(_SCALE.match(text, match.end()))
        yield Number(match[0], *match.span(), frozenset(values), parts, scaled)


def values_in_words(text: str) -> set[str]:
    """The numbers that an English text spells out, months among them."""
    values = set()
    running = 0
    for word in re.findall("[a-z]+", text.lower()):
        value = _ENGLISH.get(word)
        if value is None:
            running = running if word == "and" else 0
            continue
        if value >= 100:
            running = max(running, 1) * value
        else:
            running = running + value if running % 10 == 0 else value
        values |= {str(value), str(running)}
    return values


class Stock:
    """All the values that a text holds."""

    def __init__(self, text: str) -> None:
        numbers = list(numbers_in(text))
        self._values = values_in_words(text).union(*(number.values for number in numbers))
        self._digits = {number.digits for number in numbers}
        self._scaled = {number.digits for number in numbers if number.scaled}
        self._listed = {part for one in numbers if _may_be_several(one) for part in one.parts}

    def holds(self, number: Number) -> bool:
        if not number.values.isdisjoint(self._values):
            return True
        # The factor is not checked, and a scaled number is often rounded by a digit.
        others = self._digits if number.scaled else self._scaled
        if number.digits in others or (len(number.digits) > 2 and number.digits[:-1] in others):
            return True
        if len(number.parts) == 1:
            return number.parts[0] in self._listed
        return _may_be_several(number) and all(map(self._holds_part, number.parts))

    def _holds_part(self, part: str) -> bool:
        years = (part, part[2:] if len(part) == 4 else f"20{part:0>2}")
        return any(one in self._values or one in self._listed for one in years)


def _may_be_several(number: Number) -> bool:
    """A date, a time of day or a list, rather than a version or a decimal fraction."""
    text = _plain(number.text)
    return bool(_DATE.fullmatch(text) or re.search("[, ]", text))


def _plain(text: str) -> str:
    if text.isascii():
        return text
    folded = unicodedata.normalize("NFKC", text)
    return "".join(str(unicodedata.decimal(character, character)) for character in folded)


def _values(text: str) -> Iterator[str]:
    text = re.sub("[ '’]", "", text)
    if len(re.findall("[.,]", text)) <= 1:
        yield _trimmed(text.replace(",", "."))
    else:
        yield text
    for group, point in (".,", ",."):
        if re.fullmatch(_THOUSANDS.format(re.escape(group), re.escape(point)), text):
            yield _trimmed(text.replace(group, "").replace(point, "."))


def _trimmed(text: str) -> str:
    whole, _, fraction = text.partition(".")
    return f"{whole.lstrip('0') or 0}.{fraction.rstrip('0')}".rstrip(".")
