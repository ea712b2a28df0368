name: Re-run Scoregate
on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  rerun:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/scoregate accept')
    runs-on: ubuntu-latest
    permissions:
      actions: write # the re-run
      pull-requests: read # the head
    steps:
      - run: |
          [[ $(gh api "repos/$REPO/collaborators/$AUTHOR/permission" --jq .permission) =~ ^(admin|write)$ ]] || exit 0
          head=$(gh api "repos/$REPO/pulls/$NUMBER" --jq .head.sha)
          run=$(gh api "repos/$REPO/actions/workflows/scoregate.yml/runs?event=pull_request&head_sha=$head" --jq '.workflow_runs[0].id')
          until [[ $(gh api "repos/$REPO/actions/runs/$run" --jq .status) == completed ]]; do sleep 15; done
          gh api --method POST "repos/$REPO/actions/runs/$run/rerun"
        timeout-minutes: 30
        env:
          GH_TOKEN: ${{ github.token }}
          REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.issue.number }}
          AUTHOR: ${{ github.event.comment.user.login }}
