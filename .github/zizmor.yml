rules:
  unpinned-uses:
    config:
      policies:
        # The fabric8 preset names these by tag, as that project's own workflows do.
        actions/setup-go: ref-pin
        actions/setup-java: ref-pin
        "*": hash-pin
