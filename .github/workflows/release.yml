# Releases the version in package.json. Dispatch it on the default branch.
name: Release
on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: release

jobs:
  check:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm test
      - name: Check that dist/ is current
        run: |
          npm run bundle
          git add --intent-to-add dist
          git diff --stat --exit-code HEAD -- dist || { echo "::error::dist/ is stale: run npm run bundle and commit it"; exit 1; }
      - name: Check that the CLI and the changelog have this version
        id: version
        run: |
          version=$(node --print "require('./package.json').version")
          test "$(node dist/cli/index.js --version)" = "$version" || { echo "::error::the CLI is not at $version"; exit 1; }
          grep --quiet --line-regexp --fixed-strings "## $version" CHANGELOG.md || { echo "::error::CHANGELOG.md lacks $version"; exit 1; }
          echo "version=$version" >> "$GITHUB_OUTPUT"

  # Only this job can write, and it runs no dependency.
  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # the tags and the release
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: v${{ needs.check.outputs.version }}
    steps:
      - name: Tag the version, which must be new
        run: |
          gh api "repos/$GH_REPO/git/refs" -f ref="refs/tags/$TAG" -f sha="$GITHUB_SHA"
          gh release create "$TAG" --verify-tag --notes "See [the changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$TAG/CHANGELOG.md)."
      - name: Move the major tag
        run: |
          major=${TAG%%.*}
          if gh api --silent "repos/$GH_REPO/git/ref/tags/$major"; then
            gh api --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
