rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions, and Scoregate itself in the docs, go by their major tag. Any other needs a commit hash.
        actions/*: ref-pin
        your-org/scoregate: ref-pin
        "*": hash-pin
