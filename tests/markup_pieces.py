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
