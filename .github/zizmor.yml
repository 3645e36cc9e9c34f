rules:
  unpinned-uses:
    config:
      policies:
        # The examples name this project by a placeholder and a tag, which has no hash to pin.
        OWNER/doclint-mt: ref-pin
        "*": hash-pin
