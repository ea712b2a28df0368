name: Scoregate
description: Blocks a pull request when an LLM application got worse, and says which items broke and why.
branding:
  icon: check-circle
  color: green

inputs:
  run-file:
    description: The run file, relative to the workspace.
    default: scoregate.yaml
  key:
    description: Tells matrix jobs apart. Each key has its own status, comment, artifact and baseline.
  service-url:
    description: The host of a scoring service, or else `SCOREGATE_SERVICE_URL`. With neither, scoring runs in the job.
  api-key:
    description: The key for the scoring service, or else `SCOREGATE_API_KEY`.
  github-token:
    description: The token that reads the base commit and posts the comment and the status.
    default: ${{ github.token }}
  pull-request:
    description: The number of the pull request that a dispatch reports on. Its head or its test merge must be checked out.
  baseline:
    description: A report folder to compare with, in place of the base branch's own report.
  comment:
    description: When to comment, one of `always`, `on-failure` and `never`. With `on-failure`, a pass still updates an earlier comment.
    default: always
  status:
    description: How to mark the commit, one of `commit-status`, `check-run` and `none`.
    default: commit-status
  max-wait-seconds:
    description: How long the whole run, predicting included, may take before it ends in `error`.
    default: "1800"
  allow-failed-package:
    description: Set `true` to write `package.zip` even when the gate fails. UNSAFE, for debugging; the run still fails.
    default: "false"
  cache:
    description: Whether to reuse cached predictions and grades, `true` or `false`. By default they are reused, except on `schedule`.
  show-text:
    description: Whether reports hold the text of items and predictions, `true` or `false`. By default they do, unless the repository is public and the items are not committed.
  mode:
    description: Either `gate`, which scores, or `publish`, which posts a fork's report from a `workflow_run` workflow.
    default: gate

outputs:
  verdict:
    description: One of `passed`, `failed` and `error`.
  passed:
    description: Either `true` or `false`.
  reasons:
    description: Why the run did not pass, one reason a line.
  report-dir:
    description: The absolute path of the report folder. Empty when none was written.
  job-id:
    description: The id of the scoring service's job. Several are separated by commas.
  comment-url:
    description: The address of the comment. Empty when none was posted.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
  post-if: always()
