"""Pages of any length in every text format, made of real paragraphs."""

from collections.abc import Callable, Sequence
from html import escape

Paragraphs = Sequence[str]


def _light_markup(heading: str, code: str) -> Callable[[Paragraphs], str]:
    def page(paragraphs: Paragraphs) -> str:
        forms = (f"{heading}\n\n{{}}", "{}", f"* {{}}\n* See {code}.", "{}")
        return "\n\n".join(forms[n % 4].format(text) for n, text in enumerate(paragraphs)) + "\n"

    return page


def _html(paragraphs: Paragraphs) -> str:
    return "".join(f"<div><p>{escape(text)} <code>x</code></p></div>\n" for text in paragraphs)


def _po(paragraphs: Paragraphs) -> str:
    quoted = (text.replace("\\", "\\\\").replace('"', '\\"') for text in paragraphs)
    header = 'msgid ""\nmsgstr "Language: en\\nX-Source-Language: de\\n"\n\n'
    return header + "".join(
        f'msgctxt "{n}"\nmsgid "{_stand_in_source(text)}"\nmsgstr "{text}"\n\n'
        for n, text in enumerate(quoted)
    )


def _xliff(paragraphs: Paragraphs) -> str:
    units = "".join(
        f'<trans-unit id="{n}"><source>{_stand_in_source(text)}</source>'
        f"<target>{text}</target></trans-unit>\n"
        for n, text in enumerate(map(escape, paragraphs))
    )
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n'
        '<file original="page" source-language="de" target-language="en" datatype="plaintext">\n'
        f"<body>\n{units}</body></file></xliff>\n"
    )


def _stand_in_source(text: str) -> str:
    return "Das ist ein Satz, der für die Quelle des Textes steht. " * (text.count(". ") + 1)


FORMATS: dict[str, Callable[[Paragraphs], str]] = {
    "md": _light_markup("## Section", "`x`"),
    "mdx": _light_markup("## Section", "<Code>x</Code>"),
    "rst": _light_markup("Section\n-------", "``x``"),
    "adoc": _light_markup("== Section", "`x`"),
    "txt": _light_markup("Section", "x"),
    "html": _html,
    "po": _po,
    "xlf": _xliff,
}
