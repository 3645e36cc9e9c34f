"""repeated-words."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("repeated-words", __doc__, weight=2.5)
