"""translator-chatter."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("translator-chatter", __doc__, weight=2.5)
