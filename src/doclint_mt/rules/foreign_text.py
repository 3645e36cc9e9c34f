"""Finds the text in a sentence that is not English and is not meant to be foreign."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doclint_mt.document import Sentence
from doclint_mt.language import ENGLISH_WORDS, identify, is_named
from doclint_mt.rules import foreign_words
from doclint_mt.rules.prose import is_cited, is_quoted

# Greek and Cyrillic to Myanmar and Georgian, Ethiopic, Khmer, kana, Han and Hangul.
_LETTER = (
    "\u0386-\u03ff\u0400-\u052f\u0531-\u0587\u05d0-\u05ea\u0620-\u065f\u066e-\u06d3\u0900-\u0963"
    "\u0971-\u0e3a\u0e40-\u11ff\u1200-\u135a\u1780-\u17d3\u3041-\u30fa\u30fc\u3400-\u9fff"
    "\uac00-\ud7a3"
)
SCRIPT_RUN = f"[{_LETTER}]+(?:[ ,，、・\u200c-]{{1,2}}[{_LETTER}]+)*"
_FIRST_CJK = "\u3000"
_LATIN_WORD = r"(?<![\w@#/.\\$%&=-])[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@/=]|\.\w)"
_ACCENT = "[ß-öø-ɏḀ-ỿ]"

# What follows these is named or shown, not said.
_MENTION = (
    r"(?i)(?:\b(?:by|authors?|maintainers?|reviewers?|contributors?|translators?|thanks?(?: to)?"
    r"|mr|ms|mrs|dr|prof|named?|called|titled|known as|labell?ed|words?|characters?|letters?|terms?"
    r"|kanji|strings?|phrases?|glyphs?|e\.g|such as|for example|copyright|means?)\b[.:：,]? ?"
    r"|[@#/©]|\w[_.=])$"
)
_MENTION_AFTER = r"(?i) ?[(（] ?[\"“]?[a-z]| (?:means|meaning|which means|stands for)\b|[_.][a-z]|/"
_ABOUT_LANGUAGE = (
    r"\b(?:Chinese|Japanese|Korean|Russian|Ukrainian|Greek|Hebrew|Arabic|Hindi|Thai|Cyrillic|German"
    r"|French|Spanish|Italian|Portuguese|Dutch|Polish|Czech|Swedish|Turkish|Unicode|[Kk]anji"
    r"|[Hh]iragana|[Kk]atakana|[Pp]inyin)\b"
)
_CONTEXT = 24  # characters before a stretch in which a cue is sought
_LONGEST_GLOSS = 30  # bytes: ten Chinese characters, or two or three Russian words
_SURE_OF_SENTENCE = 0.6
_SURE_OF_CLAUSE = 0.8
_SURE_OF_WORD = 0.9
_SHORT_ENGLISH = frozenset({"a", "an", "as", "at", "by", "for", "in", "is", "of", "on", "to"})
_ANY_ENGLISH = ENGLISH_WORDS | _SHORT_ENGLISH


class Foreign(NamedTuple):
    start: int
    end: int
    language: str | None = None


def in_other_script(sentence: Sentence) -> Foreign | None:
    """From the first to the last stretch in another script that is there by mistake."""
    text = sentence.text
    if max(text) < "\u0386" or not (runs := list(re.finditer(SCRIPT_RUN, text))):
        return None
    intent = _Intent(sentence)
    faults = [
        run
        for run in runs
        if not _is_symbol_or_name(run, intent.in_english) and not intent.excuses(*run.span())
    ]
    return Foreign(faults[0].start(), faults[-1].end()) if faults else None


def _is_symbol_or_name(run: re.Match[str], in_english: bool) -> bool:
    letters = run[0]
    if letters[0] >= _FIRST_CJK:
        return len(letters) == 1 and "\u30a0" <= letters <= "\u30ff"  # as in a kaomoji
    if letters[0] < "\u0400":  # Greek words have accents, formulas do not
        return not re.search("[άέήίόύώ]", letters)
    words = letters.split()
    if len(letters) < 3:  # a look-alike in an English word, a face, or a letter as such
        around = run.string[max(run.start() - 1, 0) : run.end() + 1]
        return not (letters.islower() and around == f" {letters} " and len(letters) == 2)
    capitalised = all(word[0].isupper() for word in words)
    return capitalised and (
        len(words) > 1 or (in_english and run.start() > 0) or not letters[1:].islower()
    )


def may_be_foreign(text: str, words: list[str]) -> bool:
    """A quick test that nearly every English sentence fails."""
    if not foreign_words.HINTS.isdisjoint(words):
        return True
    if not text.isascii() and re.search(_ACCENT, text):
        return True
    if len(words) > 3 and text[-1] in ".?!" and _ANY_ENGLISH.isdisjoint(words):
        return not re.search(r"(?:ing|ed|ly|ions?|s|y)\b|th|sh|wh", text)
    return re.search(_ENDING, text) is not None


_ENDING = rf"(?:{'|'.join(foreign_words.ENDINGS)})\b"


def in_latin_script(sentence: Sentence) -> Foreign | None:
    """The sentence if it is in another language, else its first such clause or word."""
    text = sentence.text
    intent = _Intent(sentence)
    words = [
        word
        for word in re.finditer(_LATIN_WORD, text)
        if max(word[0]) < "\u0250" or "\u1e00" <= max(word[0]) <= "\u2019"
        if not intent.sets_apart(word.start())
    ]
    for start, end, language in _candidates(sentence, words):
        if not intent.excuses(start, end):
            return Foreign(start, end, language)
    return None


def _candidates(sentence: Sentence, words: list[re.Match[str]]) -> Iterator[Foreign]:
    english = sum(word[0].lower() in ENGLISH_WORDS for word in words)
    if words and english * 10 <= len(words) and _says_something(sentence, words):
        sure = _SURE_OF_SENTENCE if len(words) > 3 else _SURE_OF_WORD
        if found := _identified(words, sure):
            yield found
            return
    for clause in _clauses(words):
        if _plain_words(clause) >= 2 and (found := _identified(clause, _SURE_OF_CLAUSE)):
            yield found
            return
    if english or any(word[0] in _SHORT_ENGLISH for word in words):
        for number, word in enumerate(words):
            if _is_foreign_word(word[0], words[max(number - 1, 0) : number + 2]):
                yield Foreign(*word.span())


def _says_something(sentence: Sentence, words: list[re.Match[str]]) -> bool:
    """Whether the words are more than a name."""
    if _plain_words(words) or (len(words) > 2 and sentence.text[-1] in ".!?"):
        return len(words) > 1
    return any(word[0].endswith(foreign_words.ENDINGS) for word in words) or (
        sentence.block.kind == "heading" and any(w[0].lower() in foreign_words.HINTS for w in words)
    )


def _plain_words(words: list[re.Match[str]]) -> int:
    return sum(word[0].islower() and word[0] not in foreign_words.PARTICLES for word in words)


def _clauses(words: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """Stretches of three words or more without English function words or punctuation."""
    clause: list[re.Match[str]] = []
    for word in words:
        english = word[0].lower() in ENGLISH_WORDS
        if english or (clause and word.string[clause[-1].end() : word.start()] != " "):
            if len(clause) > 2:
                yield clause
            clause = []
        if not english:
            clause.append(word)
    if len(clause) > 2:
        yield clause


def _identified(words: list[re.Match[str]], sure: float) -> Foreign | None:
    text = " ".join(word[0] for word in words if word[0].lower() not in foreign_words.LOANWORDS)
    language, probability = identify(text)
    if language == "en" or probability < sure or not is_named(language):
        return None
    return Foreign(words[0].start(), words[-1].end(), language)


def _is_foreign_word(word: str, with_neighbours: list[re.Match[str]]) -> bool:
    if word in foreign_words.LOANWORDS:
        return False
    capitals = sum(other[0][0].isupper() for other in with_neighbours)
    if word in foreign_words.TELLING:
        return capitals < 2 and not (capitals and word in foreign_words.PARTICLES)
    if capitals > 1:
        return False  # part of a name
    accented = word.islower() and len(word) > 3 and re.search(_ACCENT, word)
    if not accented and not (len(word) > 7 and word.endswith(foreign_words.ENDINGS)):
        return False
    language, probability = identify(word)
    return language != "en" and probability >= _SURE_OF_WORD


class _Intent:
    """Tells foreign text that a sentence holds on purpose."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        text = sentence.text
        self.in_english = not _ANY_ENGLISH.isdisjoint(re.findall("[a-z]+", text.lower()))
        self._about_language = self.in_english and re.search(_ABOUT_LANGUAGE, text) is not None
        self._apart = bytearray(len(text))
        stretches = [match.span() for match in re.finditer(foreign_words.AUTONYMS, text)]
        stretches = [(s, e) for s, e in stretches if not _touches_letter(text, s, e)]
        if self.in_english:
            stretches += [
                (start, min(end, len(text)))
                for kind, start, end, _ in sentence.inlines
                if kind == "emphasis" and end - start < len(text) / 2
            ]
        for start, end in stretches:
            if start < end:
                self._apart[start:end] = b"\1" * (end - start)

    def sets_apart(self, index: int) -> bool:
        """Whether a character is in a quotation, a cited title, a label or a language's name."""
        return (
            bool(self._apart[index])
            or is_quoted(self._sentence, index)
            or is_cited(self._sentence, index)
        )

    def excuses(self, start: int, end: int) -> bool:
        text = self._sentence.text
        if self.sets_apart(start) and self.sets_apart(end - 1):
            return True
        if self._sentence.block.quoted and not self.in_english:
            return True
        if len(text[start:end].encode(errors="replace")) > _LONGEST_GLOSS:
            return False
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        return bool(
            self._about_language
            or (before.endswith(("(", "（")) and after.startswith((")", "）", ",")))
            or re.search(_MENTION, before)
            or re.match(_MENTION_AFTER, after)
        )


def _touches_letter(text: str, start: int, end: int) -> bool:
    return text[max(start - 1, 0) : start].isalpha() or text[end : end + 1].isalpha()
