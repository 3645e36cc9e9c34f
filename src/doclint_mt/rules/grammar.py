"""A grammar mistake, weighted by how much it hurts the reader.

The built-in checks are few and precise, and need no Java. `--grammar languagetool` uses
LanguageTool in their place. Correct the sentence as the message says.

Fails:

    The server can handles an request for each client.

Passes:

    The server can handle a request for each client.
"""

from doclint_mt.rules.base import Rule

RULE = Rule.define("grammar", __doc__, weight=1.0)
