"""broken-markup."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("broken-markup", __doc__, weight=2.5)
