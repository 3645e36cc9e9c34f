"""Bits of markup that the property tests and the fuzzer put together at random."""

_WHITE_SPACE = [" ", "  ", "    ", "\t", "\n", "\n", "\n\n", "\n    ", "\r\n", "\r", "\u00a0"]
_TEXT = [
    "word",
    "Word",
    ". ",
    "? ",
    "e.g. ",
    "é",
    "e\u0301",
    "🚀",
    "字。",
    "\0",
    "\u200b",
    "\ufdd0",
]
_MARKUP = r"""
    * ** _ __ ~~ ` `` ``` ~~~ # ## > - 1. | |---| --- +++ === [ ] ]( ) ![ [[ ]] [^1] [^1]: [a]:
    \ \( \) \[ \] $ $$ ^ " ' = : :: ::: !!! ??? /// --8<-- % @tab [!NOTE] [//]: <> ++ :smile:
    { } {{ }} {{< >}} {{% %}} {% %} {# #} {/* */} {: {#id} {note} {ref} raw endraw highlight /
    include content=" import export < </ /> <!-- --> <p> </p> <div> </div> <a href="x"> </a> <b>
    </b> <br> <li> <td> <h2> <pre> </pre> <code> </code> <script> </script> <Tab> </Tab> <img <![
    translate="no" & &amp; &#10; &nbsp; &#xfdd0; https://a.example/ a@b.example .. ---- ,
"""
PIECES = [*_WHITE_SPACE, *_TEXT, *_MARKUP.split()]
# For reStructuredText, AsciiDoc and the messages of PO and XLIFF.
PASSAGE_PIECES = [
    *"\n\t *_`|+#\\{}[]<>:%é日",
    *("\n\n", "\r\n", "\n  ", "e\u0301", "Word", " It runs. ", "**", "``", "::", "`_", "* ", "1. "),
    *(".. ", ".. note:: ", ".. csv-table::\n\n  ", ":ref:`", "+--+--+\n", "==  ==\n", "|br|"),
    *("|===\n", "----\n", "====\n", "a|", "<<", ">>", "link:a[", "footnote:[", " +\n", "// "),
    *("%s", "{n, plural, one {", "} other {", "<b>", "</b>", "<p>", "&amp;", "](", "http://a.b"),
]
