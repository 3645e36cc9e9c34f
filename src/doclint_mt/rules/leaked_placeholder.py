"""leaked-placeholder."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("leaked-placeholder", __doc__, weight=2.5)
