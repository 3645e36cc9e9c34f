"""glossary."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("glossary", __doc__, weight=2.5)
