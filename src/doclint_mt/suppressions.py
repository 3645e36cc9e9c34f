"""Comments that silence a rule, or mark a passage as reviewed by a person."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

from doclint_mt.directives import Directive, Malformed, read_directives
from doclint_mt.document import Document, Span

_PAGE_RULE = "document-score"
_UNUSED_RULE = "unused-suppression"
_REVIEWED = "(reviewed)"  # kept like a rule of its own


class _Region(NamedTuple):
    start: int
    end: int
    directive: Directive


class _Regions:
    """Where one rule is silenced, and the offsets at which that mattered."""

    def __init__(self, regions: Iterable[_Region]) -> None:
        ordered = sorted(region[:2] for region in regions)
        self._starts = [start for start, _ in ordered]
        self._reach = list(accumulate((end for _, end in ordered), max))
        self.hits: list[int] = []

    def cover(self, offset: int) -> bool:
        count = bisect_right(self._starts, offset)
        covered = count > 0 and offset < self._reach[count - 1]
        if covered:
            self.hits.append(offset)
        return covered

    def hit(self, region: _Region) -> bool:
        """Whether `region` was of use. `hits` must be sorted."""
        return bisect_left(self.hits, region.start) < bisect_left(self.hits, region.end)


@dataclass
class Suppressions:
    """A page's comments. Text belongs to the one whose region holds its first character."""

    regions: dict[str, list[_Region]] = field(default_factory=dict)
    malformed: list[Malformed] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._index = {rule: _Regions(regions) for rule, regions in self.regions.items()}

    def __bool__(self) -> bool:
        return bool(self.regions or self.malformed)

    def silences(self, rule: str, span: Span) -> bool:
        return rule in self._index and self._index[rule].cover(span.start)

    def reviewed(self, span: Span) -> bool:
        return self.silences(_REVIEWED, span)

    def unused(self, enabled: Collection[str]) -> list[tuple[Span, str]]:
        """Comments that are wrong or did nothing. One for a rule that did not run is spared."""
        idle: dict[Directive, list[str]] = defaultdict(list)
        used: set[Directive] = set()
        for rule, regions in self.regions.items():
            index = self._index[rule]
            index.hits.sort()
            for region in regions:
                if index.hit(region):
                    used.add(region.directive)
                elif rule == _REVIEWED or (rule in enabled and rule != _UNUSED_RULE):
                    idle[region.directive].append(rule)
        problems = [(span, message) for span, message in self.malformed]
        for directive, rules in idle.items():
            if directive.rules:
                names = ", ".join(sorted(rules))
                remedy = "take that out" if len(rules) < len(directive.rules) else "remove it"
                problems.append((directive.span, f"This comment silences no {names}; {remedy}."))
            elif directive not in used:
                does = "marks no sentence" if directive.reviews else "silences nothing"
                problems.append((directive.span, f"This comment {does}; remove it."))
        return sorted(
            problem for problem in problems if not self.silences(_UNUSED_RULE, problem[0])
        )


def read_suppressions(document: Document) -> Suppressions:
    comments = [comment for comment in document.comments if "doclint" in comment.text.lower()]
    if not comments:
        return Suppressions()
    from doclint_mt.rules import RULES

    found = [item for comment in comments for item in read_directives(comment, RULES.keys())]
    malformed = [item for item in found if isinstance(item, Malformed)]
    directives = [item for item in found if isinstance(item, Directive)]
    # A comment for all rules would otherwise hide that it is unused itself.
    all_rules = [rule for rule in RULES if rule != _UNUSED_RULE]
    outline = _Outline(document)
    regions: dict[str, list[_Region]] = defaultdict(list)
    for item in _regions(directives, all_rules, outline):
        if isinstance(item, Malformed):
            malformed.append(item)
            continue
        rule, region = item
        if rule != _PAGE_RULE or outline.is_whole_page(region):
            regions[rule].append(region)
        elif region.directive.rules:
            message = f"{_PAGE_RULE} is about the whole page; use 'ignore-page {_PAGE_RULE}'."
            malformed.append(Malformed(region.directive.span, message))
    return Suppressions(dict(regions), malformed)


def _regions(
    directives: Iterable[Directive], all_rules: Sequence[str], outline: "_Outline"
) -> Iterator[tuple[str, _Region] | Malformed]:
    opened: dict[str, Directive] = {}
    for directive in directives:
        rules = [_REVIEWED] if directive.reviews else directive.rules or all_rules
        if directive.scope == "from-here":
            if all(rule in opened for rule in rules):
                message = f"An earlier '{directive.word}' still applies; remove this one."
                yield Malformed(directive.span, message)
            opened = dict.fromkeys(rules, directive) | opened
        elif directive.scope == "to-here":
            if not (directive.reviews or directive.rules):
                rules = [*rules, _UNUSED_RULE]
            closed = [(rule, opened.pop(rule)) for rule in rules if rule in opened]
            for rule, opening in closed:
                yield rule, _Region(opening.span.start, directive.span.start, opening)
            if not closed:
                partner = "reviewed" if directive.reviews else "off"
                message = f"'{directive.word}' has no '{partner}' before it; remove it."
                yield Malformed(directive.span, message)
        else:
            region = _Region(*outline.reach(directive), directive)
            yield from ((rule, region) for rule in rules)
    for rule, opening in opened.items():
        yield rule, _Region(opening.span.start, outline.end, opening)


class _Outline:
    """Finds the sentence or block that a comment is about."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.end = len(document.text) + 1

    @cached_property
    def _sentences(self) -> list[Span]:
        return [sentence.span for sentence in self._document.sentences]

    @cached_property
    def _blocks(self) -> list[Span]:
        spans = [code.span for code in self._document.code_blocks]
        # In a bilingual file, an entry and its plurals are one block.
        for _, group in groupby(
            self._document.blocks, lambda block: block if block.unit is None else block.unit
        ):
            blocks = list(group)
            spans.append(Span(blocks[0].span().start, blocks[-1].span().end))
        return sorted(spans)

    def is_whole_page(self, region: _Region) -> bool:
        if region.directive.scope in ("sentence", "block"):
            return False
        spans = self._sentences
        return not spans or (region.start <= spans[0].start and region.end >= spans[-1].end)

    def reach(self, directive: Directive) -> Span:
        if directive.scope == "page":
            return Span(0, self.end)
        spans = self._sentences if directive.scope == "sentence" else self._blocks
        comment = directive.span
        number = bisect_right(spans, comment.start, key=lambda span: span.start)
        if number > 0 and self._belongs_to(spans[number - 1], comment, spans[number : number + 1]):
            number -= 1
        if number == len(spans):
            return comment
        # Take in the markup around the text, such as `**` or a link's target, on the same lines.
        span = spans[number]
        previous = spans[number - 1].end if number else 0
        following = spans[number + 1].start if number + 1 < len(spans) else self.end
        text = self._document.text
        line_start = max(text.rfind(end, previous, span.start) for end in "\r\n") + 1
        line_ends = [text.find(end, span.end, following) for end in "\r\n"]
        end = min((offset for offset in line_ends if offset >= 0), default=following)
        return Span(line_start or (span.start if number else 0), end)

    def _belongs_to(self, before: Span, comment: Span, after: list[Span]) -> bool:
        """Whether the comment is inside the text before it, or ends that text's line."""
        if comment.start < before.end:
            return True
        line, _, end_line, _ = self._document.place(comment)
        return self._document.place(before).end_line == line and not (
            after and self._document.place(after[0]).line == end_line
        )
