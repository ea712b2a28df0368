import { scalar } from './yaml-scalar.js';

/** `runFile` is its path from the top of the repository. */
export function workflowText(runFile: string, branch: string): string {
  return `name: Scoregate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch may have changed
  merge_group:
  workflow_dispatch:
  push:
    branches: [${scalar(branch)}] # stores the baseline that pull requests are compared with

permissions: {}

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the checkout, and the base branch's thresholds
      pull-requests: write # the comment
      statuses: write # the status to require
      actions: read # the baseline
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: your-org/scoregate@main
        with:
          run-file: ${scalar(runFile)}
        env: # your provider's key, for a prompt or a judge
          OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env] not a deployment
`;
}
