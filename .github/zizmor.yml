rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions go by their major tag, and Scoregate in the docs by its branch. Any other needs a hash.
        actions/*: ref-pin
        your-org/scoregate: ref-pin
        "*": hash-pin
