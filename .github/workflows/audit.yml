name: Audit
on:
  pull_request:
    paths: [package.json, package-lock.json]
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions: {}

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # What dist/ bundles is listed under devDependencies, so those must be audited too.
      - run: npm audit --include=dev --audit-level=moderate
