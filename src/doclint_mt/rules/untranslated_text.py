"""untranslated-text."""

from doclint_mt.rules.base import Rule

RULE = Rule.define("untranslated-text", __doc__, weight=2.5)
