name: Publish Scoregate
on:
  workflow_run: # zizmor: ignore[dangerous-triggers] checks out nothing and runs none of the fork's code
    workflows: [Scoregate]
    types: [completed]

permissions: {}

jobs:
  publish:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
      actions: read
    steps:
      - uses: your-org/scoregate@main
        with:
          mode: publish
