"""foreign-punctuation."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("foreign-punctuation", __doc__, weight=2.5)
